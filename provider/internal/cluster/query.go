package cluster

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Query reads what a target matches for a program, and hands it on page by page. Unlike Find, it fails for a kind that
// is not served. It calls begin before each attempt, whose pages replace those of the last.
func (c *Client) Query(
	ctx context.Context, target manifest.Target, begin func(Kind), take func([]*unstructured.Unstructured),
) error {
	return c.persist(ctx, apierrors.IsResourceExpired, func() error {
		kind, err := c.Kind(ctx, target)
		if err != nil {
			return err
		}
		begin(kind)
		if target.Name == "" {
			_, err := c.listPages(ctx, kind, target, take)
			return err
		}
		object, err := c.Get(ctx, kind, target.ID)
		if object != nil {
			take([]*unstructured.Unstructured{object})
		}
		return err
	})
}
