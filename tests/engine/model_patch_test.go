package engine

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// A patch changes only its own fields of someone else's object, and each gets that one's last value back.

const (
	patchPrefix = "WaitForResource::patch-"
	// absent stands for the value of a key that is not there.
	absent = "absent"
)

var (
	patchTarget = k8s.ConfigMap("theirs", M{"a": "first", "b": "first"})
	patchKeys   = [...]string{"a", "b", "c"}
)

// patchSource is a WaitForResource with a `patch` or a `remove` of patchTarget.
type patchSource struct {
	renames int
	// values has, for each of patchKeys, what to set, or absent to remove it, or "" to leave it.
	values [len(patchKeys)]string
}

func isPatch(resourceName string) bool { return strings.HasPrefix(resourceName, patchPrefix) }

func (p patchSource) resourceName() string { return fmt.Sprint(patchPrefix, p.renames) }

func (p *patchSource) edit(random *rand.Rand) {
	for range 1 + random.IntN(3) {
		p.values[random.IntN(len(patchKeys))] = []string{"", "", absent, "1", "2"}[random.IntN(5)]
	}
	if random.IntN(4) == 0 {
		p.renames++
	}
}

// inputs returns nil for a patch of nothing, which is then not in the program.
func (p patchSource) inputs() M {
	if p.values == (patchSource{}).values {
		return nil
	}
	inputs, queries := M{"target": k8s.TargetOf(patchTarget)}, L{}
	for i, value := range p.values {
		if value == absent {
			queries = append(queries, "data."+patchKeys[i])
			inputs["remove"] = queries
		} else if value != "" {
			inputs = tree.With(inputs, value, "patch", "data", patchKeys[i])
		}
	}
	return inputs
}

// patchOracle knows what the owner of patchTarget has written.
type patchOracle struct {
	// mu lets one write land at a time.
	mu sync.Mutex
	// theirs has the owner's last value of each key.
	theirs map[string]string
	edits  int
	// written is set once the command in progress has written the target.
	written bool
	// stranded is set by a create that was killed. Pulumi never heard of it, so nothing is sure to restore its fields.
	stranded bool
}

func valuesOf(target M) map[string]string {
	values := map[string]string{}
	for _, key := range patchKeys {
		values[key] = absent
		if value, isSet := tree.At(target, "data", key).(string); isSet {
			values[key] = value
		}
	}
	return values
}

func (m *model) editPatch() { m.source.patch.edit(m.random) }

func (m *model) patchSteps() []func() {
	return []func(){m.editPatch, m.editPatch, m.editPatch, m.editPatch, m.tamperWithTarget}
}

// replaceTarget has the owner create patchTarget anew.
func (m *model) replaceTarget() {
	m.note("the target is created")
	if m.Find(patchTarget) != nil {
		m.Delete(patchTarget)
		m.oracle.stale = true
	}
	m.installs(patchTarget)
	m.target.theirs, m.target.stranded = valuesOf(patchTarget), false
}

// tamperWithTarget has the owner set or delete a key, or replace the object.
func (m *model) tamperWithTarget() {
	key := patchKeys[m.random.IntN(len(patchKeys))]
	m.target.edits++
	var value any = fmt.Sprint("edit ", m.target.edits)
	switch m.random.IntN(5) {
	case 0:
		m.replaceTarget()
		return
	case 1:
		value = nil
	}
	// No run can know of a value that comes and goes between two runs.
	isUnseen := value == nil && strings.HasPrefix(m.target.theirs[key], "edit")
	if m.Get(patchTarget, "data", key) != value && !isUnseen {
		m.note("the target's owner sets %s to %v", key, value)
		m.Patch(patchTarget, M{"data": M{key: value}})
		m.target.theirs[key] = valuesOf(M{"data": M{key: value}})[key]
		m.oracle.stale = true
	}
}

// landOnTarget lets a write to patchTarget land, and judges what it has changed.
func (m *model) landOnTarget(method string, send func()) {
	m.target.mu.Lock()
	defer m.target.mu.Unlock()
	before := valuesOf(m.Find(patchTarget))
	send()
	after := valuesOf(m.Find(patchTarget))
	m.target.written = true
	m.note("    %s of the target: %v", method, after)
	if method == http.MethodDelete {
		m.errorf("the target is deleted")
	}
	for i, key := range patchKeys {
		rightValues := []string{before[key], m.target.theirs[key], m.oracle.run.source.patch.values[i]}
		if !slices.Contains(rightValues, after[key]) && !m.target.stranded && !m.hasTwoPatches() {
			m.errorf("key %s of the target becomes %q, and its owner's value is %q", key, after[key], rightValues[1])
		}
	}
}

// hasTwoPatches holds in the middle of a rename, when a field may go back to the old resource's value.
func (m *model) hasTwoPatches() bool {
	states := m.snapshot()
	maps.DeleteFunc(states, func(name string, _ saved) bool { return !isPatch(name) })
	return len(states) > 1
}

// checkTarget follows a command.
func (m *model) checkTarget(err error) {
	run, known := &m.oracle.run, &m.target
	if known.theirs == nil {
		return
	}
	name := run.source.patch.resourceName()
	isCreate := run.source.patch.inputs() != nil && m.snapshot()[name].id == ""
	known.stranded = known.stranded || (run.crashed && known.written && isCreate)
	known.written = false
	if err != nil || run.crashed || run.refresh || run.outsider != nil || known.stranded {
		return
	}

	wanted := maps.Clone(known.theirs)
	for i, value := range run.source.patch.values {
		if value != "" {
			wanted[patchKeys[i]] = value
		}
	}
	live, isPatched := m.Find(patchTarget), run.source.patch.inputs() != nil
	if (!isPatched || !m.oracle.stale) && !maps.Equal(wanted, valuesOf(live)) {
		m.errorf("the target has %v, and should have %v", valuesOf(live), wanted)
	}
	if metadata := tree.JSON(live["metadata"]); !isPatched && strings.Contains(metadata, "kubewait-") {
		m.errorf("the target still has marks: %s", metadata)
	}
}
