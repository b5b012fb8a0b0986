package await

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// knownPods are those that match the selector of the workload with a UID.
type knownPods struct {
	owner types.UID
	pods  []*unstructured.Unstructured
}

// PodsOf points at a workload's Pods, and maybe at others. It returns false for any other object.
func PodsOf(workload *unstructured.Unstructured) (manifest.Target, bool) {
	if workload == nil || !ready.RunsPods(workload) {
		return manifest.Target{}, false
	}
	pods := manifest.ID{Kind: manifest.Pod.Kind, Namespace: workload.GetNamespace()}.V1()
	pods.Labels = value.Texts(workload.Object, "spec", "selector", "matchLabels")
	if len(pods.Labels) == 0 {
		pods.Labels = value.Texts(workload.Object, "spec", "template", "metadata", "labels")
	}
	return pods, len(pods.Labels) > 0
}

// currentPods returns those that run the workload's present template.
func (w *Waiter) currentPods(
	ctx context.Context, workload *unstructured.Unstructured, pods []*unstructured.Unstructured,
) []*unstructured.Unstructured {
	return slices.DeleteFunc(slices.Clone(pods), func(pod *unstructured.Unstructured) bool {
		return !ready.IsCurrent(pod, w.replicaSetOf(ctx, pod), workload)
	})
}

// replicaSetOf returns a Pod's ReplicaSet, or nil. It reads each once, since its template never changes.
func (w *Waiter) replicaSetOf(ctx context.Context, pod *unstructured.Unstructured) *unstructured.Unstructured {
	owner := metav1.GetControllerOf(pod)
	if owner == nil || owner.Kind != "ReplicaSet" {
		return nil
	}
	if replicaSet, known := w.replicaSets[owner.UID]; known {
		return replicaSet
	}
	id := manifest.ID{Group: "apps", Kind: owner.Kind, Namespace: pod.GetNamespace(), Name: owner.Name}
	_, replicaSet, err := Fetch(ctx, w.Cluster, id.V1())
	if err != nil && !cluster.Is(err, cluster.NotPermitted) {
		return nil
	}
	if w.replicaSets == nil {
		w.replicaSets = map[types.UID]*unstructured.Unstructured{}
	}
	w.replicaSets[owner.UID] = replicaSet
	return replicaSet
}
