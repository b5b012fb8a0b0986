// Package plan turns objects and records into steps and the edges between them.
// It holds all ordering policy, and needs no cluster. Of ours it imports manifest, ready and graph.
package plan

import (
	"slices"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// DefaultTimeout is how long an object has from its own turn, when nothing else sets a limit.
const DefaultTimeout = 10 * time.Minute

// Plan is a graph with one step for each vertex.
type Plan struct {
	Graph graph.Graph
	Steps []Step
	// Items are the objects that have steps, sorted by identity. A hook that runs twice is there twice.
	Items []*Item
	// Idle are declared too, and have no part in this event.
	Idle     []*Item
	HasHooks bool
	Warnings []string

	objects []manifest.Object
	rules   []Rule
	options Options
}

// All lists every declared object.
func (p *Plan) All() []*Item { return slices.Concat(p.Items, p.Idle) }

// Declared lists the identities of all that is declared.
func (p *Plan) Declared() []manifest.ID { return manifest.IDs(p.objects) }

// Managed lists the objects that some event writes under a name that is known, and that so can have no other owner.
func (p *Plan) Managed() (objects []manifest.Object) {
	for _, item := range p.All() {
		if item.traits.isManaged() && !item.IsGenerated() {
			objects = append(objects, item.Object)
		}
	}
	return objects
}

// Action is what a step does.
type Action int

// The actions.
const (
	// Gate does nothing. It joins many edges into one, at a wave or phase boundary.
	Gate Action = iota
	// Apply writes Item.
	Apply
	// Await waits until the applied Item passes Wait.
	Await
	// Observe waits until something that is not ours passes Wait.
	Observe
	// ReadCRD reads the live CRD of the kind of Wait's target.
	ReadCRD
	// Validate asks whether the server would take Item.
	Validate
	// Delete removes Record.
	Delete
)

// Step is one vertex.
type Step struct {
	Action Action
	Item   *Item
	Wait   *Wait
	Record *inventory.Record
	Doubts Doubts
	// Name says what a gate stands for.
	Name string
}

// IsReadiness reports whether the step is its item's own wait, and not that of a dependent.
func (s Step) IsReadiness() bool { return s.Action == Await && s.Wait == &s.Item.Wait }

func (p *Plan) add(step Step) graph.Vertex {
	p.Steps = append(p.Steps, step)
	return p.Graph.Add()
}

// Wait says what to wait for.
type Wait struct {
	Target manifest.Target
	Check  ready.Check
	// MinCount is how many objects the target's labels must match.
	MinCount int
	Absent   bool
	// Secret must be there too, once the target is ready.
	Secret *Need
	// Timeout is zero unless the object has a limit of its own.
	Timeout time.Duration
}

// Need is a Secret or a ConfigMap, with keys that it must have.
type Need struct {
	ID   manifest.ID
	Keys []string
}

// Rerun says when a Job or a run-once Pod runs again.
type Rerun string

// The values of Rerun.
const (
	OnChangeOrFailure Rerun = "onChangeOrFailure"
	OnChange          Rerun = "onChange"
	EveryUpdate       Rerun = "everyUpdate"
)

// Item is a declared object with all that was decided about it.
type Item struct {
	manifest.Object
	Wait Wait
	// Awaited is false when `wait: false` skips the item's own wait.
	Awaited bool
	// Externals must pass before the item is applied. They start at the item's turn, so their evidence is fresh.
	Externals []Wait
	// Needs must exist before the item is written: the Secret gate.
	Needs []Need

	Adopt, ForceConflicts, Retain, Recreate bool
	Rerun                                   Rerun
	IgnoreFields                            []value.Query

	// Observed objects are made by someone else, and only waited for.
	Observed bool
	// Transient objects, which are hooks and those with a generateName, need not exist between runs.
	Transient bool
	// Replace deletes and creates the object on each update.
	Replace                        bool
	CleanOnSuccess, CleanOnFailure bool
	KeepOnPrune, KeepOnDestroy     bool

	Wave  int
	Phase Phase
	// Level is the place in the order of deletion, which goes down the levels.
	Level int

	settings Settings
	traits   traits
	// ownWave and ownDependencies are set when a rule or a kubewait/ annotation has spoken.
	ownWave, ownDependencies bool
	idle, isRepeat           bool
	stage                    stage
	// slot numbers the waves of all stages. step is the length of the longest chain of objects before this one.
	slot, step     int
	applied, ready graph.Vertex
	after          []predecessor
	// bindings and writeRules are a workload's RBAC.
	bindings   []*Item
	writeRules []any
	// tagsAlong marks a workload that left the main phase only in case an operator needs it.
	tagsAlong bool
}

type predecessor struct {
	*Item
	// serves marks an operator or a webhook, which moves forward to a custom resource that needs it.
	serves bool
	// ownPredicate marks a dependency that the dependent judges by a readyWhen of its own.
	ownPredicate bool
}

// Watch is the plan that observes one target and writes nothing.
func Watch(wait Wait) *Plan {
	plan := &Plan{}
	plan.add(Step{Action: Observe, Wait: &wait})
	return plan
}

// Lookup is the plan that reads the CRD of each target's kind.
func Lookup(waits []Wait) *Plan {
	plan := &Plan{}
	for _, wait := range waits {
		plan.add(Step{Action: ReadCRD, Wait: &wait})
	}
	return plan
}

// One is the plan that applies one object and waits for it, and then for secret if that is not nil.
// Annotations about order mean nothing for a single object, so of the other tools' only Pulumi's are read.
func One(object manifest.Object, settings Settings, secret *Need, options Options) (*Plan, []manifest.Problem) {
	options.IgnoreDialects = append(options.IgnoreDialects, slices.DeleteFunc(Dialects(), func(name string) bool { return name == "pulumi" })...)
	b := newBuilder([]manifest.Object{object}, []Rule{{Settings: settings}}, options)
	item := b.Items[0]
	item.Wait.Secret = secret
	// The resource's own timeout is that of the whole run.
	item.Wait.Timeout = 0
	return b.Plan, b.problems
}
