package diff

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Field is one place in which two manifests differ. What one of them lacks is nil.
type Field struct {
	Path     value.Path
	From, To any
	// IsEdited marks a field that someone has changed in the cluster. Its value there is not known.
	IsEdited bool
}

// Fields compares two plain manifests, in the order of the paths. Items with names are paired by those, so that a new
// variable does not change each one after it.
func Fields(from, to map[string]any) (found []Field) {
	value.Compare(nil, byName(from), byName(to), func(path value.Path, was, is any) {
		found = append(found, Field{Path: path, From: asList(was), To: asList(is)})
	})
	if len(found) == 0 {
		// The same items in another order.
		value.Compare(nil, from, to, func(path value.Path, was, is any) {
			found = append(found, Field{Path: path, From: was, To: is})
		})
	}
	slices.SortFunc(found, func(a, b Field) int { return cmp.Compare(a.Path.String(), b.Path.String()) })
	return found
}

// itemPrefix starts the key that stands for an item with a name.
const itemPrefix = "name="

// PathText writes a path as in spec.containers[name=app].image.
func (f Field) PathText() string {
	return itemKey.ReplaceAllString(f.Path.String(), "[$1]")
}

var itemKey = regexp.MustCompile(`\["(` + itemPrefix + `[^"\\]*)"\]`)

// byName copies a tree with a map in the place of each list whose items have distinct names.
func byName(tree map[string]any) any {
	return value.Rewrite(tree, func(node any) any {
		named := map[string]any{}
		for _, item := range value.Items(node) {
			if name := value.Text(item, "name"); name != "" {
				named[itemPrefix+name] = item
			}
		}
		if len(named) == 0 || len(named) < len(value.Items(node)) {
			return node
		}
		return named
	})
}

// asList undoes byName.
func asList(tree any) any {
	return value.Rewrite(tree, func(node any) any {
		var items []any
		for _, key := range slices.Sorted(maps.Keys(value.Fields(node))) {
			if item := value.At(node, key); key == itemPrefix+value.Text(item, "name") {
				items = append(items, item)
			}
		}
		if len(items) == 0 {
			return node
		}
		return items
	})
}
