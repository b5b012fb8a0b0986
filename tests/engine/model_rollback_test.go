package engine

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// A rollback restores what an update has changed, and removes only what it has created.

// rollbackOf returns the source that the resource with an id may roll back to, and its slot.
func (o *oracle) rollbackOf(id string) (saved source, slot int, mayRollBack bool) {
	for slot := range waitSlot {
		name := o.run.source.resourceName(slot)
		saved, isSaved := o.run.saved[name]
		if isSaved && o.run.source.resources[slot].rollback && o.run.before[name].id == id && !o.run.deleting {
			return saved, slot, true
		}
	}
	return source{}, 0, false
}

// restoredBy returns what a rollback of the resource with an id would make of an object. It reruns no Job.
func (o *oracle) restoredBy(id string, number int) (_ declaration, mayAdopt, isRestored bool) {
	saved, slot, mayRollBack := o.rollbackOf(id)
	kind := o.pool.objects[number].kind
	isRestored = mayRollBack && saved.objects[number].slot == slot && kind != jobKind
	return saved.objects[number], saved.resources[slot].adopt, isRestored
}

// isRestoring reports whether a write gives an object its last successful manifest.
func (o *oracle) isRestoring(w write) bool {
	if w.applied == nil {
		return false
	}
	declared, mayAdopt, isRestored := o.restoredBy(ownerOf(w.applied), w.number)
	mayWrite := mayAdopt || o.cluster.live(w.number) == nil || o.objects[w.number].holder != someoneElse
	return isRestored && mayWrite && o.pool.objects[w.number].contentOf(w.applied.Object) == declared.content
}

// needsRecreatingToRestore reports whether only a new object can be as it was.
func (o *oracle) needsRecreatingToRestore(number int, live *unstructured.Unstructured) bool {
	object := o.pool.objects[number]
	declared, _, isRestored := o.restoredBy(ownerOf(live), number)
	return isRestored && !declared.retain && object.kind == immutableKind &&
		object.contentOf(live.Object) != declared.content
}

// isUndone reports whether a rollback removes an object: one that holds no data, and that the update has created.
func (o *oracle) isUndone(number int, live *unstructured.Unstructured) bool {
	saved, slot, mayRollBack := o.rollbackOf(ownerOf(live))
	isNew := mayRollBack && o.run.created[number] && !o.run.recreated[number] && saved.objects[number].slot != slot
	mayHoldData := number < containers || holdsData(number) || o.pool.objects[number].isCustom()
	return isNew && !mayHoldData && !o.run.source.objects[number].retain
}

// checkRolledBack follows an update that says that it has been rolled back.
func (o *oracle) checkRolledBack(name string) {
	id := o.run.before[name].id
	for _, number := range o.pool.numbers {
		live := o.cluster.live(number)
		if live == nil || ownerOf(live) != id || !o.run.applied[number] {
			continue
		}
		declared, _, isRestored := o.restoredBy(id, number)
		held := o.pool.objects[number].contentOf(live.Object)
		switch {
		case isRestored && held.version != declared.version:
			o.errorf("%s has rolled back, though %s holds %+v and not %+v", name, label(number), held, declared.content)
		case o.isUndone(number, live) && !o.run.existed[number] && !hasCondition(live, "Complete"):
			o.errorf("%s has rolled back, though %s, which it created, is still there", name, label(number))
		}
	}
}
