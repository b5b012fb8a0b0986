package fields

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// WithoutHeldAddresses returns a copy of a replacement for a Service, less the ports and addresses that the old one
// holds and will give up. A dry run can then tell whether the others are free.
func WithoutHeldAddresses(replacement, old *unstructured.Unstructured) *unstructured.Unstructured {
	if !manifest.Identify(old).Is(manifest.Service) {
		return replacement
	}
	held := heldAddresses(old)
	trial := replacement.DeepCopy()
	for _, path := range addressPaths(replacement) {
		if held.Has(fmt.Sprint(value.At(replacement.Object, path...))) {
			if path[1] == "clusterIPs" {
				path = path[:2]
			}
			setAt(trial.Object, path, nil)
		}
	}
	return trial
}

// SharesAddress reports whether two Services have a node port or a cluster IP in common.
func SharesAddress(service, other *unstructured.Unstructured) bool {
	return heldAddresses(service).Intersection(heldAddresses(other)).Len() > 0
}

func heldAddresses(service *unstructured.Unstructured) sets.Set[string] {
	held := sets.New[string]()
	for _, path := range addressPaths(service) {
		held.Insert(fmt.Sprint(value.At(service.Object, path...)))
	}
	return held.Delete("None")
}

func addressPaths(service *unstructured.Unstructured) []value.Path {
	paths := []value.Path{{"spec", "clusterIP"}, {"spec", "clusterIPs", 0}, {"spec", "healthCheckNodePort"}}
	for i := range value.Items(service.Object, "spec", "ports") {
		paths = append(paths, value.Path{"spec", "ports", i, "nodePort"})
	}
	return slices.DeleteFunc(paths, func(path value.Path) bool { return value.At(service.Object, path...) == nil })
}

// ForRestoring returns a deleted object in the form that creates it again.
func ForRestoring(deleted *unstructured.Unstructured) *unstructured.Unstructured {
	restored := deleted.DeepCopy()
	for _, field := range []string{"uid", "resourceVersion", "creationTimestamp", "generation", "managedFields"} {
		unstructured.RemoveNestedField(restored.Object, "metadata", field)
	}
	return restored
}

// IsBeingRestored reports whether a live object is one that kubewait has created in a deleted one's place,
// and that has yet to get that one's field managers.
func IsBeingRestored(live, deleted *unstructured.Unstructured) bool {
	isOurCreate := func(m manager) bool { return m.entry.Manager == manifest.FieldManager }
	return live.GetUID() != deleted.GetUID() && !WasApplied(live) && slices.ContainsFunc(managersOf(live), isOurCreate)
}

// RestoreManagers returns the JSON patch that gives a restored object the field managers that it had. The server has
// given every field to whoever created it, so that an apply would never remove one.
func RestoreManagers(restored, deleted *unstructured.Unstructured) []byte {
	return handoverPatch(restored, deleted.GetManagedFields(), nil)
}
