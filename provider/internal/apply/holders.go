package apply

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// withAddressHolder adds to the refusal of a Service which other Service has its port or address, which the server
// does not say. It passes any other error on.
func (a *Applier) withAddressHolder(
	ctx context.Context, at placement, refused *unstructured.Unstructured, err error,
) error {
	if !cluster.Is(err, cluster.AlreadyAllocated) {
		return err
	}
	services, listErr := a.Cluster.List(ctx, at.kind, manifest.Target{})
	if listErr != nil {
		services, _ = a.Cluster.List(ctx, at.kind, manifest.Target{ID: manifest.ID{Namespace: at.id.Namespace}})
	}
	for _, service := range services {
		holder := manifest.Identify(service)
		if holder == at.id || !fields.SharesAddress(refused, service) {
			continue
		}
		a.Outlet.Secrets.Public().Add(holder.Phrases()...)
		if _, isOurs := a.Ledger.Get(holder); isOurs {
			return fmt.Errorf("%w; %s has it, and gives it up only when it is changed or, last of all, pruned: "+
				"do that in an `up` of its own", err, holder)
		}
		return fmt.Errorf("%w; %s has it", err, holder)
	}
	return err
}
