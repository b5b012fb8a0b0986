package rollout

import (
	"context"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

func (r *run) patchWriter() patch.Writer {
	return patch.Writer{Patch: r.rollout.Patch, Cluster: r.cluster, Waiters: r.waiters, Owner: r.owner}
}

// observe waits for a target. With a patch, it first sets the fields.
func (r *run) observe(ctx context.Context, waiter *await.Waiter, wait plan.Wait) (await.Evidence, error) {
	if r.rollout.Patch == nil || r.rollout.Patch.Declared == nil {
		return waiter.Until(ctx, wait)
	}
	return r.patchWriter().ApplyAndWait(ctx, waiter, wait)
}

// Unpatch restores the patched fields that are no longer declared.
func (r Rollout) Unpatch(ctx context.Context) error {
	return newRun(r, DestroyRetryLimit).patchWriter().Restore(ctx)
}

// RefreshPatch looks once at a patched object. If the fields are no longer as set, it returns what it has found.
func (r Rollout) RefreshPatch(ctx context.Context) (finding report.Message, err error) {
	return newRun(r, RefreshRetryLimit).patchWriter().Inspect(ctx)
}
