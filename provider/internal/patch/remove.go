package patch

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// declares reports whether a removal is for an entry of `remove`. A nil patch declares none.
func (d *Declared) declares(removal fields.Removal) bool {
	return d != nil && slices.ContainsFunc(d.Remove, func(query value.Query) bool {
		return fields.QueryDigest(query) == removal.Query
	})
}

// splitRemovals tells the removals of the recorded object that are to be undone from those that are still declared.
func (p *Patch) splitRemovals(removals []fields.Removal) (leaving, staying []fields.Removal) {
	for _, removal := range removals {
		if p.Declared.declares(removal) && p.Recorded.IsOf(p.Declared.Target) {
			staying = append(staying, removal)
		} else {
			leaving = append(leaving, removal)
		}
	}
	return leaving, staying
}

// remove takes the declared fields away, and returns the object as it is then. It first goes on from where a killed
// run has left the object.
func (w *write) remove(
	ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	remover := fields.Remover{Patcher: w.patcher, Backups: w.Backups}
	before := w.Recorded
	known, succession := remover.Succeed(w.recordOf(live, nil).Removed, live)
	if len(known)+len(w.Declared.Remove) == 0 {
		return live, nil
	}
	w.recordRemovals(live, known)
	if succession != nil {
		_, err := w.Cluster.JSONPatchAs(ctx, remover.Manager(), kind, live, succession)
		return nil, await.ReadAgainAfter(err)
	}
	if leaving, _ := w.splitRemovals(known); len(leaving) > 0 {
		return nil, await.ReadAgainAfter(w.restoreRemoved(ctx, remover, kind, live))
	}

	fresh, err := w.tryRemovals(ctx, kind, live, known)
	if err != nil {
		w.keepUnlessEmpty(before, known)
		return nil, err
	}
	all := w.withClaims(fields.MergeRemovals(known, fresh))
	patch := remover.Remove(fresh, all, live)
	w.recordRemovals(live, all)
	if patch == nil {
		return live, nil
	}
	stored, err := w.Cluster.JSONPatchAs(ctx, remover.Manager(), kind, live, patch)
	if !cluster.MayHaveLanded(err) {
		w.recordRemovals(live, known)
		w.keepUnlessEmpty(before, known)
	}
	w.specChanged = w.specChanged || (err == nil && stored.GetGeneration() > live.GetGeneration())
	return stored, err
}

// keepUnlessEmpty goes back to an earlier record where nothing has been removed.
func (w *write) keepUnlessEmpty(before *Record, known []fields.Removal) {
	if len(known) == 0 {
		w.Recorded = before
	}
}

func (w *write) recordRemovals(live *unstructured.Unstructured, removals []fields.Removal) {
	var patched []fields.PatchedField
	if w.Recorded.isOfObject(live) {
		patched = w.Recorded.Fields
	}
	w.Recorded = w.recordOf(live, patched)
	w.Recorded.Removed = removals
}

// tryRemovals sends those that are due as a dry run, since only the server knows which fields have defaults.
func (w *write) tryRemovals(
	ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured, known []fields.Removal,
) ([]fields.Removal, error) {
	for _, query := range w.Declared.Remove {
		if fault := manifest.CheckRemovable(query, live.Object); fault != "" {
			return nil, await.FailedError{Reason: "`remove` " + fault}
		}
	}
	fresh := fields.Removable(w.Declared.Remove, known, live)
	if len(fresh) == 0 {
		return nil, nil
	}
	contest := w.patcher.ContestedRemovals(fresh, live)
	contested := slices.Concat(contest.ByManifest, contest.ByOtherStack)
	if len(contested) > 0 && !w.Declared.ForceConflicts {
		return nil, await.FailedError{
			Reason: "another kubewait resource declares " + strings.Join(contested, ", "),
			Next:   "Remove the field there. Or list it in that `ignoreFields`, and set `forceConflicts` here.",
		}
	}
	w.warnOfOwnStack(live, "removing", contest)
	answer, err := w.Cluster.TryJSONPatch(ctx, kind, live, fields.PatchTo(live, fields.Without(live, fresh)))
	if err != nil {
		return nil, err
	}
	return fields.Completed(fresh, live, answer), nil
}

// withClaims adds the claim of each entry that has none. It warns of one that has found nothing, which may be a typo.
func (w *write) withClaims(removals []fields.Removal) []fields.Removal {
	for i, query := range w.Declared.Remove {
		digest := fields.QueryDigest(query)
		isOfQuery := func(removal fields.Removal) bool { return removal.Query == digest }
		if !slices.ContainsFunc(removals, isOfQuery) {
			w.Waiters.Outlet.Warnf("%s has no field that remove[%d] selects", w.Declared.Target, i)
			removals = append(removals, fields.Removal{Query: digest})
		}
	}
	return removals
}

// restoreRemoved puts back the fields that are no longer declared, and can be repeated after either of its writes.
func (w Writer) restoreRemoved(
	ctx context.Context, remover fields.Remover, kind cluster.Kind, live *unstructured.Unstructured,
) (err error) {
	leaving, staying := w.splitRemovals(remover.Known(w.Recorded.Removed, live))
	if len(leaving) == 0 {
		return nil
	}
	if patch := remover.RestoreValues(leaving, live); patch != nil {
		if live, err = w.Cluster.JSONPatchAs(ctx, remover.Manager(), kind, live, patch); err != nil {
			return err
		}
	}
	patch, err := remover.ReturnFields(leaving, staying, live)
	if err == nil && patch != nil {
		_, err = w.Cluster.JSONPatchAs(ctx, remover.Manager(), kind, live, patch)
	}
	if err == nil {
		w.Recorded.Removed = staying
	}
	return err
}

// drift names the patched fields that someone has changed, and the removed ones that someone has set.
func (w Writer) drift(patcher fields.Patcher, live *unstructured.Unstructured) []string {
	names := patcher.Drift(w.Recorded.Fields, live)
	for _, field := range fields.Removable(w.Declared.Remove, w.Recorded.Removed, live) {
		names = append(names, field.String())
	}
	return names
}
