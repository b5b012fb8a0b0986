package apply

import (
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// withHolder adds to a refusal which object may hold what the refused one asks for. It passes any other error on.
func (a *Applier) withHolder(
	ctx context.Context, d *Declaration, at placement, refused *unstructured.Unstructured, err error,
) error {
	switch cluster.Classify(err) {
	case cluster.AlreadyAllocated:
		return a.withAddressHolder(ctx, at, refused, err)
	case cluster.Denied, cluster.QuotaExceeded:
		return a.withUndeclaredHolder(d, err)
	}
	return err
}

// withUndeclaredHolder is for a rename that admission refuses, as when it allows one Ingress for a host.
func (a *Applier) withUndeclaredHolder(d *Declaration, refusal error) error {
	var named, others []string
	for _, record := range a.Before.Sorted() {
		isGone := record.Missing || record.Released || record.Transient
		if isGone || !record.Is(d.Item.ID.GroupKind()) || d.isInSet(record.ID) {
			continue
		}
		others = append(others, record.String())
		if strings.Contains(refusal.Error(), record.Name) && !strings.Contains(d.Item.ID.Name, record.Name) {
			named = append(named, record.String())
		}
	}
	if len(named) > 0 {
		others = named
	}
	if len(others) == 0 {
		return refusal
	}
	return fmt.Errorf("%w; the set's own %s may be in the way: what is no longer declared is pruned last of all, "+
		"so remove it in an `up` of its own, and then add this one", refusal, report.List(others, report.MostNamed))
}

// withAddressHolder adds to the refusal of a Service which other Service has its port or address, which the server
// does not say.
func (a *Applier) withAddressHolder(
	ctx context.Context, at placement, refused *unstructured.Unstructured, err error,
) error {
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
