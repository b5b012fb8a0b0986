package engine

import (
	"context"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/prune"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

// Deletion says why a set is deleted. Its zero value is a destroy.
type Deletion struct {
	// Succession is set when other sets have taken its place. That is part of an update, and goes by their settings.
	Succession *plan.Pruning
	// IsInherited is set when one of them has records of what is kept for its data.
	IsInherited bool
}

// Delete restores each patched field, and deletes each recorded object that is still the set's own.
func (o *Operation) Delete(ctx context.Context, deletion Deletion) (err error) {
	defer func() { err = o.Outlet.Error(err) }()
	ctx, cancel := withTimeout(ctx, o.timeoutOf(ctx))
	defer cancel()
	if err := o.recover(ctx, rollout.DestroyRetryLimit, false); err != nil {
		return err
	}
	run, err := o.newRollout()
	if err != nil {
		return err
	}
	run.Patch.Declared = nil
	err = run.Unpatch(ctx)
	o.State.Patched = run.Patch.Recorded
	if err != nil {
		return err
	}
	occasion := inventory.Destroy
	if deletion.Succession != nil {
		occasion, run.Pruning = inventory.Succession, *deletion.Succession
	}
	if !deletion.IsInherited {
		run.DeleteDataInput = nil
	}
	return o.whileDestroying(ctx, func() error { return run.Destroy(ctx, o.Spec.Plan, occasion) })
}

// whileDestroying has the record say so, since nothing is saved of a destroy that fails, and removes it at the end.
func (o *Operation) whileDestroying(ctx context.Context, destroy func() error) error {
	j := o.openDestroyJournal()
	repair := o.host.Commands.Repair
	if j != nil {
		if err := j.Begin(ctx); err != nil {
			return err
		}
	}
	if o.Spec.Recording.GoesByMarks || (j != nil && j.Reference().Digest != o.State.Record.Digest) {
		repair = o.host.Commands.Apply
	}
	if err := destroy(); err != nil {
		if j != nil {
			j.End(ctx, record.Failed)
		}
		return report.Errorf("%w\n  To keep the resource after all, run `%s`, which restores what was deleted.",
			err, repair)
	}
	if j == nil {
		return nil
	}
	return j.remove(ctx)
}

// DataOfStack names the claims and volumes that a destroy of a whole stack would delete, by the marks in the cluster.
// Where it may not look in every namespace, it looks in the given one.
func DataOfStack(ctx context.Context, client *cluster.Client, stack inventory.Stack, namespace string) []string {
	return prune.DataOfStack(ctx, client, stack, namespace)
}
