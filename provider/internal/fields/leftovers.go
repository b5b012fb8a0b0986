package fields

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// obsoleteDefaults returns the fields that the server has filled in, that nobody would remove, and that contradict
// the manifest as it now is. Blocking is set if the server would refuse the contradiction, and not ignore the edit.
func obsoleteDefaults(
	desired, live *unstructured.Unstructured, owned *fieldpath.Set,
) (_ *fieldpath.Set, blocking bool) {
	obsolete := &fieldpath.Set{}
	addIfUndeclared := func(path value.Path) {
		if leftover := value.At(live.Object, path...); leftover != nil && value.At(desired.Object, path...) == nil {
			walk(leftover, path, func(path value.Path, _ any) { obsolete.Insert(fieldpath.MakePathOrDie(path...)) })
		}
	}
	pod := podSpecPath(desired)
	if pod == nil {
		return obsolete, false
	}
	for _, strategy := range []string{"strategy", "updateStrategy"} {
		if kind := value.Text(desired.Object, "spec", strategy, "type"); kind != "" && kind != "RollingUpdate" {
			addIfUndeclared(value.Path{"spec", strategy, "rollingUpdate"})
		}
	}
	blocking = !obsolete.Empty()

	// The server copies each of these two to the other.
	name, alias := pod.With("serviceAccountName"), pod.With("serviceAccount")
	wasDeclared := owned.Has(fieldpath.MakePathOrDie(name...)) || owned.Has(fieldpath.MakePathOrDie(alias...))
	wanted := cmp.Or(value.Text(desired.Object, name...), value.Text(desired.Object, alias...))
	if wasDeclared && wanted != value.Text(live.Object, name...) && value.Text(desired.Object, name...) == "" {
		addIfUndeclared(name)
		addIfUndeclared(alias)
	}
	return obsolete, blocking
}

// emptiedCollections returns what has to leave the maps and lists of a custom resource that the manifest now
// declares as empty. An apply that removes the last entry leaves a null, which the schema then refuses.
// Later items of a list come first.
func emptiedCollections(desired, live *unstructured.Unstructured, removed *fieldpath.Set) (entries []value.Path) {
	if !isCustom(desired) {
		return nil
	}
	removed.Iterate(func(path fieldpath.Path) {
		declared, _ := locate(desired.Object, path)
		parent := value.At(desired.Object, declared...)
		isEmpty := parent != nil && len(value.Fields(parent))+len(value.Items(parent)) == 0
		entry, exists := locate(live.Object, path[:min(len(declared)+1, len(path))])
		known := slices.ContainsFunc(entries, func(other value.Path) bool { return slices.Equal(other, entry) })
		if !isEmpty || !exists || known {
			return
		}
		liveParent := value.At(live.Object, entry[:len(declared)]...)
		if value.TypeName(liveParent) == value.TypeName(parent) {
			entries = append(entries, entry)
		}
	})
	slices.SortStableFunc(entries, func(a, b value.Path) int {
		first, _ := a[len(a)-1].(int)
		second, _ := b[len(b)-1].(int)
		return cmp.Compare(second, first)
	})
	return entries
}
