package patch

import (
	"context"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// ApplyAndWait waits for the declared target to exist, sets the fields, and waits until it is ready with them.
func (w Writer) ApplyAndWait(ctx context.Context, waiter *await.Waiter, wait plan.Wait) (await.Evidence, error) {
	patcher, err := w.patcher()
	if err != nil {
		return await.Evidence{}, err
	}
	applied, err := (&write{Writer: w, waiter: waiter, patcher: patcher}).run(ctx)
	if err != nil {
		return await.Evidence{}, err
	}
	evidence, err := waiter.UntilApplied(ctx, wait, applied)
	if err != nil {
		return evidence, err
	}
	if drift := w.drift(patcher, evidence.Object); len(drift) > 0 {
		return await.Evidence{}, await.FailedError{
			Reason: "it is ready, but someone has changed what was patched: " + strings.Join(drift, ", "),
			Next:   "A controller may manage those fields. Set them where it takes them from.",
		}
	}
	return evidence, nil
}

// write sets the fields of a patch. Each attempt starts from a fresh read, so any can be repeated.
type write struct {
	Writer
	waiter  *await.Waiter
	patcher fields.Patcher
	// specChanged outlasts an attempt whose answer is lost.
	specChanged bool
}

func (w *write) run(ctx context.Context) (applied await.Applied, err error) {
	err = w.waiter.RetryWrite(ctx, func() (err error) {
		applied, err = w.attempt(ctx)
		return err
	})
	return applied, err
}

func (w *write) attempt(ctx context.Context) (await.Applied, error) {
	target := w.Declared.Target
	kind, live, err := await.Fetch(ctx, w.Cluster, target)
	switch {
	case err != nil:
		return await.Applied{}, err
	case live == nil:
		exists := ready.Check{ReadyWhen: []ready.Predicate{ready.Exists}, IgnoreGeneration: true}
		_, err := w.waiter.Until(ctx, plan.Wait{Target: target, MinCount: 1, Check: exists})
		return await.Applied{}, await.ReadAgainAfter(err)
	case live.GetDeletionTimestamp() != nil:
		// The fields would vanish with the object.
		return await.Applied{}, await.ReadAgainAfter(w.waiter.UntilGone(ctx, live))
	}
	w.learnSecret(live)
	if live, err = w.recover(ctx, kind, live); err != nil {
		return await.Applied{}, err
	}
	if live, err = w.remove(ctx, kind, live); err == nil && w.Declared.setsFields() {
		live, err = w.send(ctx, kind, live)
	}
	if err != nil {
		return await.Applied{}, err
	}
	w.Recorded.Backup = fields.BackupDigest(w.patcher.Manager, live)
	return await.Applied{Kind: kind, Object: live, SpecChanged: w.specChanged}, nil
}

// recover goes on from where a killed run has left the object: it takes over that run's fields, and restores those
// that are not declared.
func (w *write) recover(
	ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	if len(w.Backups.Recover(nil, live)) == 0 {
		return live, nil
	}
	w.Recorded = w.recordOf(live, w.knownFields(w.Recorded, live))
	release, isAny := w.leaving()
	if !isAny {
		return w.backUp(ctx, kind, live)
	}
	release.Patcher = w.patcher
	live, err := w.backUp(ctx, kind, live)
	if err != nil {
		return nil, err
	}
	if _, err := w.restoreFields(ctx, release, kind, live); err != nil {
		return nil, err
	}
	w.forgetReleased(release)
	return nil, await.ErrReadAgain
}

// backUp leaves the recorded fields in the object, unless they are there. It returns the object as it is then.
func (w *write) backUp(
	ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	patch := w.Backups.Update(w.patcher, w.Recorded.Fields, live)
	if patch == nil {
		return live, nil
	}
	return w.Cluster.JSONPatchAs(ctx, w.patcher.Manager, kind, live, patch)
}

// send applies the patch. A dry run goes first: only the server knows which lists have keys, and so which values
// are replaced, and those must be on record before a write whose answer may be lost.
func (w *write) send(
	ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	content := w.Declared.Content.DeepCopy()
	fields.Normalize(content)
	before := w.Recorded
	foreseen, err := w.Cluster.ApplyAs(ctx, w.patcher.Manager, kind, live, content, true)
	if err == nil && w.patcher.MergeAtomicMaps(w.knownFields(before, live), content, live, foreseen) {
		foreseen, err = w.Cluster.ApplyAs(ctx, w.patcher.Manager, kind, live, content, true)
	}
	if err != nil {
		return nil, err
	}
	if err := w.checkUncontested(live, foreseen); err != nil {
		return nil, err
	}

	w.Recorded = w.record(before, live, foreseen)
	backedUp, err := w.backUp(ctx, kind, live)
	if err != nil {
		if !cluster.MayHaveLanded(err) {
			w.Recorded = before
		}
		return nil, err
	}
	stored, err := w.Cluster.ApplyAs(ctx, w.patcher.Manager, kind, backedUp, content, false)
	if !cluster.MayHaveLanded(err) && backedUp == live {
		w.Recorded = before
		return nil, err
	}
	w.specChanged = w.specChanged || foreseen.GetGeneration() > live.GetGeneration()
	if err != nil {
		return nil, err
	}
	w.Recorded = w.record(before, live, stored)
	return stored, nil
}

// knownFields returns those of earlier applies to the very same object.
func (w *write) knownFields(before *Record, live *unstructured.Unstructured) []fields.PatchedField {
	var known []fields.PatchedField
	if before.isOfObject(live) {
		known = before.Fields
	}
	return w.patcher.Inherit(w.Backups.Recover(known, live), live)
}

func (w *write) record(before *Record, live, patched *unstructured.Unstructured) *Record {
	return w.recordOf(live, w.patcher.Record(w.knownFields(before, live), live, patched))
}

func (w *write) recordOf(live *unstructured.Unstructured, patched []fields.PatchedField) *Record {
	record := &Record{
		ID: manifest.Identify(live), Version: w.Declared.Target.Version, UID: string(live.GetUID()),
		Manager: w.patcher.Manager, Fields: patched,
	}
	if w.Recorded.isOfObject(live) {
		record.Removed = w.Recorded.Removed
	}
	return record
}

func (w *write) checkUncontested(live, foreseen *unstructured.Unstructured) error {
	contest := w.patcher.Contested(live, foreseen)
	switch {
	case w.Declared.ForceConflicts:
	case len(contest.ByManifest) > 0:
		return await.FailedError{
			Reason: "the kubewait resource that owns it declares another value for " +
				strings.Join(contest.ByManifest, ", "),
			Next: "Change that manifest. Or list the field in its `ignoreFields`, and set `forceConflicts` here.",
		}
	case len(contest.ByOtherStack) > 0:
		return await.FailedError{
			Reason: "another stack's patch gives another value to " + strings.Join(contest.ByOtherStack, ", "),
			Next:   "Remove the field from one of the patches, or set `forceConflicts`.",
		}
	}
	w.warnOfOwnStack(live, "overwriting", contest)
	return nil
}

func (w *write) warnOfOwnStack(live *unstructured.Unstructured, deed report.Own, contest fields.Contest) {
	if len(contest.ByThisStack) > 0 && !w.Declared.ForceConflicts {
		w.Waiters.Outlet.Warnf("%s: %s %s, set by another patch of this stack; "+
			"unless that is this resource before a rename or a replacement, remove one of them",
			manifest.Identify(live), deed, strings.Join(contest.ByThisStack, ", "))
	}
}
