package standin

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// find returns the live metadata of one of the bundle's objects, or nil.
func (w *World) find(object *Object) *metav1.PartialObjectMetadata {
	return w.watcher.find(object.GroupVersionKind(), w.bundle.namespaceOf(object), object.GetName())
}

// Get reads one of the bundle's objects from the server.
func (w *World) Get(ctx context.Context, object *Object) (*unstructured.Unstructured, error) {
	live := &unstructured.Unstructured{}
	live.SetGroupVersionKind(object.GroupVersionKind())
	key := client.ObjectKey{Namespace: w.bundle.namespaceOf(object), Name: object.GetName()}
	return live, w.client.Get(ctx, key, live)
}

// checkNeeds returns an error that names the first of an object's needs that is not met.
func (w *World) checkNeeds(ctx context.Context, object *Object) error {
	for _, needed := range slices.Concat(object.needs, object.needsReady) {
		if w.find(needed) == nil {
			return fmt.Errorf("%s does not exist", needed)
		}
	}
	for _, needed := range object.needsReady {
		if !w.isReady(ctx, needed) {
			return fmt.Errorf("%s is not ready", needed)
		}
	}
	return nil
}

// checkNeedsAtCreation returns an error, for good, if one of those was missing at the first call with this UID.
func (w *World) checkNeedsAtCreation(ctx context.Context, object *Object, uid types.UID) error {
	if err, checked := w.atCreation[uid]; checked {
		return err
	}
	w.atCreation[uid] = nil
	for _, needed := range object.needsAtCreation {
		if _, err := w.Get(ctx, needed); err != nil {
			w.atCreation[uid] = fmt.Errorf("it was created before %s", needed)
		}
	}
	return w.atCreation[uid]
}

// isReady reports whether an object could serve one that needs it.
func (w *World) isReady(ctx context.Context, object *Object) bool {
	switch {
	case object.isCustom():
		live := w.find(object)
		return live != nil && w.done.Has(chore{reconcile, live.UID})
	case object.GetKind() == "Service":
		return hasReadyEndpoint(ctx, w.client, w.bundle.namespaceOf(object), object.GetName())
	case object.GetKind() == "PersistentVolumeClaim":
		return w.isBound(ctx, w.bundle.namespaceOf(object), object.GetName())
	case object.podTemplate() != nil:
		return slices.ContainsFunc(w.pods, func(pod corev1.Pod) bool {
			return w.bundle.workloadOf(&pod) == object && (isServing(&pod) || pod.Status.Phase == corev1.PodSucceeded)
		})
	}
	return true
}
