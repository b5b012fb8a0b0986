package fields

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// KeepIgnored gives each ignored field its live value. Leaving out a field that is still ours would reset it.
func KeepIgnored(desired, live *unstructured.Unstructured, ignored []value.Query) {
	for _, field := range ignored {
		paths, livePaths := field.Find(desired.Object), field.Find(live.Object)
		if len(livePaths) != len(paths) {
			livePaths = paths
		}
		for i, path := range paths {
			replaceAt(desired.Object, path, value.Plain(value.At(live.Object, livePaths[i]...)))
		}
	}
}

// replaceAt sets a value that exists. Nil removes a map's key, and leaves a list's item as it is.
func replaceAt(tree any, path value.Path, replacement any) {
	last := path[len(path)-1]
	switch parent := value.At(tree, path[:len(path)-1]...).(type) {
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
