package fields

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// fieldSet is a FieldsV1 tree. Nil means that nothing at or below this point is ours.
type fieldSet = map[string]any

// appliedFields returns the fields that kubewait's apply owns.
func appliedFields(live *unstructured.Unstructured) fieldSet {
	for _, entry := range value.Items(live.Object, "metadata", "managedFields") {
		isApply := value.Text(entry, "operation") == string(metav1.ManagedFieldsOperationApply)
		if isApply && value.Text(entry, "manager") == manifest.FieldManager {
			return value.Fields(entry, "fieldsV1")
		}
	}
	return nil
}

// WasApplied reports whether kubewait has ever applied a live object.
func WasApplied(live *unstructured.Unstructured) bool { return appliedFields(live) != nil }

// IsAutoscaled reports whether a controller, and not a person, sets the replicas.
func IsAutoscaled(live *unstructured.Unstructured) bool {
	return slices.ContainsFunc(live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Subresource == "scale" && !strings.HasPrefix(entry.Manager, "kubectl")
	})
}
