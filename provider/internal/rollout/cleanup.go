package rollout

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// cleanUp ends the apply phase, unless the run has been cut short. It deletes the hooks whose policy says so,
// and gives other Jobs the TTL that was withheld.
func (a *applyPhase) cleanUp(ctx context.Context, p *plan.Plan, phaseFailed bool) error {
	if ctx.Err() != nil {
		return nil //nolint:nilerr // The phase reports that it was cut short.
	}
	finished := a.hooksToDelete(p)
	var errs []error
	for _, item := range p.Items {
		state := a.items[item]
		if _, isDeleted := finished[state.written.ID]; state.last != nil && !isDeleted {
			errs = append(errs, a.run.applier.RestoreTTL(ctx, a.declared[item], state.written, state.last))
		}
	}
	return report.Join(append(errs, a.run.deleteHooks(ctx, finished, phaseFailed))...)
}

// hooksToDelete returns the hooks whose delete policy applies. For one that ran twice, its last run decides.
func (a *applyPhase) hooksToDelete(p *plan.Plan) map[manifest.ID]*plan.Item {
	finished := map[manifest.ID]*plan.Item{}
	for _, item := range p.Items {
		state := a.items[item]
		if !state.waitEnded {
			continue
		}
		_, hasFailed := errors.AsType[await.FailedError](state.waitErr)
		if (state.waitErr == nil && item.CleanOnSuccess) || (hasFailed && item.CleanOnFailure) {
			finished[state.written.ID] = item
		} else {
			delete(finished, state.written.ID)
		}
	}
	return finished
}

// deleteHooks deletes finished hooks. After a failure, it keeps the record of each that has done its work and is
// not meant to do it again, so that the next try passes over it.
func (r *run) deleteHooks(ctx context.Context, finished map[manifest.ID]*plan.Item, phaseFailed bool) error {
	var hooks []inventory.Record
	for _, id := range slices.SortedFunc(maps.Keys(finished), manifest.ID.Compare) {
		if record, recorded := r.ledger.Get(id); recorded {
			hooks = append(hooks, record)
		}
	}
	err := r.remove(ctx, hooks, r.pruner.Policy(inventory.HookCleanup), nil)
	for _, record := range hooks {
		item := finished[record.ID]
		hasSucceeded := record.Run != nil && record.Run.Outcome == inventory.Succeeded
		if (phaseFailed || err != nil) && hasSucceeded && item.Rerun != dialect.EveryUpdate && !item.IsGenerated() {
			r.ledger.Put(record)
		}
	}
	return err
}
