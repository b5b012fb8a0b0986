// Package diff works out what an update would change, from the manifests and the records. It does no I/O, since a
// preview needs no cluster. A preview prints the changes, and a run tries out those that are Pending.
package diff

import (
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Change is what an update does to one object.
type Change struct {
	ID     manifest.ID
	Action Action
	Cause  Cause
	Caveat Caveat
	// IsUncertain is set when it hangs on something that is not known yet.
	IsUncertain bool
	// Fields are those that are Edited, Adopted or Drifted. Immutable is the first that cannot change in place.
	Fields    []string
	Immutable string
	// Source is the object that sets the change off, for a cause or a caveat that has one.
	Source manifest.ID
	// Reason is the policy's, for an object that is Protected or HoldsData.
	Reason string
}

// MayChangeInventory is false where the object stays the same one, in the same version.
func (c Change) MayChangeInventory() bool {
	isInPlace := slices.Contains([]Action{Restart, Update, Repair, WaitFor}, c.Action) && c.Cause != InDoubt
	return !isInPlace || (c.Caveat != NoCaveat && c.Caveat != RestartsToo) || slices.Contains(c.Fields, "apiVersion")
}

// Action is what happens to the object. The gravest comes first.
type Action int

// The actions.
const (
	// Erase is a prune that takes data along, and Keep one that is left out for that reason.
	Erase Action = iota
	Recreate
	Keep
	Prune
	Adopt
	Rerun
	Restart
	Replace
	Update
	Repair
	Create
	Apply
	AdoptAsItIs
	WaitFor
	Leave
)

// Cause is why.
type Cause int

// The causes.
const (
	Unchanged Cause = iota
	// New is an object with no record, and Adoptable one that may exist all the same.
	New
	Adoptable
	// Adopted is one that is known to exist.
	Adopted
	// MadeEveryUpdate is a hook or a generated object, and ReplacedEveryUpdate one that asks for that.
	MadeEveryUpdate
	ReplacedEveryUpdate
	// MadeOnce is a hook of the install.
	MadeOnce
	Missing
	Edited
	// InDoubt follows an update that failed, and may have written the object.
	InDoubt
	Drifted
	Unready

	// These run a Job or a Pod again.
	RunEdited
	RunFailed
	RunsEveryUpdate

	// Outdated is found by a refresh: something that the object takes from the cluster has changed. The next two
	// are those where it can, or must, be the configuration that restarts it.
	Outdated
	MaybeConfigurationOutdated
	ConfigurationOutdated
	// ConfigurationEdited and BindingEdited follow from a change to the Source in this update.
	ConfigurationEdited
	BindingEdited
	RestartOnChangeEdited

	// These are for an object that is no longer declared.
	Undeclared
	DeclaredElsewhere
	Protected
	HoldsData
)

// Caveat is what else the user should know of a change.
type Caveat int

// The caveats.
const (
	NoCaveat Caveat = iota
	LosesData
	// NeedsRecreate and WouldLoseData are for an Immutable field of an object that is not to be recreated.
	NeedsRecreate
	WouldLoseData
	// MayRecreate is for a field that only the server knows to be immutable or not.
	MayRecreate
	// These are for a StatefulSet whose claim templates ask for more. Only the server knows whether that is allowed.
	GrowsDisks
	GrowsDisksOrRecreates
	// RestartsToo is an update that a change to the Source would have made a restart.
	RestartsToo
	// RestartsPods is a takeover that changes a Pod template.
	RestartsPods
)
