package diff

import (
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// UndeclaredBy returns the records that an update is to prune. It has none for a nil plan.
func UndeclaredBy(p *plan.Plan, records inventory.Records) []inventory.Record {
	if p == nil {
		return nil
	}
	return records.Undeclared(slices.Concat(p.Declared(), p.Observed()))
}

// Prunes foresees what an update does with objects that are no longer declared.
type Prunes struct {
	Owner   inventory.Owner
	Pruning plan.Pruning
	// Others are the program's other resources.
	Others inventory.Declarations
	// Ask has the cluster decide about some records, and may leave out any of them.
	Ask func([]inventory.Record) map[manifest.ID]inventory.Decision
}

// Changes says what will become of each of the records.
func (p Prunes) Changes(records []inventory.Record) (changes []Change) {
	decisions := p.decide(records)
	for _, record := range records {
		change := Change{ID: record.ID, Action: Prune, Cause: Undeclared}
		decision := decisions[record.ID]
		deletes := decision.NeedsEvidence() || decision.Action == inventory.Delete
		switch {
		case record.Released && decision.Action != inventory.KeepData && decision.Action != inventory.Delete:
			continue
		case (deletes || decision.Action == inventory.KeepData) && p.Others.DeclaresObject(record.ID),
			decision.Action == inventory.Release:
			change.Action, change.Cause = Leave, DeclaredElsewhere
		case decision.Action == inventory.KeepData:
			change.Action, change.Cause, change.Reason = Keep, HoldsData, decision.Reason
		case !deletes:
			change.Action, change.Cause, change.Reason = Leave, Protected, decision.Reason
		case record.MayHoldData() && p.Pruning.DeletesData(record, nil):
			change.Action = Erase
		}
		changes = append(changes, change)
	}
	return changes
}

// decide asks the cluster only about what may hold data.
func (p Prunes) decide(records []inventory.Record) map[manifest.ID]inventory.Decision {
	policy := p.Pruning.Policy(inventory.Prune, p.Owner)
	decisions := map[manifest.ID]inventory.Decision{}
	var doubtful []inventory.Record
	for _, record := range records {
		decision := policy.Foresee(record)
		decisions[record.ID] = decision
		if record.MayHoldData() && (decision.NeedsEvidence() || decision.Action == inventory.KeepData) {
			doubtful = append(doubtful, record)
		}
	}
	if len(doubtful) > 0 {
		maps.Copy(decisions, p.Ask(doubtful))
	}
	for _, record := range doubtful {
		namespace := manifest.NamespaceNamed(record.Namespace)
		if outer, isPruned := decisions[namespace]; isPruned && outer.NeedsEvidence() &&
			decisions[record.ID].Action == inventory.KeepData {
			decisions[namespace] = inventory.Decision{
				Action: inventory.KeepContainer, Reason: "it holds " + record.String(),
			}
		}
	}
	return decisions
}
