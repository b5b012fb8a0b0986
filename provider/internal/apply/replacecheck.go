package apply

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// checkRecreation is for an update that the server has refused as invalid. It returns nil if the object is to be
// deleted and created again, and otherwise the error to report.
func (a *Applier) checkRecreation(
	ctx context.Context, d *Declaration, at placement, live *unstructured.Unstructured, refusal error,
) error {
	if !d.Item.Recreate {
		if a.checkReplacement(ctx, d, at, live) == nil {
			return immutableError{withRecreateHint(refusal, d.Item)}
		}
		return refusal
	}
	err := a.checkReplacement(ctx, d, at, live)
	if _, isKept := errors.AsType[keptError](err); isKept {
		return fmt.Errorf("%w; %w", refusal, err)
	}
	return err
}

// immutableError is the refusal of a change that a new object could have.
type immutableError struct{ error }

func (e immutableError) Unwrap() error { return e.error }

// keptError means that an object may not be deleted in order to be created again.
type keptError struct{ reason string }

func (e keptError) Error() string { return "it is not recreated: " + e.reason }

// checkMayRecreate takes a live object through the decision to delete it.
func (a *Applier) checkMayRecreate(
	ctx context.Context, d *Declaration, at placement, live *unstructured.Unstructured,
) error {
	policy := a.Pruner.Policy(inventory.Recreate)
	if d.asksToLoseData(at, live) {
		policy.DeletesData = func(inventory.Record, *unstructured.Unstructured) bool { return true }
	}
	record := a.recordOf(at.id, d.Item)
	record.Retain, record.Storage.HasPasswords = d.Item.Retain, false
	decision, err := a.Pruner.DecideRecreation(ctx, policy, record, live)
	switch {
	case err != nil:
		return err
	case decision.Action == inventory.Delete:
		return nil
	case decision.Action == inventory.KeepData && d.Item.AsksToRecreate():
		return keptError{decision.Reason + ", and has changed since the last successful update; " +
			"give the manifest the values that the cluster has"}
	}
	return keptError{decision.Reason}
}

// asksToLoseData reports whether `recreate` is meant for this very change. It is not for one that only undoes what has
// happened since the last success, as when someone has grown a claim.
func (d *Declaration) asksToLoseData(at placement, live *unstructured.Unstructured) bool {
	if !d.Item.AsksToRecreate() || d.Item.Replace {
		return d.Item.AsksToRecreate()
	}
	desired := d.desired(at, live)
	isEdited := d.Previous() == nil || len(d.Item.Bindings) > 0 ||
		!reflect.DeepEqual(d.Previous().Object["spec"], desired.Object["spec"])
	undoesAnEdit := func(field fields.Drift) bool {
		return field.Overwritten && field.Path[0] != "metadata" && !fields.IsDefaulted(live, field.Path)
	}
	return isEdited && !slices.ContainsFunc(fields.FindDrift(desired, live, ""), undoesAnEdit)
}

// checkReplacement finds out all that can be known, before the old object is deleted, of whether the new one
// could then be created.
func (a *Applier) checkReplacement(
	ctx context.Context, d *Declaration, at placement, old *unstructured.Unstructured,
) error {
	if err := a.checkMayRecreate(ctx, d, at, old); err != nil {
		return err
	}
	replacement := d.desired(at, nil)
	_, err := a.Cluster.Create(ctx, at.kind, fields.WithoutHeldAddresses(replacement, old), true)
	switch {
	case cluster.Is(err, cluster.QuotaExceeded):
		err = a.checkQuotas(ctx, replacement, old, err)
	case cluster.Is(err, cluster.AlreadyExists):
		err = nil
	}
	if err == nil && d.Item.Recreate && at.id.Is(manifest.Claim) {
		return a.checkUnmounted(ctx, old)
	}
	return err
}

// checkQuotas returns a dry run's refusal, unless deleting the old object will make room for the new.
func (a *Applier) checkQuotas(ctx context.Context, replacement, old *unstructured.Unstructured, refusal error) error {
	growth := fields.Growth(replacement, old)
	if len(growth) == 0 {
		return nil
	}
	quotas := await.Look(ctx, a.Cluster, manifest.ID{Kind: "ResourceQuota", Namespace: old.GetNamespace()}.V1())
	if quotas.Err != nil {
		return fmt.Errorf("%w; the quotas cannot be read to see whether deleting the old object makes room", refusal)
	}
	for _, quota := range quotas.Objects {
		if limit := growth.Exceeds(quota); limit != "" {
			a.Outlet.Secrets.Public().Add(limit)
			return fmt.Errorf("%w; deleting the old object would not free enough of %s", refusal, limit)
		}
	}
	return nil
}

var errClaimInUse = errors.New("it has to be recreated, and is in use")

// checkUnmounted fails for a claim that a Pod uses. Deleted, it would linger until that Pod ends, and then be lost.
func (a *Applier) checkUnmounted(ctx context.Context, claim *unstructured.Unstructured) error {
	pods := await.Look(ctx, a.Cluster, manifest.ID{Kind: manifest.Pod.Kind, Namespace: claim.GetNamespace()}.V1())
	if cluster.Is(pods.Err, cluster.NotPermitted) {
		return nil
	}
	mountsIt := func(volume any) bool {
		return value.Text(volume, "persistentVolumeClaim", "claimName") == claim.GetName()
	}
	for _, pod := range pods.Objects {
		isScheduled := value.Text(pod.Object, "spec", "nodeName") != ""
		isRunning := isScheduled && pod.GetDeletionTimestamp() == nil && !ready.PodHasEnded(pod)
		if isRunning && slices.ContainsFunc(value.Items(pod.Object, "spec", "volumes"), mountsIt) {
			a.Outlet.Secrets.Public().Add(manifest.Identify(pod).Phrases()...)
			return fmt.Errorf("%w: stop Pod %s first, if its data may be lost; otherwise take the change back",
				errClaimInUse, pod.GetName())
		}
	}
	return pods.Err
}
