package engine

import (
	"net/http"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// A hook runs before what it guards, and a delete hook only when its release ends.

const (
	beforeRelease = "pre-install,pre-upgrade"
	beforeDelete  = "pre-delete"

	// theDeleteHook is in no source, and so not among a pool's numbers. Slot 0 has it from first to last, or never.
	theDeleteHook = 9
)

func (p *pool) isHook(number int) bool { return p.objects[number].hook != "" }

// isOrdinary reports whether hooks hold an object back. A hook may need a container.
func (p *pool) isOrdinary(number int) bool { return number >= containers && !p.isHook(number) }

// checkHookHasRun judges an apply. A chart's hook guards only that chart, and runs only when the chart has changed.
func (o *oracle) checkHookHasRun(number int) {
	source := &o.run.source
	slot := source.objects[number].slot
	members := source.members(slot)
	at := slices.IndexFunc(members, o.pool.isHook)
	if at < 0 || !o.pool.isOrdinary(number) {
		return
	}
	hook := members[at]
	saved, isSaved := o.run.saved[source.resourceName(slot)]
	isEdited := !isSaved || saved.objects[number].slot != slot ||
		saved.objects[number].content != source.objects[number].content
	if o.pool.isInChart(hook) && (!o.pool.isInChart(number) || !isEdited) {
		return
	}
	if fault := o.whyNotReady(hook); fault != "" {
		o.errorf("%s is written before its hook: %s", label(number), fault)
	}
	// Only an install does not repeat a hook that has succeeded.
	old := o.run.before[source.resourceName(slot)]
	if old.id != "" && !old.failedInit && o.hasInstalled[old.id] && !o.pool.isInChart(hook) && !o.run.created[hook] {
		o.errorf("%s is written in an update that has not run its hook", label(number))
	}
}

// isHookOfStayingChart reports whether an object is one that no upgrade prunes, as in Helm.
func (o *oracle) isHookOfStayingChart(number int) bool {
	owner := stateOf(o.stack.snapshot(), o.cluster.live(number))
	return o.pool.isHook(number) && o.pool.isInChart(number) && owner.id != "" &&
		slices.ContainsFunc(o.run.source.members(slotOf(owner.name)), o.pool.isInChart)
}

// checkDeleteHook judges a write to theDeleteHook.
func (o *oracle) checkDeleteHook(w write) {
	if w.method != http.MethodDelete && !o.run.deleting {
		o.errorf("the delete hook is written, though no resource is being deleted")
	}
	if w.applied == nil {
		return
	}
	for _, number := range o.stillHeldBy(stateOf(o.run.before, w.applied)) {
		heir := stateOf(o.stack.snapshot(), o.cluster.live(number))
		if o.pool.isOrdinary(number) && o.objects[number].holder == thisStack && heir.id != "" &&
			heir.id != ownerOf(w.applied) {
			o.errorf("the delete hook runs, though %s lives on in %s", label(number), heir.name)
		}
	}
}

// checkDeleteHookHasRun judges the delete of an object in a destroy.
func (o *oracle) checkDeleteHookHasRun(number int, live *unstructured.Unstructured) {
	owner := stateOf(o.run.before, live)
	isDestroy := len(o.stack.options) == 0
	if !o.pool.isHook(theDeleteHook) || !isDestroy || owner.id == "" || slotOf(owner.name) != 0 ||
		!o.pool.isOrdinary(number) || isReleased(live) {
		return
	}
	isTaken := func(held int) bool {
		return o.run.existed[held] && (o.run.owners[held] != owner.id || o.objects[held].holder != thisStack)
	}
	hook := o.cluster.live(theDeleteHook)
	if !slices.ContainsFunc(o.heldBy(owner), isTaken) && (hook == nil || !hasCondition(hook, "Complete")) {
		o.errorf("%s is deleted before the delete hook has succeeded", label(number))
	}
}
