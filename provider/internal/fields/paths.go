package fields

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// bestElement finds the element of a field set that stands for an item of a list. A key may hold defaults that
// the item leaves out, such as a port's protocol, so the key that agrees on the most fields wins.
func bestElement(set *fieldpath.Set, item any) (best fieldpath.PathElement, found bool) {
	bestScore := 0
	consider := func(element fieldpath.PathElement) {
		if score := agreement(element, item); score > bestScore {
			best, bestScore = element, score
		}
	}
	set.Members.Iterate(consider)
	set.Children.Iterate(consider)
	return best, bestScore > 0
}

// agreement counts the fields of an element's key that an item states. It is 0 if the item is another one.
func agreement(element fieldpath.PathElement, item any) (stated int) {
	if element.Value != nil && sameScalar((*element.Value).Unstructured(), item) {
		return 1
	}
	if element.Key == nil {
		return 0
	}
	for _, key := range *element.Key {
		switch have := value.At(item, key.Name); {
		case have == nil:
		case sameScalar(key.Value.Unstructured(), have):
			stated++
		default:
			return 0
		}
	}
	return stated
}

// sameScalar compares two values whose numbers may have different Go types.
func sameScalar(a, b any) bool { return fmt.Sprint(a) == fmt.Sprint(b) }

// indexOf returns the place in a list of the item that an element stands for, or -1.
func indexOf(items []any, element fieldpath.PathElement) int {
	if element.Index != nil && *element.Index < len(items) {
		return *element.Index
	}
	index, bestScore := -1, 0
	for i, item := range items {
		if score := agreement(element, item); score > bestScore {
			index, bestScore = i, score
		}
	}
	return index
}

// locate follows a path of a field set into a tree. Where the tree lacks part of it, it returns the start
// that the tree has.
func locate(tree any, path fieldpath.Path) (found value.Path, whole bool) {
	for _, element := range path {
		var step any
		if element.FieldName != nil {
			if _, has := value.Fields(tree)[*element.FieldName]; !has {
				return found, false
			}
			step = *element.FieldName
		} else {
			index := indexOf(value.Items(tree), element)
			if index < 0 {
				return found, false
			}
			step = index
		}
		found = append(found, step)
		tree = value.At(tree, step)
	}
	return found, true
}

// undeclared returns the members of a field set that a tree does not have.
func undeclared(set *fieldpath.Set, tree any) *fieldpath.Set {
	missing := &fieldpath.Set{}
	set.Iterate(func(path fieldpath.Path) {
		if _, whole := locate(tree, path); !whole {
			missing.Insert(path)
		}
	})
	return missing
}

// walk calls visit for each value in a tree, parents first. It may change what lies under the value that it is given.
func walk(tree any, path value.Path, visit func(value.Path, any)) {
	visit(path, tree)
	switch tree := tree.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(tree)) {
			walk(tree[key], path.With(key), visit)
		}
	case []any:
		for i, item := range tree {
			walk(item, path.With(i), visit)
		}
	}
}

// podSpecPath returns where a built-in workload has the spec of its Pods, or nil.
func podSpecPath(object *unstructured.Unstructured) value.Path {
	if isCustom(object) {
		return nil
	}
	for _, path := range []value.Path{
		{"spec", "template", "spec"}, {"spec", "jobTemplate", "spec", "template", "spec"},
		{"template", "spec"}, {"spec"},
	} {
		if value.Items(object.Object, path.With("containers")...) != nil {
			return path
		}
	}
	return nil
}

func isCustom(object *unstructured.Unstructured) bool {
	return !manifest.IsBuiltIn(object.GroupVersionKind().Group)
}
