package rollout

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// recordProtections takes effect at once, so that `retain` protects an object even if the update is refused.
// Such an update takes no protection away.
func (r *run) recordProtections(p *plan.Plan) {
	for _, item := range p.All() {
		r.ledger.Update(item.ID, func(record *inventory.Record) {
			record.Retain = record.Retain || item.Retain
			record.KeepOnPrune = record.KeepOnPrune || item.KeepOnPrune
			record.KeepOnDestroy = record.KeepOnDestroy || item.KeepOnDestroy
		})
	}
}

// recordPolicies does not wait for each object's turn, which may never come.
func (r *run) recordPolicies(p *plan.Plan) {
	for _, item := range p.All() {
		r.ledger.Update(item.ID, item.SetPolicy)
	}
}

// recordsOfObserved returns those of the objects that were applied once, and are now only waited for.
func (r *run) recordsOfObserved(p *plan.Plan) (records []inventory.Record) {
	for _, id := range p.Observed() {
		if record, recorded := r.ledger.Get(id); recorded {
			records = append(records, record)
		}
	}
	return records
}

// forgetObserved gives those objects up.
func (r *run) forgetObserved(p *plan.Plan) {
	for _, record := range r.recordsOfObserved(p) {
		r.ledger.Forget(record.ID)
	}
}

// recordLevels makes the order of a run that has succeeded the order of deletion.
func (r *run) recordLevels(applied applyResult) {
	for id, item := range applied.placed {
		r.ledger.Update(id, func(record *inventory.Record) { record.Level = item.Level })
	}
}

// isKnownToExist reports whether the records say that an object is in the cluster.
func (r *run) isKnownToExist(item *plan.Item) bool {
	record, _ := r.applier.Standing(item)
	return record.UID != "" && !record.Missing
}
