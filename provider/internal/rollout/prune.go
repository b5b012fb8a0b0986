package rollout

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// prune deletes the recorded objects that a plan no longer declares.
func (r *run) prune(ctx context.Context, p *plan.Plan, applied applyResult, policy inventory.Policy) error {
	if policy.NoPrune {
		return nil
	}
	records := r.ledger.Records()
	declared := slices.AppendSeq(p.Declared(), maps.Keys(applied.placed))
	var staying []manifest.ID
	for _, item := range p.All() {
		if record, recorded := records.Of(item.ID); recorded {
			staying = append(staying, record.ID)
		}
	}
	return r.remove(ctx, records.Undeclared(declared), policy, staying)
}

// cleanUpHooks deletes the hooks whose delete policy applies, unless the run has been cut short.
func (r *run) cleanUpHooks(ctx context.Context, spent sets.Set[manifest.ID]) error {
	if len(spent) == 0 || ctx.Err() != nil {
		return nil
	}
	hooks := slices.DeleteFunc(r.ledger.Records().Sorted(), func(record inventory.Record) bool {
		return !spent.Has(record.ID)
	})
	return r.remove(ctx, hooks, inventory.Policy{Occasion: inventory.HookCleanup, Owner: r.owner}, nil)
}
