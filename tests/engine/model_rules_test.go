package engine

import (
	"fmt"
	"net/http"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Green means that the cluster holds what the manifest says.

// checkGreen follows a success that covers an object.
func (o *oracle) checkGreen(what string, number int) {
	if fault := o.whyNotReady(number); fault != "" {
		o.errorf("%s has succeeded, though %s", what, fault)
	}
}

// checkAllGreen follows an `up` that has succeeded, and covers the resources in which it found no change too.
func (o *oracle) checkAllGreen() {
	for _, number := range o.pool.numbers {
		if o.run.source.declares(number) {
			o.checkGreen("`up`", number)
		}
	}
}

// whyNotReady is "" for an object that is ours, as declared, and ready.
func (o *oracle) whyNotReady(number int) string {
	object, declared, known := o.pool.objects[number], o.run.source.objects[number], o.objects[number]
	live := o.cluster.live(number)
	switch {
	case live == nil && o.cluster.hasCompleted(jobRun{number, declared.version}):
		return ""
	case live == nil:
		return label(number) + " is missing"
	case known.holder != thisStack:
		return label(number) + " is someone else's"
	}
	held := object.contentOf(live.Object)
	if known.theirExtra && !declared.extra {
		held.extra = false
	}
	switch {
	case held != declared.content:
		return fmt.Sprintf("%s holds %+v, and its manifest says %+v", label(number), held, declared.content)
	case !object.isReady(live):
		status := live.Object["status"]
		return fmt.Sprintf("%s has status %v at generation %d", label(number), status, live.GetGeneration())
	}
	return ""
}

// checkWrite judges a write before it lands.
func (o *oracle) checkWrite(w write) {
	name, declared := label(w.number), o.run.source.objects[w.number]
	live := o.cluster.live(w.number)
	mayAdopt := o.isClaimed(w.number) && o.run.source.resources[declared.slot].adopt
	switch {
	case o.run.refresh:
		o.errorf("a refresh has sent %s for %s", w.method, name)
	case w.number == theDeleteHook && o.pool.isHook(w.number):
		o.checkDeleteHook(w)
	case o.isRestoring(w), o.isSuccessor(w):
	case live != nil && o.objects[w.number].holder == someoneElse && !mayAdopt:
		o.errorf("%s of %s, which is someone else's", w.method, name)
	case isResize(w) && live != nil:
		o.checkResize(live)
	case w.method == http.MethodDelete && live != nil:
		o.checkDeleteHookHasRun(w.number, live)
		o.checkDelete(w.number, live)
	case w.applied != nil && !o.isClaimed(w.number):
		o.errorf("%s is applied, and is not declared", name)
	case w.applied != nil:
		o.checkApply(w, live)
	}
}

func (o *oracle) checkApply(w write, live *unstructured.Unstructured) {
	o.checkHookHasRun(w.number)
	for _, first := range o.run.source.prerequisites(w.number) {
		if fault := o.whyNotReady(first); fault != "" {
			o.errorf("%s is written, though %s", label(w.number), fault)
		}
	}
	run := success{o.run.source.objects[w.number].version, ownerOf(w.applied)}
	if live == nil && o.objects[w.number].succeeded == run {
		o.errorf("Job %s runs again, with no cause", label(w.number))
	}
}

// A delete needs proof.

// isClaimed reports whether the program declares an object, as far as the provider can know. It knows nothing of
// a resource that waits for its dependency, so the old owner of an object that moves there may prune it.
func (o *oracle) isClaimed(number int) bool {
	source := &o.run.source
	return source.declares(number) && (o.run.deleting || o.run.checked[source.objects[number].slot])
}

// isKnownToOwner is isClaimed as the object's present owner can know it. A dependent is checked while the other
// OrderedManifest runs, and so may be checked between that one's decision to prune and the arrival of its request.
func (o *oracle) isKnownToOwner(number int) bool {
	source := &o.run.source
	isOthers := ownerOf(o.cluster.live(number)) == o.run.before[source.resourceName(1)].id
	isCheckedLater := source.resources[waitSlot].dependent && !source.resources[1].dependent
	races := !o.run.deleting && source.objects[number].slot == waitSlot && isOthers && isCheckedLater
	return o.isClaimed(number) && !races
}

func (o *oracle) checkDelete(number int, live *unstructured.Unstructured) {
	reason := o.whyKept(number, live)
	if o.isClaimed(number) && !o.objects[number].retained && o.needsRecreating(number, live) {
		reason = ""
	}
	if o.isUndone(number, live) || o.needsRecreatingToRestore(number, live) {
		reason = ""
	}
	if reason != "" {
		o.errorf("%s is deleted, though it %s", label(number), reason)
	}
	for _, held := range o.pool.contents(number) {
		if reason := o.whyKeptInside(held); reason != "" {
			o.errorf("%s is deleted, though it holds %s, which %s", live.GetKind(), label(held), reason)
		}
	}
}

// whyKept is "" for an object that may be deleted.
func (o *oracle) whyKept(number int, live *unstructured.Unstructured) string {
	switch {
	case o.objects[number].holder == someoneElse:
		return "is someone else's"
	case o.objects[number].retained:
		return "is retained"
	case isAnnotatedKeep(live):
		return "is kept by an annotation"
	case o.isKnownToOwner(number):
		return "is still declared"
	case o.isInBlankSource(number, live):
		return "is in a source that has become blank"
	case o.isGuarded(ownerOf(live)) && !isReleased(live):
		return "is kept by protect or retainOnDelete"
	}
	return o.whyDataStays(number)
}

// whyKeptInside is "" for an object that may go with its container.
func (o *oracle) whyKeptInside(number int) string {
	live := o.cluster.live(number)
	switch {
	case live != nil && o.run.source.declares(number), o.isClaimed(number):
		return "is still declared"
	case live != nil:
		return o.whyKept(number, live)
	}
	return ""
}

// isGuarded reports whether Pulumi's options keep the objects of the resource with an id. An OrderedManifest that
// stays in the program prunes whatever they say.
func (o *oracle) isGuarded(id string) bool {
	for _, old := range o.run.before {
		if old.id != id {
			continue
		}
		options, stays := o.stack.options[old.name]
		isProtected := old.options.protect && !old.replaced && (options.protect || !stays)
		prunes := stays && slotOf(old.name) != waitSlot
		return !prunes && (isProtected || old.options.retainOnDelete)
	}
	return slices.Contains(o.abandoned, id)
}

// needsRecreating reports whether only a new object can be as declared, or a Job has failed.
func (o *oracle) needsRecreating(number int, live *unstructured.Unstructured) bool {
	object, declared := o.pool.objects[number], o.run.source.objects[number]
	held := object.contentOf(live.Object)
	switch {
	case o.run.deleting || declared.retain:
		return false
	case object.kind == jobKind:
		return object.hook != "" || held.version != declared.version || hasCondition(live, "Failed")
	}
	return object.kind == immutableKind && held != declared.content
}

// checkRecreated follows a command. What was deleted for `recreate` exists again, or has been put back.
func (o *oracle) checkRecreated() {
	for number, recreated := range o.run.recreated {
		if recreated && o.cluster.live(number) == nil {
			o.errorf("%s was deleted to be recreated, and is gone", label(number))
		}
	}
}

// checkRecords follows a command. Whatever the answers were, the state still knows each object of ours that exists.
// So a destroy that empties the state has left nothing behind.
func (o *oracle) checkRecords(states map[string]saved) {
	var recorded []int
	for _, state := range states {
		recorded = append(recorded, o.recorded(state)...)
	}
	for _, number := range o.pool.numbers {
		known := &o.objects[number]
		known.isOnlyInRecord = known.isOnlyInRecord && !slices.Contains(recorded, number)
		awaitsOwner := known.isOnlyInRecord && stateOf(states, o.cluster.live(number)).id != ""
		if !slices.Contains(recorded, number) && o.isOursToDelete(number) && !awaitsOwner {
			o.errorf("%s exists, and no resource has a record of it", label(number))
		}
	}
}

// checkPruned follows a clean `up`. A container that was kept, and an object that was released, may await a later one.
func (o *oracle) checkPruned() {
	for _, number := range o.run.source.members(undeclared) {
		if number >= containers && o.isOursToDelete(number) && !isReleased(o.cluster.live(number)) &&
			o.mustBePruned(number) {
			o.errorf("%s is not declared, and has not been pruned", label(number))
		}
	}
}

// checkLetGo follows a clean destroy. What it has retained no longer has its resource's mark.
func (o *oracle) checkLetGo() {
	for _, old := range o.run.before {
		for _, number := range o.stillHeldBy(old) {
			known, live := o.objects[number], o.cluster.live(number)
			isRetained := known.holder == thisStack && (known.retained || isAnnotatedKeep(live))
			if isRetained && !old.options.retainOnDelete && ownerOf(live) == old.id {
				o.errorf("%s is retained, and still has the mark of %s", label(number), old.name)
			}
		}
	}
}

func (o *oracle) isOursToDelete(number int) bool {
	known, live := o.objects[number], o.cluster.live(number)
	isKept := known.theirRetain || isAnnotatedKeep(live)
	return known.holder == thisStack && !known.mayBeUnrecorded && live != nil && !isKept
}
