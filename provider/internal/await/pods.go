package await

import (
	"context"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// knownPods are those that match the selector of the workload with a UID.
type knownPods struct {
	owner types.UID
	pods  []*unstructured.Unstructured
	// refusal is as ready.Facts.PodRefusal. askedAt is when it was last looked for.
	refusal string
	askedAt time.Time
}

// PodsOf points at a workload's Pods, and maybe at others. It returns false for any other object.
func PodsOf(workload *unstructured.Unstructured) (manifest.Target, bool) {
	if workload == nil || !ready.RunsPods(workload) {
		return manifest.Target{}, false
	}
	pods := manifest.ID{Kind: manifest.Pod.Kind, Namespace: workload.GetNamespace()}.V1()
	wanted := value.Texts(workload.Object, "spec", "selector", "matchLabels")
	if len(wanted) == 0 {
		wanted = value.Texts(workload.Object, "spec", "template", "metadata", "labels")
	}
	pods.Selector = manifest.SelectorOf(wanted)
	return pods, len(wanted) > 0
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

// otherPods returns those that are not current. A StatefulSet's are its own; a Deployment's only match its selector.
func otherPods(
	workload *unstructured.Unstructured, all, current []*unstructured.Unstructured,
) (others []*unstructured.Unstructured) {
	isCurrent := sets.New(current...)
	for _, pod := range all {
		if !isCurrent.Has(pod) && (workload.GetKind() == "Deployment" || metav1.IsControlledBy(pod, workload)) {
			others = append(others, pod)
		}
	}
	return others
}

// refusalInterval spaces out the reads of a workload's events.
const refusalInterval = 5 * time.Second

// lacksPods reports whether a workload that has no condition for refused Pods has none that is on its way either.
func lacksPods(workload *unstructured.Unstructured, pods []*unstructured.Unstructured) bool {
	isOnItsWay := func(pod *unstructured.Unstructured) bool {
		verdict := ready.Check{}.Judge(pod, ready.Facts{BuiltIn: true})
		return verdict.State != ready.Ready && !ready.PodHasEnded(pod)
	}
	return workload.GetKind() != "Deployment" && !slices.ContainsFunc(pods, isOnItsWay)
}

// podRefusal returns the latest event that says why a workload could not create a Pod, if it has created none since.
func (w *Waiter) podRefusal(
	ctx context.Context, workload *unstructured.Unstructured, pods []*unstructured.Unstructured,
) (message string) {
	// Timestamps of one server sort as text.
	latest := ""
	for _, pod := range pods {
		latest = max(latest, value.Text(pod.Object, "metadata", "creationTimestamp"))
	}
	// Without the events, the wait runs to its timeout.
	events, _ := w.Cluster.Warnings(ctx, workload)
	for _, event := range events {
		at := value.Text(event.Object, "lastTimestamp")
		if value.Text(event.Object, "reason") == "FailedCreate" && at >= latest {
			latest = at
			message = value.Text(event.Object, "message")
		}
	}
	return message
}
