package apply

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Kubernetes does not let a StatefulSet's claim templates change, even in size. So the claims are grown first. Then the
// StatefulSet is deleted without its Pods and created again, which adopts them. A run may stop anywhere in that: grown
// claims do no harm, and the next run creates a StatefulSet that is missing.

// resize is a change of size that is known to be allowed.
type resize struct {
	sizes  fields.Sizes
	claims []growingClaim
}

type growingClaim struct {
	live *unstructured.Unstructured
	size resource.Quantity
}

// request returns the fields that ask for the new size.
func (c growingClaim) request() map[string]any {
	requests := map[string]any{"storage": c.size.String()}
	return map[string]any{"spec": map[string]any{"resources": map[string]any{"requests": requests}}}
}

// claimsKeptError is the refusal of a StatefulSet, with why its claims do not get the size of its templates.
type claimsKeptError struct {
	refusal error
	reason  string
}

func (e claimsKeptError) Error() string { return e.reason + "; " + e.refusal.Error() }
func (e claimsKeptError) Unwrap() error { return e.refusal }

// planResize is for an update that the server has refused. It returns a resize if sizes are the only cause, and the
// claims can have them. Otherwise it returns the refusal, with any claims that keep their size.
func (a *Applier) planResize(
	ctx context.Context, d *Declaration, at placement, live *unstructured.Unstructured, refusal error,
) (*resize, error) {
	desired := d.desired(at, live)
	if maps.EqualFunc(fields.SizesOf(live), fields.SizesOf(desired), resource.Quantity.Equal) {
		return nil, refusal
	}
	planned := &resize{sizes: fields.SizesOf(desired)}
	listed := await.Look(ctx, a.Cluster, manifest.ID{Kind: manifest.Claim.Kind, Namespace: at.id.Namespace}.V1())
	var others []string
	for template, size := range planned.sizes {
		isItsClaim := regexp.MustCompile(`^` + regexp.QuoteMeta(template+"-"+at.id.Name) + `-\d+$`).MatchString
		for _, claim := range listed.Objects {
			if has := fields.SizeOf(claim.Object); isItsClaim(claim.GetName()) && !has.Equal(size) {
				others = append(others, fmt.Sprintf("%s (%s)", claim.GetName(), &has))
				a.Outlet.Secrets.Public().Add(claim.GetName(), has.String())
				if has.Cmp(size) < 0 {
					planned.claims = append(planned.claims, growingClaim{claim, size})
				}
			}
		}
	}

	obstacle := "its claims cannot be listed"
	if listed.Err == nil {
		obstacle = a.obstacleTo(ctx, planned, d, at, live)
	}
	if obstacle == "" {
		return planned, nil
	}
	if len(others) == 0 && listed.Err == nil {
		return nil, refusal
	}
	slices.Sort(others)
	return nil, claimsKeptError{refusal, fmt.Sprintf("%s, so these claims keep their size: %s",
		obstacle, strings.Join(others, ", "))}
}

// obstacleTo tries out each write of a resize, and says what stands in its way, or is "".
func (a *Applier) obstacleTo(
	ctx context.Context, planned *resize, d *Declaration, at placement, live *unstructured.Unstructured,
) string {
	for template, was := range fields.SizesOf(live) {
		// To go back after an update that has failed is no shrinking: the claims just stay larger.
		is, isDeclared := planned.sizes[template]
		goesBack := d.Item.InRollback || (d.Previous() != nil && fields.SizesOf(d.Previous())[template].Equal(is))
		if isDeclared && was.Cmp(is) > 0 && !goesBack {
			return "a claim cannot shrink"
		}
	}
	dryRun := cluster.ApplyOptions{Over: live, Force: true, DryRun: true}
	withOldSizes := fields.SizesOf(live).SetIn(d.desired(at, live))
	if _, err := sendApply(ctx, a.Cluster, at.kind, withOldSizes, dryRun); err != nil {
		return "more than the size of its claim templates changes"
	}
	_, err := a.Cluster.Create(ctx, at.kind, planned.sizes.SetIn(d.desired(at, nil)), true)
	if err != nil && !cluster.Is(err, cluster.AlreadyExists, cluster.QuotaExceeded) {
		return fmt.Sprintf("it could not be created again (%v)", err)
	}
	for _, claim := range planned.claims {
		grown := &unstructured.Unstructured{Object: claim.request()}
		grown.SetGroupVersionKind(claim.live.GroupVersionKind())
		grown.SetNamespace(claim.live.GetNamespace())
		grown.SetName(claim.live.GetName())
		dryRun.Over = claim.live
		if _, err := a.Cluster.Apply(ctx, cluster.Claims, grown, dryRun); err != nil {
			if cluster.Is(err, cluster.Invalid) {
				// The server's own words for that are a diff of the whole claim.
				return claim.live.GetName() + " is not bound, or cannot grow"
			}
			return fmt.Sprintf("%s cannot grow (%v)", claim.live.GetName(), err)
		}
	}
	return ""
}

// resize gives the claims and the templates their new size, and changes nothing else.
func (w *writer) resize(
	ctx context.Context, at placement, live *unstructured.Unstructured, record inventory.Record, planned *resize,
) error {
	a := w.applier
	for _, claim := range planned.claims {
		// A map of texts always encodes.
		patch, _ := json.Marshal(claim.request())
		if _, err := a.Cluster.MergePatch(ctx, cluster.Claims, claim.live, patch); err != nil {
			return fmt.Errorf("its claim %s cannot grow: %w", claim.live.GetName(), err)
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}

	successor := replacedObject{at, planned.sizes.SetIn(live), record, record.UID == string(live.GetUID())}
	w.replaced = &successor
	deleting, cancel := uninterrupted(ctx)
	defer cancel()
	deletion, err := a.Cluster.Delete(deleting, at.kind, live, metav1.DeletePropagationOrphan)
	if err != nil {
		return err
	}
	if err := w.waiter.UntilDeleted(ctx, live, deletion); err != nil {
		return err
	}
	if err := w.applySuccessor(ctx, successor); err != nil {
		return err
	}
	w.replaced = nil
	a.Outlet.Note(report.Sprintf("%s: has grown %d of its claims, and is created again around its running Pods",
		at.id, len(planned.claims)))
	return nil
}

// applySuccessor creates the new StatefulSet by an apply, so that it is the set's even if the run is killed right then.
// Its fields then go back to the managers that they had.
func (w *writer) applySuccessor(ctx context.Context, successor replacedObject) error {
	ctx, cancel := uninterrupted(ctx)
	defer cancel()
	a, at := w.applier, successor.at
	object := fields.ForRestoring(successor.object)
	delete(object.Object, "status")
	live, err := a.Cluster.Apply(ctx, at.kind, object, cluster.ApplyOptions{})
	if err != nil {
		return err
	}
	if successor.wasRecorded {
		successor.record.UID = string(live.GetUID())
		a.Ledger.Put(successor.record)
	}
	for {
		// Its controller writes a status at once.
		err = a.Cluster.JSONPatch(ctx, at.kind, live, fields.RestoreManagers(live, successor.object))
		if !cluster.Is(err, cluster.Conflict) {
			return err
		}
		if live, err = a.Cluster.Get(ctx, at.kind, at.id); live == nil {
			return err
		}
	}
}
