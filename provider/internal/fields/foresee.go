package fields

import (
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A dry run of an apply cannot follow a dry run of its handover. So this file works out what the two would leave, and
// that goes to the server as one dry run, which validates it and fills in its defaults.

// Foresee returns a live object as the handover and an apply would leave it, but for the server's defaults.
func (h Handover) Foresee(desired, live *unstructured.Unstructured) *unstructured.Unstructured {
	left := value.Copy(live.Object)
	for path := range h.removed.All() {
		left = without(left, path)
	}
	return &unstructured.Unstructured{Object: value.Fields(merged(desired.Object, left, ownershipOf(managersOf(live))))}
}

// PatchTo returns the JSON patch that turns exactly the version that was read into another object, or nil if they are
// the same.
func PatchTo(live, wanted *unstructured.Unstructured) []byte {
	return replacingPatch(live, wanted.Object)
}

// merged is server-side apply's merge. In place of a schema, managedFields tell what is atomic and what has keys.
func merged(desired, live any, owners ownership) any {
	switch desired := desired.(type) {
	case map[string]any:
		fields := map[string]any{}
		if !owners.isAtomic() {
			maps.Copy(fields, value.Fields(live))
		}
		for key, field := range desired {
			if fields[key] = merged(field, fields[key], owners.field(key)); field == nil {
				delete(fields, key)
			}
		}
		return fields
	case []any:
		if !owners.keys().Empty() {
			return mergedItems(desired, value.Items(live), owners)
		}
	}
	return value.Copy(desired)
}

// mergedItems has the manifest's in its order. Those of others keep their places.
func mergedItems(desired, live []any, owners ownership) []any {
	items, isDeclared := []any{}, map[int]bool{}
	for _, item := range desired {
		element, index := owners.counterpart(item, live)
		isDeclared[index] = true
		items = append(items, merged(item, value.At(live, index), owners.child(element)))
	}
	for index, item := range live {
		if !isDeclared[index] {
			items = slices.Insert(items, min(index, len(items)), item)
		}
	}
	return items
}

// KeepLiveValues gives some fields of a manifest the values that the live object has.
func KeepLiveValues(desired, live *unstructured.Unstructured, paths []value.Path) {
	for _, path := range paths {
		setAt(desired.Object, path, value.Copy(LiveValue(desired, live, path)))
	}
}

// bookkeeping matches the labels and annotations in which a tool keeps track of an object.
var bookkeeping = regexp.MustCompile(`^(kubectl\.kubernetes\.io/last-applied-configuration|` +
	`kapp\.k14s\.io/(app|association|identity|original.*)|deployment\.kubernetes\.io/revision|` +
	`deprecated\.daemonset\.template\.generation)$`)

// WithoutBookkeeping returns a copy of an object less its status, and what tools and the server keep in its metadata.
func WithoutBookkeeping(object *unstructured.Unstructured) map[string]any {
	tree := value.Fields(value.Copy(object.Object))
	delete(tree, "status")
	metadata := value.Fields(tree, "metadata")
	for _, key := range []string{"managedFields", "resourceVersion", "generation", "uid", "creationTimestamp"} {
		delete(metadata, key)
	}
	for _, part := range []string{"labels", "annotations"} {
		maps.DeleteFunc(value.Fields(metadata, part), func(key string, _ any) bool {
			return bookkeeping.MatchString(key) || slices.Contains(marks, key)
		})
		if len(value.Fields(metadata, part)) == 0 {
			delete(metadata, part)
		}
	}
	return tree
}
