package fields

import (
	"encoding/json"
	"fmt"
	"reflect"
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

// Handover is what must be done to a live object before an apply, so that the apply leaves it as declared.
// Server-side apply removes or changes a field only if it is ours and nobody else's. A handover makes that true
// of each field that has to go or change, by rewriting managedFields.
type Handover struct {
	// Patch is a JSON patch for exactly the version that was read, or nil if the apply needs none.
	Patch []byte
	// Essential is set when the server would refuse the apply without the patch, so that a dry run says nothing.
	Essential bool
	// removed are all the fields that the apply will remove. Taken are those of them that were an earlier deployer's.
	removed, taken *fieldpath.Set
}

// Takeover says which fields of others a handover takes, beside those that must go or change.
type Takeover struct {
	// Adopts takes all those of the earlier deployers.
	Adopts bool
	// Imported, unless it is nil, is a manifest that was made from the object. Its fields are taken from anyone.
	Imported *unstructured.Unstructured
}

// deployers matches the field managers of the tools that apply whole manifests.
var deployers = regexp.MustCompile(`^(kubectl|kubectl-(client-side-apply|create|replace|last-applied)|helm|` +
	`(helm|kustomize)-controller|argocd-(application-)?controller|pulumi-(resource-)?kubernetes.*|kapp|kpt|nelm|` +
	`Terraform|terraform-provider-.*|HashiCorp|skaffold|tanka|fleetagent)$`)

// PlanHandover works out the handover for an apply.
func PlanHandover(desired, live *unstructured.Unstructured, takeover Takeover) Handover {
	ours, others := splitManagers(live)
	deployed := &fieldpath.Set{}
	if takeover.Adopts {
		deployed = deployedFields(others, ours.entry.APIVersion)
	}
	deployed = deployed.Union(unclaimedFields(others, ours.entry.APIVersion))
	if takeover.Imported != nil {
		authored := authoredFields(others, ours.entry.APIVersion)
		deployed = deployed.Union(authored.Difference(undeclared(authored, takeover.Imported.Object)))
	}
	wasRetained := slices.ContainsFunc(others, manager.isRetained)
	others = slices.DeleteFunc(others, manager.isRetained)
	handover := Handover{taken: undeclared(deployed, desired.Object)}

	owned := ours.owned.Union(deployed)
	removed, changed := &fieldpath.Set{}, &fieldpath.Set{}
	// The paths of one version mean nothing in another.
	if ours.entry.APIVersion == desired.GetAPIVersion() {
		obsolete, blocking := obsoleteDefaults(desired, live, owned)
		handover.Essential = blocking
		for _, exclusion := range FindExclusions(desired, live) {
			obsolete.Insert(exclusion.place)
			handover.Essential = true
		}
		removed = undeclared(owned, desired.Object).Union(obsolete)
		owned = owned.Union(obsolete)
		if len(others) > 0 {
			changed = changedLeaves(owned, desired, live)
		}
	}

	if stack := RetainedBy(live); stack != "" {
		// The apply drops this as it adds the marks. If it is refused, the object is still its stack's.
		owned.Insert(fieldpath.MakePathOrDie(retainedField, stack))
	}
	needed := !owned.Equals(ours.owned) || wasRetained
	entries := []metav1.ManagedFieldsEntry{ours.with(owned)}
	for _, other := range others {
		left := other.owned
		if other.managesObjectIn(ours.entry.APIVersion) {
			left = left.RecursiveDifference(removed).Difference(changed)
			if other.isDeployer() {
				left = left.Difference(deployed)
			}
		}
		needed = needed || !left.Equals(other.owned)
		if !left.Empty() {
			entries = append(entries, other.with(left))
		}
	}

	handover.removed = removed
	emptied := emptiedCollections(desired, live, removed)
	handover.Essential = handover.Essential || len(emptied) > 0
	if needed || len(emptied) > 0 {
		handover.Patch = handoverPatch(live, entries, emptied)
	}
	return handover
}

// splitManagers returns our own entry, which is new and empty for an object that we never applied, and the rest.
func splitManagers(live *unstructured.Unstructured) (ours manager, others []manager) {
	others = managersOf(live)
	if i := slices.IndexFunc(others, manager.isOurs); i >= 0 {
		ours = others[i]
		return ours, slices.Delete(others, i, i+1)
	}
	return manager{owned: &fieldpath.Set{}, entry: metav1.ManagedFieldsEntry{
		Manager: manifest.FieldManager, Operation: metav1.ManagedFieldsOperationApply,
		APIVersion: live.GetAPIVersion(), FieldsType: "FieldsV1",
	}}, others
}

// managesObjectIn reports whether an entry is about the object itself, and not a subresource, in an API version.
func (m manager) managesObjectIn(apiVersion string) bool {
	return m.entry.Subresource == "" && m.entry.APIVersion == apiVersion
}

func (m manager) isDeployer() bool { return deployers.MatchString(m.entry.Manager) }

// deployedFields returns those of the deployers, but for the replicas: left out of an adopted manifest, they stay.
func deployedFields(managers []manager, apiVersion string) *fieldpath.Set {
	deployed := &fieldpath.Set{}
	for _, m := range managers {
		if m.isDeployer() && m.managesObjectIn(apiVersion) {
			deployed = deployed.Union(m.owned)
		}
	}
	return deployed.Difference(fieldpath.NewSet(fieldpath.MakePathOrDie(replicas...)))
}

// changedLeaves returns the owned fields to which the manifest gives a new value. Another manager that shares one
// has only agreed with the old value.
func changedLeaves(owned *fieldpath.Set, desired, live *unstructured.Unstructured) *fieldpath.Set {
	changed := &fieldpath.Set{}
	owned.Leaves().Iterate(func(path fieldpath.Path) {
		wanted, isDeclared := locate(desired.Object, path)
		current, exists := locate(live.Object, path)
		if isDeclared && exists &&
			!reflect.DeepEqual(value.At(desired.Object, wanted...), value.At(live.Object, current...)) {
			changed.Insert(path)
		}
	})
	return changed
}

// with returns the manager's entry with other fields.
func (m manager) with(owned *fieldpath.Set) metav1.ManagedFieldsEntry {
	// A set that was read from JSON can be written as JSON.
	encoded, _ := owned.ToJSON()
	m.entry.FieldsV1 = metav1.NewFieldsV1(string(encoded))
	return m.entry
}

// MoveManagers returns the JSON patch that puts all managedFields in the API version of a live object, or nil if they
// are. An apply converts the object to each manager's version. With no conversion webhook that only relabels it,
// and fails once the object has a field that the older version lacks. The paths are then the same in both.
func MoveManagers(live *unstructured.Unstructured) []byte {
	var entries []metav1.ManagedFieldsEntry
	moved := false
	for _, m := range managersOf(live) {
		moved = moved || m.entry.APIVersion != live.GetAPIVersion()
		m.entry.APIVersion = live.GetAPIVersion()
		entries = append(entries, m.entry)
	}
	if !moved {
		return nil
	}
	return handoverPatch(live, entries, nil)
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
