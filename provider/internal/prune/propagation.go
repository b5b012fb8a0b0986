package prune

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// propagationFor chooses how to delete an object. A workload with Pods goes in the foreground, so that it vanishes
// only after them, and what they use outlives them. All else goes in the background, which needs no garbage
// collector: with the default, a Job would orphan its Pods.
func (p Pruner) propagationFor(
	ctx context.Context, live *unstructured.Unstructured,
) (metav1.DeletionPropagation, error) {
	if p.Pruning.ProtectionOf(live).Orphans {
		return metav1.DeletePropagationOrphan, nil
	}
	hasPods, err := p.hasRunningPods(ctx, live)
	if hasPods {
		return metav1.DeletePropagationForeground, err
	}
	return metav1.DeletePropagationBackground, err
}

func (p Pruner) hasRunningPods(ctx context.Context, workload *unstructured.Unstructured) (bool, error) {
	target, isSelectable := await.PodsOf(workload)
	if !isSelectable {
		return statusShowsPods(workload), nil
	}
	pods := await.Look(ctx, p.Cluster, target)
	if cluster.Is(pods.Err, cluster.NotPermitted) {
		return statusShowsPods(workload), nil
	}
	isRunning := func(pod *unstructured.Unstructured) bool {
		return metav1.GetControllerOf(pod) != nil && !ready.PodHasEnded(pod)
	}
	return slices.ContainsFunc(pods.Objects, isRunning), pods.Err
}

func statusShowsPods(workload *unstructured.Unstructured) bool {
	id := manifest.Identify(workload)
	if id.Group != "apps" && id.Group != "batch" && id.GroupKind().String() != "ReplicationController" {
		return false
	}
	status := value.Fields(workload.Object, "status")
	counts := []string{"replicas", "terminatingReplicas", "currentNumberScheduled", "active", "terminating"}
	return slices.ContainsFunc(counts, func(field string) bool {
		count, _ := status[field].(int64)
		// A CronJob lists its active Jobs.
		return count > 0 || len(value.Items(status, field)) > 0
	})
}
