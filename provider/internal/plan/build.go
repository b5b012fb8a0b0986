package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Options apply to a whole set. The zero value has every default.
type Options struct {
	// Namespace is the default for a dependency that names none and whose dependent has none.
	Namespace                     string
	NoPhases, NoInference, NoWait bool
	Adopt, ForceConflicts         bool
	IgnoreDialects                []string

	Event Event
	// LiveCRDs has the annotations of CRDs outside the set, which may speak for their instances.
	LiveCRDs map[schema.GroupKind]map[string]string
}

type builder struct {
	*Plan
	byID           map[manifest.ID]*Item
	byName         map[string][]*Item
	crdAnnotations map[schema.GroupKind]map[string]any
	deletions      []deletionEdge
	problems       []manifest.Problem
}

// Build orders objects that have been placed. The plan is nil if there are problems.
func Build(objects []manifest.Object, rules []Rule, options Options) (*Plan, []manifest.Problem) {
	b := newBuilder(objects, rules, options)
	b.checkValueNames()
	b.linkContainers()
	b.linkDependencies()
	b.linkGroups()
	b.linkWaves()
	if len(b.problems) == 0 {
		b.checkCycles()
	}
	if len(b.problems) > 0 {
		return nil, b.problems
	}
	b.linkSerialHooks()
	b.linkSealedSecrets()
	if !options.NoInference {
		b.inferEdges()
	}
	if !options.NoPhases {
		b.linkPhases()
	}
	b.assignLevels()
	for _, item := range b.Items {
		item.Awaited = !options.NoWait || len(b.Graph.Out(item.ready)) > 0 || len(item.Wait.Check.Extract) > 0 || item.traits.hook != nil
	}
	if len(b.problems) > 0 {
		return nil, b.problems
	}
	return b.Plan, nil
}

// For returns the plan of the same set for an event, and with what live CRDs say. Most sets have only one.
func (p *Plan) For(event Event, liveCRDs map[schema.GroupKind]map[string]string) (*Plan, []manifest.Problem) {
	if !p.HasHooks && event > Upgrade {
		return &Plan{}, nil
	}
	if len(liveCRDs) == 0 && (event == p.options.Event || !p.HasHooks) {
		return p, nil
	}
	options := p.options
	options.Event, options.LiveCRDs = event, liveCRDs
	return Build(p.objects, p.rules, options)
}

// CheckEvents finds the problems that a set has only in another event.
func (p *Plan) CheckEvents() []manifest.Problem {
	for event := Install; event <= AfterDelete; event++ {
		if _, problems := p.For(event, nil); len(problems) > 0 {
			return problems
		}
	}
	return nil
}

// CheckEach finds the problems that an object has by itself, for a set that is only partly known.
// The plan says only what is declared, and has no order.
func CheckEach(objects []manifest.Object, options Options) (*Plan, []manifest.Problem) {
	b := newBuilder(objects, nil, options)
	return b.Plan, b.problems
}

func newBuilder(objects []manifest.Object, rules []Rule, options Options) *builder {
	b := &builder{Plan: &Plan{objects: objects, rules: rules, options: options}, byID: map[manifest.ID]*Item{}, byName: map[string][]*Item{}}
	b.readCRDs()
	used := make([]bool, len(rules))
	// Sorting here is what keeps the order of the input out of the plan.
	for _, object := range slices.SortedFunc(slices.Values(objects), func(a, b manifest.Object) int { return a.ID.Compare(b.ID) }) {
		settings, problems := readAnnotations(object)
		b.problems = append(b.problems, problems...)
		for i, rule := range rules {
			if rule.Match.matches(object) {
				settings, used[i] = rule.over(settings), true
			}
		}
		b.addObject(object, settings, b.translate(object))
	}
	for i, rule := range rules {
		if !used[i] {
			b.Warnings = append(b.Warnings, rule.Origin.String()+" matches no object")
		}
	}
	return b
}

// addObject adds an item for each time that the event applies an object, or an idle one.
func (b *builder) addObject(object manifest.Object, own Settings, translated *translation) {
	settings := own.over(translated.Settings)
	b.HasHooks = b.HasHooks || translated.hook != nil
	newItem := func(stage stage, isRepeat bool) *Item {
		item := &Item{
			Object:         object,
			Wait:           settings.Wait(object.Target()),
			Awaited:        true,
			Adopt:          b.options.Adopt,
			ForceConflicts: value.Or(settings.ForceConflicts, b.options.ForceConflicts),
			Retain:         value.Or(settings.Retain, false),
			IgnoreFields:   settings.IgnoreFields,
			Wave:           value.Or(settings.Wave, 0),
			settings:       settings, traits: translated.traits, stage: stage, isRepeat: isRepeat,
			ownWave: own.Wave != nil, ownDependencies: own.DependsOn != nil,
		}
		item.Wait.Check.IgnoreDeadline = translated.ignoreDeadline
		item.settleLifecycle(b.options.Event)
		if !isRepeat {
			b.byName[object.ID.Name] = append(b.byName[object.ID.Name], item)
		}
		return item
	}
	stages := translated.stagesIn(b.options.Event)
	if len(stages) == 0 {
		item := newItem(during, false)
		item.idle = true
		b.Idle = append(b.Idle, item)
	}
	for i, stage := range stages {
		item := newItem(stage, i > 0)
		item.applied = b.add(Step{Action: Apply, Item: item})
		item.ready = b.add(Step{Action: Await, Item: item, Wait: &item.Wait})
		b.Graph.Link(item.applied, item.ready, "")
		if b.Items = append(b.Items, item); i == 0 {
			b.byID[object.ID] = item
		}
	}
}

func (b *builder) checkValueNames() {
	source := map[string]*Item{}
	for _, item := range b.Items {
		for _, name := range slices.Sorted(maps.Keys(item.Wait.Check.Extract)) {
			if first, taken := source[name]; taken && !item.isRepeat {
				b.problems = append(b.problems, item.Problemf("extracts %q, and so does %s; a value comes from one object", name, first.ID))
			}
			source[name] = item
		}
	}
}

// require adds an edge whose cycle is an error.
func (b *builder) require(first, then *Item, reason string) {
	b.Graph.Link(first.ready, then.applied, reason)
	then.after = append(then.after, predecessor{Item: first})
}

// groupBy returns the groups in the order of their keys.
func groupBy[T any, K cmp.Ordered](values []T, key func(T) K) (groups [][]T) {
	byKey := map[K][]T{}
	for _, node := range values {
		byKey[key(node)] = append(byKey[key(node)], node)
	}
	for _, k := range slices.Sorted(maps.Keys(byKey)) {
		groups = append(groups, byKey[k])
	}
	return groups
}

func (b *builder) checkCycles() {
	cycle := b.Graph.Cycle()
	if cycle == nil {
		return
	}
	var lines []string
	for _, edge := range slices.Backward(cycle) {
		from, to := b.Steps[edge.From], b.Steps[edge.To]
		switch to.Action {
		case Gate:
			lines = append(lines, fmt.Sprintf("%s waits for %s (%s)", to.Name, from.Item.ID, from.Item.Origin))
		case Apply:
			lines = append(lines, fmt.Sprintf("%s waits for %s: %s (%s)", to.Item.ID, from.subject(), edge.Reason, to.Item.Origin))
		}
	}
	b.problems = append(b.problems, manifest.Problem{Message: "the order has a cycle:\n  " + strings.Join(lines, "\n  ")})
}

func (s Step) subject() string {
	if s.Action == Gate {
		return s.Name
	}
	return s.Item.ID.String()
}

func (b *builder) assignLevels() {
	steps := b.depths(&b.Graph)
	levels := steps
	if len(b.deletions) > 0 {
		levels = b.depths(b.deletionGraph())
	}
	for _, item := range b.Items {
		item.step, item.Level = steps[item.applied], levels[item.applied]
	}
}

// depths gives each vertex the length of the longest chain of objects before it.
func (b *builder) depths(g *graph.Graph) []int {
	depths := make([]int, g.Len())
	for _, vertex := range g.Sorted() {
		next := depths[vertex]
		if b.Steps[vertex].Action == Apply {
			next++
		}
		for _, edge := range g.Out(vertex) {
			depths[edge.To] = max(depths[edge.To], next)
		}
	}
	return depths
}

// inOrder lists each item after its predecessors.
func (p *Plan) inOrder() (items []*Item) {
	for _, vertex := range p.Graph.Sorted() {
		if p.Steps[vertex].Action == Apply {
			items = append(items, p.Steps[vertex].Item)
		}
	}
	return items
}
