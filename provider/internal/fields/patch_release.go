package fields

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Release takes a patch's fields back, in two writes. RestoreValues puts back what they replaced, and ReturnFields
// their owners. One write cannot do both: the server gives each field that a request changes to that request's manager.
type Release struct {
	Patcher Patcher
	Backups Backups
	// Fields are all that were patched.
	Fields []PatchedField
	// Staying is the patch as it is now, whose fields are not released. It is nil when all go.
	Staying map[string]any
}

func (r Release) stays(path fieldpath.Path) bool {
	_, declared := locate(r.Staying, path)
	return declared
}

// Kept returns the fields that are still patched after the release.
func (r Release) Kept() []PatchedField {
	return slices.DeleteFunc(slices.Clone(r.Fields), func(field PatchedField) bool { return !r.stays(field.path()) })
}

func (r Release) leaving() []PatchedField {
	return slices.DeleteFunc(slices.Clone(r.Fields), func(field PatchedField) bool { return r.stays(field.path()) })
}

// RestoreValues returns a JSON patch for exactly the version that was read, or nil if no value has to change.
// A field that anyone else owns is left alone: they have changed it, or they too want its value.
func (r Release) RestoreValues(live *unstructured.Unstructured) []byte {
	managers := managersOf(live)
	restored := value.Copy(live.Object)
	settled := &fieldpath.Set{}
	for _, field := range r.leaving() {
		ours, others := r.Patcher.holdersOf(managers, field.path())
		untouched := ours || (!field.Container && field.isAsSet(live))
		switch {
		case field.isItem() && !field.Existed && slices.ContainsFunc(others, manager.isEditor):
			// An item that was added, and then edited, stays whole: a container with no image would be refused.
			settled.Insert(field.path())
		case len(others) > 0 || !untouched || isUnder(settled, field.path()):
		case !field.Existed:
			restored = without(restored, field.path())
		case field.hasOriginal():
			restored = with(restored, field.path(), field.Value)
			settled.Insert(field.path())
		}
	}
	own := noteEntry(r.Patcher.Manager, live.GetAPIVersion())
	own.Manager = r.Patcher.Manager
	return restoringPatch(live, value.Fields(restored), own)
}

// restoringMark stands among a manager's fields between the two writes, so that the next run notices a killed one.
var restoringMark = fieldpath.MakePathOrDie(noteField, "restoring")

// restoringPatch returns the first write, which also leaves that mark, or nil if no value changes.
func restoringPatch(live *unstructured.Unstructured, restored map[string]any, own metav1.ManagedFieldsEntry) []byte {
	if reflect.DeepEqual(live.Object, restored) {
		return nil
	}
	marked := withFields(managersOf(live), own, fieldpath.NewSet(restoringMark))
	return PatchTo(live, withManagers(&unstructured.Unstructured{Object: restored}, marked))
}

func (m manager) isEditor() bool {
	return m.entry.Operation == metav1.ManagedFieldsOperationUpdate && !m.isPatch() && !m.isRemover()
}

// isUnder reports whether a set has a parent of a path, at any height.
func isUnder(parents *fieldpath.Set, path fieldpath.Path) bool {
	return fieldpath.NewSet(path).RecursiveDifference(parents).Empty()
}

// with sets a place in a tree, and returns the tree. It makes the maps that are missing on the way, but no item.
func with(tree any, path fieldpath.Path, replacement any) any {
	if len(path) == 0 {
		return value.Copy(replacement)
	}
	if name := path[0].FieldName; name != nil {
		fields := map[string]any{}
		maps.Copy(fields, value.Fields(tree))
		fields[*name] = with(fields[*name], path[1:], replacement)
		return fields
	}
	if i := indexOf(value.Items(tree), path[0]); i >= 0 {
		value.Items(tree)[i] = with(value.At(tree, i), path[1:], replacement)
	}
	return tree
}

// without removes a place from a tree, and returns the tree.
func without(tree any, path fieldpath.Path) any {
	place, exists := locate(tree, path)
	if !exists {
		return tree
	}
	parent := value.At(tree, place[:len(place)-1]...)
	switch last := place[len(place)-1].(type) {
	case string:
		delete(value.Fields(parent), last)
	case int:
		return with(tree, path[:len(path)-1], slices.Delete(value.Items(parent), last, last+1))
	}
	return tree
}

// replacingPatch returns the JSON patch that turns a live object into another, or nil if they are the same.
func replacingPatch(live *unstructured.Unstructured, wanted map[string]any) []byte {
	if reflect.DeepEqual(live.Object, wanted) {
		return nil
	}
	operations := []map[string]any{
		{"op": "replace", "path": "/metadata/resourceVersion", "value": live.GetResourceVersion()},
	}
	either := maps.Clone(live.Object)
	maps.Copy(either, wanted)
	for _, key := range slices.Sorted(maps.Keys(either)) {
		pointer := "/" + pointerEscapes.Replace(key)
		field, isWanted := wanted[key]
		switch {
		case !isWanted:
			operations = append(operations, map[string]any{"op": "remove", "path": pointer})
		case !reflect.DeepEqual(field, live.Object[key]):
			operations = append(operations, map[string]any{"op": "add", "path": pointer, "value": field})
		}
	}
	// These are decoded JSON, which always encodes.
	patch, _ := json.Marshal(operations)
	return patch
}

// ReturnFields returns a JSON patch for exactly the version that was read, or nil if managedFields are as they should
// be. Each restored field goes back to the managers that had it, so that their next apply meets no conflict. Where
// another patch or a removal has the field now, that one is handed the original value.
func (r Release) ReturnFields(live *unstructured.Unstructured) ([]byte, error) {
	before := managersOf(live)
	after := r.withoutOurs(before)
	originals := map[string][]PatchedField{}
	var lost []PatchedField
	for _, field := range r.leaving() {
		ours, others := r.Patcher.holdersOf(before, field.path())
		if ours && len(others) == 0 {
			for _, owner := range field.Owners {
				after = withFields(after, owner, fieldpath.NewSet(field.path()))
			}
		}
		// The patch that an inherited original is from hands it over itself.
		if field.Inherited && field.hasOriginal() {
			continue
		}
		if !ours {
			lost = append(lost, field)
		}
		for _, other := range others {
			if other.isPatch() && field.hasOriginal() {
				originals[other.entry.Manager] = append(originals[other.entry.Manager], field)
			}
		}
	}
	after, err := r.Patcher.handToRemovers(after, lost)
	if err != nil {
		return nil, err
	}
	for _, heir := range slices.Sorted(maps.Keys(originals)) {
		note, err := sealNote(heir, originals[heir])
		if err != nil {
			return nil, err
		}
		after = withFields(after, noteEntry(heir, live.GetAPIVersion()), fieldpath.NewSet(note))
	}
	return managersPatch(live, before, r.Backups.with(after, r.Patcher, r.Kept(), live.GetAPIVersion())), nil
}

// managersPatch returns the JSON patch that gives a live object other managers, or nil if they are the same.
func managersPatch(live *unstructured.Unstructured, before, after []manager) []byte {
	unchanged := func(a, b manager) bool { return a.is(b.entry) && a.owned.Equals(b.owned) }
	if slices.EqualFunc(before, after, unchanged) {
		return nil
	}
	entries := []metav1.ManagedFieldsEntry{}
	for _, m := range after {
		entries = append(entries, m.with(m.owned))
	}
	if len(entries) == 0 {
		// To the server, an empty list means "no change", and one empty entry means "none".
		entries = append(entries, metav1.ManagedFieldsEntry{})
	}
	return handoverPatch(live, entries, nil)
}

// withoutOurs returns the managers less the patcher's claim on what leaves, and less the notes that it has read.
func (r Release) withoutOurs(managers []manager) (left []manager) {
	for _, m := range managers {
		switch m.entry.Manager {
		case noteManager(r.Patcher.Manager):
		case r.Patcher.Manager:
			m.owned = m.owned.Difference(undeclared(m.owned, r.Staying))
			if m.entry.Operation == metav1.ManagedFieldsOperationApply && !m.owned.Empty() {
				left = append(left, m)
			}
		default:
			left = append(left, m)
		}
	}
	return left
}

// is reports whether the server takes an entry for this manager's. Only an update's has the API version in its name.
func (m manager) is(entry metav1.ManagedFieldsEntry) bool {
	return m.entry.Manager == entry.Manager && m.entry.Operation == entry.Operation &&
		m.entry.Subresource == entry.Subresource &&
		(entry.Operation == metav1.ManagedFieldsOperationApply || m.entry.APIVersion == entry.APIVersion)
}

// withFields returns the managers, with one of them, which may be new, owning more fields.
func withFields(managers []manager, owner metav1.ManagedFieldsEntry, more *fieldpath.Set) []manager {
	i := slices.IndexFunc(managers, func(m manager) bool { return m.is(owner) })
	if i < 0 {
		return append(managers, manager{owner, more})
	}
	managers[i].owned = managers[i].owned.Union(more)
	return managers
}
