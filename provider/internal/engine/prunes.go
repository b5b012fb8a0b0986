package engine

import (
	"context"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Undeclared returns the records that an update is to prune.
func (o *Operation) Undeclared() []inventory.Record {
	return diff.UndeclaredBy(o.Spec.Plan, o.State.Records)
}

func (o *Operation) prunePolicy() inventory.Policy {
	return o.Spec.Pruning.Policy(inventory.Prune, o.owner)
}

// prunes says what will become of each object that is no longer declared. It does without the cluster if it must.
func (o *Operation) prunes(ctx context.Context) []diff.Change {
	ask := func(records []inventory.Record) map[manifest.ID]inventory.Decision {
		run, err := o.newRollout()
		if err != nil {
			return nil
		}
		return run.ForeseePrunes(ctx, o.Spec.Plan, records)
	}
	prunes := diff.Prunes{Owner: o.owner, Pruning: o.Spec.Pruning, Others: o.host.Program, Ask: ask}
	return prunes.Changes(o.Undeclared())
}

// CheckProtected refuses, before any write, an update that would prune in a protected namespace.
func (o *Operation) CheckProtected() error {
	var names []string
	for _, record := range o.Undeclared() {
		if o.prunePolicy().Foresee(record).Action == inventory.Refuse {
			names = append(names, record.String())
		}
	}
	if len(names) == 0 {
		return nil
	}
	return o.Outlet.Error(report.Errorf("this update would prune %s, in protectedNamespaces; "+
		"declare it again, or set `prune: false`. Nothing was written", report.Own(strings.Join(names, ", "))))
}

// PrunedAmong names the records that an update gives up, though it may keep their objects for their data.
func (o *Operation) PrunedAmong(undeclared []inventory.Record, pruning plan.Pruning) (names []string) {
	policy := pruning.Policy(inventory.Prune, o.owner)
	for _, record := range undeclared {
		decision := policy.Foresee(record)
		// Every update prunes these, or tries to.
		isRoutine := record.Released || record.Kept || (record.Transient && o.generates(record.ID))
		if (decision.NeedsEvidence() || decision.Action == inventory.KeepData) && !isRoutine {
			names = append(names, record.String())
		}
	}
	return names
}

// generates reports whether an identity comes from a generateName that is still declared.
func (o *Operation) generates(id manifest.ID) bool {
	return slices.ContainsFunc(o.Spec.Objects, func(object manifest.Object) bool {
		return object.IsGenerated() && id.Is(object.ID.GroupKind()) &&
			strings.HasPrefix(id.Name, object.Content.GetGenerateName())
	})
}
