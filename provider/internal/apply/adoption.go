package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Adoption is a preview's look at an object that may be adopted.
type Adoption struct {
	diff.Adoption
	// Details have a sentence for each field, and one for what the server has said.
	Details []report.Message
}

// ForeseeAdoption reads an object, and works out what taking it over would change. It writes nothing.
func (a *Applier) ForeseeAdoption(ctx context.Context, waiter *await.Waiter, d *Declaration) (Adoption, error) {
	kind, live, err := await.Fetch(waiter.FirstRead(ctx), a.Cluster, d.Item.Target())
	if err != nil || live == nil || live.GetDeletionTimestamp() != nil {
		return Adoption{}, err
	}
	at := placement{kind, kind.Place(d.Item.ID)}
	// What it takes from the cluster may come only with this update.
	isKnown := a.ResolveNow(ctx, waiter, d) == nil && !value.HasUnknown(d.Item.Marked)
	d.resolved = cmp.Or(d.resolved, d.Item.Content).DeepCopy()
	fields.KeepLiveValues(d.resolved, live, value.UnknownPaths(d.Item.Marked))

	found := Adoption{Adoption: diff.Adoption{Exists: true}}
	change, refusal := a.decideChange(ctx, d, at, live, false)
	if _, isPaused := errors.AsType[pausedError](refusal); isPaused || errors.Is(refusal, errSharedCRD) {
		return found, nil
	}
	desired := d.desired(at, live)
	var adopted *unstructured.Unstructured
	if refusal == nil && !change.replace {
		desired = change.desired
		adopted, refusal = a.tryAfterHandover(ctx, at, change, live)
	}
	if cluster.Is(refusal, cluster.Conflict) {
		return found, refusal
	}
	isFromServer := adopted != nil
	if !isFromServer {
		adopted = fields.PlanHandover(desired, live, fields.Takeover{}).Foresee(desired, live)
	}
	found.Fields = diff.AdoptedFields(
		d.Item.Marked, fields.WithoutBookkeeping(live), fields.WithoutBookkeeping(adopted), isFromServer)
	found.IsRecreated = change.replace || (cluster.MayBeImmutable(refusal) && d.Item.Recreate)

	isConfidential := d.Item.Confidential() || len(d.Item.Bindings) > 0
	for _, field := range found.Fields {
		found.Details = append(found.Details,
			report.Sprintf("%s: %s %s", at.id, field.PathText(), describeAdopted(field, isConfidential)))
	}
	switch {
	case refusal == nil || found.IsRecreated:
	case !isKnown || isConfidential || cluster.Is(refusal, cluster.NotPermitted):
		// The server's own words may quote what the live object has in the place of a secret.
		found.Details = append(found.Details,
			report.Sprintf("%s: a dry run has not passed, so it is not known which other fields go", at.id))
	default:
		found.Details = append(found.Details, report.Sprintf("%s: a dry run is refused: %v", at.id, refusal))
	}
	return found, nil
}

// describeAdopted quotes no value that goes: the program cannot have said whether that is a secret.
func describeAdopted(field diff.Field, isConfidential bool) string {
	switch {
	case value.IsUnknown(field.To):
		return "is not known yet"
	case field.To == nil:
		return "will be removed"
	case isConfidential:
		return "will change"
	case field.From == nil:
		return "will be set to " + quoted(field.To)
	}
	return fmt.Sprintf("will change from %s to %s", quoted(field.From), quoted(field.To))
}

// tryAfterHandover is the dry run of a change that needs its handover first. It returns the object as it would be.
func (a *Applier) tryAfterHandover(
	ctx context.Context, at placement, change change, live *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	patch := fields.PatchTo(live, change.handover.Foresee(change.desired, live))
	if patch == nil {
		return live, nil
	}
	tried, err := a.Cluster.TryJSONPatch(ctx, at.kind, live, patch)
	if err != nil {
		return nil, err
	}
	return tried, nil
}
