// Package plan turns objects and records into steps and the edges between them.
// It holds all ordering policy, and needs no cluster.
package plan

import (
	"slices"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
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
	rules   []dialect.Rule
	options Options
}

// All lists every declared object.
func (p *Plan) All() []*Item { return slices.Concat(p.Items, p.Idle) }

// Declared lists the identities of all that is declared.
func (p *Plan) Declared() []manifest.ID { return manifest.IDs(p.objects) }

// Observed lists the objects that the plan only waits for. They are never the resource's to delete.
func (p *Plan) Observed() (ids []manifest.ID) {
	for _, step := range p.Steps {
		switch {
		case step.Action == Observe:
			ids = append(ids, step.Wait.Target.ID)
		case step.Action == Apply && step.Item.Observed:
			ids = append(ids, step.Item.ID)
		}
	}
	return ids
}

// Managed lists the objects that some event writes under a name that is known, and that so can have no other owner.
func (p *Plan) Managed() (objects []manifest.Object) {
	for _, item := range p.All() {
		// Any number of releases may bring the same crds/.
		if item.traits.IsManaged() && !item.IsGenerated() && !item.Shared {
			objects = append(objects, item.Object)
		}
	}
	return objects
}

// LastingWaits lists the waits that are to hold between runs too.
func (p *Plan) LastingWaits() []Step {
	return slices.DeleteFunc(slices.Clone(p.Steps), func(step Step) bool {
		return step.Action != Observe && (!step.IsReadiness() || step.Item.Transient)
	})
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
	// Caveats belong to a Validate step.
	Caveats Caveats
	// Name says what a gate stands for.
	Name string
	// hub is set for a gate that stands for many operators.
	hub *Item
}

// IsReadiness reports whether the step is its item's own wait, and not that of a dependent.
func (s Step) IsReadiness() bool { return s.Action == Await && s.Wait == &s.Item.Wait }

// IsSettling reports whether the step is the wait, after that, for its containers to have stayed up.
func (s Step) IsSettling() bool { return s.Action == Await && s.Wait == s.Item.settling }

// IsLastWait reports whether the step is the last of its item's own.
func (s Step) IsLastWait() bool { return s.IsSettling() || (s.IsReadiness() && s.Item.settling == nil) }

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
	// AssumeReadyAfter, unless it is nil, passes a custom resource that has had no status for that long.
	AssumeReadyAfter *time.Duration
	// Settle is how long a status with no generation is no evidence for a spec that has just changed.
	Settle time.Duration
	// Definition is nil unless the set has the CRD of the target's kind.
	Definition *ready.Definition
}

// WaitFor returns the wait for a target that the settings describe.
func WaitFor(settings dialect.Settings, target manifest.Target) Wait {
	return Wait{
		Target:           target,
		MinCount:         1,
		Timeout:          value.Or(settings.Timeout, 0),
		AssumeReadyAfter: settings.AssumeReadyAfter,
		Settle:           value.Or(settings.Settle, ready.DefaultSettle),
		Check: ready.Check{
			ReadyWhen:        settings.ReadyWhen,
			FailWhen:         settings.FailWhen,
			FailAfter:        settings.FailAfter,
			Extract:          settings.Extract,
			IgnoreGeneration: value.Or(settings.IgnoreGeneration, false),
		},
	}
}

// Need is a Secret or a ConfigMap, with keys that it must have.
type Need struct {
	ID   manifest.ID
	Keys []string
	// MadeInSet is set when the set declares it, or has an object that produces it. Its name is then no typo.
	MadeInSet bool
}

// Watch is the plan that observes some targets and writes nothing.
func Watch(waits ...Wait) *Plan {
	plan := &Plan{}
	for _, wait := range waits {
		plan.add(Step{Action: Observe, Wait: wait.withSettling()})
	}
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
func One(object manifest.Object, settings dialect.Settings, secret *Need, options Options) (*Plan, []manifest.Problem) {
	others := slices.DeleteFunc(dialect.Names(), func(name string) bool { return name == "pulumi" })
	options.IgnoreDialects = append(options.IgnoreDialects, others...)
	b := newBuilder([]manifest.Object{object}, []dialect.Rule{{Settings: settings}}, options)
	item := b.plan.Items[0]
	item.Wait.Secret = secret
	b.addSettling()
	return b.plan, b.problems
}
