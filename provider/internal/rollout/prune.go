package rollout

import (
	"context"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// prune deletes the recorded objects that a plan no longer declares.
func (r *run) prune(ctx context.Context, p *plan.Plan, applied applyResult, policy inventory.Policy) error {
	if policy.NoPrune {
		return nil
	}
	records := r.ledger.Records()
	declared := slices.AppendSeq(p.Declared(), maps.Keys(applied.placed))
	var staying []inventory.Record
	for _, item := range p.All() {
		if record, recorded := records.Of(item.ID); recorded {
			staying = append(staying, record)
		}
	}
	return r.remove(ctx, records.Undeclared(declared), policy, staying)
}
