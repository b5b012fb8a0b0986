package rollout

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Restoration is a rollback with no state to go by. It is worked out first, so that it can be shown, and then it writes
// only what has been shown.
type Restoration struct {
	// Plan is that of the revision to go back to, and Digests has one for each of its manifests.
	Plan    *plan.Plan
	Digests map[manifest.ID]string
	// Deployed has the manifests that the objects were last applied from.
	Deployed *plan.Plan
	// Live has the objects of either plan that exist and are the set's.
	Live map[manifest.ID]cluster.Snapshot
	// Barred objects are left alone, whatever they hold.
	Barred     sets.Set[manifest.ID]
	YieldAfter time.Duration
}

// PreparedRestoration is what a Restoration will do.
type PreparedRestoration struct {
	report.Rollback
	// Hooks will run.
	Hooks []manifest.ID
	// Edited has the fields in which it undoes someone's edit.
	Edited map[manifest.ID][]value.Path
	// Items are the plan's, for a rollback.
	Items map[manifest.ID]*plan.Item

	run      *run
	plan     *plan.Plan
	declared apply.Declarations
	failed   Failed
	chosen   report.Rollback
}

// PrepareRestoration writes nothing. The rollout has a record of each live object.
func (r Rollout) PrepareRestoration(ctx context.Context, from Restoration) (*PreparedRestoration, error) {
	p := &PreparedRestoration{
		run:    newRun(r, cluster.UntilTimeout),
		Edited: map[manifest.ID][]value.Path{}, Items: map[manifest.ID]*plan.Item{},
		failed: Failed{Plan: from.Deployed, Before: r.Records, Options: Options{YieldAfter: from.YieldAfter}},
	}
	var err error
	if p.plan, err = p.run.withLiveCRDs(ctx, from.Plan, rollbackEvents(from.chartEvents())); err != nil {
		return nil, err
	}
	p.declared = apply.Declare(p.plan, r.Owner, contentsOf(from.Deployed))
	changed := withTakers(p.findChanged(from), p.declared)
	for item, d := range p.declared {
		p.Items[item.ID] = item
		configuration := ""
		if live, exists := from.Live[item.ID]; exists && !changed.HasAny(sourcesOf(item)...) {
			configuration = inventory.DigestsOf(live.Objects[0]).Configuration
		}
		d.MarkAsRestored(from.Digests[item.ID], configuration)
	}
	maps.DeleteFunc(changed, func(id manifest.ID, _ sets.Empty) bool { return !from.mayRestore(p.Items[id]) })
	p.chosen = p.run.chooseRestores(p.declared, p.failed, changed)
	p.Rollback = p.chosen
	p.chooseRemovals(ctx)
	for _, item := range p.plan.Items {
		if item.IsHook() && !item.IsRestored && !slices.Contains(p.Hooks, item.ID) {
			p.Hooks = append(p.Hooks, item.ID)
		}
	}
	return p, nil
}

// differs reports whether an object was last applied from another manifest than the revision's, or is missing.
func (from Restoration) differs(id manifest.ID) bool {
	live, exists := from.Live[id]
	return !exists || inventory.AppliedDigest(live.Objects[0]) != from.Digests[id]
}

// mayRestore is false for a Job or a hook that has come and gone, as it is meant to.
func (from Restoration) mayRestore(item *plan.Item) bool {
	_, exists := from.Live[item.ID]
	return !from.Barred.Has(item.ID) && !item.Observed && (exists || (!item.IsTask() && !item.Transient))
}

// chartEvents runs no hook of a chart whose objects are all as the revision has them.
func (from Restoration) chartEvents() map[string]dialect.Event {
	events := map[string]dialect.Event{}
	for _, item := range from.Plan.All() {
		events[item.Origin.Release] = dialect.NoHooks
	}
	for _, item := range from.Plan.All() {
		if from.mayRestore(item) && from.differs(item.ID) {
			events[item.Origin.Release] = dialect.Upgrade
		}
	}
	delete(events, "")
	return events
}

func (p *PreparedRestoration) findChanged(from Restoration) sets.Set[manifest.ID] {
	changed, deployed := sets.New[manifest.ID](), contentsOf(from.Deployed)
	for item, d := range p.declared {
		if !from.mayRestore(item) {
			continue
		}
		live, exists := from.Live[item.ID]
		if exists {
			p.Edited[item.ID] = d.Edited(live.Kind, live.Objects[0])
		}
		// Both have the live secrets, so a manifest that differs only in those has nothing to restore.
		isSame := exists && deployed(item.ID) != nil && reflect.DeepEqual(deployed(item.ID), item.Content) &&
			item.Object.Confidential()
		if (from.differs(item.ID) && !isSame) || len(p.Edited[item.ID]) > 0 {
			changed.Insert(item.ID)
		}
	}
	return changed
}

// chooseRemovals decides now about each object that the revision lacks, and leaves only those that go for later.
func (p *PreparedRestoration) chooseRemovals(ctx context.Context) {
	r := p.run
	later := r.ledger.Records().Undeclared(p.plan.Declared())
	decisions := r.pruner.Foresee(ctx, later, r.rollbackPolicy(p.plan, p.failed), r.staying(p.plan))
	for _, record := range later {
		if decisions[record.ID].Action == inventory.Delete {
			p.failed.Created = append(p.failed.Created, record.ID)
		} else {
			p.Left = append(slices.Clone(p.Left), record.ID)
		}
	}
	p.Removed = p.failed.Created
}

// Run restores the objects, and waits for them.
func (p *PreparedRestoration) Run(ctx context.Context) (_ report.Rollback, err error) {
	ctx = cluster.WithWarnings(ctx, func(text string) { p.run.outlet.Warnf("%s", text) })
	defer panics.Recover(ctx, &err)
	p.run.walker.RollsBack = true
	return p.run.restore(ctx, p.plan, p.declared, p.failed, p.chosen)
}
