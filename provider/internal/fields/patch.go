package fields

import (
	"maps"
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// PatchedField is one place that a patch has set in someone else's object, with what was there before.
// It is stored as JSON; docs/contributing/stored-formats.md has the format.
type PatchedField struct {
	// Path has the elements of the place, as managedFields spells them.
	Path []string `json:"path"`
	// Set is the value that the server stored. It is nil for a container.
	Set any `json:"set,omitempty"`
	// Container is set for a map, a list or an item that only holds patched fields.
	Container bool `json:"container,omitempty"`
	Replaced
	// Inherited is set while Replaced is another patch's work. That patch hands over the original when it goes.
	Inherited bool `json:"inherited,omitempty"`
	// WasRemoved is set only in the note of a remover, whose Set is the default that it had left.
	WasRemoved bool `json:"wasRemoved,omitempty"`
}

// Replaced is what a patch found at a place.
type Replaced struct {
	Existed bool `json:"existed,omitempty"`
	Value   any  `json:"value,omitempty"`
	// Owners are the field managers that had the value, without their fields.
	Owners []metav1.ManagedFieldsEntry `json:"owners,omitempty"`
}

func (f PatchedField) path() fieldpath.Path {
	path := make(fieldpath.Path, len(f.Path))
	for i, text := range f.Path {
		// These were written by spell. An element that is left empty matches nothing.
		path[i], _ = fieldpath.DeserializePathElement(text)
	}
	return path
}

func spell(path fieldpath.Path) []string {
	elements := make([]string, len(path))
	for i, element := range path {
		// An element that was read from JSON can be written as JSON.
		elements[i], _ = fieldpath.SerializePathElement(element)
	}
	return elements
}

// hasOriginal reports whether a release has anything to undo. A container has a value only from a removal's note.
func (f PatchedField) hasOriginal() bool { return !f.Container || !f.Existed || f.Value != nil }

// isItem reports whether the field is an item of a list with keys.
func (f PatchedField) isItem() bool { return f.Container && f.path()[len(f.Path)-1].Key != nil }

func (f PatchedField) String() string { return describePath(f.path()) }

// describePath writes a path as the server does in a conflict, less the first dot.
func describePath(path fieldpath.Path) string { return path.String()[1:] }

func indexOfField(patched []PatchedField, path []string) int {
	return slices.IndexFunc(patched, func(field PatchedField) bool { return slices.Equal(field.Path, path) })
}

// valueAt returns what an object has at a path of a field set.
func valueAt(object *unstructured.Unstructured, path fieldpath.Path) (found any, exists bool) {
	place, exists := locate(object.Object, path)
	if !exists {
		return nil, false
	}
	return value.At(object.Object, place...), true
}

// isAsSet reports whether an object has the value that the patch gave a field.
func (f PatchedField) isAsSet(live *unstructured.Unstructured) bool {
	current, _ := valueAt(live, f.path())
	return reflect.DeepEqual(current, f.Set)
}

// holds reports whether a manager owns a place, or anything under it.
func (m manager) holds(path fieldpath.Path) bool {
	place := holding{below: m.owned}
	for _, element := range path {
		place = place.child(element)
	}
	return !place.isEmpty()
}

// holdersOf says whether the patcher owns any of a place, and who else does.
func (p Patcher) holdersOf(managers []manager, path fieldpath.Path) (ours bool, others []manager) {
	for _, m := range managers {
		switch {
		case !m.holds(path):
		case m.entry.Manager == p.Manager:
			ours = true
		default:
			others = append(others, m)
		}
	}
	return ours, others
}

// applied returns the fields of the patcher's last apply.
func (p Patcher) applied(object *unstructured.Unstructured) *fieldpath.Set {
	for _, m := range managersOf(object) {
		if m.entry.Manager == p.Manager && m.entry.Operation == metav1.ManagedFieldsOperationApply {
			return m.owned
		}
	}
	return &fieldpath.Set{}
}

// Record returns the fields that an apply sets, parents first. Patched is the server's answer to that apply over live,
// and known has the fields of earlier applies to the same object.
func (p Patcher) Record(known []PatchedField, live, patched *unstructured.Unstructured) (recorded []PatchedField) {
	managers := managersOf(live)
	record := func(path fieldpath.Path, container bool) {
		field := p.inspect(live, managers, path, container)
		if i := indexOfField(known, field.Path); i >= 0 && p.stillReplaces(known[i], live, managers) {
			field.Replaced = known[i].Replaced
			field.Inherited = known[i].Inherited
		}
		if !container {
			field.Set, _ = valueAt(patched, path)
		}
		recorded = append(recorded, field)
	}
	for leaf := range p.applied(patched).Leaves().All() {
		for length := 1; length < len(leaf); length++ {
			if indexOfField(recorded, spell(leaf[:length])) < 0 {
				record(leaf[:length], true)
			}
		}
		if !isKeyField(leaf) {
			record(leaf, false)
		}
	}
	return recorded
}

// inspect returns a field with what the live object has in its place.
func (p Patcher) inspect(
	live *unstructured.Unstructured, managers []manager, path fieldpath.Path, container bool,
) PatchedField {
	current, exists := valueAt(live, path)
	_, others := p.holdersOf(managers, path)
	field := PatchedField{Path: spell(path), Container: container, Replaced: Replaced{Existed: exists}}
	field.Inherited = slices.ContainsFunc(others, manager.isPatch)
	if container {
		return field
	}
	field.Value = current
	for _, other := range others {
		owner := other.entry
		owner.FieldsV1 = nil
		field.Owners = append(field.Owners, owner)
	}
	return field
}

// stillReplaces reports whether what a field once replaced is still the value to put back. It is not once someone has
// edited the field: the repair then replaces that edit.
func (p Patcher) stillReplaces(field PatchedField, live *unstructured.Unstructured, managers []manager) bool {
	ours, others := p.holdersOf(managers, field.path())
	if field.Container {
		_, exists := valueAt(live, field.path())
		return exists
	}
	return ours || field.isAsSet(live) || slices.ContainsFunc(others, manager.isPatch)
}

// isKeyField reports whether a path ends at a field that names its item, and so comes and goes with the item.
func isKeyField(path fieldpath.Path) bool {
	if len(path) < 2 || path[len(path)-2].Key == nil || path[len(path)-1].FieldName == nil {
		return false
	}
	for _, key := range *path[len(path)-2].Key {
		if key.Name == *path[len(path)-1].FieldName {
			return true
		}
	}
	return false
}

// Drift names the patched fields that someone has changed or removed.
func (p Patcher) Drift(patched []PatchedField, live *unstructured.Unstructured) (paths []string) {
	managers := managersOf(live)
	for _, field := range patched {
		_, exists := valueAt(live, field.path())
		ours, _ := p.holdersOf(managers, field.path())
		switch {
		case ours:
		case field.isItem() && !exists && !hasLeafUnder(patched, field):
			paths = append(paths, field.String())
		case !field.Container && !field.isAsSet(live):
			paths = append(paths, field.String())
		}
	}
	return paths
}

// hasLeafUnder is false for an item that has nothing but its key, such as an entry of imagePullSecrets.
func hasLeafUnder(patched []PatchedField, container PatchedField) bool {
	depth := len(container.Path)
	return slices.ContainsFunc(patched, func(field PatchedField) bool {
		return !field.Container && len(field.Path) > depth && slices.Equal(field.Path[:depth], container.Path)
	})
}

// Contest names the fields that an apply or a removal changes, and that another kubewait resource has set.
type Contest struct {
	ByManifest, ByOtherStack []string
	// ByThisStack may be the work of this very resource, before a rename or a replacement.
	ByThisStack []string
}

// Contested compares a live object with the server's answer to an apply over it.
func (p Patcher) Contested(live, patched *unstructured.Unstructured) (contest Contest) {
	managers := managersOf(live)
	for leaf := range p.applied(patched).Leaves().All() {
		before, _ := valueAt(live, leaf)
		after, _ := valueAt(patched, leaf)
		_, others := p.holdersOf(managers, leaf)
		if !reflect.DeepEqual(before, after) {
			p.addTo(&contest, describePath(leaf), others)
		}
	}
	return contest
}

// addTo adds a field that is about to change to a contest, if any of its holders is kubewait's.
func (p Patcher) addTo(contest *Contest, field string, holders []manager) {
	switch {
	case slices.ContainsFunc(holders, manager.isOurs):
		contest.ByManifest = append(contest.ByManifest, field)
	case slices.ContainsFunc(holders, p.isOfOtherStack):
		contest.ByOtherStack = append(contest.ByOtherStack, field)
	case slices.ContainsFunc(holders, manager.isPatch):
		contest.ByThisStack = append(contest.ByThisStack, field)
	}
}

// Disagreement returns the first path to which two patches give different values, or nil. It needs no schema: items
// are paired by name, and lists whose items have none are left to the server.
func Disagreement(one, other map[string]any) value.Path { return disagreement(nil, one, other) }

func disagreement(path value.Path, one, other any) value.Path {
	if one == nil || other == nil || reflect.DeepEqual(one, other) {
		return nil
	}
	if isScalar(one) || isScalar(other) {
		return path
	}
	for _, key := range slices.Sorted(maps.Keys(value.Fields(one))) {
		if found := disagreement(path.With(key), value.At(one, key), value.At(other, key)); found != nil {
			return found
		}
	}
	for i, item := range value.Items(one) {
		// One volume may be mounted twice.
		key := "name"
		if value.Text(item, "mountPath") != "" {
			key = "mountPath"
		}
		name := value.Text(item, key)
		isNamesake := func(candidate any) bool { return name != "" && value.Text(candidate, key) == name }
		namesake := value.At(other, slices.IndexFunc(value.Items(other), isNamesake))
		if found := disagreement(path.With(i), item, namesake); found != nil {
			return found
		}
	}
	return nil
}
