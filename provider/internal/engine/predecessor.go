package engine

import (
	"context"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Predecessor is what a replacement needs of the set that it replaces.
type Predecessor struct {
	token string
	// state has only the records of objects that may hold data.
	state State
}

// PredecessorOf returns nil for a state that has nothing to hand on.
func PredecessorOf(token string, state State) *Predecessor {
	records := inventory.Records{}
	for id, record := range state.Records {
		if record.MayHoldData() {
			records[id] = record
		}
	}
	if len(records) == 0 {
		return nil
	}
	return &Predecessor{token, State{Records: records, HidesNames: state.HidesNames}}
}

// NoteKeptData says what the deletion of a predecessor will keep.
func (o *Operation) NoteKeptData(ctx context.Context, predecessor *Predecessor) {
	identity := o.identity
	identity.Token = predecessor.token
	replaced := Begin(o.host, identity, o.Spec, &predecessor.state)
	isNotKept := func(change diff.Change) bool { return change.Action != diff.Keep }
	for _, line := range diff.Lines(slices.DeleteFunc(replaced.prunes(ctx), isNotKept), o.host.DeleteDataInput) {
		replaced.Outlet.Note(report.Own(line))
	}
}

// Inherit records what the deletion of a predecessor may keep, so that it stays in an inventory. The object
// becomes this resource's only once that deletion has marked it as released.
func (o *Operation) Inherit(predecessor *Predecessor) {
	for _, record := range diff.UndeclaredBy(o.Spec.Plan, predecessor.state.Records) {
		switch decision := o.prunePolicy().Foresee(record); {
		case decision.Action == inventory.KeepData:
			record.Kept = true
		case decision.NeedsEvidence() && !o.Spec.Pruning.DeletesData(record, nil):
			record.Released = true
		default:
			continue
		}
		o.State.Records[record.ID] = record
		o.State.HidesNames = o.State.HidesNames || predecessor.state.HidesNames
	}
}
