package fields

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// KeepIgnored gives each ignored field its live value, where an apply would otherwise change it: the manifest
// declares it, or it is still ours, or it lies in an atomic value that the manifest declares.
func KeepIgnored(desired, live *unstructured.Unstructured, ignored []value.Query) {
	for _, query := range ignored {
		paths, livePaths := query.Find(desired.Object), query.Find(live.Object)
		sources := livePaths
		if len(livePaths) != len(paths) {
			sources = paths
		}
		for i, path := range paths {
			setAt(desired.Object, path, value.Plain(value.At(live.Object, sources[i]...)))
		}
		if len(livePaths) > len(paths) {
			keepUndeclared(desired, live, livePaths)
		}
	}
}

func keepUndeclared(desired, live *unstructured.Unstructured, paths []value.Path) {
	owners := ownershipOf(managersOf(live))
	for _, path := range paths {
		if value.At(desired.Object, path...) != nil || !sameItems(desired.Object, live.Object, path) {
			continue
		}
		if !owners.at(live.Object, path).ours.isEmpty() || inDeclaredAtomic(desired, live, path, owners) {
			setAt(desired.Object, path, value.Plain(value.At(live.Object, path...)))
		}
	}
}

func inDeclaredAtomic(desired, live *unstructured.Unstructured, path value.Path, owners ownership) bool {
	for length := 1; length < len(path) && value.At(desired.Object, path[:length]...) != nil; length++ {
		if parent := owners.at(live.Object, path[:length]); parent.ours.isWhole() || parent.theirs.isWhole() {
			return true
		}
	}
	return false
}

// sameItems reports whether each index in a path leads to an item of the same name in two trees.
func sameItems(a, b any, path value.Path) bool {
	for _, step := range path {
		a, b = value.At(a, step), value.At(b, step)
		if _, isIndex := step.(int); isIndex && (a == nil || value.Text(a, "name") != value.Text(b, "name")) {
			return false
		}
	}
	return true
}

// setAt sets a value, and makes the maps that lead to it. Nil removes a map's key, and leaves a list's item as it is.
func setAt(tree any, path value.Path, replacement any) {
	parentPath, last := path[:len(path)-1], path[len(path)-1]
	if _, inMap := last.(string); inMap && replacement != nil && value.At(tree, parentPath...) == nil {
		setAt(tree, parentPath, map[string]any{})
	}
	switch parent := value.At(tree, parentPath...).(type) {
	case map[string]any:
		if replacement == nil {
			delete(parent, last.(string))
		} else {
			parent[last.(string)] = replacement
		}
	case []any:
		if replacement != nil {
			parent[last.(int)] = replacement
		}
	}
}
