package fields

import (
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Update is what is known about an object that exists, before it is applied.
type Update struct {
	Drift []Drift
	// Reported has the paths of the drift that a refresh has shown the user.
	Reported []string
	// ManifestChanged is false when the object was last applied from this very manifest.
	ManifestChanged bool
	// UserChanged, which may be nil, reports whether the user has given a field a new value since the last update.
	UserChanged func(value.Path) bool
	// IsDefaulted, which may be nil, reports whether the server has filled a live field in.
	IsDefaulted func(value.Path) bool
	// Adopting is set for an object of another tool or stack. TakingOver is set for one of this stack that no
	// refresh of this resource can have seen: after a rename, a move or a crash.
	Adopting, TakingOver bool
	Autoscaled           bool
	ForceConflicts       bool
}

// Resolution is what to do about an Update.
type Resolution struct {
	// Write is false when the object is as declared already. Force takes conflicting fields from their managers.
	Write, Force bool
	// Restores has the fields in which the write undoes someone's edit, if no refresh has said so.
	Restores []string
	// Overwrites has the fields that both someone else and the user have changed. The user's value wins.
	Overwrites []string
	// LeavesReplicas is set when taking the replicas back could scale a busy workload down unannounced.
	LeavesReplicas bool
}

// Resolve decides whether to write, and whether other managers' edits give way.
func (u Update) Resolve() (r Resolution) {
	var repairs, overwrites []string
	r.Write = u.ManifestChanged
	unreported := false
	for _, field := range u.Drift {
		// A default gives way to the user's new value, and nobody's edit is lost.
		field.Overwritten = field.Overwritten && !u.replacesDefault(field.Path)
		reported := slices.Contains(u.Reported, field.Path.String())
		surprises := field.Overwritten && !reported
		changed := surprises && u.ManifestChanged && u.UserChanged != nil && u.UserChanged(field.Path)
		switch {
		case u.leavesReplicas(field, reported || changed):
			r.LeavesReplicas = true
			continue
		case field.IsMark():
			unreported = unreported || (surprises && !changed)
		case changed:
			overwrites = append(overwrites, field.Path.String())
		default:
			unreported = unreported || surprises
			repairs = append(repairs, field.Path.String())
		}
		r.Write = true
	}

	if unreported && (!u.ManifestChanged || (u.TakingOver && !r.LeavesReplicas)) {
		r.Restores = repairs
	}
	r.Force = u.forces(r.LeavesReplicas, unreported, len(overwrites) > 0)
	if r.Force && !u.ForceConflicts {
		r.Overwrites = overwrites
	}
	return r
}

// forces decides whether other managers' fields give way. Unreported is set if the write would undo an edit that
// the user has neither been shown nor overridden, and overwrites if the user has overridden one.
func (u Update) forces(leavesReplicas, unreported, overwrites bool) bool {
	switch {
	case u.ForceConflicts:
		return true
	case leavesReplicas:
		return false
	case u.Adopting:
		// The fields are the earlier owner's.
		return true
	case !u.ManifestChanged:
		// The write has no other purpose than to undo edits.
		return true
	case unreported:
		// A conflict tells the user of the edit, unless no refresh could have.
		return u.TakingOver
	}
	return overwrites || len(u.Reported) > 0
}

func (u Update) replacesDefault(path value.Path) bool {
	return u.UserChanged != nil && u.IsDefaulted != nil && u.UserChanged(path) && u.IsDefaulted(path)
}

func (u Update) leavesReplicas(field Drift, foreseen bool) bool {
	announced := foreseen || u.Adopting
	return field.IsReplicas() && field.Overwritten && !u.ForceConflicts && (u.Autoscaled || !announced)
}
