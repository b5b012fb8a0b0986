package rollout

import (
	"context"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// prune deletes the recorded objects that a plan no longer declares.
func (r *run) prune(ctx context.Context, p *plan.Plan, applied applyResult) error {
	policy := r.pruner.Policy(inventory.Prune)
	if policy.NoPrune {
		return nil
	}
	declared := slices.AppendSeq(p.Declared(), maps.Keys(applied.placed))
	return r.remove(ctx, r.ledger.Records().Undeclared(declared), policy, r.staying(p))
}

// staying returns the records of what a plan declares.
func (r *run) staying(p *plan.Plan) (records []inventory.Record) {
	for _, item := range p.All() {
		if record, recorded := r.ledger.Get(item.ID); recorded {
			records = append(records, record)
		}
	}
	return records
}

// remove walks a prune.Pruner's Removal.
func (r *run) remove(
	ctx context.Context, records []inventory.Record, policy inventory.Policy, staying []inventory.Record,
) error {
	_, err := r.walker.Walk(ctx, r.pruner.Removal(records, policy, staying))
	return err
}

// ForeseePrunes decides about records that a plan no longer declares, as far as the cluster answers.
func (r Rollout) ForeseePrunes(
	ctx context.Context, p *plan.Plan, records []inventory.Record,
) map[manifest.ID]inventory.Decision {
	run := newRun(r, 0)
	return run.pruner.Foresee(ctx, records, run.pruner.Policy(inventory.Prune), run.staying(p))
}
