package engine

import (
	"crypto/rand"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// State is what one run leaves for the next.
type State struct {
	// Key makes the digests, and must be stored as a secret.
	Key    string
	Server string
	// Stack is the mark that the last successful update gave the objects, or "".
	Stack string
	// Complete is true when the last Apply ran to its end.
	Complete bool
	// Installing is true until one has succeeded.
	Installing bool
	// Releases has, for each chart that is installed, its digest at the last successful update. That is "" after an
	// upgrade that failed.
	Releases map[string]string
	Records  inventory.Records
	// FormerTokens are as in inventory.Owner.
	FormerTokens []string
	// Revision numbers the last Apply that got past its validation.
	Revision int
	// Record is empty before the first Apply that has kept one.
	Record record.Reference
	// Patched is nil while no field of someone else's object may have been set. It must be stored as a secret.
	Patched *patch.Record
	// HidesNames is set when an object's name is itself a secret.
	HidesNames bool
}

// NewState returns an empty one, with a new key.
func NewState() State {
	return State{Key: rand.Text(), Releases: map[string]string{}, Records: inventory.Records{}}
}

// HasWritten reports whether the cluster may hold something that Delete has to take back.
func (s State) HasWritten() bool { return len(s.Records) > 0 || s.Patched != nil || s.Record.Exists() }

// MarkStalePods notes each workload that restarts for keys which another resource has changed.
func (s State) MarkStalePods(p *plan.Plan, changedKeys func(manifest.ID) []string) {
	hasChanged := func(need plan.Need) bool { return need.ReadsAny(changedKeys(need.ID)) }
	for _, item := range value.Or(p, plan.Plan{}).Items {
		if record, recorded := s.Records[item.ID]; recorded && slices.ContainsFunc(item.RestartsFor(), hasChanged) {
			record.StalePods = true
			s.Records[item.ID] = record
		}
	}
}

// HasStalePods reports whether a workload has yet to be restarted.
func (s State) HasStalePods() bool {
	for _, record := range s.Records {
		if record.StalePods && !record.Kept && !record.Released {
			return true
		}
	}
	return false
}

// HasPostponed reports whether an update has left a paused object alone, so that the next must try again.
func (s State) HasPostponed() bool {
	for _, record := range s.Records {
		if record.Postponed {
			return true
		}
	}
	return false
}
