package inventory

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Holds reports whether deleting a Namespace or CRD would delete the object with an identity.
func Holds(container *unstructured.Unstructured, id manifest.ID) bool {
	if manifest.Identify(container).Is(manifest.Namespace) {
		return id.Namespace == container.GetName()
	}
	return id.Is(manifest.DefinedKind(container))
}

var rootCAConfigMaps = []string{"kube-root-ca.crt", "istio-ca-root-cert", "openshift-service-ca.crt"}

// IsIncidental reports whether the platform adds an object to every Namespace, or it is bookkeeping that holds
// no one's work. Such an object keeps no Namespace.
func IsIncidental(object *unstructured.Unstructured) bool {
	id := manifest.Identify(object)
	if object.GetLabels()[manifest.RecordLabel] != "" && strings.HasPrefix(id.Name, manifest.RecordPrefix) {
		return id.Is(manifest.ConfigMap) || id.Is(manifest.Secret)
	}
	switch id.GroupKind().String() {
	case "ServiceAccount":
		return id.Name == "default"
	case "ConfigMap":
		return slices.Contains(rootCAConfigMaps, id.Name)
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

// IsDefault reports whether an object is one that Kubernetes has put in a Namespace, and no stack has taken since.
func IsDefault(live *unstructured.Unstructured) bool {
	return IsIncidental(live) && markOf(live, manifest.OwnerAnnotation) == ""
}
