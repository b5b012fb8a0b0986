package rollout

import (
	"context"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// streamLogs shows the output of a step's Job or Pod until finish is called, if its settings ask for that.
func (r *run) streamLogs(
	ctx context.Context, waiter *await.Waiter, step plan.Step, written apply.Written,
) (finish func()) {
	isAwaited := step.IsReadiness() && step.Item.Awaited
	if !isAwaited || !step.Item.StreamsLogs() || r.rollout.NoPodLogs || r.endedInAnEarlierRun(written) {
		return func() {}
	}
	return waiter.StreamLogs(ctx, written.Applied.Object, r.walker.ShowLog)
}

// endedInAnEarlierRun reports whether an earlier run saw a Job or a Pod end, so that its output is no news.
func (r *run) endedInAnEarlierRun(written apply.Written) bool {
	before, recorded := r.rollout.Records[written.ID]
	return recorded && before.Run != nil && before.Run.Outcome != "" &&
		ready.Run(written.Applied.Object).State != ready.Pending
}
