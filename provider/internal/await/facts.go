package await

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// factsOf returns a factFinder that asks the cluster, and knows the Pods of one workload.
func (w *Waiter) factsOf(ctx context.Context, definition ready.Definition, known knownPods) factFinder {
	return func(kind cluster.Kind, object *unstructured.Unstructured) ready.Facts {
		facts := ready.Facts{
			BuiltIn:           manifest.IsBuiltIn(kind.Resource.Group),
			StatusSubresource: kind.StatusSubresource,
			Definition:        definition,
			BindsLate:         w.whyBindsLate(ctx, object),
			Followed:          w.followed(ctx, object),
		}
		if object.GetUID() == known.owner {
			facts.Pods = w.currentPods(ctx, object, known.pods)
			facts.OtherPods = otherPods(object, known.pods, facts.Pods)
			facts.PodRefusal = known.refusal
		}
		return facts
	}
}

// definitionFor returns what the CRD says of a wait's objects, if it has a say in their verdict.
func (w *Waiter) definitionFor(
	ctx context.Context, wait plan.Wait, snapshot cluster.Snapshot,
) (ready.Definition, error) {
	switch {
	case wait.Definition != nil:
		return *wait.Definition, nil
	case wait.Absent || manifest.IsBuiltIn(snapshot.Kind.Resource.Group),
		!slices.ContainsFunc(snapshot.Objects, wait.Check.NeedsDefinition):
		return ready.Definition{}, nil
	}
	var definition ready.Definition
	err := w.Retry(ctx, func() (err error) {
		definition, err = w.Definitions.of(ctx, w.Cluster, snapshot.Kind)
		return err
	})
	return definition, err
}

// whyBindsLate says why a claim may stay unbound until a Pod uses it. It is "" for any other object.
func (w *Waiter) whyBindsLate(ctx context.Context, claim *unstructured.Unstructured) string {
	name := value.Text(claim.Object, "spec", "storageClassName")
	isBound := value.Text(claim.Object, "status", "phase") == "Bound"
	if name == "" || isBound || !manifest.Identify(claim).Is(manifest.Claim) {
		return ""
	}
	id := manifest.ID{Group: manifest.StorageClass.Group, Kind: manifest.StorageClass.Kind, Name: name}
	_, class, err := Fetch(ctx, w.Cluster, id.V1())
	switch {
	case cluster.Is(err, cluster.NotPermitted):
		// Waiting could deadlock, and a consumer cannot become ready without the claim anyway.
		return "its StorageClass cannot be read, and may bind it only for a Pod"
	case class != nil && value.Text(class.Object, "volumeBindingMode") == "WaitForFirstConsumer":
		return "binds when a Pod uses it"
	}
	return ""
}

// followed returns the object that holds a part of another's spec. It is nil if there is none, or it cannot be read.
func (w *Waiter) followed(ctx context.Context, object *unstructured.Unstructured) *unstructured.Unstructured {
	kind, name, isAny := ready.Followed(object)
	if !isAny {
		return nil
	}
	id := manifest.ID{Group: kind.Group, Kind: kind.Kind, Namespace: object.GetNamespace(), Name: name}
	_, followed, _ := Fetch(ctx, w.Cluster, manifest.Target{ID: id, Version: kind.Version})
	return followed
}
