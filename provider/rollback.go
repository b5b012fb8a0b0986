package provider

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

// applyUpdate is apply for a resource that exists. If that fails, it rolls back where the inputs ask for it.
func (o *operation) applyUpdate(ctx context.Context, previous func() *spec) error {
	// After a first install that failed, the saved inputs are not those of a success.
	hasSucceeded := o.state.stack != "" || o.state.complete
	failed := rollout.Failed{Plan: o.spec.plan, Options: o.runOptions(), Before: maps.Clone(o.state.records)}
	releases := maps.Clone(o.state.releases)
	timeout := o.timeoutOf(ctx)
	o.spec.options.RollsBack = o.spec.rollsBack && hasSucceeded
	result, err := o.apply(ctx)
	if err == nil {
		return nil
	}
	diff.RecordUnsaved(o.diffInputs(previous(), nil))
	isCancelled := errors.Is(ctx.Err(), context.Canceled)
	if !o.spec.options.RollsBack || !result.HasBegun || isCancelled || previous().plan == nil {
		return err
	}

	failed.Created = result.Created
	o.log.Info("the update has failed; rolling back")
	undone, rollbackErr := o.rollBack(ctx, timeout, previous(), failed)
	if rollbackErr != nil {
		return o.outlet.Error(report.Errorf("%w\nThe rollback did not finish: %w", err, rollbackErr))
	}
	o.state.releases = releases
	return o.outlet.Error(report.Errorf("%w\n%s", err, undone.Summary(pulumiCommands)))
}

// rollBack has a timeout of its own, since the update may have used up all of the call's.
func (o *operation) rollBack(
	call context.Context, timeout time.Duration, previous *spec, failed rollout.Failed,
) (rollout.Undone, error) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(call))
	defer cancel()
	defer context.AfterFunc(o.interrupted, cancel)()
	defer context.AfterFunc(call, func() {
		if errors.Is(call.Err(), context.Canceled) {
			cancel()
		}
	})()
	ctx, stop := withTimeout(ctx, timeout)
	defer stop()

	// The update has made one.
	run, _ := o.newRollout()
	undone, err := run.RollBack(ctx, previous.plan, failed)
	return undone, report.Join(err, o.record(ctx, rollout.Result{Records: undone.Records}))
}

// interruption hears of Ctrl-C. A call's own context no longer does once its deadline has passed.
type interruption struct {
	once   sync.Once
	ctx    context.Context
	cancel context.CancelFunc
}

func (i *interruption) context() context.Context {
	i.once.Do(func() { i.ctx, i.cancel = context.WithCancel(context.Background()) })
	return i.ctx
}

func (i *interruption) signal() {
	i.context()
	i.cancel()
}
