package rollout

import (
	"context"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// FieldWriter is what a patch needs of cluster.Client.
type FieldWriter interface {
	ApplyAs(
		ctx context.Context, manager string, kind cluster.Kind, live, content *unstructured.Unstructured, dryRun bool,
	) (*unstructured.Unstructured, error)
	JSONPatchAs(
		ctx context.Context, manager string, kind cluster.Kind, live *unstructured.Unstructured, patch []byte,
	) (*unstructured.Unstructured, error)
}

// Patch is the fields to set in an object that a plan observes.
type Patch struct {
	Target  manifest.Target
	Content *unstructured.Unstructured
	// ForceConflicts takes even the fields that another kubewait resource would change back.
	ForceConflicts bool
}

// Patching is a resource's patch, as it is declared and as it is recorded. A run keeps the record up to date,
// so that it is fit to be saved after an error too.
type Patching struct {
	// Declared is nil for a resource with no patch.
	Declared *Patch
	// Recorded is nil while no field may have been set.
	Recorded *inventory.Patched
}

func (r *run) patcher() (fields.Patcher, error) {
	recorded := value.Or(r.rollout.Patching.Recorded, inventory.Patched{})
	return fields.NewPatcher(r.owner.Stack, r.owner.Key, recorded.Manager)
}

// observe waits for a target. With a patch, it first waits for the object to exist, and sets the fields.
func (r *run) observe(ctx context.Context, waiter *await.Waiter, wait plan.Wait) (await.Evidence, error) {
	if r.rollout.Patching == nil || r.rollout.Patching.Declared == nil {
		return waiter.Until(ctx, wait)
	}
	patcher, err := r.patcher()
	if err != nil {
		return await.Evidence{}, err
	}
	w := &patchWriter{run: r, waiter: waiter, patcher: patcher, patching: r.rollout.Patching}
	applied, err := w.write(ctx)
	if err != nil {
		return await.Evidence{}, err
	}
	evidence, err := waiter.UntilApplied(ctx, wait, applied)
	if err != nil {
		return evidence, err
	}
	if drift := patcher.Drift(w.patching.Recorded.Fields, evidence.Object); len(drift) > 0 {
		return await.Evidence{}, await.FailedError{
			Reason: "it is ready, but someone has changed what was patched: " + strings.Join(drift, ", "),
			Next:   "A controller may manage those fields. Set them where it takes them from.",
		}
	}
	return evidence, nil
}

// patchWriter sets the fields of a patch. Each attempt starts from a fresh read, so any can be repeated.
type patchWriter struct {
	run      *run
	waiter   *await.Waiter
	patcher  fields.Patcher
	patching *Patching
	// specChanged outlasts an attempt whose answer is lost.
	specChanged bool
}

func (w *patchWriter) write(ctx context.Context) (applied await.Applied, err error) {
	err = w.waiter.RetryWrite(ctx, func() (err error) {
		applied, err = w.attempt(ctx)
		return err
	})
	return applied, err
}

func (w *patchWriter) attempt(ctx context.Context) (await.Applied, error) {
	target := w.patching.Declared.Target
	kind, live, err := await.Fetch(ctx, w.run.cluster, target)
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
	w.run.learnSecret(live)
	stored, err := w.send(ctx, kind, live)
	return await.Applied{Kind: kind, Object: stored, SpecChanged: w.specChanged}, err
}

// send applies the patch. A dry run goes first: only the server knows which lists have keys, and so which values
// are replaced, and those must be on record before a write whose answer may be lost.
func (w *patchWriter) send(
	ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	content := w.patching.Declared.Content.DeepCopy()
	fields.Normalize(content)
	before := w.patching.Recorded
	foreseen, err := w.run.cluster.ApplyAs(ctx, w.patcher.Manager, kind, live, content, true)
	if err == nil && w.patcher.MergeAtomicMaps(w.knownFields(before, live), content, live, foreseen) {
		foreseen, err = w.run.cluster.ApplyAs(ctx, w.patcher.Manager, kind, live, content, true)
	}
	if err != nil {
		return nil, err
	}
	if err := w.checkUncontested(live, foreseen); err != nil {
		return nil, err
	}

	w.patching.Recorded = w.record(before, live, foreseen)
	stored, err := w.run.cluster.ApplyAs(ctx, w.patcher.Manager, kind, live, content, false)
	if !cluster.MayHaveLanded(err) {
		w.patching.Recorded = before
		return nil, err
	}
	w.specChanged = w.specChanged || foreseen.GetGeneration() > live.GetGeneration()
	if err != nil {
		return nil, err
	}
	w.patching.Recorded = w.record(before, live, stored)
	return stored, nil
}

// knownFields returns those of earlier applies to the very same object.
func (w *patchWriter) knownFields(before *inventory.Patched, live *unstructured.Unstructured) []fields.PatchedField {
	if before == nil || before.UID != string(live.GetUID()) {
		return nil
	}
	return w.patcher.Inherit(before.Fields, live)
}

func (w *patchWriter) record(before *inventory.Patched, live, patched *unstructured.Unstructured) *inventory.Patched {
	return &inventory.Patched{
		ID: manifest.Identify(live), Version: w.patching.Declared.Target.Version, UID: string(live.GetUID()),
		Manager: w.patcher.Manager, Fields: w.patcher.Record(w.knownFields(before, live), live, patched),
	}
}

func (w *patchWriter) checkUncontested(live, foreseen *unstructured.Unstructured) error {
	contest := w.patcher.Contested(live, foreseen)
	switch {
	case w.patching.Declared.ForceConflicts:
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
		w.run.outlet.Warnf("%s: overwriting %s, set by another patch of this stack; "+
			"unless that is this resource before a rename or a replacement, remove one of them",
			manifest.Identify(live), strings.Join(contest.ByThisStack, ", "))
	}
	return nil
}

// learnSecret keeps a patched Secret's other values, and those that are replaced, out of what the server says.
func (r *run) learnSecret(live *unstructured.Unstructured) {
	if manifest.Identify(live).Is(manifest.Secret) {
		r.outlet.Secrets.Learn(value.Hidden{Value: live.Object["data"]})
	}
}

// RefreshPatch looks once at a patched object. If the fields are no longer as set, it returns what it has found.
func (r Rollout) RefreshPatch(ctx context.Context) (finding report.Message, err error) {
	declared, recorded := r.Patching.Declared, r.Patching.Recorded
	if declared == nil {
		return nil, nil
	}
	if recorded == nil || !recorded.IsOf(declared.Target) {
		return report.Sprintf("%s has not been patched", declared.Target), nil
	}
	run := newRun(r, refreshPatience)
	live, err := run.waiters.Read(ctx, declared.Target)
	if err != nil || live == nil {
		// The wait reports an object that is missing.
		return nil, err
	}
	if string(live.GetUID()) != recorded.UID {
		return report.Sprintf("%s has been created again since it was patched", recorded.ID), nil
	}
	patcher, err := run.patcher()
	if err != nil {
		return nil, err
	}
	if drift := patcher.Drift(recorded.Fields, live); len(drift) > 0 {
		return report.Sprintf("%s was changed in the cluster: %s", recorded.ID, strings.Join(drift, ", ")), nil
	}
	return nil, nil
}
