package fields

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

var replicas = value.Path{"spec", "replicas"}

// IsReplicas reports whether the field is a workload's replica count.
func (d Drift) IsReplicas() bool { return slices.Equal(d.Path, replicas) }

// IsAutoscaled reports whether a controller, and not a person, sets the replicas.
func IsAutoscaled(live *unstructured.Unstructured) bool {
	return slices.ContainsFunc(live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Subresource == "scale" && !strings.HasPrefix(entry.Manager, "kubectl")
	})
}

// ResetsReplicas reports whether applying desired would put the replica count back to its default:
// it leaves the field out, and the field is still ours.
func ResetsReplicas(desired, live *unstructured.Unstructured) bool {
	if HasReplicas(desired) || !HasReplicas(live) {
		return false
	}
	return !ownershipOf(managersOf(live)).at(live.Object, replicas).ours.isEmpty()
}

// KeepReplicas gives desired the live replica count. It then stays ours until an autoscaler first changes it.
func KeepReplicas(desired, live *unstructured.Unstructured) {
	if spec := value.Fields(desired.Object, "spec"); spec != nil {
		spec["replicas"] = value.At(live.Object, replicas...)
	}
}

// Scales reports whether an object is an autoscaler of a workload: a HorizontalPodAutoscaler, or anything else with
// a scaleTargetRef, such as KEDA's ScaledObject, in which the kind may be left out.
func Scales(autoscaler *unstructured.Unstructured, workload manifest.ID) bool {
	target := value.Fields(autoscaler.Object, "spec", "scaleTargetRef")
	return autoscaler.GetNamespace() == workload.Namespace && value.Text(target, "name") == workload.Name &&
		cmp.Or(value.Text(target, "kind"), "Deployment") == workload.Kind
}

// HasReplicas reports whether an object sets a replica count.
func HasReplicas(object *unstructured.Unstructured) bool {
	return value.At(object.Object, replicas...) != nil
}
