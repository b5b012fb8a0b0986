package rollout

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// prune deletes the recorded objects that a plan no longer declares.
func (r *run) prune(ctx context.Context, p *plan.Plan, applied applyResult) error {
	policy := r.policy(inventory.Prune)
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

// previewPatience is how long a preview waits to hear what its prunes hold.
const previewPatience = 3 * time.Second

// ForeseePrunes decides about records that a plan no longer declares, and deletes nothing. It leaves out those about
// which the cluster gives no answer, since a preview needs none.
func (r Rollout) ForeseePrunes(
	ctx context.Context, p *plan.Plan, records []inventory.Record,
) map[manifest.ID]inventory.Decision {
	ctx, cancel := context.WithTimeout(ctx, previewPatience)
	defer cancel()
	run := newRun(r, 0)
	rm := run.newRemover(run.policy(inventory.Prune), run.staying(p))
	cohort := schedule.CohortOf(plan.Removal(records).Steps)
	decisions := map[manifest.ID]inventory.Decision{}
	var mu sync.Mutex
	var asking sync.WaitGroup
	for _, record := range records {
		asking.Go(func() {
			defer panics.Recover(ctx, new(error))
			waiter := run.waiters.For(record.Target())
			waiter.Cohort = cohort
			if v, err := rm.decide(ctx, waiter, record); err == nil {
				mu.Lock()
				defer mu.Unlock()
				decisions[record.ID] = v.decision
			}
		})
	}
	asking.Wait()
	return decisions
}
