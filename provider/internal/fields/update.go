package fields

import "slices"

// Update is what is known about an object that exists, before it is applied.
type Update struct {
	Drift []Drift
	// Reported has the paths of the drift that a refresh has shown the user.
	Reported []string
	// ManifestChanged is false when the object was last applied from this very manifest.
	ManifestChanged bool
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
	// LeavesReplicas is set when taking the replicas back could scale a busy workload down unannounced.
	LeavesReplicas bool
}

// Resolve decides whether to write, and whether other managers' edits give way.
func (u Update) Resolve() (r Resolution) {
	var repairable []string
	unreported := false
	for _, field := range u.Drift {
		reported := slices.Contains(u.Reported, field.Path)
		if u.leavesReplicas(field, reported) {
			r.LeavesReplicas = true
			continue
		}
		repairable = append(repairable, field.Path)
		unreported = unreported || (field.Overwritten && !reported)
	}
	r.Write = u.ManifestChanged || len(repairable) > 0

	restores := unreported && (!u.ManifestChanged || (u.TakingOver && !r.LeavesReplicas))
	if restores {
		// The user never wrote our own mark.
		r.Restores = slices.DeleteFunc(repairable, func(path string) bool { return path == Digest })
	}
	allReported := !unreported && len(u.Reported) > 0
	takesBack := u.Adopting || !u.ManifestChanged || restores || allReported
	r.Force = u.ForceConflicts || (takesBack && !r.LeavesReplicas)
	return r
}

func (u Update) leavesReplicas(field Drift, reported bool) bool {
	announced := reported || u.Adopting
	return field.Path == Replicas && field.Overwritten && !u.ForceConflicts && (u.Autoscaled || !announced)
}
