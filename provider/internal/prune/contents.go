package prune

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// contentsRetryLimit outlasts throttling, and a CRD that is deleted beside a Namespace.
// It does not wait for an API that is down.
const contentsRetryLimit = 5 * time.Second

// contentsEvidence finds out what deleting a Namespace or a CRD would take along.
func (p Pruner) contentsEvidence(
	ctx context.Context, container *unstructured.Unstructured,
) (*inventory.ContentsEvidence, error) {
	// Listing every kind would bring a warning for each deprecated one.
	ctx = cluster.WithWarnings(ctx, func(string) {})
	backoff := cluster.NewBackoff(cluster.LongestPause)
	for started := time.Now(); ; cluster.Pause(ctx, backoff) {
		others, err := othersIn(ctx, p.Cluster, container)
		switch {
		case err == nil:
			return &inventory.ContentsEvidence{Others: report.List(others, report.MostNamed)}, nil
		case ctx.Err() != nil:
			return nil, err
		case time.Since(started) < min(p.Waiters.RetryLimit(err), contentsRetryLimit):
			continue
		case cluster.Is(err, cluster.Unreachable), p.Destroying && !isLasting(err):
			// After a destroy there would be no record from which to try again.
			return nil, err
		}
		return &inventory.ContentsEvidence{Unreadable: p.Waiters.Outlet.Secrets.Redact(err.Error())}, nil
	}
}

// isLasting reports whether a later try is unlikely to list a container's contents either: RBAC forbids it,
// a group's API is down, or the CRD serves no version.
func isLasting(err error) bool {
	return cluster.Is(err, cluster.NotPermitted, cluster.MethodNotAllowed, cluster.KindMissing, cluster.WebhookDown) ||
		cluster.IsPartialDiscovery(err)
}

// othersIn names the objects in a container that would stay if it did.
func othersIn(ctx context.Context, c Cluster, container *unstructured.Unstructured) (others []string, err error) {
	list := listNamespace
	if manifest.Identify(container).Is(manifest.CRD) {
		list = listInstances
	}
	contents, err := list(ctx, c, container)
	if err != nil {
		return nil, err
	}
	for _, object := range contents {
		if object.GetDeletionTimestamp() != nil || inventory.IsIncidental(object) {
			continue
		}
		garbage, err := isGarbage(ctx, c, object, 0)
		if err != nil {
			return nil, err
		}
		if !garbage {
			others = append(others, manifest.Identify(object).String())
		}
	}
	slices.Sort(others)
	return others, nil
}

func listInstances(
	ctx context.Context, c Cluster, crd *unstructured.Unstructured,
) ([]*unstructured.Unstructured, error) {
	defined := manifest.DefinedKind(crd)
	kind, err := c.Kind(ctx, manifest.Target{ID: manifest.ID{Group: defined.Group, Kind: defined.Kind}})
	neverServed := value.Text(crd.Object, "status", "acceptedNames", "kind") == ""
	if neverServed && cluster.IsNoKind(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return c.List(ctx, kind, manifest.Target{})
}

func listNamespace(
	ctx context.Context, c Cluster, namespace *unstructured.Unstructured,
) ([]*unstructured.Unstructured, error) {
	kinds, err := c.AllKinds(ctx)
	if err != nil {
		return nil, err
	}
	everything := manifest.Target{ID: manifest.ID{Namespace: namespace.GetName()}}
	lists := make([][]*unstructured.Unstructured, len(kinds))
	var group errgroup.Group
	for i, kind := range kinds {
		if !kind.Namespaced || !kind.Stored || kind.Name == "Event" {
			continue
		}
		group.Go(func() (err error) {
			defer panics.Recover(ctx, &err)
			lists[i], err = c.List(ctx, kind, everything)
			if cluster.Is(err, cluster.KindWithdrawn) && isNoLongerServed(ctx, c, kind) {
				return nil // Its CRD is being deleted beside this Namespace.
			}
			return err
		})
	}
	err = group.Wait()
	return slices.Concat(lists...), err
}

func isNoLongerServed(ctx context.Context, c Cluster, kind cluster.Kind) bool {
	id := manifest.ID{Group: kind.Resource.Group, Kind: kind.Name}
	_, err := c.Kind(ctx, manifest.Target{ID: id, Version: kind.Resource.Version, AnyVersion: true})
	return cluster.IsNoKind(err)
}

// maxOwnerDepth ends a loop of owner references.
const maxOwnerDepth = 8

// isGarbage reports whether all that owns an object is gone or going, so that the garbage collector will take it.
func isGarbage(ctx context.Context, c Cluster, object *unstructured.Unstructured, depth int) (bool, error) {
	references := object.GetOwnerReferences()
	if len(references) == 0 || depth > maxOwnerDepth {
		return false, nil
	}
	for _, reference := range references {
		_, owner, err := await.Fetch(ctx, c, ownerTarget(object, reference))
		if err != nil {
			return false, err
		}
		if owner == nil || owner.GetUID() != reference.UID || owner.GetDeletionTimestamp() != nil {
			continue
		}
		if garbage, err := isGarbage(ctx, c, owner, depth+1); !garbage {
			return false, err
		}
	}
	return true, nil
}
