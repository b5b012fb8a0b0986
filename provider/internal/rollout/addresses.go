package rollout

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
func (r *run) withAddressHolder(
	ctx context.Context, at placement, refused *unstructured.Unstructured, err error,
) error {
	if !cluster.Is(err, cluster.AlreadyAllocated) {
		return err
	}
	services, listErr := r.cluster.List(ctx, at.kind, manifest.Target{})
	if listErr != nil {
		services, _ = r.cluster.List(ctx, at.kind, manifest.Target{ID: manifest.ID{Namespace: at.id.Namespace}})
	}
	for _, service := range services {
		holder := manifest.Identify(service)
		if holder == at.id || !fields.SharesAddress(refused, service) {
			continue
		}
		r.outlet.Secrets.Public().Add(holder.Phrases()...)
		if _, isOurs := r.ledger.Get(holder); isOurs {
			return fmt.Errorf("%w; %s has it, and gives it up only when it is changed or, last of all, pruned: "+
				"do that in an `up` of its own", err, holder)
		}
		return fmt.Errorf("%w; %s has it", err, holder)
	}
	return err
}
