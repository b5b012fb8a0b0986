package chart

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// ValueDigests has one for each value of a release, by its path.
type ValueDigests map[string]string

// DigestValues takes marked values. One that is unknown gets "", which is no digest.
func DigestValues(values any) ValueDigests {
	digests := ValueDigests{}
	var add func(value.Path, any)
	add = func(path value.Path, node any) {
		node, _ = value.Peel(node)
		for key, field := range value.Fields(node) {
			add(path.With(key), field)
		}
		for i, item := range value.Items(node) {
			add(path.With(i), item)
		}
		switch isLeaf := len(value.Fields(node))+len(value.Items(node)) == 0; {
		case value.IsUnknown(node):
			digests[path.String()] = ""
		case isLeaf && len(path) > 0:
			digests[path.String()] = download.Digest(encodeTree(map[string]any{"": node}))[:12]
		}
	}
	add(nil, values)
	return digests
}

// ChangesTo lists the paths of the values that are known to differ, and of those that are not known.
func (before ValueDigests) ChangesTo(after ValueDigests) (changed, unknown []value.Path) {
	for _, text := range slices.Sorted(maps.Keys(after)) {
		if after[text] == "" {
			unknown = append(unknown, value.ParsePath(text))
		}
	}
	for _, text := range sets.List(sets.KeySet(before).Union(sets.KeySet(after))) {
		path := value.ParsePath(text)
		if before[text] != after[text] && !slices.ContainsFunc(unknown, path.HasPrefix) {
			changed = append(changed, path)
		}
	}
	return changed, unknown
}
