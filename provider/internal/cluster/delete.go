package cluster

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Delete removes exactly the version that the caller read and judged to be its own.
func (c *Client) Delete(
	ctx context.Context, kind Kind, live *unstructured.Unstructured, propagation metav1.DeletionPropagation,
) error {
	err := c.checkServed(kind, c.write(ctx, func(ctx context.Context) error {
		return c.resource(kind, live.GetNamespace()).Delete(ctx, live.GetName(), metav1.DeleteOptions{
			PropagationPolicy: &propagation,
			Preconditions: &metav1.Preconditions{
				UID: new(live.GetUID()), ResourceVersion: new(live.GetResourceVersion()),
			},
		})
	}))
	if isGone(err, live.GetName()) {
		return nil
	}
	return err
}
