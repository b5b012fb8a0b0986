package apply

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// mustRerun reports whether a live Job or Pod has to be replaced whatever the server says.
// A Job's changed spec is left to the server, which knows best what is immutable.
func mustRerun(
	d *Declaration, desired, live *unstructured.Unstructured, record inventory.Record, manifestChanged bool,
) bool {
	item := d.Item
	if !ready.RunsOnce(item.Content) || !inventory.MayRecreate(item.ID, item.Retain) {
		return false
	}
	// The server lets a Pod's image change, but a Pod that has ended would never run it.
	specChanged := record.Run == nil || record.Run.Digest != diff.RunDigest(d.owner, item)
	if item.Recreate && specChanged && !slices.Equal(images(desired), images(live)) {
		return true
	}
	switch ready.Run(live).State {
	case ready.Failed:
		return item.Rerun != dialect.OnChange || (manifestChanged && !record.Digests.IsZero())
	case ready.Ready:
		return item.Rerun == dialect.EveryUpdate || (record.Run != nil && record.Run.IsObsolete)
	}
	return false
}

func images(pod *unstructured.Unstructured) (found []string) {
	for _, list := range []string{"initContainers", "containers"} {
		for _, container := range value.Items(pod.Object, "spec", list) {
			found = append(found, value.Text(container, "image"))
		}
	}
	return found
}

var errFailedBefore = errors.New("it failed on an earlier run and has been removed since; " +
	"with `rerun: onChange` only a change runs it again")

// hasRun reports whether a Job that no longer exists is known to have done its work.
func (a *Applier) hasRun(ctx context.Context, item *plan.Item, record inventory.Record) (bool, error) {
	remembered, err := a.remembersRun(ctx, item, record)
	switch {
	case err != nil || !remembered || item.Rerun == dialect.EveryUpdate:
		return false, err
	case record.Run.Outcome != inventory.Failed:
		return true, nil
	case item.Rerun == dialect.OnChange && record.Holds(a.Owner.Digest(item.Content.Object)):
		return false, errFailedBefore
	}
	return false, nil
}

// remembersRun reports whether the record tells how this very run ended, as far as the program cares.
func (a *Applier) remembersRun(ctx context.Context, item *plan.Item, record inventory.Record) (bool, error) {
	if record.Run == nil || record.Run.Outcome == "" || record.Run.Digest != diff.RunDigest(a.Owner, item) {
		return false, nil
	}
	if record.Run.Outcome == inventory.Released && item.Awaited && len(item.Wait.Check.ReadyWhen) == 0 {
		return false, nil
	}
	now, known, err := a.namespaceUID(ctx, item.ID.Namespace)
	return !known || record.Run.NamespaceUID == "" || record.Run.NamespaceUID == now, err
}

// recordOfRun returns the record of a run that is about to be applied. It is nil for an object that does not run once.
func (a *Applier) recordOfRun(ctx context.Context, item *plan.Item) (*inventory.Run, error) {
	if !item.IsTask() {
		return nil, nil
	}
	uid, _, err := a.namespaceUID(ctx, item.ID.Namespace)
	return &inventory.Run{Digest: diff.RunDigest(a.Owner, item), NamespaceUID: uid}, err
}

// namespaceUID returns that of a Namespace. It is not known to a user whose role ends at the namespace's edge.
func (a *Applier) namespaceUID(ctx context.Context, name string) (uid string, known bool, err error) {
	_, namespace, err := await.Fetch(ctx, a.Cluster, manifest.NamespaceNamed(name).V1())
	if cluster.Is(err, cluster.NotPermitted) {
		return "", false, nil
	}
	if namespace != nil {
		uid = string(namespace.GetUID())
	}
	return uid, true, err
}

// withOutcome returns a copy of run that says how the object ended, or that its wait was over before that.
func withOutcome(run *inventory.Run, object *unstructured.Unstructured, waitIsOver bool) *inventory.Run {
	if run == nil {
		return nil
	}
	updated := *run
	switch state := ready.Run(object).State; {
	case state == ready.Ready:
		updated.Outcome = inventory.Succeeded
	case state == ready.Failed:
		updated.Outcome = inventory.Failed
	case waitIsOver:
		updated.Outcome = inventory.Released
	}
	return &updated
}

// RecordOutcome notes how the wait for an object has ended, if that is one that runs once.
func (a *Applier) RecordOutcome(id manifest.ID, last *unstructured.Unstructured, hasPassed bool) {
	a.Ledger.Update(id, func(record *inventory.Record) { record.Run = withOutcome(record.Run, last, hasPassed) })
}
