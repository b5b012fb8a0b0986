package diff

import (
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Pending says why an item will be written, as far as its record tells, or is Unchanged. The record is empty for a new
// object. isApplied is set when it is of the item's very manifest.
func Pending(owner inventory.Owner, item *plan.Item, record inventory.Record, isApplied bool) Cause {
	switch rerun := rerunCause(owner, item, record); {
	case item.Observed:
		return Unchanged
	case !item.RunsAtUpgrades():
		return MadeOnce
	case item.Transient:
		return MadeEveryUpdate
	case record.Name == "" && item.Adopt:
		return Adoptable
	case record.Name == "":
		return New
	case item.Replace:
		return ReplacedEveryUpdate
	case rerun != Unchanged:
		return rerun
	case record.Missing:
		return Missing
	case !isApplied:
		return Edited
	case len(driftOf(item, record)) > 0:
		return Drifted
	case record.Outdated:
		return Outdated
	}
	return Unchanged
}

// driftOf returns the drifted fields that an update will repair. A refresh, which is not told of ignoreChanges, finds
// the others too.
func driftOf(item *plan.Item, record inventory.Record) []string {
	return slices.DeleteFunc(slices.Clone(record.Drift), func(drifted string) bool {
		return slices.ContainsFunc(item.IgnoreFields, func(field value.Query) bool {
			return slices.ContainsFunc(field.Find(item.Content.Object), value.ParsePath(drifted).HasPrefix)
		})
	})
}

func rerunCause(owner inventory.Owner, item *plan.Item, record inventory.Record) Cause {
	if record.Run == nil || item.Retain {
		return Unchanged
	}
	edited := !record.Holds(owner.Digest(item.Content.Object))
	switch {
	case record.Run.Digest != RunDigest(owner, item) && item.Recreate:
		return RunEdited
	case record.Run.Outcome == inventory.Failed && (item.Rerun != dialect.OnChange || edited):
		return RunFailed
	case record.Run.Outcome != "" && item.Rerun == dialect.EveryUpdate:
		return RunsEveryUpdate
	}
	return Unchanged
}

// tunables can change on a Job or a Pod without changing what it runs.
var tunables = []string{"activeDeadlineSeconds", "backoffLimit", "parallelism", "suspend", "ttlSecondsAfterFinished"}

// RunDigest returns a digest of the fields that decide what a Job or a Pod runs.
func RunDigest(owner inventory.Owner, item *plan.Item) string {
	spec := maps.Clone(value.Fields(item.Content.Object, "spec"))
	for _, field := range tunables {
		delete(spec, field)
	}
	return owner.Digest(spec)
}
