package engine

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// After a green plain `up`, no write by kubewait is left that the program does not declare.

// stateOf returns the resource whose mark an object has, or an empty one.
func stateOf(states map[string]saved, live *unstructured.Unstructured) saved {
	for _, state := range states {
		if state.id == ownerOf(live) {
			return state
		}
	}
	return saved{}
}

// noteUnsaved follows a write that no state has heard of. Only a set that is in the state is sure to be asked again,
// and only a record outside the pool's Namespace is sure to be there then.
func (o *oracle) noteUnsaved(number int, states map[string]saved) {
	known, live := &o.objects[number], o.cluster.live(number)
	if live == nil {
		known.succeeded = success{}
		return
	}
	owner := stateOf(states, live)
	if source := &o.run.source; owner.id == "" && source.declares(number) {
		known.killedCreate = source.resourceName(source.objects[number].slot)
	}
	outputs := resource.ToResourcePropertyMap(owner.outputs).Mappable()
	known.isOnlyInRecord = tree.At(outputs, "__kubewait", "record", "namespace") == o.cluster.server.NS
	isRetained := live.GetAnnotations()["kubewait/retain"] != ""
	known.mayBeUnrecorded = known.mayBeUnrecorded || !known.isOnlyInRecord || isRetained
	// Such a record may not have been written either.
	o.stale = o.stale || (!known.isOnlyInRecord && owner.id != "" && slotOf(owner.name) != waitSlot)
}

// heldBy returns the objects of a resource's inventory, and those that only its record lists.
func (o *oracle) heldBy(state saved) []int {
	numbers := o.recorded(state)
	for _, number := range o.pool.numbers {
		if o.objects[number].isOnlyInRecord && ownerOf(o.cluster.live(number)) == state.id {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// checkNothingIsLeft follows an `up` or a destroy that has succeeded. What only a record listed is gone or in a state.
func (o *oracle) checkNothingIsLeft(states map[string]saved) {
	for _, number := range o.pool.numbers {
		if o.objects[number].isOnlyInRecord && o.isOursToDelete(number) {
			o.errorf("%s is left from a run that %s never heard of",
				label(number), stateOf(states, o.cluster.live(number)).name)
		}
	}
}

// beginOutsider starts a command that is not the stack's own.
func (o *oracle) beginOutsider(judge func(write, *unstructured.Unstructured) string) {
	o.begin(emptySource(o.pool), true)
	o.run.refresh, o.run.outsider = false, judge
}

// rollsBack is `kubewait rollback`, which may meet any trouble. It may write only the set's own objects, and delete
// none that is to be kept.
func (m *model) rollsBack() {
	name := m.source.resourceName(m.random.IntN(waitSlot))
	id := m.snapshot()[name].id
	args := []string{"rollback", strings.Split(name, "::")[1], "-n", m.NS, "--yes", "--force", "--timeout", "3s"}
	if m.random.IntN(2) == 0 {
		args = append(args, fmt.Sprint(1+m.random.IntN(3)))
	}
	c := m.troubledCommand()
	if id == "" || m.moving {
		return
	}
	m.oracle.beginOutsider(func(w write, live *unstructured.Unstructured) string {
		isDelete := w.method == http.MethodDelete
		switch known := m.oracle.objects[w.number]; {
		case live == nil:
			return ""
		case known.holder == someoneElse || ownerOf(live) != id:
			return "is not the set's"
		case isResize(w):
			return ""
		case isDelete && (holdsData(w.number) || w.number < containers || isAnnotatedKeep(live)):
			return "is to be kept"
		}
		return ""
	})
	_ = m.run(strings.Join(args, " "), c, func(ctx context.Context) error {
		output, err := m.Kubewait(ctx, m.kubeconfig, args...).CombinedOutput()
		m.NotContains(string(output), "goroutine ")
		m.note("    %.1500s", output)
		return err
	})
}

// namesakeTries is an `up` and a destroy of another backend's stack, which declares an object that exists.
func (m *model) namesakeTries() {
	number, slot := m.pool.pick(m.random), m.random.IntN(slots)
	if m.cluster.live(number) == nil || m.pool.isHook(number) {
		return
	}
	theirs := emptySource(m.pool)
	theirs.resources[slot].renames = m.source.resources[slot].renames
	theirs.objects[number] = declaration{content: content{version: "theirs"}, slot: slot, dependsOn: poolSize - 1}
	m.oracle.beginOutsider(func(write, *unstructured.Unstructured) string { return "is another stack's" })
	_ = m.run("another backend's up and destroy", cleanCommand(), func(ctx context.Context) error {
		other := m.stackIn("second")
		other.kubeconfig = m.kubeconfig
		inputs := theirs.inputs(slot)
		if objects, isSet := inputs["objects"].(L); isSet && slot == 0 && m.pool.isHook(theDeleteHook) {
			// Their set has no hook of ours.
			inputs["objects"] = objects[:len(objects)-1]
		}
		m.ErrorContains(other.up(ctx, program{theirs.resourceName(slot): inputs}), "it already exists")
		return other.up(ctx, nil)
	})
}
