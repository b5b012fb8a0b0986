package apply

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// StuckPodDeleter returns the function by which a wait deletes a Pod that holds up a StatefulSet which was just
// applied. Kubernetes leaves that to the user: its controller waits for the Pod to be ready before it replaces it.
// The function is nil for an object that is left alone.
func (a *Applier) StuckPodDeleter(
	d *Declaration, written Written,
) func(context.Context, *unstructured.Unstructured) bool {
	if written.Applied.Object.GetKind() != "StatefulSet" || a.isPaused(d, written.Applied.Object) {
		return nil
	}
	// Each name gets one delete. A Pod that comes back with the old template is for the report to explain.
	deleted := map[string]types.UID{}
	return func(ctx context.Context, pod *unstructured.Unstructured) bool {
		if uid, isTried := deleted[pod.GetName()]; isTried {
			return uid == pod.GetUID()
		}
		kind, err := a.Cluster.Kind(ctx, manifest.Identify(pod).V1())
		if err == nil {
			// The delete is of this very version, and so not of a Pod that has started since.
			_, err = a.Cluster.Delete(ctx, kind, pod, metav1.DeletePropagationBackground)
		}
		if cluster.Is(err, cluster.NotPermitted) {
			deleted[pod.GetName()] = ""
		}
		if err != nil {
			return false
		}
		deleted[pod.GetName()] = pod.GetUID()
		a.Outlet.Warnf("%s: deleted %s, which has an older template, could not start and held up the rollout",
			written.ID, manifest.Identify(pod))
		return true
	}
}
