package rollout

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// applier brings one object to its declared form. Each attempt starts from a fresh read, so any can be repeated.
type applier struct {
	*task
	item *plan.Item
	turn *turn

	gatePassed bool
	// wrote is set once a write may have landed. What is live after that is this run's own work.
	wrote bool
}

// errReadAgain means that time has passed in a wait, so that what was read is stale.
var errReadAgain = errors.New("read again")

func (t *task) apply(ctx context.Context, item *plan.Item, turn *turn) error {
	for _, external := range item.Externals {
		if err := t.waitForOther(ctx, external); err != nil {
			return err
		}
	}
	a := &applier{task: t, item: item, turn: turn, gatePassed: len(item.Needs) == 0}
	return t.retry(ctx, func() error {
		for {
			if err := a.attempt(ctx); !errors.Is(err, errReadAgain) {
				return err
			}
		}
	})
}

func (a *applier) attempt(ctx context.Context) error {
	if err := a.resolve(ctx); err != nil {
		return err
	}
	live, err := a.Cluster.Get(ctx, a.turn.kind, a.turn.id)
	if err != nil {
		return err
	}
	record, recorded := a.ledger.get(a.turn.id)
	if !recorded {
		record = a.ledger.blank(a.turn.id, a.item)
	}
	switch {
	case live == nil:
		return a.create(ctx, record)
	case live.GetDeletionTimestamp() != nil:
		// An apply would succeed, and then vanish with the object.
		return errorOr(a.waitGone(ctx, a.subject, live), errReadAgain)
	}
	return a.update(ctx, live, record)
}

func errorOr(err, fallback error) error {
	if err != nil {
		return err
	}
	return fallback
}

// resolve settles the identity, whose scope was a guess if no CRD was in the set.
func (a *applier) resolve(ctx context.Context) (err error) {
	if a.turn.kind, err = a.Cluster.Kind(ctx, a.item.Target()); err != nil {
		return err
	}
	a.kindMissing = false
	a.turn.id = a.turn.kind.Place(a.item.ID)
	if first, _ := a.resolved.LoadOrStore(a.turn.id, a.item); first != a.item {
		return fmt.Errorf("%s is cluster-scoped, so it is declared twice", a.turn.id)
	}
	return a.Program.Claim(a.turn.id)
}

// desired returns the object to send, for a new object when live is nil.
func (r *run) desired(item *plan.Item, id manifest.ID, live *unstructured.Unstructured) *unstructured.Unstructured {
	desired := item.In(id.Namespace).Content.DeepCopy()
	if live != nil {
		keepIgnored(desired, live, item.IgnoreFields)
	}
	r.Owner.mark(desired)
	return desired
}

func (a *applier) create(ctx context.Context, record plan.Record) error {
	if done, err := a.hasRun(ctx, a.item, record); done || err != nil {
		return err
	}
	if err := a.passGate(ctx); err != nil {
		return err
	}
	return a.write(ctx, a.desired(a.item, a.turn.id, nil), nil, record, false)
}

func (a *applier) update(ctx context.Context, live *unstructured.Unstructured, record plan.Record) error {
	standing := a.Owner.standing(live, record)
	if standing == foreign && !a.item.Adopt {
		return a.Owner.notOursError(live)
	}
	desired := a.desired(a.item, a.turn.id, live)
	unchanged := standing >= unmarked && record.Digest == a.Owner.Digest(a.item.Content.Object)
	rerun := !a.wrote && a.mustRerun(live, record, unchanged)
	drift := a.triage(findDrift(desired, live), live, record, standing)

	if unchanged && !rerun && len(drift.repairable) == 0 {
		if drift.scaled {
			a.warn(fmt.Sprintf("%s: another manager has set %s, which is left as it is; omit it, or list it in ignoreFields", a.turn.id, replicasField))
		}
		a.accept(live, record)
		return nil
	}
	if err := a.passGate(ctx); err != nil {
		return err
	}
	if rerun {
		return a.replace(ctx, live, record)
	}
	if standing == foreign {
		if err := a.Cluster.AdoptFields(ctx, a.turn.kind, live); err != nil {
			return err
		}
	}
	if unchanged && !drift.allReported {
		a.warn(fmt.Sprintf("%s: restoring %s, changed in the cluster", a.turn.id, strings.Join(drift.repairable, ", ")))
	}
	takeBack := !drift.scaled && (standing == foreign || unchanged || (drift.allReported && len(record.Drift) > 0))
	err := a.write(ctx, desired, live, record, a.item.ForceConflicts || takeBack)
	if cluster.IsImmutable(err) && a.item.Recreate {
		return a.replace(ctx, live, record)
	}
	return a.withHint(err)
}

// triaged sorts drift by what may be done about it.
type triaged struct {
	repairable []string
	// allReported is true when a refresh has shown the user every field that someone overwrote.
	allReported bool
	// scaled is true when taking the replicas back could scale a busy workload down unannounced.
	scaled bool
}

func (a *applier) triage(drift []driftedField, live *unstructured.Unstructured, record plan.Record, standing standing) triaged {
	sorted := triaged{allReported: true}
	for _, field := range drift {
		reported := slices.Contains(record.Drift, field.path)
		announced := reported || standing == foreign
		if field.path == replicasField && field.overwritten && !a.item.ForceConflicts && (isAutoscaled(live) || !announced) {
			sorted.scaled = true
			continue
		}
		sorted.repairable = append(sorted.repairable, field.path)
		sorted.allReported = sorted.allReported && (reported || !field.overwritten)
	}
	return sorted
}

func (a *applier) withHint(err error) error {
	switch {
	case cluster.IsFieldConflict(err):
		return fmt.Errorf("%w; leave the field out, list it in ignoreFields, or set forceConflicts", err)
	case cluster.IsImmutable(err) && !a.item.Retain && !plan.IsContainer(a.turn.id):
		return fmt.Errorf("%w; `recreate` would delete the object and create it again", err)
	}
	return err
}

// write records the object before the request, since a write whose answer is lost may have landed.
func (a *applier) write(ctx context.Context, desired, live *unstructured.Unstructured, record plan.Record, force bool) error {
	before, wasRecorded := a.ledger.get(a.turn.id)
	if live == nil || record.UID != string(live.GetUID()) {
		record.UID, record.Run = "", nil
	}
	record.Digest = ""
	a.ledger.put(record)

	applied, err := a.Cluster.Apply(ctx, a.turn.kind, desired, force)
	switch {
	case !cluster.IsRefusal(err):
		a.wrote = true
	case wasRecorded:
		a.ledger.put(before)
	default:
		a.ledger.forget(record.ID)
	}
	if err != nil {
		return err
	}
	if live != nil && applied.GetGeneration() > live.GetGeneration() {
		a.turn.before = applied
	}
	if live != nil && record.Is(manifest.CRD) {
		a.editedCRDs.Store(manifest.DefinedKind(applied), true)
	}
	if ready.RunsOnce(applied) {
		record.Run = a.startedRun(ctx, a.item)
	}
	a.accept(applied, record)
	return nil
}

func (a *applier) accept(object *unstructured.Unstructured, record plan.Record) {
	record.Version, record.UID, record.Digest = a.item.Version, string(object.GetUID()), a.Owner.Digest(a.item.Content.Object)
	record.Missing, record.Drift, record.Unready = false, nil, false
	a.ledger.put(record)
	a.turn.object = object
}

// replace deletes nothing until the server has said that it would take the new object.
func (a *applier) replace(ctx context.Context, live *unstructured.Unstructured, record plan.Record) error {
	if err := a.Cluster.CheckReplacement(ctx, a.turn.kind, a.desired(a.item, a.turn.id, nil)); err != nil {
		return err
	}
	record.Digest, record.Run = "", nil
	a.ledger.put(record)
	if err := a.Cluster.Delete(ctx, a.turn.kind, live); err != nil {
		return err
	}
	if err := a.waitGone(ctx, a.subject, live); err != nil {
		return err
	}
	return errorOr(a.waitForOldPods(ctx, live), errReadAgain)
}
