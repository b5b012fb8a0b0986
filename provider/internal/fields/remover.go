package fields

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Remover is one resource instance as it removes fields. A field that is gone has no manager, so the remover has an
// entry of managedFields with all that a patch's own fields would tell: a claim for each entry of `remove`, a sealed
// backup of what it has removed, and the notes in which other removers and patches have handed their originals over.
type Remover struct {
	Patcher Patcher
	Backups Backups
}

const (
	removerPrefix   = "kubewait-remove-"
	claimPrefix     = "claim."
	sealedPrefix    = "backup."
	handedPrefix    = "note."
	unpatchedPrefix = "unpatched."
)

// Manager is the name of its entry, and the field manager of its writes.
func (r Remover) Manager() string { return removerOf(r.Patcher.Manager) }

func removerOf(patcher string) string {
	return removerPrefix + strings.TrimPrefix(patcher, patchPrefix)
}

func patcherOfRemover(remover string) string {
	return patchPrefix + strings.TrimPrefix(remover, removerPrefix)
}

func (m manager) isRemover() bool { return strings.HasPrefix(m.entry.Manager, removerPrefix) }

// noted returns the texts with a prefix that a remover's entry holds, less that prefix.
func (m manager) noted(prefix string) (texts []string) {
	for element := range m.owned.WithPrefix(fieldpath.FieldNameElement(noteField)).Members.All() {
		if text, has := strings.CutPrefix(value.Or(element.FieldName, ""), prefix); has && m.isRemover() {
			texts = append(texts, text)
		}
	}
	return texts
}

func (r Remover) backupIn(m manager) (plain []byte, opens bool) {
	for _, sealed := range m.noted(sealedPrefix) {
		return value.Unseal(r.Backups.Secret, sealed, []byte(r.Backups.Resource))
	}
	return nil, false
}

func (r Remover) isOwn(m manager) bool { return m.entry.Manager == r.Manager() }

// isEarlier reports whether an entry is that of another instance of the resource: one that was killed or is replaced.
func (r Remover) isEarlier(m manager) bool {
	_, opens := r.backupIn(m)
	return opens && !r.isOwn(m)
}

// Known returns the removals that the remover's entry in a live object has, and the recorded ones that it still claims.
// A killed run has put the others back, unless someone has cleared managedFields.
func (r Remover) Known(recorded []Removal, live *unstructured.Unstructured) []Removal {
	managers := managersOf(live)
	isReleased := func(removal Removal) bool {
		return !slices.ContainsFunc(managers, func(m manager) bool { return r.isOwn(m) && m.claims(removal) })
	}
	followsClearing := func(m manager) bool { return m.entry.Manager == "before-first-apply" }
	if len(managers) > 0 && !slices.ContainsFunc(managers, followsClearing) {
		recorded = slices.DeleteFunc(slices.Clone(recorded), isReleased)
	}
	return r.known(recorded, managers, r.isOwn)
}

func (m manager) claims(removal Removal) bool {
	return slices.Contains(m.noted(claimPrefix), removal.Query)
}

func (r Remover) known(recorded []Removal, managers []manager, counts func(manager) bool) []Removal {
	for _, m := range managers {
		if !counts(m) {
			continue
		}
		backup, _ := r.backupIn(m)
		recorded = MergeRemovals(recorded, decodeRemovals(backup))
		for _, note := range m.noted(handedPrefix) {
			// Its own removal is the later, unless that has taken only a patch's work.
			withHanded := MergeRemovals(recorded, decodeRemovals(r.Patcher.open(note)))
			recorded = MergeRemovals(withHanded, slices.DeleteFunc(recorded, Removal.isAfterPatch))
		}
		// What another remover has handed over may be a patch's work too.
		for _, note := range m.noted(unpatchedPrefix) {
			recorded = r.inheritOriginals(recorded, note)
		}
	}
	return recorded
}

func decodeRemovals(encoded []byte) (removals []Removal) {
	if utiljson.Unmarshal(encoded, &removals) != nil {
		return nil
	}
	return removals
}

// MergeRemovals returns both. Where they have the same field, the later value is the one to put back.
// One that a killed run had put back has no owners yet, and keeps the earlier ones.
func MergeRemovals(earlier, later []Removal) []Removal {
	later = slices.Clone(later)
	for i, removal := range later {
		first := slices.IndexFunc(earlier, removal.is)
		if first >= 0 && removal.Owners == nil && !removal.WasPatchedIn {
			later[i].Owners = earlier[first].Owners
		}
	}
	isRepeated := func(removal Removal) bool { return slices.ContainsFunc(later, removal.is) }
	return append(slices.DeleteFunc(slices.Clone(earlier), isRepeated), later...)
}

// Succeed takes over the removals of the resource's earlier instances. It returns them with its own, and the JSON patch
// that says so in the live object. That is nil if there is no such instance.
func (r Remover) Succeed(recorded []Removal, live *unstructured.Unstructured) (_ []Removal, patch []byte) {
	before := managersOf(live)
	known := MergeRemovals(r.known(nil, before, r.isEarlier), r.Known(recorded, live))
	if !slices.ContainsFunc(before, r.isEarlier) {
		return known, nil
	}
	earlier := sets.New[string]()
	for _, m := range before {
		if r.isEarlier(m) {
			earlier.Insert(m.entry.Manager)
		}
	}
	var after []manager
	for _, m := range before {
		if earlier.Has(m.entry.Manager) {
			m.entry.Manager = r.Manager()
		}
		after = withFields(after, m.entry, m.owned)
	}
	return known, managersPatch(live, before, r.withEntry(after, known, live.GetAPIVersion()))
}

// Remove returns a JSON patch for exactly the version that was read, or nil if nothing has to change. It takes the
// fresh fields away, and in the same write leaves the entry for all removals.
func (r Remover) Remove(fresh, all []Removal, live *unstructured.Unstructured) []byte {
	before := managersOf(live)
	after := r.withEntry(slices.Clone(before), all, live.GetAPIVersion())
	if len(fresh) == 0 {
		return managersPatch(live, before, after)
	}
	return PatchTo(live, withManagers(Without(live, fresh), after))
}

func withManagers(object *unstructured.Unstructured, managers []manager) *unstructured.Unstructured {
	var entries []metav1.ManagedFieldsEntry
	for _, m := range managers {
		entries = append(entries, m.with(m.owned))
	}
	object.SetManagedFields(entries)
	return object
}

func (r Remover) entry(apiVersion string) metav1.ManagedFieldsEntry {
	entry := noteEntry(r.Patcher.Manager, apiVersion)
	entry.Manager = r.Manager()
	return entry
}

// withEntry returns the managers with the remover's entry for some removals, or with no entry for none.
func (r Remover) withEntry(managers []manager, removals []Removal, apiVersion string) []manager {
	entry := r.entry(apiVersion)
	// The removals hold only decoded JSON.
	plain, _ := json.Marshal(removals)
	sealed := ""
	if r.Backups.Secret != "" {
		sealed = value.Seal(r.Backups.Secret, plain, []byte(r.Backups.Resource))
	}
	index := slices.IndexFunc(managers, func(m manager) bool { return m.is(entry) })
	if index >= 0 {
		if held, _ := r.backupIn(managers[index]); bytes.Equal(held, plain) {
			entry, sealed = managers[index].entry, managers[index].noted(sealedPrefix)[0]
		}
	}
	owned := &fieldpath.Set{}
	for _, removal := range removals {
		owned.Insert(fieldpath.MakePathOrDie(noteField, claimPrefix+removal.Query))
	}
	if sealed != "" && len(sealed) <= largestBackup {
		owned.Insert(fieldpath.MakePathOrDie(noteField, sealedPrefix+sealed))
	}
	switch {
	case len(removals) == 0:
		return slices.DeleteFunc(managers, r.isOwn)
	case index < 0:
		return append(managers, manager{entry, owned})
	}
	managers[index].owned = owned
	return managers
}

// claimants returns the other removers that want a removal's field gone too.
func (r Remover) claimants(removal Removal, managers []manager) []manager {
	return slices.DeleteFunc(slices.Clone(managers), func(m manager) bool {
		return r.isOwn(m) || !m.claims(removal)
	})
}

// RestoreValues is the first of two writes, as in Release. It leaves out a field that someone has set since, and one
// that another remover claims.
func (r Remover) RestoreValues(leaving []Removal, live *unstructured.Unstructured) []byte {
	restored, managers := value.Copy(live.Object), managersOf(live)
	byIndex := func(a, b Removal) int { return cmp.Compare(a.Index, b.Index) }
	for _, removal := range slices.SortedStableFunc(slices.Values(leaving), byIndex) {
		if removal.Path == nil || len(r.claimants(removal, managers)) > 0 {
			continue
		}
		isGone := removal.holdsIn(live)
		if !isGone && !r.hasRestoredAnother(removal, live, managers) {
			continue
		}
		if !isGone || removal.Left != nil {
			restored = without(restored, removal.path())
		}
		if !removal.WasPatchedIn {
			restored = withRestored(restored, removal)
		}
	}
	return restoringPatch(live, value.Fields(restored), r.entry(live.GetAPIVersion()))
}

// hasRestoredAnother reports whether the first write has put a patch's value back, whose original has come only since.
func (r Remover) hasRestoredAnother(removal Removal, live *unstructured.Unstructured, managers []manager) bool {
	current, _ := valueAt(live, removal.path())
	return value.AsText(current) != value.AsText(removal.Value) && slices.ContainsFunc(managers, func(m manager) bool {
		return r.isOwn(m) && m.holds(removal.path())
	})
}

// ReturnFields is the second. It gives the restored fields back to their managers, and hands each claimant, and each
// patch that has set one since, the values that it is now to restore.
func (r Remover) ReturnFields(leaving, staying []Removal, live *unstructured.Unstructured) (_ []byte, err error) {
	before := managersOf(live)
	after := slices.Clone(before)
	written := slices.IndexFunc(after, func(m manager) bool {
		return r.isOwn(m) && m.entry.Operation == metav1.ManagedFieldsOperationUpdate
	})
	handed := map[string][]Removal{}
	for _, removal := range leaving {
		claimants := r.claimants(removal, before)
		for _, heir := range claimants {
			handed[heir.entry.Manager] = append(handed[heir.entry.Manager], removal)
		}
		if after, err = r.handToPatches(after, removal, live.GetAPIVersion()); err != nil {
			return nil, err
		}
		if written < 0 || len(claimants) > 0 {
			continue
		}
		for _, owner := range managersIn(removal.Owners) {
			if returned := owner.owned.Intersection(before[written].owned); !returned.Empty() {
				after[written].owned = after[written].owned.Difference(returned)
				after = withFields(after, owner.entry, returned)
			}
		}
	}
	for _, heir := range slices.Sorted(maps.Keys(handed)) {
		patcher := patcherOfRemover(heir)
		note, err := sealTo(patcher, handed[heir])
		if err != nil {
			return nil, err
		}
		entry := noteEntry(patcher, live.GetAPIVersion())
		entry.Manager = heir
		after = withFields(after, entry, fieldpath.NewSet(fieldpath.MakePathOrDie(noteField, handedPrefix+note)))
	}
	return managersPatch(live, before, r.withEntry(after, staying, live.GetAPIVersion())), nil
}
