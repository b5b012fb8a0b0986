package rollout

import (
	"context"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// tunables can change on a Job or a Pod without changing what it runs.
var tunables = []string{"activeDeadlineSeconds", "backoffLimit", "parallelism", "suspend", "ttlSecondsAfterFinished"}

func (o Owner) runDigest(item *plan.Item) string {
	spec := maps.Clone(value.Fields(item.Content.Object, "spec"))
	for _, field := range tunables {
		delete(spec, field)
	}
	return o.Digest(spec)
}

// RerunReason says why an update will run a recorded Job or Pod again, or "".
func (o Owner) RerunReason(item *plan.Item, record inventory.Record) string {
	edited := record.Digest != o.Digest(item.Content.Object)
	switch {
	case record.Run == nil || item.Retain:
		return ""
	case record.Run.Digest != o.runDigest(item) && item.Recreate:
		return "its spec changed"
	case record.Run.Outcome == inventory.Failed && (item.Rerun != dialect.OnChange || edited):
		return "it failed"
	case record.Run.Outcome != "" && item.Rerun == dialect.EveryUpdate:
		return "rerun is everyUpdate"
	}
	return ""
}

// mustRerun leaves a Job's changed spec to the server, which knows best what is immutable.
func (a *applier) mustRerun(live *unstructured.Unstructured, record inventory.Record, unchanged bool) bool {
	if !ready.RunsOnce(a.item.Content) || a.item.Retain {
		return false
	}
	// The server lets a Pod's image change, but a Pod that has ended would never run it.
	specChanged := record.Run == nil || record.Run.Digest != a.Owner.runDigest(a.item)
	if a.item.Recreate && specChanged && !slices.Equal(images(a.desired(a.item, a.turn.id, live)), images(live)) {
		return true
	}
	switch ready.Run(live).State {
	case ready.Failed:
		return a.item.Rerun != dialect.OnChange || (!unchanged && record.Digest != "")
	case ready.Ready:
		return a.item.Rerun == dialect.EveryUpdate
	}
	return false
}

func images(pod *unstructured.Unstructured) (found []string) {
	for _, container := range slices.Concat(value.Items(pod.Object, "spec", "initContainers"), value.Items(pod.Object, "spec", "containers")) {
		found = append(found, value.Text(container, "image"))
	}
	return found
}

var errFailedBefore = errors.New("it failed on an earlier run and has been removed since; with `rerun: onChange` only a change runs it again")

// hasRun reports whether a Job that no longer exists is known to have done its work.
func (a *applier) hasRun(ctx context.Context, item *plan.Item, record inventory.Record) (bool, error) {
	if item.Rerun == dialect.EveryUpdate || !a.remembers(ctx, item, record) {
		return false, nil
	}
	if record.Run.Outcome == inventory.Failed {
		if a.Owner.RerunReason(item, record) == "" {
			return false, errFailedBefore
		}
		return false, nil
	}
	record.Digest, record.Missing, record.Drift, record.Unready = a.digest(item), false, nil, false
	a.ledger.put(record)
	return true, nil
}

// remembers reports whether the record tells how this very run ended, as far as the program cares.
func (t *task) remembers(ctx context.Context, item *plan.Item, record inventory.Record) bool {
	if record.Run == nil || record.Run.Outcome == "" || record.Run.Digest != t.Owner.runDigest(item) {
		return false
	}
	if record.Run.Outcome == inventory.Released && item.Awaited && len(item.Wait.Check.ReadyWhen) == 0 {
		return false
	}
	now, known := t.namespaceUID(ctx, item.ID.Namespace)
	return !known || record.Run.NamespaceUID == "" || record.Run.NamespaceUID == now
}

func (t *task) startedRun(ctx context.Context, item *plan.Item) *inventory.Run {
	uid, _ := t.namespaceUID(ctx, item.ID.Namespace)
	return &inventory.Run{Digest: t.Owner.runDigest(item), NamespaceUID: uid}
}

// namespaceUID is not known to a user whose role ends at the namespace's edge.
func (t *task) namespaceUID(ctx context.Context, name string) (uid string, known bool) {
	_, namespace, err := t.fetch(ctx, namespaceTarget(name))
	if namespace != nil {
		uid = string(namespace.GetUID())
	}
	return uid, err == nil
}

// withOutcome returns a copy of run that says how the object ended. Released is for a wait that is over before that.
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

// waitForOldPods keeps two runs of a migration from overlapping.
func (a *applier) waitForOldPods(ctx context.Context, job *unstructured.Unstructured) error {
	if !a.turn.id.Is(manifest.Job) || ready.Run(job).State != ready.Pending {
		return nil
	}
	pods, ok := podsOf(job)
	if !ok {
		return nil
	}
	if err := a.waitForOther(ctx, plan.Wait{Target: pods, Absent: true}); !cluster.IsNotPermitted(err) {
		return err
	}
	return nil
}
