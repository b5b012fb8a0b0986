package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// writer brings one object to its declared form. Each attempt starts from a fresh read, so any can be repeated.
type writer struct {
	applier  *Applier
	waiter   *await.Waiter
	declared *Declaration
	// claim fails if something else declares the object.
	claim func(manifest.ID) error
	// early is nil unless the write may come early.
	early *schedule.EarlyStart

	gatePassed bool
	// mayHaveWritten is set once a write may have landed. What is live after that is this run's own work.
	mayHaveWritten bool
	// found is the object as it was before this run wrote to it, or nil.
	found *unstructured.Unstructured
	// conflicted is set after a field conflict, which may have come of an edit between the read and the write.
	conflicted bool
	// replaced is the object that was deleted to make way for a new one, or nil.
	replaced *replacedObject
}

// Written is an object as the apply step left it.
type Written struct {
	ID manifest.ID
	// Applied has no Object for a Job that is gone, and whose success is remembered.
	Applied await.Applied
	// IsUpdate is set when an object that existed was written.
	IsUpdate bool
	// Created has the identities that a new object may have. It is set after an error too.
	Created []manifest.ID
}

// Write waits for an object's live bindings, and writes it if it is not as declared. Claim fails if something else
// declares the object. Early is nil unless the item has started early.
func (a *Applier) Write(
	ctx context.Context, waiter *await.Waiter, d *Declaration,
	claim func(manifest.ID) error, early *schedule.EarlyStart,
) (Written, error) {
	if err := d.bind(waitingReader(ctx, waiter), a.Outlet.Secrets); err != nil {
		return Written{}, err
	}
	w := &writer{applier: a, waiter: waiter, declared: d, claim: claim, early: early}
	a.readProduced(ctx, d)
	written, err := w.write(ctx)
	if err != nil || written.Applied.Object == nil {
		return written, err
	}
	if written.ID.Is(manifest.ConfigMap) || written.ID.Is(manifest.Secret) {
		a.markReaders(d, written.ID, changedKeys(d, w.found, written.Applied.Object, a.Before[written.ID]))
	}
	return w.restartStalePods(ctx, written)
}

func (w *writer) write(ctx context.Context) (result Written, err error) {
	id := w.declared.chooseID()
	err = w.waiter.RetryWrite(ctx, func() (err error) {
		result, err = w.attempt(ctx, id)
		return err
	})
	if (w.mayHaveWritten || result.Applied.Object != nil) && w.found == nil {
		// The kind may have turned out to be cluster-scoped.
		result.Created = []manifest.ID{id, id.In("")}
	}
	if err != nil && w.replaced != nil {
		w.putBack(ctx, *w.replaced)
	}
	return result, err
}

func (w *writer) attempt(ctx context.Context, id manifest.ID) (Written, error) {
	c := w.applier.Cluster
	at, err := w.declared.place(ctx, c, id)
	if err != nil {
		return Written{}, err
	}
	if err := w.claim(at.id); err != nil {
		return Written{}, err
	}
	if err := w.declared.decrypt(ctx, c, w.applier.Outlet.Secrets); err != nil {
		return Written{}, err
	}
	if err := w.applier.readConfiguration(ctx, w.declared); err != nil {
		return Written{}, err
	}
	live, err := w.read(ctx, at)
	if err != nil {
		return Written{}, err
	}
	if !w.mayHaveWritten {
		w.found = cmp.Or(w.found, live)
	}
	record := w.applier.recordOf(at.id, w.declared.Item)
	switch {
	case live == nil:
		return w.create(ctx, at, record)
	case w.early.IsEarly() && !w.mayHaveWritten && !w.isLeftoverHook(live, record):
		return Written{}, schedule.ErrExistsAlready
	case live.GetDeletionTimestamp() != nil:
		// An apply would succeed, and then vanish with the object.
		return Written{}, await.ReadAgainAfter(w.waiter.UntilGone(ctx, live))
	}
	return w.update(ctx, at, live, record)
}

// read takes validation's word, once, that the object is absent. If it has appeared since, the write, which can only
// create, ends in a conflict, and the next attempt reads it.
func (w *writer) read(ctx context.Context, at placement) (*unstructured.Unstructured, error) {
	ctx = w.waiter.FirstRead(ctx)
	wasAbsent := w.declared.wasAbsent
	w.declared.wasAbsent = false
	if wasAbsent && !w.early.IsEarly() {
		return nil, nil
	}
	return w.applier.Cluster.Get(ctx, at.kind, at.id)
}

// isLeftoverHook reports whether an object is what an earlier try of this install has left of a hook.
func (w *writer) isLeftoverHook(live *unstructured.Unstructured, record inventory.Record) bool {
	return w.declared.Item.Transient && w.declared.Item.IsTask() && record.UID == string(live.GetUID())
}

func (w *writer) create(ctx context.Context, at placement, record inventory.Record) (Written, error) {
	done, err := w.applier.hasRun(ctx, w.declared.Item, record)
	if err != nil {
		return Written{}, err
	}
	if done {
		record.Digests = w.declared.Digests()
		record.ClearFindings()
		w.applier.Ledger.Put(record)
		return Written{ID: at.id}, nil
	}
	if err := w.passGate(ctx); err != nil {
		return Written{}, err
	}
	w.early.Announce()
	return w.send(ctx, at, change{desired: w.declared.desired(at, nil)}, nil, record)
}

func (w *writer) update(
	ctx context.Context, at placement, live *unstructured.Unstructured, record inventory.Record,
) (Written, error) {
	change, err := w.applier.decideChange(ctx, w.declared, at, live, w.mayHaveWritten)
	if errors.Is(err, errSharedCRD) {
		w.warnOfSharedCRD(err)
		w.applier.Ledger.Forget(at.id)
		return Written{ID: at.id, Applied: await.Applied{Kind: at.kind, Object: live}}, nil
	}
	if paused, isPaused := errors.AsType[pausedError](err); isPaused {
		w.applier.Outlet.Warnf("%s is left alone, and is not as its manifest says: %v; "+
			"remove that, or add flux to ignoreDialects", at.id, report.OwnError(paused))
		record.Postponed = paused.isPostponed
		record.ClearFindings()
		w.applier.Ledger.Put(record)
		return Written{ID: at.id, Applied: await.Applied{Kind: at.kind, Object: live}}, nil
	}
	if err != nil {
		return Written{}, err
	}
	if !change.needed() {
		if change.resolution.LeavesReplicas {
			w.applier.Outlet.Warnf("%s: another manager has set spec.replicas, which is left as it is; "+
				"omit it, or list it in ignoreFields", at.id)
		}
		return w.accept(at, live, record), nil
	}
	if err := w.passGate(ctx); err != nil {
		return Written{}, err
	}
	if change.replace {
		if err := w.applier.checkReplacement(ctx, w.declared, at, live); err != nil {
			return Written{}, err
		}
		return Written{}, await.ReadAgainAfter(w.deleteForReplacement(ctx, at, live, record))
	}

	result, err := w.updateInPlace(ctx, at, change, live, record)
	switch {
	case cluster.Is(err, cluster.FieldConflict) && !w.conflicted && fields.HasReplicas(change.desired):
		// An autoscaler may have taken the replicas since the read.
		w.conflicted = true
		return Written{}, await.ErrReadAgain
	case cluster.Is(err, cluster.ManagedInOtherVersion):
		if patch := fields.MoveManagers(live); patch != nil {
			return Written{}, await.ReadAgainAfter(w.applier.Cluster.JSONPatch(ctx, at.kind, live, patch))
		}
	case cluster.MayBeImmutable(err):
		resize, refusal := w.applier.planResize(ctx, w.declared, at, live, err)
		if resize != nil {
			return Written{}, await.ReadAgainAfter(w.resize(ctx, at, live, record, resize))
		}
		if err := w.applier.checkRecreation(ctx, w.declared, at, live, refusal); err != nil {
			return Written{}, err
		}
		if kept, isKept := errors.AsType[claimsKeptError](refusal); isKept {
			w.applier.Outlet.Warnf("%s: %v", at.id, report.Errorf("%s", kept.reason))
		}
		return Written{}, await.ReadAgainAfter(w.deleteForReplacement(ctx, at, live, record))
	}
	return result, err
}

func (w *writer) warnOfSharedCRD(cause error) {
	item := w.declared.Item
	release := report.Own(item.Origin.Release)
	if errors.Is(cause, errNarrowerCopy) {
		w.applier.Outlet.Warnf("chart %s: %s is used as it is: %v", release, item.ID, report.OwnError(cause))
		return
	}
	w.applier.Outlet.Warnf("chart %s: its crds/ are not upgraded where they are someone else's; "+
		"`adopt` takes them over, and `skipCrds` leaves them out", release)
}

// updateInPlace applies a change, and tells the user whose values it has displaced.
func (w *writer) updateInPlace(
	ctx context.Context, at placement, change change, live *unstructured.Unstructured, record inventory.Record,
) (Written, error) {
	if change.handover.Patch != nil {
		if err := w.applier.Cluster.JSONPatch(ctx, at.kind, live, change.handover.Patch); err != nil {
			return Written{}, err
		}
	}
	warnOf := func(format string, paths []string) {
		if len(paths) > 0 {
			w.applier.Outlet.Warnf("%s: "+format, at.id, report.Own(strings.Join(paths, ", ")))
		}
	}
	warnOf("restoring %s, changed in the cluster", change.resolution.Restores)
	warnOf("overwriting %s, changed in the cluster, with the manifest's new value", change.resolution.Overwrites)
	result, err := w.send(ctx, at, change, live, record)
	if err != nil {
		return Written{}, err
	}
	stored := result.Applied.Object
	warnOf("adopting it has removed or reset %s, which the manifest lacks", change.handover.Erased(live, stored))

	if discarded := fields.DiscardedEdits(change.desired, live, stored, w.declared.previousValue); len(discarded) > 0 {
		w.applier.Ledger.Update(at.id, func(record *inventory.Record) { record.Digests = inventory.Digests{} })
		return Written{}, fmt.Errorf("the server accepted the change to %s, and kept the old value; "+
			"take the change back, or list the field in ignoreFields", strings.Join(discarded, ", "))
	}
	return result, nil
}

// passGate holds a workload back until its Secrets and ConfigMaps exist. It runs only before a write:
// a finished Job must not hold up an update for a Secret that it no longer needs.
func (w *writer) passGate(ctx context.Context) error {
	needs := w.declared.Item.Needs
	if w.gatePassed || len(needs) == 0 {
		return nil
	}
	for _, need := range needs {
		if err := w.waiter.UntilKeys(ctx, need); err != nil {
			return err
		}
	}
	w.gatePassed = true
	return await.ErrReadAgain
}

// send applies a change, over live unless that is nil. It records the object before the request, since a write
// whose answer is lost may have landed.
func (w *writer) send(
	ctx context.Context, at placement, change change, live *unstructured.Unstructured, record inventory.Record,
) (Written, error) {
	started, err := w.applier.recordOfRun(ctx, w.declared.Item)
	if err != nil {
		return Written{}, err
	}
	ledger := w.applier.Ledger
	before, wasRecorded := ledger.Get(at.id)
	if live == nil || record.UID != string(live.GetUID()) {
		record.UID = ""
		record.Run = nil
	}
	record.Digests = inventory.Digests{}
	ledger.Put(record)

	w.applier.Owner.MarkIdentity(change.desired)
	if record.MayHoldData() && !at.id.Is(manifest.Secret) && !w.applier.HidesNames {
		inventory.MarkPublicName(change.desired)
	}
	options := cluster.ApplyOptions{Over: live, Force: change.resolution.Force}
	stored, err := sendApply(ctx, w.applier.Cluster, at.kind, change.desired, options)
	switch {
	case cluster.MayHaveLanded(err):
		w.mayHaveWritten = true
	case wasRecorded:
		ledger.Put(before)
	default:
		ledger.Forget(record.ID)
	}
	if err != nil {
		return Written{}, w.applier.withHolder(ctx, w.declared, at, change.desired, err)
	}

	record.Run = started
	result := w.accept(at, stored, record)
	result.IsUpdate = live != nil
	result.Applied.SpecChanged = live != nil && stored.GetGeneration() > live.GetGeneration()
	return result, nil
}

// accept records that an object is as declared.
func (w *writer) accept(at placement, object *unstructured.Unstructured, record inventory.Record) Written {
	record.Version = w.declared.Item.Version
	record.UID = string(object.GetUID())
	record.Digests = w.declared.Digests()
	record.Unsaved = nil
	record.Postponed, record.IsImported = false, false
	record.ClearFindings()
	w.applier.Ledger.Put(record)
	return Written{ID: at.id, Applied: await.Applied{Kind: at.kind, Object: object}}
}
