package standin

import (
	"context"
	"fmt"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// create makes objects as a container would, in a namespace unless they name their own.
func (w *World) create(ctx context.Context, namespace string, manifests ...tree.M) error {
	for _, manifest := range manifests {
		object := k8s.ToUnstructured(manifest)
		if object.GetNamespace() == "" {
			// The client leaves it out for a kind that has none.
			object.SetNamespace(namespace)
		}
		err := w.client.Create(ctx, object)
		if client.IgnoreAlreadyExists(err) != nil {
			return fmt.Errorf("making %s/%s: %w", object.GetKind(), object.GetName(), err)
		}
		if err == nil {
			w.made = append(w.made, object)
		}
	}
	return nil
}

// EmptyNamespaces deletes what the stand-ins have made in namespaces.
// A destroy keeps a Namespace that holds someone else's object.
func (w *World) EmptyNamespaces(ctx context.Context) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, object := range w.made {
		if object.GetNamespace() == "" {
			continue
		}
		if err := w.client.Delete(ctx, object); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}
