package engine

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// No update deletes data that deleteData does not match, nor anything on the strength of a blank source.

// whyDataStays is "" for an object that holds no data, or whose data the user has asked to delete.
func (o *oracle) whyDataStays(number int) string {
	if !holdsData(number) {
		return ""
	}
	source, creator := &o.run.source, o.objects[number].killedCreate
	if _, isInProgram := o.stack.options[creator]; isInProgram && source.deletesData(slotOf(creator), number) {
		return ""
	}
	for _, state := range o.stack.snapshot() {
		if !slices.Contains(o.heldBy(state), number) {
			continue
		}
		_, isInProgram := o.stack.options[state.name]
		isAsked := isInProgram && source.deletesData(slotOf(state.name), number)
		isLeaving := state.replaced || !isInProgram
		if isAsked || (isLeaving && o.run.deleting && o.deleteMayTake(state, number)) {
			return ""
		}
	}
	return "holds data"
}

// deleteMayTake reports whether the Delete of a resource is a destroy, or a prune whose deleteData matches an object.
func (o *oracle) deleteMayTake(leaving saved, number int) bool {
	source := &o.run.source
	_, isReplaced := o.stack.options[leaving.name]
	hasSuccessor := isReplaced
	for _, held := range o.stillHeldBy(leaving) {
		if source.declares(held) {
			hasSuccessor = true
			if source.deletesData(source.objects[held].slot, number) {
				return true
			}
		}
	}
	given := leaving.inputs.Get("deleteData")
	hadAsked := (given.IsBool() && given.AsBool()) || (given.IsArray() && number != theLedger)
	return !hasSuccessor || (hadAsked && !isReplaced)
}

// stillHeldBy returns the objects of a resource's inventory that it has not given up in an earlier command.
func (o *oracle) stillHeldBy(state saved) (numbers []int) {
	for _, record := range recordsOf(state) {
		if tree.At(record, "kept") == nil && tree.At(record, "released") == nil {
			numbers = append(numbers, o.pool.numberOf(fmt.Sprint(tree.At(record, "name"))))
		}
	}
	return numbers
}

// mustBePruned reports whether a clean `up` deletes an undeclared object, as far as its data goes.
func (o *oracle) mustBePruned(number int) bool {
	if o.mayOpenKeptData(number) || o.isHookOfStayingChart(number) {
		return false
	}
	for _, state := range o.stack.snapshot() {
		isOwner := state.id == ownerOf(o.cluster.live(number)) && slices.Contains(o.recorded(state), number)
		if isOwner && o.run.source.deletesData(slotOf(state.name), number) {
			return true
		}
	}
	return !holdsData(number)
}

// excuseKeptData notes the data of each resource that an `up` has deleted. Nothing lists what a prune kept of it.
func (o *oracle) excuseKeptData(after map[string]saved) {
	for _, old := range o.run.before {
		stays := func(state saved) bool { return state.id == old.id }
		if len(o.stack.options) == 0 || slices.ContainsFunc(slices.Collect(maps.Values(after)), stays) {
			continue
		}
		for _, number := range o.heldBy(old) {
			known := &o.objects[number]
			known.mayBeUnrecorded = known.mayBeUnrecorded || holdsData(number) || o.mayOpenKeptData(number)
		}
	}
}

// isInBlankSource reports whether an object is undeclared only because a source has newly become blank.
func (o *oracle) isInBlankSource(number int, live *unstructured.Unstructured) bool {
	for slot := range waitSlot {
		name := o.run.source.resourceName(slot)
		saved, isSaved := o.run.saved[name]
		isNewlyBlank := isSaved && o.run.source.resources[slot].blank && !saved.resources[slot].blank
		if isNewlyBlank && isInYAML(number) && saved.objects[number].slot == slot &&
			o.run.before[name].id == ownerOf(live) && slices.Contains(o.stillHeldBy(o.run.before[name]), number) {
			return true
		}
	}
	return false
}
