package rollout

import (
	"context"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// validate sends a dry run for each object that will change.
func (r *run) validate(ctx context.Context, p *plan.Plan, declared apply.Declarations) error {
	changing := r.changing(p.Items, declared)
	// A lone write has nothing else at stake, and tells what its dry run would.
	if len(changing)+len(r.recordsOfObserved(p)) < 2 {
		return nil
	}
	return r.dryRunAll(ctx, r.applier.NewValidator(ctx, changing), changing, declared)
}

func (r *run) changing(items []*plan.Item, declared apply.Declarations) []*plan.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item *plan.Item) bool {
		record, _ := r.ledger.Get(item.ID)
		isApplied := !item.Observed && record.Holds(declared[item].ManifestDigest())
		return diff.Pending(r.owner, item, record, isApplied) == diff.Unchanged
	})
}

func (r *run) dryRunAll(
	ctx context.Context, validator apply.Validator, changing []*plan.Item, declared apply.Declarations,
) error {
	dryRun := func(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
		return await.Evidence{}, validator.Validate(ctx, waiter, step, declared[step.Item])
	}
	_, err := r.walker.Walk(ctx, schedule.Phase{Plan: plan.Validation(changing), Goal: report.Checked, Perform: dryRun})
	return err
}
