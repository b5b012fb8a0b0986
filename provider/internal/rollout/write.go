package rollout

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
	run      *run
	waiter   *await.Waiter
	declared *declaration
	// claim fails if something else declares the object.
	claim func(manifest.ID) error
	// early is nil unless the write may come early.
	early *schedule.EarlyStart

	gatePassed bool
	// mayHaveWritten is set once a write may have landed. What is live after that is this run's own work.
	mayHaveWritten bool
	// existed is set once an object has been found that this run did not create.
	existed bool
	// conflicted is set after a field conflict, which may have come of an edit between the read and the write.
	conflicted bool
	// replaced is the object that was deleted to make way for a new one, or nil.
	replaced *replacedObject
}

// writeResult is an object as the apply step left it.
type writeResult struct {
	id manifest.ID
	// applied has no Object for a Job that is gone, and whose success is remembered.
	applied await.Applied
	// updated is set when an object that existed was written.
	updated bool
}

// errReadAgain means that time has passed in a wait, so that what was read is stale.
var errReadAgain = errors.New("read again")

// readAgainAfter turns the end of a wait into errReadAgain, unless the wait has failed.
func readAgainAfter(waitErr error) error { return cmp.Or(waitErr, errReadAgain) }

func (w *writer) write(ctx context.Context) (result writeResult, err error) {
	id := w.declared.chooseID()
	err = w.waiter.Retry(ctx, func() (err error) {
		for {
			result, err = w.attempt(ctx, id)
			if !errors.Is(err, errReadAgain) {
				return err
			}
		}
	})
	if (w.mayHaveWritten || result.applied.Object != nil) && !w.existed {
		w.run.created.add(id)
		// The kind may have turned out to be cluster-scoped.
		w.run.created.add(id.In(""))
	}
	if err != nil && w.replaced != nil {
		w.putBack(ctx, *w.replaced)
	}
	return result, err
}

func (w *writer) attempt(ctx context.Context, id manifest.ID) (writeResult, error) {
	c := w.run.cluster
	at, err := w.declared.place(ctx, c, id)
	if err != nil {
		return writeResult{}, err
	}
	if err := w.claim(at.id); err != nil {
		return writeResult{}, err
	}
	if err := w.declared.decrypt(ctx, c, w.run.outlet.Secrets); err != nil {
		return writeResult{}, err
	}
	if err := w.run.readConfiguration(ctx, w.declared); err != nil {
		return writeResult{}, err
	}
	live, err := w.read(ctx, at)
	if err != nil {
		return writeResult{}, err
	}
	w.existed = w.existed || (live != nil && !w.mayHaveWritten)
	record := w.run.recordOf(at.id, w.declared.item)
	switch {
	case live == nil:
		return w.create(ctx, at, record)
	case w.early.IsEarly() && !w.mayHaveWritten && !w.isSpentHook(live, record):
		return writeResult{}, schedule.ErrExistsAlready
	case live.GetDeletionTimestamp() != nil:
		// An apply would succeed, and then vanish with the object.
		return writeResult{}, readAgainAfter(w.waiter.UntilGone(ctx, live))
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
	return w.run.cluster.Get(ctx, at.kind, at.id)
}

// isSpentHook reports whether an object is what an earlier try of this install has left of a hook.
func (w *writer) isSpentHook(live *unstructured.Unstructured, record inventory.Record) bool {
	return w.declared.item.Transient && w.declared.item.IsTask() && record.UID == string(live.GetUID())
}

func (w *writer) create(ctx context.Context, at placement, record inventory.Record) (writeResult, error) {
	done, err := w.run.hasRun(ctx, w.declared.item, record)
	if err != nil {
		return writeResult{}, err
	}
	if done {
		record.Digest = w.declared.digest()
		record.ClearFindings()
		w.run.ledger.Put(record)
		return writeResult{id: at.id}, nil
	}
	if err := w.passGate(ctx); err != nil {
		return writeResult{}, err
	}
	w.early.Announce()
	return w.send(ctx, at, change{desired: w.declared.desired(at, nil)}, nil, record)
}

func (w *writer) update(
	ctx context.Context, at placement, live *unstructured.Unstructured, record inventory.Record,
) (writeResult, error) {
	change, err := w.run.decideChange(ctx, w.declared, at, live, w.mayHaveWritten)
	if errors.Is(err, errSharedCRD) {
		w.warnOfSharedCRD(err)
		w.run.ledger.Forget(at.id)
		return writeResult{id: at.id, applied: await.Applied{Kind: at.kind, Object: live}}, nil
	}
	if paused, isPaused := errors.AsType[pausedError](err); isPaused {
		w.run.outlet.Warnf("%s is left alone, and is not as its manifest says: %v; "+
			"remove that, or add flux to ignoreDialects", at.id, report.OwnError(paused))
		record.Postponed = paused.isPostponed
		record.ClearFindings()
		w.run.ledger.Put(record)
		return writeResult{id: at.id, applied: await.Applied{Kind: at.kind, Object: live}}, nil
	}
	if err != nil {
		return writeResult{}, err
	}
	if !change.needed() {
		if change.resolution.LeavesReplicas {
			w.run.outlet.Warnf("%s: another manager has set spec.replicas, which is left as it is; "+
				"omit it, or list it in ignoreFields", at.id)
		}
		return w.accept(at, live, record), nil
	}
	if err := w.passGate(ctx); err != nil {
		return writeResult{}, err
	}
	if change.replace {
		if err := w.run.checkReplacement(ctx, w.declared, at, live); err != nil {
			return writeResult{}, err
		}
		return writeResult{}, readAgainAfter(w.deleteForReplacement(ctx, at, live, record))
	}

	result, err := w.updateInPlace(ctx, at, change, live, record)
	switch {
	case cluster.Is(err, cluster.FieldConflict) && !w.conflicted && fields.HasReplicas(change.desired):
		// An autoscaler may have taken the replicas since the read.
		w.conflicted = true
		return writeResult{}, errReadAgain
	case cluster.Is(err, cluster.ManagedInOtherVersion):
		if patch := fields.MoveManagers(live); patch != nil {
			return writeResult{}, readAgainAfter(w.run.cluster.JSONPatch(ctx, at.kind, live, patch))
		}
	case cluster.MayBeImmutable(err):
		if err := w.run.checkRecreation(ctx, w.declared, at, live, err); err != nil {
			return writeResult{}, err
		}
		return writeResult{}, readAgainAfter(w.deleteForReplacement(ctx, at, live, record))
	}
	return result, err
}

func (w *writer) warnOfSharedCRD(cause error) {
	item := w.declared.item
	release := report.Own(item.Origin.Release)
	if errors.Is(cause, errNarrowerCopy) {
		w.run.outlet.Warnf("chart %s: %s is used as it is: %v", release, item.ID, report.OwnError(cause))
		return
	}
	w.run.outlet.Warnf("chart %s: its crds/ are not upgraded where they are someone else's; "+
		"`adopt` takes them over, and `skipCrds` leaves them out", release)
}

// updateInPlace applies a change, and tells the user whose values it has displaced.
func (w *writer) updateInPlace(
	ctx context.Context, at placement, change change, live *unstructured.Unstructured, record inventory.Record,
) (writeResult, error) {
	if change.handover.Patch != nil {
		if err := w.run.cluster.JSONPatch(ctx, at.kind, live, change.handover.Patch); err != nil {
			return writeResult{}, err
		}
	}
	warnOf := func(format string, paths []string) {
		if len(paths) > 0 {
			w.run.outlet.Warnf("%s: "+format, at.id, report.Own(strings.Join(paths, ", ")))
		}
	}
	warnOf("restoring %s, changed in the cluster", change.resolution.Restores)
	warnOf("overwriting %s, changed in the cluster, with the manifest's new value", change.resolution.Overwrites)
	result, err := w.send(ctx, at, change, live, record)
	if err != nil {
		return writeResult{}, err
	}
	stored := result.applied.Object
	warnOf("adopting it has removed or reset %s, which the manifest lacks", change.handover.Erased(live, stored))

	if unheeded := fields.Unheeded(change.desired, live, stored, w.declared.previousValue); len(unheeded) > 0 {
		w.run.ledger.Update(at.id, func(record *inventory.Record) { record.Digest = "" })
		return writeResult{}, fmt.Errorf("the server accepted the change to %s, and kept the old value; "+
			"take the change back, or list the field in ignoreFields", strings.Join(unheeded, ", "))
	}
	return result, nil
}

// passGate holds a workload back until its Secrets and ConfigMaps exist. It runs only before a write:
// a finished Job must not hold up an update for a Secret that it no longer needs.
func (w *writer) passGate(ctx context.Context) error {
	needs := w.declared.item.Needs
	if w.gatePassed || len(needs) == 0 {
		return nil
	}
	for _, need := range needs {
		if err := w.waiter.UntilKeys(ctx, need); err != nil {
			return err
		}
	}
	w.gatePassed = true
	return errReadAgain
}

// send applies a change, over live unless that is nil. It records the object before the request, since a write
// whose answer is lost may have landed.
func (w *writer) send(
	ctx context.Context, at placement, change change, live *unstructured.Unstructured, record inventory.Record,
) (writeResult, error) {
	started, err := w.run.recordOfRun(ctx, w.declared.item)
	if err != nil {
		return writeResult{}, err
	}
	ledger := w.run.ledger
	before, wasRecorded := ledger.Get(at.id)
	if live == nil || record.UID != string(live.GetUID()) {
		record.UID = ""
		record.Run = nil
	}
	record.Digest = ""
	ledger.Put(record)

	// The mark goes along with a write, and is never the reason for one.
	if record.MayHoldData() && !at.id.Is(manifest.Secret) && !w.run.rollout.HidesNames {
		inventory.MarkPublicName(change.desired)
	}
	options := cluster.ApplyOptions{Over: live, Force: change.resolution.Force}
	stored, err := sendApply(ctx, w.run.cluster, at.kind, change.desired, options)
	switch {
	case cluster.MayHaveLanded(err):
		w.mayHaveWritten = true
	case wasRecorded:
		ledger.Put(before)
	default:
		ledger.Forget(record.ID)
	}
	if err != nil {
		return writeResult{}, w.run.withAddressHolder(ctx, at, change.desired, err)
	}

	record.Run = started
	result := w.accept(at, stored, record)
	result.updated = live != nil
	result.applied.SpecChanged = live != nil && stored.GetGeneration() > live.GetGeneration()
	return result, nil
}

// accept records that an object is as declared.
func (w *writer) accept(at placement, object *unstructured.Unstructured, record inventory.Record) writeResult {
	record.Version = w.declared.item.Version
	record.UID = string(object.GetUID())
	record.Digest = w.declared.digest()
	record.Unsaved = nil
	record.Postponed = false
	record.ClearFindings()
	w.run.ledger.Put(record)
	return writeResult{id: at.id, applied: await.Applied{Kind: at.kind, Object: object}}
}
