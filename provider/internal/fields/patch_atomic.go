package fields

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// MergeAtomicMaps adds to a patch's content the other keys of each map that the server has replaced whole, such as a
// Service's selector. Foreseen is its answer to a dry run of the content, and known has the fields of earlier applies.
// It reports whether the content has changed.
func (p Patcher) MergeAtomicMaps(known []PatchedField, content, live, foreseen *unstructured.Unstructured) bool {
	hasChanged := false
	for leaf := range p.applied(foreseen).Leaves().All() {
		place, isDeclared := locate(content.Object, leaf)
		declared := value.Fields(content.Object, place...)
		others, _ := valueAt(live, leaf)
		if !isDeclared || declared == nil || others == nil {
			continue
		}
		// A key that only an earlier form of this patch had is not someone else's.
		if i := indexOfField(known, spell(leaf)); i >= 0 && known[i].isAsSet(live) {
			others = known[i].Value
		}
		stored, _ := valueAt(foreseen, leaf)
		if hasMore(others, stored) {
			addMissing(declared, value.Fields(others))
			hasChanged = true
		}
	}
	return hasChanged
}

func addMissing(into, from map[string]any) {
	for key, field := range from {
		if _, has := into[key]; !has {
			into[key] = value.Copy(field)
		} else if inner := value.Fields(into, key); inner != nil {
			addMissing(inner, value.Fields(field))
		}
	}
}
