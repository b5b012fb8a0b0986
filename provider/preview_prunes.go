package provider

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// undeclared returns the records that an update is to prune.
func (o *operation) undeclared() []inventory.Record {
	if o.spec.plan == nil {
		return nil
	}
	return o.state.records.Undeclared(slices.Concat(o.spec.plan.Declared(), o.spec.plan.Observed()))
}

func (o *operation) prunePolicy() inventory.Policy {
	return o.spec.pruning.Policy(inventory.Prune, o.owner)
}

// prunes says what will become of each object that is no longer declared.
func (o *operation) prunes(ctx context.Context) (changes []report.Change) {
	records := o.undeclared()
	decisions := o.foreseePrunes(ctx, records)
	for _, record := range records {
		change := report.Change{Verb: report.Prune, ID: record.ID}
		decision := decisions[record.ID]
		deletes := decision.NeedsEvidence() || decision.Action == inventory.Delete
		switch {
		case record.Released && decision.Action != inventory.KeepData && decision.Action != inventory.Delete:
			continue
		case (deletes || decision.Action == inventory.KeepData) && o.program.DeclaresObject(record.ID),
			decision.Action == inventory.Release:
			change.Verb, change.Detail = report.Leave, " to another resource"
		case decision.Action == inventory.KeepData:
			advice := report.HowToDeleteData(record.ID, o.kind.deleteDataInput)
			change.Verb, change.Detail = report.Keep, ": "+decision.Reason+". "+string(advice)
		case !deletes:
			change.Verb, change.Detail = report.Leave, ": "+decision.Reason
		case record.MayHoldData() && o.spec.pruning.DeletesData(record, nil):
			change.Verb, change.Detail = report.Erase, ", with any data that it holds"
		}
		changes = append(changes, change)
	}
	return changes
}

// foreseePrunes asks the cluster only about what may hold data, and does without it if it must.
func (o *operation) foreseePrunes(ctx context.Context, records []inventory.Record) map[manifest.ID]inventory.Decision {
	decisions := map[manifest.ID]inventory.Decision{}
	var doubtful []inventory.Record
	for _, record := range records {
		decision := o.prunePolicy().Foresee(record)
		decisions[record.ID] = decision
		if record.MayHoldData() && (decision.NeedsEvidence() || decision.Action == inventory.KeepData) {
			doubtful = append(doubtful, record)
		}
	}
	if len(doubtful) == 0 {
		return decisions
	}
	if run, err := o.newRollout(); err == nil {
		maps.Copy(decisions, run.ForeseePrunes(ctx, o.spec.plan, doubtful))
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

// checkProtected refuses, before any write, an update that would prune in a protected namespace.
func (o *operation) checkProtected() error {
	var names []string
	for _, record := range o.undeclared() {
		if o.prunePolicy().Foresee(record).Action == inventory.Refuse {
			names = append(names, record.String())
		}
	}
	if len(names) == 0 {
		return nil
	}
	return o.ownError(fmt.Errorf("this update would prune %s, in protectedNamespaces; "+
		"declare it again, or set `prune: false`. Nothing was written", strings.Join(names, ", ")))
}
