package schedule

import (
	"cmp"
	"context"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// WithTimeout adds an object's own timeout, which may be zero. The default applies only where the run has no limit.
func WithTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelCauseFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	startTimeout(ctx, cancel, timeout)
	return ctx, cancel
}

func startTimeout(ctx context.Context, cancel context.CancelCauseFunc, timeout time.Duration) {
	if _, runIsLimited := ctx.Deadline(); !runIsLimited {
		timeout = cmp.Or(timeout, plan.DefaultTimeout)
	}
	if timeout > 0 {
		timer := time.AfterFunc(timeout, func() { cancel(context.DeadlineExceeded) })
		context.AfterFunc(ctx, func() { timer.Stop() })
	}
}
