package engine

import (
	"context"
	"errors"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

// failedUpdate is what a rollback needs to know of how things were.
type failedUpdate struct {
	rollout.Failed
	releases map[string]string
	timeout  time.Duration
}

// RollBack undoes an Apply that has failed, if the spec asks for that. It returns the failure, with what it has done.
//
// It takes as long again as the update might, since that may have used up all of the call's time. Interrupted ends with
// Ctrl-C, which the call's own context no longer hears of once its deadline has passed.
func (o *Operation) RollBack(call, interrupted context.Context, failure error) error {
	isCancelled := func() bool { return errors.Is(call.Err(), context.Canceled) }
	outcome := record.Failed
	defer func() { o.endJournal(call, outcome) }()
	if o.failed == nil || isCancelled() || o.previous.Spec().Plan == nil {
		return failure
	}
	ctx, cancel := withTimeout(context.WithoutCancel(call), o.failed.timeout)
	defer cancel()
	defer context.AfterFunc(interrupted, cancel)()
	defer context.AfterFunc(call, func() {
		if isCancelled() {
			cancel()
		}
	})()

	o.Outlet.Note(report.Own("the update has failed; rolling back"))
	// The update has made one.
	run, _ := o.newRollout()
	undone, err := run.RollBack(ctx, o.previous.Spec().Plan, o.failed.Failed)
	o.keep(undone.Records)
	if err != nil {
		return o.Outlet.Error(report.Errorf("%w\nThe rollback did not finish: %w", failure, err))
	}
	o.State.Releases, outcome = o.failed.releases, record.RolledBack
	return o.Outlet.Error(report.Errorf("%w\n%s", failure, undone.Summary(o.host.Commands)))
}
