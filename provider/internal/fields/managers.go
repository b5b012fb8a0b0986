package fields

import (
	"bytes"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// manager is one entry of an object's managedFields.
type manager struct {
	entry metav1.ManagedFieldsEntry
	owned *fieldpath.Set
}

func managersOf(live *unstructured.Unstructured) []manager {
	return managersIn(live.GetManagedFields())
}

func managersIn(entries []metav1.ManagedFieldsEntry) (managers []manager) {
	for _, entry := range entries {
		owned := &fieldpath.Set{}
		// The server clears an entry that does not parse, so one that owns nothing stands for it.
		if entry.FieldsV1 == nil || owned.FromJSON(bytes.NewReader(entry.FieldsV1.GetRawBytes())) != nil {
			owned = &fieldpath.Set{}
		}
		managers = append(managers, manager{entry, owned})
	}
	return managers
}

func (m manager) isOurs() bool {
	return m.entry.Manager == manifest.FieldManager && m.entry.Operation == metav1.ManagedFieldsOperationApply
}

// ownership is who owns one place in an object, and what lies under it.
type ownership struct{ ours, theirs holding }

// holding is what one side owns at a place.
type holding struct {
	// itself is set when the place is a member of the side's field set.
	itself bool
	below  *fieldpath.Set
}

// ownershipOf counts what LetGo has set aside as ours, unless someone has taken it since.
func ownershipOf(managers []manager) ownership {
	ours, theirs := &fieldpath.Set{}, &fieldpath.Set{}
	for _, m := range managers {
		if m.isOurs() {
			ours = m.owned
		} else {
			theirs = theirs.Union(m.owned)
		}
	}
	if i := slices.IndexFunc(managers, manager.isRetained); i >= 0 {
		ours = ours.Union(unclaimedFields(managers, managers[i].entry.APIVersion))
	}
	return ownership{holding{below: ours}, holding{below: theirs}}
}

func (o ownership) child(element fieldpath.PathElement) ownership {
	return ownership{o.ours.child(element), o.theirs.child(element)}
}

func (o ownership) field(name string) ownership { return o.child(fieldpath.FieldNameElement(name)) }

// isAtomic reports whether the place is owned as one value, so that an apply replaces it whole.
func (o ownership) isAtomic() bool { return (o.ours.itself || o.theirs.itself) && o.keys().Empty() }

// keys has what lies under the place. For a list, that is empty unless its items have keys.
func (o ownership) keys() *fieldpath.Set { return o.ours.below.Union(o.theirs.below) }

// counterpart finds an item of a manifest's list in the live one. The index is -1 if it is not there.
func (o ownership) counterpart(item any, live []any) (_ fieldpath.PathElement, index int) {
	element, isKeyed := bestElement(o.keys(), item)
	if !isKeyed {
		return fieldpath.FieldNameElement(""), -1
	}
	return element, indexOf(live, element)
}

// at follows a path through the live object. A list's items are found by their keys.
func (o ownership) at(live any, path value.Path) ownership {
	for _, step := range path {
		live = value.At(live, step)
		if name, isField := step.(string); isField {
			o = o.field(name)
		} else {
			element, _ := bestElement(o.keys(), live)
			o = o.child(element)
		}
	}
	return o
}

func (h holding) child(element fieldpath.PathElement) holding {
	return holding{h.below.Members.Has(element), h.below.WithPrefix(element)}
}

func (h holding) isEmpty() bool { return !h.itself && h.below.Empty() }

// isWhole reports whether the side owns the place as one value: a scalar, or an atomic map or list.
func (h holding) isWhole() bool { return h.itself && h.below.Empty() }

// WasApplied reports whether kubewait has ever applied a live object.
func WasApplied(live *unstructured.Unstructured) bool {
	return slices.ContainsFunc(value.Items(live.Object, "metadata", "managedFields"), func(entry any) bool {
		return value.Text(entry, "manager") == manifest.FieldManager &&
			value.Text(entry, "operation") == string(metav1.ManagedFieldsOperationApply)
	})
}

// IsDefaulted reports whether a live field is one that the server has filled in: no manager has it, alone or in an
// atomic value. It is false for an object whose managers have been cleared.
func IsDefaulted(live *unstructured.Unstructured, path value.Path) bool {
	owners := ownershipOf(managersOf(live))
	for length := 1; length <= len(path); length++ {
		if at := owners.at(live.Object, path[:length]); at.ours.isWhole() || at.theirs.isWhole() {
			return false
		}
	}
	return value.At(live.Object, path...) != nil && WasApplied(live) && owners.at(live.Object, path).theirs.isEmpty()
}

// WithoutOurMetadata returns a live object less the annotations and labels that only kubewait has set.
func WithoutOurMetadata(live *unstructured.Unstructured) *unstructured.Unstructured {
	theirs := live.DeepCopy()
	for _, part := range []string{"annotations", "labels"} {
		owners := ownershipOf(managersOf(live)).field("metadata").field(part)
		maps.DeleteFunc(value.Fields(theirs.Object, "metadata", part), func(key string, _ any) bool {
			return owners.field(key).ours.itself && owners.field(key).theirs.isEmpty()
		})
	}
	return theirs
}

// DeclaresStatus reports whether a live object's status is its manifest's, as where a kind has no status subresource.
func DeclaresStatus(live *unstructured.Unstructured) bool {
	return live.Object["status"] != nil && !ownershipOf(managersOf(live)).field("status").ours.isEmpty()
}
