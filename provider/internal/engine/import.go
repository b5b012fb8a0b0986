package engine

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// ReadForImport returns a live object, and a manifest that declares it as it is.
func ReadForImport(
	ctx context.Context, client *cluster.Client, target manifest.Target,
) (live *unstructured.Unstructured, declared map[string]any, err error) {
	var kind cluster.Kind
	err = client.Query(ctx, target, func(served cluster.Kind) { kind = served },
		func(page []*unstructured.Unstructured) { live = page[0] })
	switch {
	case kind.Namespaced && target.Namespace == "":
		return nil, nil, fmt.Errorf("a %s is in a namespace, which the id must name", target.Kind)
	case err != nil:
		return nil, nil, fmt.Errorf("%s cannot be read (server %s): %w", target, client.Server(), err)
	case live == nil:
		return nil, nil, fmt.Errorf("%s does not exist", kind.Place(target.ID))
	}
	return live, fields.Authored(live), nil
}

// Import makes the state that of a run which has applied the spec's one object, and found it as it is. It writes
// nothing: the first update marks the object, and takes its fields over.
func (o *Operation) Import(live *unstructured.Unstructured) error {
	client, err := o.host.Connect()
	if err := report.Join(o.Spec.Err(), err); err != nil {
		return o.Outlet.Error(err)
	}
	item := o.Spec.Plan.Items[0]
	imported := inventory.Record{
		ID: manifest.Identify(live), Version: item.Version, UID: string(live.GetUID()), IsImported: true,
		Digests: inventory.Digests{Manifest: o.owner.Digest(item.Content.Object)},
	}
	item.SetPolicy(&imported)
	if o.owner.OwnershipOf(live, imported) == inventory.Foreign {
		return o.Outlet.Error(report.Errorf("%s: %w", imported.ID, report.OwnError(o.owner.ForeignError(live))))
	}
	o.State.Records[imported.ID] = imported
	o.State.Server, o.State.Complete = client.Server(), true
	return nil
}
