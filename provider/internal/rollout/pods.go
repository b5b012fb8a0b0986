package rollout

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// podsOf points at a workload's Pods, and maybe at others. It is false for any other object.
func podsOf(workload *unstructured.Unstructured) (manifest.Target, bool) {
	if workload == nil || !ready.RunsPods(workload) {
		return manifest.Target{}, false
	}
	pods := coreTarget(manifest.ID{Kind: manifest.Pod.Kind, Namespace: workload.GetNamespace()})
	if pods.Labels = value.Texts(workload.Object, "spec", "selector", "matchLabels"); len(pods.Labels) == 0 {
		pods.Labels = value.Texts(workload.Object, "spec", "template", "metadata", "labels")
	}
	return pods, len(pods.Labels) > 0
}

// currentPods keeps those that run the workload's present template.
func (t *task) currentPods(ctx context.Context, workload *unstructured.Unstructured, pods []*unstructured.Unstructured) []*unstructured.Unstructured {
	return slices.DeleteFunc(slices.Clone(pods), func(pod *unstructured.Unstructured) bool {
		return !ready.IsCurrent(pod, t.replicaSetOf(ctx, pod), workload)
	})
}

// replicaSetOf reads each ReplicaSet once, since its template never changes. It returns nil if it cannot.
func (t *task) replicaSetOf(ctx context.Context, pod *unstructured.Unstructured) *unstructured.Unstructured {
	owner := metav1.GetControllerOf(pod)
	if owner == nil || owner.Kind != "ReplicaSet" {
		return nil
	}
	replicaSet, known := t.replicaSets[owner.UID]
	if known {
		return replicaSet
	}
	id := manifest.ID{Group: "apps", Kind: owner.Kind, Namespace: pod.GetNamespace(), Name: owner.Name}
	_, replicaSet, err := t.fetch(ctx, manifest.Target{ID: id, Version: "v1"})
	if err == nil || cluster.IsNotPermitted(err) {
		t.replicaSets[owner.UID] = replicaSet
	}
	return replicaSet
}
