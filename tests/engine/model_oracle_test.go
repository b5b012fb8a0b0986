package engine

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// oracle knows what the program has asked for and what others have done, and fails the test when kubewait breaks
// a rule. This file has what it knows, and model_rules_test.go the rules.
type oracle struct {
	cluster *cluster
	pool    *pool
	stack   *stack
	errorf  func(format string, args ...any)
	note    func(format string, args ...any)

	mu      sync.Mutex
	objects [poolSize]facts
	run     runFacts
	// abandoned has the ids of the resources that retainOnDelete has dropped from the state.
	abandoned []string
	// stale is set while the cluster may differ from the state in a way that only a refresh can see.
	stale bool
	// passwords are those that a chart has generated.
	passwords []string
	// hasInstalled has the id of each resource whose create or update has succeeded.
	hasInstalled map[string]bool
}

// holder is whose an object is.
type holder int

const (
	thisStack holder = iota
	someoneElse
	// halfAdopted is an object whose adoption has begun with another write than its apply.
	halfAdopted
)

// facts are what is known of one object.
type facts struct {
	holder holder
	// retained is set from a success with `retain` until the program declares the object without it.
	retained bool
	// mayBeUnrecorded excuses an object that no state knows of: it was retained, or written by a create that crashed.
	mayBeUnrecorded bool
	// isOnlyInRecord marks one that a crashed update or a command-line rollback has written. Its owner's next run must
	// find it.
	isOnlyInRecord bool
	// killedCreate names the resource whose create has written it and crashed. The next create of that may prune it.
	killedCreate string
	// theirExtra is set while the extra field is one that someone has added, and the manifest has not had since.
	theirExtra bool
	// theirRetain is set for a namesake with a person's copy of `kubewait/retain`, which an adoption leaves in it.
	theirRetain bool
	// succeeded is the run of a Job that a resource has seen succeed, until there is a cause to run it again.
	succeeded success
}

// success is a version of a Job, and the id of the resource that ran it.
type success struct{ version, owner string }

// runFacts are what is known of the command in progress.
type runFacts struct {
	// source declares nothing in a destroy or a refresh.
	source  source
	refresh bool
	// outsider is nil but for a command that is not the stack's own. It says why a write is wrong, or returns "".
	outsider func(w write, live *unstructured.Unstructured) string
	crashed  bool
	before   map[string]saved
	// saved has, for each resource, the source that its saved inputs came from.
	saved   map[string]source
	checked [slots]bool
	// deleting is set once Pulumi has begun to delete resources.
	deleting bool
	// recreated objects were deleted to make way for a new one.
	written, recreated [poolSize]bool
	// existed is as of the command's start. applied and created objects have had an apply that landed.
	existed, applied, created [poolSize]bool
	// owners has the mark that each object had at the command's start.
	owners [poolSize]string
	// resized is set once theStatefulSet has been deleted for a resize.
	resized bool
	// shared containers hold, or are about to hold, more than their own resource would delete.
	shared [containers]bool
}

// begin starts a command.
func (o *oracle) begin(declared source, refresh bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.run = runFacts{source: declared, refresh: refresh, before: o.stack.snapshot()}
	if refresh {
		return
	}
	for _, number := range o.pool.numbers {
		o.run.existed[number] = o.cluster.live(number) != nil
		o.run.owners[number] = ownerOf(o.cluster.live(number))
		known, wanted := &o.objects[number], declared.objects[number]
		if !declared.declares(number) {
			known.succeeded = success{}
			continue
		}
		known.retained = known.retained && wanted.retain
		known.mayBeUnrecorded = known.mayBeUnrecorded || wanted.retain
		if known.succeeded != (success{wanted.version, o.run.before[declared.resourceName(wanted.slot)].id}) {
			known.succeeded = success{}
		}
	}
	for container := range containers {
		o.run.shared[container] = o.isShared(container)
	}
}

func (o *oracle) isShared(container int) bool {
	return slices.ContainsFunc(o.pool.contents(container), func(held int) bool {
		live, known := o.cluster.live(held), o.objects[held]
		if live == nil || o.run.source.declares(held) {
			return o.run.source.declares(held)
		}
		isOwn := ownerOf(live) == ownerOf(o.cluster.live(container))
		mayBeKept := isAnnotatedKeep(live) || (holdsData(held) && len(o.stack.options) > 0)
		return !isOwn || known.holder != thisStack || known.mayBeUnrecorded || mayBeKept
	})
}

// observe hears of a resource's progress.
func (o *oracle) observe(event event, name string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch event {
	case resourceChecked:
		o.run.checked[slotOf(name)] = true
	case deleteStarted:
		o.run.deleting = true
	case rolledBack:
		o.note("    %s has rolled back", name)
		o.checkRolledBack(name)
	case writeSucceeded:
		o.note("    %s succeeds", name)
		o.hasInstalled[o.stack.snapshot()[name].id] = true
		for _, number := range o.run.source.members(slotOf(name)) {
			o.checkGreen(name, number)
			o.recordSuccess(number, o.stack.snapshot()[name].id)
		}
	}
}

func (o *oracle) recordSuccess(number int, owner string) {
	if o.stack.crashed.Load() {
		return
	}
	known, declared := &o.objects[number], o.run.source.objects[number]
	known.retained = declared.retain
	known.mayBeUnrecorded = declared.retain
	known.theirExtra = known.theirExtra && !declared.extra
	if o.pool.objects[number].kind == jobKind && !o.pool.isHook(number) {
		known.succeeded = success{declared.version, owner}
	}
}

// beforeWrite hears of a write that is about to reach the server.
func (o *oracle) beforeWrite(w write) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.run.written[w.number] = true
	o.checkPasswordStays(w)
	if o.run.outsider != nil {
		if fault := o.run.outsider(w, o.cluster.live(w.number)); fault != "" {
			o.errorf("%s of %s, which %s", w.method, label(w.number), fault)
		}
		return
	}
	o.checkWrite(w)
	if w.method != http.MethodDelete || o.pool.objects[w.number].kind != immutableKind {
		return
	}
	live := o.cluster.live(w.number)
	if (o.isKnownToOwner(w.number) && !o.isUndone(w.number, live)) ||
		(live != nil && o.run.applied[w.number] && o.needsRecreatingToRestore(w.number, live)) {
		o.run.recreated[w.number] = true
	}
}

// afterWrite hears the server's answer, before kubewait does.
func (o *oracle) afterWrite(w write, code int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	verb := w.method
	if w.applied != nil {
		verb = "apply"
	}
	o.note("    %s %s: %d", verb, label(w.number), code)
	known := &o.objects[w.number]
	switch {
	case code >= http.StatusBadRequest:
	case w.applied != nil:
		o.run.applied[w.number] = true
		o.run.created[w.number] = o.run.created[w.number] || code == http.StatusCreated
		known.holder, known.killedCreate = thisStack, ""
		keepsFields := code != http.StatusCreated || (w.number == theStatefulSet && o.run.resized)
		known.theirExtra = known.theirExtra && keepsFields
		known.theirRetain = known.theirRetain && keepsFields
	case w.method == http.MethodDelete && w.number < containers:
		o.forgetContents(w.number)
	case known.holder == someoneElse:
		known.holder = halfAdopted
	}
}

// forgetContents follows the deletion of a container. A Job runs again in a Namespace that has been rebuilt.
func (o *oracle) forgetContents(container int) {
	for _, held := range o.pool.contents(container) {
		o.objects[held].succeeded = success{}
	}
}

func (o *oracle) isRecreating(number int) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.run.recreated[number]
}

func (o *oracle) isRecreatingAny() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Contains(o.run.recreated[:], true)
}

// end follows a command, once all its writes have landed.
func (o *oracle) end(err error, crashed bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	after := o.stack.snapshot()
	o.excuseAbandoned(after)
	o.excuseKeptData(after)
	for _, number := range o.pool.numbers {
		known := &o.objects[number]
		isKept := number < containers && o.run.shared[number] && o.run.deleting
		known.mayBeUnrecorded = known.mayBeUnrecorded || isKept
		if (crashed || o.run.outsider != nil) && o.run.written[number] {
			o.noteUnsaved(number, after)
		}
	}
	o.run.crashed = crashed
	o.stale = o.stale && (!o.run.refresh || err != nil || crashed)

	if err != nil && strings.Contains(err.Error(), "internal error") {
		o.errorf("%v", err)
	}
	o.checkRecords(after)
	if !crashed {
		o.checkRecreated()
	}
	if err == nil && !crashed && !o.stale {
		o.checkAllGreen()
	}
	if err == nil && !crashed && !o.run.refresh && o.run.outsider == nil {
		o.checkNothingIsLeft(after)
	}
}

// excuseAbandoned notes the objects of each resource that retainOnDelete has just dropped.
func (o *oracle) excuseAbandoned(after map[string]saved) {
	var ids []string
	for _, state := range after {
		ids = append(ids, state.id)
	}
	for _, old := range o.run.before {
		if !old.options.retainOnDelete || slices.Contains(ids, old.id) {
			continue
		}
		o.abandoned = append(o.abandoned, old.id)
		for _, number := range o.heldBy(old) {
			o.objects[number].mayBeUnrecorded = true
		}
	}
}

// recorded returns the objects in a resource's inventory.
func (o *oracle) recorded(state saved) (numbers []int) {
	for _, record := range recordsOf(state) {
		numbers = append(numbers, o.pool.numberOf(fmt.Sprint(tree.At(record, "name"))))
	}
	return numbers
}

func recordsOf(state saved) L {
	records, _ := tree.At(resource.ToResourcePropertyMap(state.outputs).Mappable(), "__kubewait", "records").(L)
	return records
}

// ownerOf returns the id of the resource whose mark an object has, or "".
func ownerOf(live *unstructured.Unstructured) string {
	if live == nil {
		return ""
	}
	return live.GetAnnotations()["kubewait/owner"]
}

// isReleased reports whether an object was dropped in the middle of a move. The next update or destroy takes it.
func isReleased(live *unstructured.Unstructured) bool {
	return live.GetAnnotations()["kubewait/digest"] == "released"
}
