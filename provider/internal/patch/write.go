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
	if drift := patcher.Drift(w.Recorded.Fields, evidence.Object); len(drift) > 0 {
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
	stored, err := w.send(ctx, kind, live)
	return await.Applied{Kind: kind, Object: stored, SpecChanged: w.specChanged}, err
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
	stored, err := w.Cluster.ApplyAs(ctx, w.patcher.Manager, kind, live, content, false)
	if !cluster.MayHaveLanded(err) {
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
	if before == nil || before.UID != string(live.GetUID()) {
		return nil
	}
	return w.patcher.Inherit(before.Fields, live)
}

func (w *write) record(before *Record, live, patched *unstructured.Unstructured) *Record {
	return &Record{
		ID: manifest.Identify(live), Version: w.Declared.Target.Version, UID: string(live.GetUID()),
		Manager: w.patcher.Manager, Fields: w.patcher.Record(w.knownFields(before, live), live, patched),
	}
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
	case len(contest.ByThisStack) > 0:
		w.Waiters.Outlet.Warnf("%s: overwriting %s, set by another patch of this stack; "+
			"unless that is this resource before a rename or a replacement, remove one of them",
			manifest.Identify(live), strings.Join(contest.ByThisStack, ", "))
	}
	return nil
}
