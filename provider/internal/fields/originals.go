package fields

import (
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A rename may also turn a patch of a field into its removal, or the other way round. The new instance then finds only
// the old one's work, and the old one hands it the original as it goes.

// handToRemovers returns the managers with a note for each other remover, which may have taken some fields.
func (p Patcher) handToRemovers(managers []manager, lost []PatchedField) ([]manager, error) {
	for i, m := range managers {
		if len(lost) == 0 || len(m.noted(claimPrefix)) == 0 || m.entry.Manager == removerOf(p.Manager) {
			continue
		}
		note, err := sealTo(patcherOfRemover(m.entry.Manager), lost)
		if err != nil {
			return nil, err
		}
		managers[i].owned = m.owned.Union(fieldpath.NewSet(fieldpath.MakePathOrDie(noteField, unpatchedPrefix+note)))
	}
	return managers, nil
}

// inheritOriginals returns removals with what such a note says that a patch had replaced.
func (r Remover) inheritOriginals(removals []Removal, note string) []Removal {
	var originals []PatchedField
	if json.Unmarshal(r.Patcher.open(note), &originals) != nil {
		return removals
	}
	removals = slices.Clone(removals)
	for i := range removals {
		for _, field := range originals {
			removals[i] = removals[i].beforePatchOf(field)
		}
	}
	return removals
}

// tookFromPatch reports whether a patch has lost any of a place to the removal.
func (r Removal) tookFromPatch(place fieldpath.Path) bool {
	return slices.ContainsFunc(managersIn(r.Owners), func(m manager) bool { return m.isPatch() && m.holds(place) })
}

// beforePatchOf returns the removal as it would be if a field had never been patched.
func (r Removal) beforePatchOf(field PatchedField) Removal {
	place := field.path()
	isWithin := len(field.Path) >= len(r.Path) && slices.Equal(field.Path[:len(r.Path)], r.Path)
	switch {
	case !isWithin || !r.tookFromPatch(place):
		return r
	case !field.hasOriginal():
	case field.Existed:
		r.Value = with(value.Copy(r.Value), place[len(r.Path):], field.Value)
	case len(field.Path) == len(r.Path):
		r.Value, r.WasPatchedIn = nil, true
	default:
		r.Value = without(value.Copy(r.Value), place[len(r.Path):])
	}

	owners := managersIn(r.Owners)
	for _, owner := range field.Owners {
		owners = withFields(owners, owner, fieldpath.NewSet(place))
	}
	r.Owners = nil
	for _, m := range owners {
		if m.isPatch() {
			m.owned = field.droppedFrom(m.owned)
		}
		if !m.owned.Empty() {
			r.Owners = append(r.Owners, m.with(m.owned))
		}
	}
	return r
}

// droppedFrom returns a patch's fields without this one. What lies in a container that was there before is left,
// but for the key of an item.
func (f PatchedField) droppedFrom(owned *fieldpath.Set) *fieldpath.Set {
	place := fieldpath.NewSet(f.path())
	if f.hasOriginal() {
		return owned.RecursiveDifference(place)
	}
	if f.isItem() {
		for _, key := range *f.path()[len(f.Path)-1].Key {
			place.Insert(append(f.path(), fieldpath.FieldNameElement(key.Name)))
		}
	}
	return owned.Difference(place)
}

// isAfterPatch reports whether what a removal has taken was only a patch's work.
func (r Removal) isAfterPatch() bool { return r.WasPatchedIn || r.tookFromPatch(r.path()) }

// handToPatches returns the managers with a note for each other patch that has set a removal's field since.
func (r Remover) handToPatches(managers []manager, removal Removal, apiVersion string) ([]manager, error) {
	if removal.Path == nil || removal.isAfterPatch() {
		return managers, nil
	}
	original := PatchedField{
		Path: removal.Path, Set: removal.Left, WasRemoved: true,
		Replaced: Replaced{Existed: true, Value: removal.Value, Owners: withoutFields(removal.Owners)},
	}
	_, others := r.Patcher.holdersOf(managers, removal.path())
	for _, heir := range others {
		if !heir.isPatch() {
			continue
		}
		note, err := sealNote(heir.entry.Manager, []PatchedField{original})
		if err != nil {
			return nil, err
		}
		managers = withFields(managers, noteEntry(heir.entry.Manager, apiVersion), fieldpath.NewSet(note))
	}
	return managers, nil
}

// follows reports whether a field has replaced the work of the instance that hands an original over.
func (f PatchedField) follows(original PatchedField) bool {
	foundDefault := original.Set != nil && reflect.DeepEqual(f.Value, original.Set)
	foundHalfRestored := reflect.DeepEqual(f.Value, original.Value)
	return f.Inherited || (original.WasRemoved && (!f.Existed || foundDefault || foundHalfRestored))
}

func withoutFields(entries []metav1.ManagedFieldsEntry) []metav1.ManagedFieldsEntry {
	entries = slices.Clone(entries)
	for i := range entries {
		entries[i].FieldsV1 = nil
	}
	return entries
}
