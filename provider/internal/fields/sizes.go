package fields

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

var (
	claimTemplates = value.Path{"spec", "volumeClaimTemplates"}
	storageRequest = value.Path{"spec", "resources", "requests", "storage"}
)

// Sizes are storage requests, by the name of their claim template.
type Sizes map[string]resource.Quantity

// SizesOf returns those of a StatefulSet. Any other object has none.
func SizesOf(object *unstructured.Unstructured) Sizes {
	found := Sizes{}
	if object.GroupVersionKind().GroupKind() == (schema.GroupKind{Group: "apps", Kind: "StatefulSet"}) {
		for _, template := range value.Items(object.Object, claimTemplates...) {
			found[value.Text(template, "metadata", "name")] = SizeOf(template)
		}
	}
	return found
}

// SizeOf is zero for a claim with no valid one, which the server refuses.
func SizeOf(claim any) resource.Quantity {
	size, _ := resource.ParseQuantity(value.AsText(value.At(claim, storageRequest...)))
	return size
}

// SetIn returns a copy of a StatefulSet that has them.
func (s Sizes) SetIn(statefulSet *unstructured.Unstructured) *unstructured.Unstructured {
	changed := statefulSet.DeepCopy()
	for _, template := range value.Items(changed.Object, claimTemplates...) {
		size, isKnown := s[value.Text(template, "metadata", "name")]
		if requests := value.Fields(template, storageRequest[:3]...); isKnown && requests != nil {
			requests["storage"] = size.String()
		}
	}
	return changed
}

// IsGrowth reports whether an edit between two manifests asks a claim template for more storage.
func IsGrowth(before, after *unstructured.Unstructured, path value.Path) bool {
	depth := len(claimTemplates) + 1
	if len(path) < depth || !path.HasPrefix(claimTemplates) || !slices.Equal(path[depth:], storageRequest) {
		return false
	}
	name := value.Text(after.Object, path[:depth].With("metadata", "name")...)
	was, existed := SizesOf(before)[name]
	return existed && was.Cmp(SizesOf(after)[name]) < 0
}
