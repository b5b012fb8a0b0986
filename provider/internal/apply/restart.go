package apply

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// This file restarts the Pods that cannot see a change to a ConfigMap or a Secret, where restartOnChange is not set.
// The record of the workload notes that as soon as the change has landed, so that a failed run does not forget it.

// reader is a workload with the part of a ConfigMap or a Secret that it restarts for.
type reader struct {
	*Declaration
	need plan.Need
}

func (declared Declarations) readers() map[manifest.ID][]reader {
	readers := map[manifest.ID][]reader{}
	for item, d := range declared {
		for _, need := range item.RestartsFor() {
			readers[need.ID] = append(readers[need.ID], reader{d, need})
		}
	}
	return readers
}

// markReaders follows a change, which may be of no keys, that the write of a declaration has brought about.
func (a *Applier) markReaders(d *Declaration, changed manifest.ID, keys []string) {
	if len(keys) == 0 {
		return
	}
	a.Program.NoteChanged(changed, keys)
	for _, reader := range d.readersOf(changed) {
		if reader.need.ReadsAny(keys) {
			reader.hasStalePods.Store(true)
			a.Ledger.Update(reader.Item.ID, func(record *inventory.Record) { record.StalePods = true })
		}
	}
}

// readProduced comes before the write of an object that is about to change, and of which a known operator makes
// Secrets. One that cannot be read restarts nothing.
func (a *Applier) readProduced(ctx context.Context, d *Declaration) {
	if before, existed := a.Before[d.Item.ID]; !existed || before.Holds(d.ManifestDigest()) {
		return
	}
	for _, id := range d.Item.Produces() {
		if len(d.readersOf(id)) == 0 {
			continue
		}
		if _, secret, _ := await.Fetch(ctx, a.Cluster, id.V1()); secret != nil {
			d.produced = append(d.produced, secret)
		}
	}
}

// CompareProduced comes once that object is ready.
func (a *Applier) CompareProduced(ctx context.Context, d *Declaration) {
	for _, before := range d.produced {
		id := manifest.Identify(before)
		if _, after, _ := await.Fetch(ctx, a.Cluster, id.V1()); after != nil {
			a.markReaders(d, id, plan.KeysThatDiffer(before, after))
		}
	}
}

// changedKeys lists the keys that a write has changed. It adds those that the manifest has changed since the last
// success, if the record does not know of that: a run that was killed may have written them, and restarted nothing.
func changedKeys(d *Declaration, found, stored *unstructured.Unstructured, before inventory.Record) []string {
	isRecorded := before.Holds(d.ManifestDigest())
	if found == stored && isRecorded {
		return nil
	}
	written := sets.New(plan.KeysThatDiffer(found, stored)...)
	if d.Previous() == nil {
		return sets.List(written)
	}
	// Of a value that is decrypted, bound or ignored, the manifests tell nothing.
	notAsDeclared := sets.New(plan.KeysThatDiffer(d.Item.Content, stored)...)
	edited := sets.New(plan.KeysThatDiffer(d.Previous(), d.Item.Content)...).Difference(notAsDeclared)
	if found == nil {
		// An object that was missing, or a hook, comes back with what the Pods were started with.
		written = written.Intersection(edited.Union(notAsDeclared))
	}
	if !isRecorded {
		written = written.Union(edited)
	}
	return sets.List(written)
}

// restartStalePods follows the write of a workload. As `kubectl rollout restart` does, it annotates the Pod template
// with a patch of its own, so that later applies leave the annotation where it is.
func (w *writer) restartStalePods(ctx context.Context, written Written) (_ Written, err error) {
	record, _ := w.applier.Ledger.Get(written.ID)
	if isMarked := w.declared.hasStalePods.Swap(false); !isMarked && !record.StalePods {
		return written, nil
	}
	if live := written.Applied.Object; w.needsRestart(live) {
		err = w.waiter.Retry(ctx, func() error {
			restarted, err := w.restart(ctx, written.Applied.Kind, live)
			if restarted != nil {
				written.Applied.Object, written.IsUpdate = restarted, true
				written.Applied.SpecChanged = restarted.GetGeneration() > w.found.GetGeneration()
			}
			return err
		})
	}
	w.applier.Ledger.Update(written.ID, func(record *inventory.Record) { record.StalePods = err != nil })
	return written, err
}

// needsRestart is false where the write has brought new Pods anyway. To go back to the template of the last success
// may not: after a failed update, its Pods are still there.
func (w *writer) needsRestart(live *unstructured.Unstructured) bool {
	d, template := w.declared, value.Path{"spec", "template"}
	isNew := w.found == nil || w.found.GetUID() != live.GetUID()
	if d.Item.RestartOnChange != nil || isNew || w.applier.isPaused(d, live) {
		return false
	}
	hasRolled := !reflect.DeepEqual(value.At(w.found.Object, template...), value.At(live.Object, template...))
	goesBack := reflect.DeepEqual(d.previousValue(template), value.At(normalized(d.Item.Content).Object, template...))
	return !hasRolled || goesBack
}

// restart returns nil if no container is running: each reads the new values when the kubelet next starts it.
func (w *writer) restart(
	ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	if target, hasPods := await.PodsOf(live); hasPods {
		pods := await.Look(ctx, w.applier.Cluster, target)
		if pods.Err == nil && !slices.ContainsFunc(pods.Objects, ready.HasStarted) {
			return nil, nil
		}
	}
	// The same versions give the same annotation, so a run that is tried again restarts nothing twice.
	versions := sets.New[string]()
	for _, need := range w.declared.Item.RestartsFor() {
		_, source, err := await.Fetch(ctx, w.applier.Cluster, need.ID.V1())
		if err != nil && !cluster.Is(err, cluster.NotPermitted) {
			return nil, err
		}
		if source != nil {
			versions.Insert(source.GetResourceVersion())
		}
	}
	annotations := map[string]any{manifest.RestartAnnotation: strings.Join(sets.List(versions), ",")}
	patch, err := json.Marshal(map[string]any{
		"metadata": map[string]any{"uid": live.GetUID()},
		"spec":     map[string]any{"template": map[string]any{"metadata": map[string]any{"annotations": annotations}}},
	})
	if err != nil {
		return nil, err
	}
	restarted, err := w.applier.Cluster.MergePatch(ctx, kind, live, patch)
	if err != nil {
		return nil, err
	}
	w.applier.Outlet.Note(report.Own(fmt.Sprintf("restarting %s, whose Pods read a changed ConfigMap or Secret only "+
		"as they start; `restartOnChange: false` turns that off", w.declared.Item.ID)))
	return restarted, nil
}
