package engine

import (
	"maps"
	"reflect"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// changes describes all that a prepared rollback writes, and what it cannot bring back.
func (c *census) changes(p *rollout.PreparedRestoration) (changes []ObjectDiff) {
	wanted := c.target.ByID()
	for _, id := range slices.Concat(p.Restored, p.Emptied) {
		change := creationOf(wanted[id], Create)
		if _, exists := c.live[id]; exists {
			change = c.restoreOf(wanted[id], p)
		} else if slices.Contains(p.Emptied, id) {
			change.Note = "without the data that it had"
		}
		changes = append(changes, change)
	}
	for _, id := range p.Removed {
		changes = append(changes, ObjectDiff{ID: id, Action: Remove})
	}
	for _, id := range p.Hooks {
		changes = append(changes, creationOf(wanted[id], RunHook))
	}
	left := maps.Clone(c.barred)
	for _, id := range p.Left {
		left[id] = "a rollback does not remove it"
		if _, isWanted := wanted[id]; isWanted {
			left[id] = "a rollback does not rerun a Job, or change a volume"
		}
	}
	for id, m := range wanted {
		was, exists := c.applied[id]
		if _, isLeft := left[id]; exists && !isLeft && was.Digest != m.Digest && p.Items[id] != nil &&
			!slices.Contains(p.Restored, id) && !slices.Contains(p.Hooks, id) {
			left[id] = "only a secret value differs, and that stays as it is"
		}
	}
	for id, reason := range left {
		if reason != "" {
			changes = append(changes, ObjectDiff{ID: id, Action: Leave, Note: reason})
		}
	}
	if !slices.ContainsFunc(changes, func(c ObjectDiff) bool { return c.Action != Leave && c.Action != RunHook }) {
		// With nothing to restore, there is no rollback for a hook to attend.
		changes = slices.DeleteFunc(changes, func(c ObjectDiff) bool { return c.Action == RunHook })
	}
	sortDiffs(changes)
	return changes
}

// restoreOf describes the write of an object that exists.
func (c *census) restoreOf(m record.Manifest, p *rollout.PreparedRestoration) ObjectDiff {
	was, item := c.applied[m.ID], p.Items[m.ID]
	change := updateOf(was, m)
	change.Note = ""
	masked, before := record.Masked(m.Content), record.Masked(was.Content)
	isUnknown := was.Digest != inventory.AppliedDigest(c.live[m.ID].Objects[0])
	for _, path := range p.Edited[m.ID] {
		if to := value.At(masked, path...); reflect.DeepEqual(to, value.At(before, path...)) {
			change.Fields = append(change.Fields, diff.Field{Path: path, To: to, IsEdited: true})
		}
	}
	isImmutable := false
	value.Compare(nil, before, masked, func(path value.Path, _, _ any) {
		isImmutable = isImmutable || fields.IsImmutable(item.Content, path)
	})
	switch {
	case isUnknown:
		change.Fields = creationOf(m, Update).Fields
		change.Note = "no revision has what it was last applied from, so this is all of it"
	case item.Replace || (item.Recreate && isImmutable):
		change.Note = "it is deleted, and created again"
	case len(change.Fields) == 0:
		change.Note = "it takes values from an object that is restored, and its Pods may restart"
	}
	return change
}

// checkPossible refuses a rollback that would fail halfway, or that may not be the set's own.
func (c *census) checkPossible(p *rollout.PreparedRestoration) error {
	written := slices.Concat(p.Restored, p.Emptied, p.Hooks)
	slices.SortFunc(written, manifest.ID.Compare)
	for _, id := range written {
		if lacking := c.lacking[id]; len(lacking) > 0 {
			return refusef("%s cannot be restored: its %s is a secret, which no revision holds and the cluster "+
				"no longer has", id, lacking[0])
		}
		if reason := c.barred[id]; slices.Contains(p.Hooks, id) && reason != "" {
			return refusef("the hook %s cannot be run: %s", id, reason)
		}
		for _, need := range slices.Concat(p.Items[id].Needs, p.Items[id].Configuration()) {
			if c.missingSecrets.Has(need.ID) {
				return refusef("%s needs %s, which is missing, and whose values no revision holds", id, need.ID)
			}
		}
	}
	for _, id := range slices.Concat(written, p.Removed) {
		if !c.isVouched && (id.Namespace != c.set.Namespace || id.Group == "rbac.authorization.k8s.io") {
			return refusef("%s would be written, and no workload or other object is left whose marks show that "+
				"revision %d is the set's own", id, c.target.Number)
		}
	}
	return nil
}
