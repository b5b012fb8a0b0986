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
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// change is what must be done to an object that exists.
type change struct {
	desired *unstructured.Unstructured
	// adopts is set for the first write to another tool's object.
	adopts bool
	// replace deletes the object and creates it again.
	replace    bool
	resolution fields.Resolution
	handover   fields.Handover
}

func (c change) needed() bool { return c.replace || c.resolution.Write }

// errHeadless is an edit that the server would accept and ignore.
var errHeadless = errors.New("spec.clusterIP is None, which a Service keeps for good")

// decideChange compares a declaration with the live object, and fails if that is someone else's.
// With written, the object may be this run's own work, and is not replaced again.
func (a *Applier) decideChange(
	ctx context.Context, d *Declaration, at placement, live *unstructured.Unstructured, written bool,
) (change, error) {
	record := a.recordOf(at.id, d.Item)
	ownership := d.owner.OwnershipOf(live, record)
	if err := a.checkMayTake(ctx, d, live, ownership); err != nil {
		return change{}, err
	}
	desired := d.desired(at, live)
	userChanged := func(path value.Path) bool {
		return d.Previous() != nil && !reflect.DeepEqual(d.previousValue(path), value.At(desired.Object, path...))
	}
	// What an unrecorded object holds is not known, whatever its marks say: they may be copies.
	unrecorded := record.UID != string(live.GetUID())
	update := fields.Update{
		Drift:           fields.FindDrift(desired, live, record.Digests.String()),
		Reported:        record.Drift,
		ManifestChanged: !ownership.IsOurs() || unrecorded || record.Digests != d.Digests(),
		Adopting:        ownership == inventory.Foreign || (record.IsImported && !unrecorded),
		TakingOver:      ownership == inventory.SameStack || (ownership == inventory.Owned && unrecorded),
		ForceConflicts:  d.Item.ForceConflicts,
		UserChanged:     userChanged,
		IsDefaulted:     func(path value.Path) bool { return fields.IsDefaulted(live, path) },
	}
	update.Autoscaled = len(update.Drift) > 0 && fields.IsAutoscaled(live)
	c := change{desired: desired, adopts: update.Adopting, resolution: update.Resolve()}
	c.replace = !written && (d.Item.Replace || mustRerun(d, desired, live, record, update.ManifestChanged))
	if c.needed() && a.isPaused(d, live) {
		return change{}, pausedError{isPostponed: update.ManifestChanged}
	}
	if c.replace && d.Item.Replace {
		// Nothing about the object needs a new one, so one that must stay is updated in place.
		err := a.checkMayRecreate(ctx, d, at, live)
		if kept, isKept := errors.AsType[keptError](err); isKept {
			a.Outlet.Warnf("%s: %v", at.id, report.OwnError(kept))
			c.replace = false
		} else if err != nil {
			return change{}, err
		}
	}
	if c.replace || !c.resolution.Write {
		return c, nil
	}

	if err := a.checkNarrowing(ctx, d, desired, live, ownership); err != nil {
		return change{}, err
	}
	if excluded := fields.FindExclusions(desired, live); len(excluded) > 0 && !c.resolution.Force {
		return change{}, report.Errorf("%s cannot stand beside the `%s` that someone has set in the cluster; "+
			"run `%s` to restore it, or set forceConflicts",
			excluded[0].Declared, excluded[0].Rival, a.Outlet.Commands.Repair)
	}
	if fields.StaysHeadless(desired, live, update.Adopting) {
		if !d.Item.Recreate {
			return change{}, withRecreateHint(errHeadless, d.Item)
		}
		c.replace = true
		return c, nil
	}
	if fields.ResetsReplicas(desired, live) {
		autoscaled, err := a.hasAutoscaler(ctx, d, at.id)
		if err != nil {
			return change{}, err
		}
		if autoscaled {
			fields.KeepReplicas(desired, live)
		}
	}
	takeover := fields.Takeover{Adopts: update.Adopting}
	if record.IsImported {
		takeover.Imported = d.Previous()
	}
	c.handover = fields.PlanHandover(desired, live, takeover)
	return c, nil
}

// pausedError means that an object would be written, and is to be left alone.
type pausedError struct {
	// isPostponed is false if the write would only repair drift.
	isPostponed bool
}

func (pausedError) Error() string { return inventory.PausedReason }

// isPaused leaves out a marker that only an earlier manifest had, which nothing but a write can remove.
func (a *Applier) isPaused(d *Declaration, live *unstructured.Unstructured) bool {
	pruning := a.Pruner.Pruning
	return d.Item.Paused ||
		(pruning.ProtectionOf(live).Paused && pruning.ProtectionOf(fields.WithoutOurMetadata(live)).Paused)
}

// errSharedCRD means that a shared item is someone else's, and is used as it is.
var errSharedCRD = errors.New("the CRD is someone else's")

// checkMayTake fails for an object that is another stack's or tool's, or that another resource still declares.
func (a *Applier) checkMayTake(
	ctx context.Context, d *Declaration, live *unstructured.Unstructured, ownership inventory.Ownership,
) error {
	mayAdopt := d.Item.Adopt || (d.Item.MadeWithNamespace && inventory.IsDefault(live)) || isLeftByHelm(d.Item, live)
	isOthers := ownership == inventory.Foreign && !mayAdopt
	switch {
	case d.Item.Shared && (isOthers || a.Program.DeclaresObject(d.Item.ID)):
		return errSharedCRD
	case d.Item.Shared:
		return nil
	case isOthers:
		return d.owner.ForeignError(live)
	case ownership != inventory.SameStack:
		return nil
	}
	declared, err := a.Program.OtherProviders(ctx, live)
	if err == nil && declared.Itself {
		return errors.New("it is also declared by a resource of another provider; an object can have only one owner")
	}
	return err
}

// isLeftByHelm reports whether an object is one that Helm has left of the release, and would itself use again: one that
// it has kept, or a hook, which it does not mark as a release's.
func isLeftByHelm(item *plan.Item, live *unstructured.Unstructured) bool {
	annotations := live.GetAnnotations()
	wasKept := annotations[manifest.ResourcePolicyAnnotation] != "" &&
		annotations[manifest.ReleaseAnnotation] == item.Origin.Release
	isHook := item.IsHook() && annotations[manifest.HookAnnotation] != ""
	return item.Origin.WasHelms && annotations[manifest.OwnerAnnotation] == "" && (wasKept || isHook)
}

var autoscalerKind = manifest.ID{Group: "autoscaling", Kind: "HorizontalPodAutoscaler"}

// hasAutoscaler reports whether a workload has an autoscaler, or may have or be about to get one.
func (a *Applier) hasAutoscaler(ctx context.Context, d *Declaration, workload manifest.ID) (bool, error) {
	isAutoscaler := func(id manifest.ID) bool {
		return id.Namespace == workload.Namespace && (id.Kind == autoscalerKind.Kind || id.Kind == "ScaledObject")
	}
	if d.hasAutoscaler() || a.Program.Declares(isAutoscaler) {
		return true, nil
	}
	all := await.Look(ctx, a.Cluster, autoscalerKind.In(workload.Namespace).V1())
	if cluster.Is(all.Err, cluster.NotPermitted) {
		a.Outlet.Warnf("%s keeps its replicas, since the autoscalers that might set them cannot be listed",
			workload)
		return true, nil
	}
	scalesIt := func(autoscaler *unstructured.Unstructured) bool { return fields.Scales(autoscaler, workload) }
	return slices.ContainsFunc(all.Objects, scalesIt), all.Err
}

// sendApply applies an object. If a custom resource's schema refuses some nulls, it leaves those out, as kubectl's
// client-side apply in effect does.
func sendApply(
	ctx context.Context, c Cluster, kind cluster.Kind, desired *unstructured.Unstructured, options cluster.ApplyOptions,
) (*unstructured.Unstructured, error) {
	for {
		stored, err := c.Apply(ctx, kind, desired, options)
		if !cluster.Is(err, cluster.Invalid) || !fields.DropRefusedNulls(desired, cluster.RefusedFields(err)) {
			return stored, withConflictHint(err)
		}
	}
}

func withConflictHint(err error) error {
	if cluster.Is(err, cluster.FieldConflict) {
		return fmt.Errorf("%w; leave the field out, list it in ignoreFields, or set forceConflicts", err)
	}
	return err
}

func withRecreateHint(err error, item *plan.Item) error {
	if inventory.MayRecreate(item.ID, item.Retain) {
		return fmt.Errorf("%w; `recreate` would delete the object and create it again", err)
	}
	return err
}
