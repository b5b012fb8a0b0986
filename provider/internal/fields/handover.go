package fields

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Server-side apply removes a field only if it is ours and nobody else's. A Handover makes that true of each field
// that has to go, by rewriting managedFields before the apply.

// Handover is what must be done to a live object, so that an apply leaves it as declared.
type Handover struct {
	// Patch is a JSON patch for exactly the version that was read, or nil if the apply needs none.
	Patch []byte
	// Essential is set when the server would refuse the apply without the patch, so that a dry run says nothing.
	Essential bool
	// taken are the earlier deployers' fields that the manifest lacks.
	taken *fieldpath.Set
}

// deployers matches the field managers of the tools that apply whole manifests.
var deployers = regexp.MustCompile(`^(kubectl|kubectl-(client-side-apply|create|replace|last-applied)|helm|` +
	`(helm|kustomize)-controller|argocd-(application-)?controller|pulumi-(resource-)?kubernetes.*|kapp|kpt|nelm|` +
	`Terraform|terraform-provider-.*|HashiCorp|skaffold|tanka|fleetagent)$`)

// PlanHandover works out the handover for an apply. Adopting takes all the fields of the earlier deployers.
func PlanHandover(desired, live *unstructured.Unstructured, adopting bool) Handover {
	managers := managersOf(live)
	ours := manager{owned: &fieldpath.Set{}, entry: metav1.ManagedFieldsEntry{
		Manager: manifest.FieldManager, Operation: metav1.ManagedFieldsOperationApply,
		APIVersion: live.GetAPIVersion(), FieldsType: "FieldsV1",
	}}
	if i := slices.IndexFunc(managers, manager.isOurs); i >= 0 {
		ours = managers[i]
		managers = slices.Delete(managers, i, i+1)
	}
	// The paths of one version mean nothing in another.
	sameVersion := func(m manager) bool {
		return m.entry.Subresource == "" && m.entry.APIVersion == ours.entry.APIVersion
	}

	deployed := &fieldpath.Set{}
	for _, m := range managers {
		if adopting && sameVersion(m) && deployers.MatchString(m.entry.Manager) {
			deployed = deployed.Union(m.owned)
		}
	}
	// Left out of an adopted manifest, the replicas stay as they are.
	deployed = deployed.Difference(fieldpath.NewSet(fieldpath.MakePathOrDie(replicas...)))
	handover := Handover{taken: undeclared(deployed, desired.Object)}

	owned := ours.owned.Union(deployed)
	removed := &fieldpath.Set{}
	if ours.entry.APIVersion == desired.GetAPIVersion() {
		obsolete, blocking := obsoleteDefaults(desired, live, owned)
		handover.Essential = blocking
		removed = undeclared(owned, desired.Object).Union(obsolete)
		owned = owned.Union(obsolete)
	}

	changed := !owned.Equals(ours.owned)
	entries := []metav1.ManagedFieldsEntry{ours.with(owned)}
	for _, m := range managers {
		left := m.owned
		if sameVersion(m) {
			left = left.RecursiveDifference(removed)
			if adopting && deployers.MatchString(m.entry.Manager) {
				left = left.Difference(deployed)
			}
		}
		changed = changed || !left.Equals(m.owned)
		if !left.Empty() {
			entries = append(entries, m.with(left))
		}
	}

	emptied := emptiedCollections(desired, live, removed)
	handover.Essential = handover.Essential || len(emptied) > 0
	if changed || len(emptied) > 0 {
		handover.Patch = handoverPatch(live, entries, emptied)
	}
	return handover
}

// with returns the manager's entry with other fields.
func (m manager) with(owned *fieldpath.Set) metav1.ManagedFieldsEntry {
	// A set that was read from JSON can be written as JSON.
	encoded, _ := owned.ToJSON()
	m.entry.FieldsV1 = metav1.NewFieldsV1(string(encoded))
	return m.entry
}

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

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

func handoverPatch(live *unstructured.Unstructured, entries []metav1.ManagedFieldsEntry, remove []value.Path) []byte {
	operations := []map[string]any{
		// A `replace` makes a stale version a conflict, where a `test` would make it an invalid request.
		{"op": "replace", "path": "/metadata/resourceVersion", "value": live.GetResourceVersion()},
		{"op": "add", "path": "/metadata/managedFields", "value": entries},
	}
	for _, path := range remove {
		pointer := ""
		for _, step := range path {
			pointer += "/" + pointerEscapes.Replace(fmt.Sprint(step))
		}
		operations = append(operations, map[string]any{"op": "remove", "path": pointer})
	}
	// These are strings and API types, which always encode.
	patch, _ := json.Marshal(operations)
	return patch
}

var lastApplied = value.Path{"metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration"}

// Erased names the earlier deployers' fields that an adoption has removed, or put back to their defaults.
func (h Handover) Erased(before, after *unstructured.Unstructured) []string {
	names := sets.New[string]()
	h.taken.Iterate(func(path fieldpath.Path) {
		was, existed := locate(before.Object, path)
		is, exists := locate(after.Object, path)
		switch {
		case !existed || slices.Equal(was, lastApplied):
		case !exists:
			names.Insert(was[:len(is)+1].String())
		case isScalar(value.At(before.Object, was...)) &&
			!sameScalar(value.At(before.Object, was...), value.At(after.Object, is...)):
			names.Insert(was.String())
		}
	})
	return sets.List(names)
}

func isScalar(node any) bool {
	return node != nil && value.Fields(node) == nil && value.Items(node) == nil
}
