package rollout

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// whyKeep says why deleting a Namespace or a CRD would take along more than is ours, or "".
func (t *task) whyKeep(ctx context.Context, live *unstructured.Unstructured) (string, error) {
	id := manifest.Identify(live)
	if !id.IsContainer() {
		return "", nil
	}
	holds := func(other manifest.ID) bool { return other.Is(manifest.DefinedKind(live)) }
	if id.Is(manifest.Namespace) {
		holds = func(other manifest.ID) bool { return other.Namespace == id.Name }
		if id.Name == metav1.NamespaceDefault || strings.HasPrefix(id.Name, "kube-") {
			return "it belongs to Kubernetes", nil
		}
	}
	for _, item := range t.items {
		if record, _ := t.ledger.get(item.ID); holds(record.ID) {
			return "it holds " + record.String() + ", which is still declared", nil
		}
	}
	if t.Program.Declares(holds) {
		return "another resource declares an object in it", nil
	}

	// Listing every kind would bring a warning for each deprecated one.
	others, err := t.checkContents(cluster.WithWarnings(ctx, func(string) {}), live)
	switch {
	case err != nil && (ctx.Err() != nil || cluster.IsUnreachable(err)):
		return "", err
	case err != nil:
		return "its contents cannot be checked: " + t.Redactor.Redact(err.Error()), nil
	case len(others) > 0:
		return "it holds " + firstOf(others, namedInReport) + ", retained or made by someone else", nil
	}
	return "", nil
}

// guardPatience outlasts throttling, and a CRD that is deleted beside a Namespace. It does not wait for an API that is down.
const guardPatience = 5 * time.Second

func (t *task) checkContents(ctx context.Context, container *unstructured.Unstructured) ([]string, error) {
	var backoff cluster.Backoff
	for started := time.Now(); ; backoff.Pause(ctx) {
		others, err := t.othersIn(ctx, container)
		if err == nil || ctx.Err() != nil || time.Since(started) >= min(t.patience(err), guardPatience) {
			return others, err
		}
	}
}

func (t *task) othersIn(ctx context.Context, container *unstructured.Unstructured) (others []string, err error) {
	contents, err := t.contents(ctx, container)
	if err != nil {
		return nil, err
	}
	for _, object := range contents {
		if object.GetDeletionTimestamp() != nil || isIncidental(object) {
			continue
		}
		leftover, err := t.isLeftover(ctx, object, 0)
		if err != nil {
			return nil, err
		}
		if !leftover {
			others = append(others, manifest.Identify(object).String())
		}
	}
	slices.Sort(others)
	return others, nil
}

func (t *task) contents(ctx context.Context, container *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	if manifest.Identify(container).Is(manifest.CRD) {
		defined := manifest.DefinedKind(container)
		kind, err := t.Cluster.Kind(ctx, manifest.Target{ID: manifest.ID{Group: defined.Group, Kind: defined.Kind}})
		if cluster.IsNoKind(err) && len(value.Text(container.Object, "status", "acceptedNames", "kind")) == 0 {
			return nil, nil // It was never served, so it has no instances.
		} else if err != nil {
			return nil, err
		}
		return t.Cluster.List(ctx, kind, manifest.Target{})
	}
	kinds, err := t.Cluster.AllKinds(ctx)
	if err != nil {
		return nil, err
	}
	lists := make([][]*unstructured.Unstructured, len(kinds))
	var group errgroup.Group
	for i, kind := range kinds {
		if kind.Namespaced && kind.Stored && kind.Name != "Event" {
			group.Go(func() (err error) {
				defer recoverAs(&err)
				lists[i], err = t.Cluster.List(ctx, kind, manifest.Target{ID: manifest.ID{Namespace: container.GetName()}})
				if cluster.IsKindWithdrawn(err) {
					return nil // Its CRD is being deleted beside this Namespace.
				}
				return err
			})
		}
	}
	err = group.Wait()
	return slices.Concat(lists...), err
}

// isIncidental is true for what the platform adds to every Namespace, and for bookkeeping that holds no one's work.
func isIncidental(object *unstructured.Unstructured) bool {
	switch id := manifest.Identify(object); id.GroupKind().String() {
	case "ServiceAccount":
		return id.Name == "default"
	case "ConfigMap":
		return slices.Contains([]string{"kube-root-ca.crt", "istio-ca-root-cert", "openshift-service-ca.crt"}, id.Name)
	case "Secret":
		return strings.HasPrefix(id.Name, "default-token-")
	case "Endpoints":
		return slices.ContainsFunc(object.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
			return entry.Manager == "kube-controller-manager"
		})
	case "Lease.coordination.k8s.io":
		return true
	}
	return false
}

// maxOwnerDepth ends a loop of owner references.
const maxOwnerDepth = 8

// isLeftover reports whether all that owns an object is gone or going, so that the garbage collector will take it anyway.
func (t *task) isLeftover(ctx context.Context, object *unstructured.Unstructured, depth int) (bool, error) {
	references := object.GetOwnerReferences()
	if len(references) == 0 || depth > maxOwnerDepth {
		return false, nil
	}
	for _, reference := range references {
		version, err := schema.ParseGroupVersion(reference.APIVersion)
		if err != nil {
			return false, fmt.Errorf("an owner of %s: %w", manifest.Identify(object), err)
		}
		id := manifest.ID{Group: version.Group, Kind: reference.Kind, Namespace: object.GetNamespace(), Name: reference.Name}
		_, owner, err := t.fetch(ctx, manifest.Target{ID: id, Version: version.Version, AnyVersion: true})
		if err != nil {
			return false, err
		}
		if owner == nil || owner.GetUID() != reference.UID {
			continue
		}
		if leftover, err := t.isLeftover(ctx, owner, depth+1); !leftover && owner.GetDeletionTimestamp() == nil {
			return false, err
		}
	}
	return true, nil
}
