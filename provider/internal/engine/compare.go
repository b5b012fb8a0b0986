package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
)

// Action is what happens to an object between two revisions, or in a rollback.
type Action string

// The actions.
const (
	Create Action = "create"
	Update Action = "update"
	Remove Action = "remove"
	// RunHook and Leave are for a rollback alone.
	RunHook Action = "run"
	Leave   Action = "leave"
)

// ObjectDiff is how one object differs. It holds no secret.
type ObjectDiff struct {
	ID     manifest.ID
	Action Action
	// Fields has all of a new object, as one field with no path.
	Fields []diff.Field
	// Note is a clause that says more, or "".
	Note string
}

// Compare returns the objects that differ between two revisions.
func (s Set) Compare(ctx context.Context, from, to int) (diffs []ObjectDiff, err error) {
	earlier, err := s.Revision(ctx, from)
	if err != nil {
		return nil, err
	}
	later, err := s.Revision(ctx, to)
	if err != nil {
		return nil, err
	}
	before := earlier.ByID()
	for _, is := range later.Manifests {
		was, existed := before[is.ID]
		delete(before, is.ID)
		if !existed {
			diffs = append(diffs, creationOf(is, Create))
		} else if was.Digest != is.Digest {
			diffs = append(diffs, updateOf(was, is))
		}
	}
	for id := range before {
		diffs = append(diffs, ObjectDiff{ID: id, Action: Remove})
	}
	sortDiffs(diffs)
	return diffs, nil
}

func creationOf(m record.Manifest, action Action) ObjectDiff {
	return ObjectDiff{ID: m.ID, Action: action, Fields: []diff.Field{{To: record.Masked(m.Content)}}}
}

func updateOf(was, is record.Manifest) ObjectDiff {
	update := ObjectDiff{ID: is.ID, Action: Update}
	update.Fields = diff.Fields(record.Masked(was.Content), record.Masked(is.Content))
	switch {
	case len(update.Fields) > 0 || was.Digest == is.Digest:
	case is.Is(manifest.CRD):
		update.Note = "its schema differs, which no revision holds"
	default:
		update.Note = "a secret value differs, which no revision holds"
	}
	return update
}

func sortDiffs(diffs []ObjectDiff) {
	order := []Action{Update, Create, Remove, RunHook, Leave}
	slices.SortFunc(diffs, func(a, b ObjectDiff) int {
		return cmp.Or(slices.Index(order, a.Action)-slices.Index(order, b.Action), a.ID.Compare(b.ID))
	})
}
