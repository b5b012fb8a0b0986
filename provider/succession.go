package provider

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A rename, a replacement or a move ends with the Delete of the old resource. That is part of an update, so it goes by
// the rules of a prune, and by the inputs of the resources that have taken the old one's place.

func successorFor(s *spec, isNew bool) peers.Successor {
	successor := peers.Successor{IsNew: isNew, Pruning: s.pruning}
	if !s.allowEmpty {
		successor.Blank, successor.BlankIsSecret = textsAt(s.checked, blankKey), value.HasHidden(s.checked[blankKey])
	}
	return successor
}

// successorsOf returns the resources, of any provider, that have taken the place of one that is being deleted.
func (pr *provider) successorsOf(ctx context.Context, o *operation) ([]peers.Successor, error) {
	// What it had given up before this run shows nothing.
	isGivenUp := func(record inventory.Record) bool { return record.Kept || record.Released }
	leaving := peers.Leaving{URN: string(o.urn), Records: slices.DeleteFunc(o.state.records.Sorted(), isGivenUp)}
	ours, err := pr.ownSuccessors(leaving, func(inventory.Record) (bool, error) { return true, nil })
	theirs, theirErr := pr.peers.Ask(ctx, peers.Question{Server: o.state.server, Leaving: &leaving})
	return append(ours, theirs.Successors...), errors.Join(err, theirErr)
}

// ownSuccessors returns those among this provider's resources. sees says whether an object is in its cluster.
func (pr *provider) ownSuccessors(
	leaving peers.Leaving, sees func(inventory.Record) (bool, error),
) (successors []peers.Successor, err error) {
	urn := resource.URN(leaving.URN)
	if replacement, isRegistered := pr.registrations.get(urn); isRegistered {
		replacement.successor.IsReplacement = true
		successors = append(successors, replacement.successor)
	}
	found := sets.New(urn)
	for _, record := range leaving.Records {
		holder, isDeclared := pr.claims.holder(record.ID)
		if !isDeclared || found.Has(holder) {
			continue
		}
		isSame, err := sees(record)
		if err != nil {
			return nil, err
		}
		if isSame {
			found.Insert(holder)
			taker, _ := pr.registrations.get(holder)
			successors = append(successors, taker.successor)
		}
	}
	return successors, nil
}

// pruningUnder returns the settings for the Delete of a resource that has successors. Those of a replacement take the
// place of its own. Any other successor can add to the charts that stay, and to the data that may go.
func pruningUnder(own plan.Pruning, successors []peers.Successor) plan.Pruning {
	pruning := own
	pruning.Charts = nil
	for _, successor := range successors {
		if successor.IsReplacement {
			pruning = successor.Pruning
		}
	}
	for _, successor := range successors {
		pruning.Charts = slices.Concat(pruning.Charts, successor.Pruning.Charts)
		pruning.DeleteData = slices.Concat(pruning.DeleteData, successor.Pruning.DeleteData)
	}
	return pruning
}

// predecessor is what a replacement needs of the instance that it replaces.
type predecessor struct {
	owner inventory.Owner
	// records are of the objects that may hold data.
	records   inventory.Records
	hideNames bool
}

// predecessorOf returns nil for a state that has nothing to hand on.
func predecessorOf(urn resource.URN, id string, s state) *predecessor {
	records := maps.Clone(s.records)
	maps.DeleteFunc(records, func(_ manifest.ID, record inventory.Record) bool { return !record.MayHoldData() })
	if len(records) == 0 {
		return nil
	}
	return &predecessor{inventory.Owner{Token: id, Stack: stackOf(urn)}, records, s.hideNames}
}

// asPredecessor returns the operation as if it were an update of the replaced instance.
func (o *operation) asPredecessor() *operation {
	replaced := *o
	replaced.owner = o.predecessor.owner
	replaced.state.records = o.predecessor.records
	replaced.state.hideNames = o.predecessor.hideNames
	replaced.outlet = o.spec.newOutlet(replaced.hiddenLeftovers(), o.show)
	return &replaced
}

// previewSuccession says what the Delete of the replaced instance will keep.
func (o *operation) previewSuccession(ctx context.Context) {
	if o.predecessor == nil {
		return
	}
	replaced := o.asPredecessor()
	isNotKept := func(change diff.Change) bool { return change.Action != diff.Keep }
	for _, line := range diff.Lines(slices.DeleteFunc(replaced.prunes(ctx), isNotKept), o.kind.deleteDataInput) {
		replaced.outlet.Note(report.Own(line))
	}
}

// inherit records what the Delete of the replaced instance may keep, so that it stays in an inventory. The object
// becomes this resource's only once that Delete has marked it as released.
func (o *operation) inherit() {
	if o.predecessor == nil {
		return
	}
	for _, record := range o.asPredecessor().undeclared() {
		switch decision := o.prunePolicy().Foresee(record); {
		case decision.Action == inventory.KeepData:
			record.Kept = true
		case decision.NeedsEvidence() && !o.spec.pruning.DeletesData(record, nil):
			record.Released = true
		default:
			continue
		}
		o.state.records[record.ID] = record
		o.state.hideNames = o.state.hideNames || o.predecessor.hideNames
	}
	o.state.outputs = o.spec.outputs(o.state, nil)
}
