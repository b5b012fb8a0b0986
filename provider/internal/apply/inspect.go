package apply

import (
	"context"
	"errors"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// Inspection is what a refresh found of one item or target.
type Inspection struct {
	Evidence await.Evidence
	// Trouble is a clause such as "is missing", or "".
	Trouble string
}

// Inspect looks at one step's object, and notes the findings in its record. The declaration is nil for a target.
func (a *Applier) Inspect(
	ctx context.Context, waiter *await.Waiter, step plan.Step, d *Declaration,
) (found Inspection, err error) {
	snapshot := await.Look(waiter.FirstRead(ctx), a.Cluster, step.Wait.Target)
	if snapshot.Err != nil && !cluster.IsNoKind(snapshot.Err) {
		return found, snapshot.Err
	}
	if d == nil || d.Item.Observed {
		found.Evidence, found.Trouble, err = waiter.CheckOnce(ctx, *step.Wait, snapshot)
		return found, err
	}
	record, recorded := a.Ledger.Get(d.Item.ID)
	if d.Item.Shared && len(snapshot.Objects) > 0 &&
		(!recorded || !a.Owner.OwnershipOf(snapshot.Objects[0], record).IsOurs()) {
		return Inspection{Evidence: await.Evidence{ID: d.Item.ID, Object: snapshot.Objects[0]}}, nil
	}
	if !recorded {
		return Inspection{Trouble: "has not been applied"}, nil
	}
	record.ClearFindings()
	found, record, err = a.inspectRecorded(ctx, waiter, d, snapshot, record)
	a.Ledger.Put(record)
	return found, err
}

func (a *Applier) inspectRecorded(
	ctx context.Context, waiter *await.Waiter, d *Declaration, snapshot cluster.Snapshot, record inventory.Record,
) (found Inspection, _ inventory.Record, err error) {
	if len(snapshot.Objects) == 0 {
		remembered, err := a.remembersRun(ctx, d.Item, record)
		if err != nil || (remembered && record.Run.Outcome != inventory.Failed) {
			return Inspection{Evidence: await.Evidence{ID: record.ID}}, record, err
		}
		record.Missing = true
		return Inspection{Trouble: "is missing"}, record, nil
	}
	live := snapshot.Objects[0]
	if !a.Owner.OwnershipOf(live, record).IsOurs() {
		record.Missing = true
		return Inspection{Trouble: "now belongs to someone else"}, record, nil
	}
	if record.UID != "" && record.UID != string(live.GetUID()) {
		record.Missing = true
		return Inspection{Trouble: "has been created again"}, record, nil
	}
	if err := a.ResolveNow(ctx, waiter, d); err != nil {
		if _, lacksKey := errors.AsType[decryptionError](err); lacksKey || errors.Is(err, errNoValueYet) {
			return Inspection{Trouble: "cannot be compared: " + err.Error()}, record, nil
		}
		return found, record, err
	}

	found.Evidence = await.Evidence{ID: record.ID, Object: live}
	if d.Item.Awaited {
		found.Evidence, found.Trouble, err = waiter.CheckOnce(ctx, d.Item.Wait, snapshot)
		record.Unready = found.Trouble != ""
	}
	record.Run = withOutcome(record.Run, live, false)
	if a.isPaused(d, live) {
		return found, record, err
	}
	if record.Holds(d.ManifestDigest()) && record.Digests != d.Digests() {
		record.Outdated = true
		found.Trouble = "was applied with a live binding, a Secret or a ConfigMap that has changed since"
	}
	record.Drift = driftedPaths(d.desired(placement{snapshot.Kind, record.ID}, live), live, record)
	if slices.Contains(record.Drift, fields.DigestPath) {
		found.Trouble = "was written by a run that the state does not know of"
	} else if len(record.Drift) > 0 {
		found.Trouble = "was changed in the cluster: " + strings.Join(record.Drift, ", ")
	}
	return found, record, err
}

// driftedPaths lists the fields that the next `up` will repair. An autoscaler's replicas are not among them.
func driftedPaths(desired, live *unstructured.Unstructured, record inventory.Record) (paths []string) {
	for _, field := range fields.FindDrift(desired, live, record.Digests.String()) {
		isAutoscaled := field.IsReplicas() && fields.IsAutoscaled(live)
		if isYetToBeMarked := record.IsImported && fields.IsMark(field.Path); !isAutoscaled && !isYetToBeMarked {
			paths = append(paths, field.Path.String())
		}
	}
	return paths
}
