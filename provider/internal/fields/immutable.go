package fields

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// immutableFields lists, for built-in kinds, the fields that the server does not let an update change. The server has
// the last word: this only lets a preview with no cluster say so.
var immutableFields = map[string]string{
	"ClusterRoleBinding": "roleRef",
	"RoleBinding":        "roleRef",
	"DaemonSet":          "spec.selector",
	"Deployment":         "spec.selector",
	"ReplicaSet":         "spec.selector",
	"StatefulSet":        "spec.selector spec.serviceName spec.volumeClaimTemplates spec.podManagementPolicy",
	"Job":                "spec.selector spec.template spec.completionMode spec.podFailurePolicy",
	"Service":            "spec.clusterIP spec.loadBalancerClass",
	"Secret":             "type",
	"IngressClass":       "spec.controller",
	"PriorityClass":      "value preemptionPolicy",
	"RuntimeClass":       "handler",
	"StorageClass":       "provisioner parameters reclaimPolicy volumeBindingMode",
	"PersistentVolume":   "spec.csi spec.hostPath spec.local spec.nfs spec.volumeMode spec.nodeAffinity",
	"PersistentVolumeClaim": "spec.accessModes spec.storageClassName spec.selector spec.volumeMode spec.volumeName " +
		"spec.dataSource spec.dataSourceRef",
}

// IsImmutable reports whether a field of an object, as it was last applied, is known not to take another value.
func IsImmutable(applied *unstructured.Unstructured, path value.Path) bool {
	id := manifest.Identify(applied)
	if !manifest.IsBuiltIn(id.Group) {
		return false
	}
	fields := immutableFields[id.Kind]
	if applied.Object["immutable"] == true {
		fields += " data stringData binaryData immutable"
	}
	text := path.String()
	return slices.ContainsFunc(strings.Fields(fields), func(field string) bool {
		return text == field || strings.HasPrefix(text, field+".") || strings.HasPrefix(text, field+"[")
	})
}

// LiveValue returns what a live object has at a path into its manifest. An item of a list is found by its keys, since
// others may have added items before it.
func LiveValue(desired, live *unstructured.Unstructured, path value.Path) any {
	owners, current := ownershipOf(managersOf(live)), any(live.Object)
	for i, step := range path {
		if name, isField := step.(string); isField {
			owners, current = owners.field(name), value.At(current, name)
			continue
		}
		element, isKeyed := bestElement(owners.keys(), value.At(desired.Object, path[:i+1]...))
		if isKeyed {
			step = indexOf(value.Items(current), element)
		}
		owners, current = owners.child(element), value.At(current, step)
	}
	return current
}
