package rollout

import (
	"context"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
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

// Failed is an update that is to be undone.
type Failed struct {
	Plan    *plan.Plan
	Options Options
	// Before has the records as they were before it.
	Before inventory.Records
	// Created lists the objects that it made, and did not merely adopt or recreate.
	Created []manifest.ID
}

// Undone is how a rollback left things. It is valid after an error too.
type Undone struct {
	Records inventory.Records
	report.Rollback
}

// RollBack brings what a failed update has changed back to the previous plan, and removes what it has created.
func (r Rollout) RollBack(ctx context.Context, previous *plan.Plan, failed Failed) (undone Undone, err error) {
	run := newRun(r, cluster.UntilTimeout)
	ctx = cluster.WithWarnings(ctx, func(text string) { r.Outlet.Warnf("%s", text) })
	defer func() { undone.Records = run.ledger.Records() }()
	defer panics.Recover(ctx, &err)

	// A hook that only tells of the failure must not keep the release from being restored.
	hooksErr := run.runFailureHooks(ctx, failed.Plan)

	if previous, err = run.withLiveCRDs(ctx, previous, rollbackEvents(failed.Options.Charts)); err != nil {
		return undone, report.Join(hooksErr, err)
	}
	declared := apply.Declare(previous, r.Owner, contentsOf(failed.Plan))
	chosen := run.chooseRestores(declared, failed, run.changedBy(ctx, failed, declared))
	keepAddedKeys(previous, failed, run.secretsOfKeptData(previous, failed))
	undone.Rollback, err = run.restore(ctx, previous, declared, failed, chosen)
	return undone, report.Join(hooksErr, err)
}

// restore carries out what chooseRestores has chosen, and then removes what the update has created.
func (r *run) restore(
	ctx context.Context, previous *plan.Plan, declared apply.Declarations, failed Failed, chosen report.Rollback,
) (report.Rollback, error) {
	r.restorePolicies(previous)
	if _, err := r.applyAndWait(ctx, previous, declared, failed.Options.YieldAfter); err != nil {
		return chosen, err
	}
	removed, left, err := r.removeCreated(ctx, previous, failed)
	chosen.Removed, chosen.Left = slices.Concat(chosen.Removed, removed), slices.Concat(chosen.Left, left)
	return chosen, err
}

// chooseRestores marks each item that the rollback leaves alone, and says what it does with the others.
func (r *run) chooseRestores(
	declared apply.Declarations, failed Failed, changed sets.Set[manifest.ID],
) (chosen report.Rollback) {
	for item, d := range declared {
		_, exists := r.ledger.Get(item.ID)
		// In a rollback, the previous manifest of a declaration is that of the failed update.
		updated := d.Previous()
		hasOtherSpec := updated == nil || !reflect.DeepEqual(updated.Object["spec"], item.Content.Object["spec"])
		switch {
		case item.IsHook() && !item.IsRestored:
		case item.IsGenerated() || !changed.Has(item.ID):
			r.leftAlone[item] = true
		case !exists && item.IsTask():
			// The record remembers that it has run, for a program that declares it again.
			record, _ := failed.Before.Of(item.ID)
			r.ledger.Put(record)
			r.leftAlone[item] = true
			chosen.Removed = append(chosen.Removed, item.ID)
		case !exists && inventory.IsStorage(item.ID):
			chosen.Emptied = append(chosen.Emptied, item.ID)
		case exists && (item.IsTask() || (hasOtherSpec && !inventory.MayRestoreSpec(item.ID))):
			r.leftAlone[item] = true
			chosen.Left = append(chosen.Left, item.ID)
		default:
			chosen.Restored = append(chosen.Restored, item.ID)
		}
	}
	return chosen
}

// restorePolicies gives each record the settings of the release that is restored, even if its object is left alone.
func (r *run) restorePolicies(previous *plan.Plan) {
	for _, item := range previous.All() {
		r.ledger.Update(item.ID, func(record *inventory.Record) {
			if !record.Released {
				item.SetPolicy(record)
			}
		})
	}
}

func (r *run) runFailureHooks(ctx context.Context, failed *plan.Plan) error {
	hooks, problems := failed.For(plan.Events{Set: dialect.Failure}, nil)
	if len(problems) > 0 {
		return manifest.Join(problems)
	}
	_, err := r.applyAndWait(ctx, hooks, apply.Declare(hooks, r.owner, nil), 0)
	return err
}

// rollbackEvents runs the rollback hooks of all but the charts that the update left alone.
func rollbackEvents(update map[string]dialect.Event) plan.Events {
	events := plan.Events{Set: dialect.Rollback, Charts: map[string]dialect.Event{}}
	for name, event := range update {
		if event == dialect.NoHooks {
			events.Charts[name] = event
		}
	}
	return events
}

// changedBy returns the objects that are not as the previous plan had them. One that takes values from others is among
// them when any of those is: an earlier update that failed may have passed the change on.
func (r *run) changedBy(ctx context.Context, failed Failed, declared apply.Declarations) sets.Set[manifest.ID] {
	changed := sets.New[manifest.ID]()
	for item, d := range declared {
		if r.wasChanged(d, failed.Before) || r.hasOtherLiveValues(ctx, d) {
			changed.Insert(item.ID)
		}
	}
	return withTakers(changed, declared)
}

// wasChanged reports whether this update, or one before it that failed too, has written or deleted an object.
func (r *run) wasChanged(d *apply.Declaration, before inventory.Records) bool {
	was, wasRecorded := before.Of(d.Item.ID)
	is, isRecorded := r.ledger.Get(d.Item.ID)
	if !isRecorded {
		// One that has moved to another resource was not lost.
		return wasRecorded && !d.Item.Observed && !r.rollout.Program.DeclaresObject(d.Item.ID)
	}
	return !is.Released && (is.Digests != was.Digests || !is.Holds(d.ManifestDigest()))
}

// removeCreated takes what the update created through the same decision as a prune.
func (r *run) removeCreated(
	ctx context.Context, previous *plan.Plan, failed Failed,
) (removed, left []manifest.ID, err error) {
	undeclared := r.ledger.Records().Undeclared(previous.Declared())
	created := slices.DeleteFunc(undeclared, func(record inventory.Record) bool {
		return !slices.Contains(failed.Created, record.ID)
	})
	err = r.remove(ctx, created, r.rollbackPolicy(previous, failed), r.staying(previous))
	for _, record := range created {
		if _, isRecorded := r.ledger.Get(record.ID); isRecorded {
			left = append(left, record.ID)
		} else {
			removed = append(removed, record.ID)
		}
	}
	return removed, left, err
}

func (r *run) rollbackPolicy(previous *plan.Plan, failed Failed) inventory.Policy {
	policy := r.pruner.Policy(inventory.Rollback)
	policy.Spared = r.secretsOfKeptData(previous, failed)
	for _, item := range failed.Plan.All() {
		if item.DeletesClaims() {
			policy.Spared = append(policy.Spared, item.ID)
		}
	}
	return policy
}

// secretsOfKeptData lists the Secrets of each chart for which this update, or one that failed before it, has created
// storage. That stays, and so must the generated password that opens it: the Secret is the only place that has it.
func (r *run) secretsOfKeptData(previous *plan.Plan, failed Failed) (secrets []manifest.ID) {
	hasData, wasDeclared := map[string]bool{}, sets.New(previous.Declared()...)
	for _, item := range failed.Plan.All() {
		_, exists := r.ledger.Get(item.ID)
		isAdded := slices.Contains(failed.Created, item.ID) || (exists && !wasDeclared.Has(item.ID))
		if item.Origin.Release != "" && item.MayHoldData() && isAdded {
			hasData[item.Origin.Release] = true
		}
	}
	for _, item := range failed.Plan.All() {
		if hasData[item.Origin.Release] && item.ID.Is(manifest.Secret) {
			secrets = append(secrets, item.ID)
		}
	}
	return secrets
}

// keepAddedKeys leaves in those Secrets the keys that the update has added, when the rest of them is restored.
func keepAddedKeys(previous *plan.Plan, failed Failed, secrets []manifest.ID) {
	added := contentsOf(failed.Plan)
	for _, item := range previous.Items {
		if !slices.Contains(secrets, item.ID) {
			continue
		}
		for key := range value.Fields(added(item.ID).Object, "data") {
			field, err := value.ParseQuery(value.Path{"data", key}.String())
			if err == nil && value.At(item.Content.Object, "data", key) == nil {
				item.IgnoreFields = append(item.IgnoreFields, field)
			}
		}
	}
}

// contentsOf returns a function that finds the manifests of a plan.
func contentsOf(p *plan.Plan) func(manifest.ID) *unstructured.Unstructured {
	contents := map[manifest.ID]*unstructured.Unstructured{}
	for _, item := range p.All() {
		contents[item.ID] = item.Content
	}
	return func(id manifest.ID) *unstructured.Unstructured { return contents[id] }
}
