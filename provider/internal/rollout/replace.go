package rollout

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// deleteForReplacement deletes an object so that it can be created again, and waits until it has gone.
// It deletes nothing until the server has said that it would take the new one.
func (w *writer) deleteForReplacement(
	ctx context.Context, at placement, live *unstructured.Unstructured, record inventory.Record,
) error {
	c := w.run.cluster
	if err := c.DryRunReplace(ctx, at.kind, w.declared.desired(at.id, nil)); err != nil {
		return err
	}
	record.Digest = ""
	record.Run = nil
	w.run.ledger.Put(record)
	if err := c.Delete(ctx, at.kind, live); err != nil {
		return err
	}
	if err := w.waiter.UntilGone(ctx, live); err != nil {
		return err
	}
	return w.waitForOldPods(ctx, live)
}

// waitForOldPods keeps two runs of a migration from overlapping.
func (w *writer) waitForOldPods(ctx context.Context, job *unstructured.Unstructured) error {
	pods, hasPods := await.PodsOf(job)
	if !hasPods || !manifest.Identify(job).Is(manifest.Job) || ready.Run(job).State != ready.Pending {
		return nil
	}
	err := w.waiter.UntilOther(ctx, plan.Wait{Target: pods, Absent: true})
	if cluster.Is(err, cluster.NotPermitted) {
		return nil
	}
	return err
}
