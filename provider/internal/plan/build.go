package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// Options apply to a whole set. The zero value has every default.
type Options struct {
	// Namespace is the default for a dependency that names none and whose dependent has none.
	Namespace                     string
	NoPhases, NoInference, NoWait bool
	Adopt, ForceConflicts         bool
}

type builder struct {
	*Plan
	options  Options
	byID     map[manifest.ID]*Item
	byName   map[string][]*Item
	problems []manifest.Problem
}

// Build orders objects that have been placed. The plan is nil if there are problems.
func Build(objects []manifest.Object, rules []Rule, options Options) (*Plan, []manifest.Problem) {
	b := newBuilder(objects, rules, options)
	b.checkValueNames()
	b.linkContainers()
	b.linkDependencies()
	b.linkWaves()
	if len(b.problems) == 0 {
		b.checkCycles()
	}
	if len(b.problems) > 0 {
		return nil, b.problems
	}
	if !options.NoInference {
		b.inferEdges()
	}
	if !options.NoPhases {
		b.linkPhases()
	}
	b.assignLevels()
	for _, item := range b.Items {
		item.Awaited = !options.NoWait || len(b.Graph.Out(item.ready)) > 0 || len(item.Wait.Check.Extract) > 0
	}
	return b.Plan, nil
}

// CheckEach finds the problems that an object has by itself, for a set that is only partly known.
func CheckEach(objects []manifest.Object) []manifest.Problem {
	return newBuilder(objects, nil, Options{}).problems
}

func newBuilder(objects []manifest.Object, rules []Rule, options Options) *builder {
	b := &builder{Plan: &Plan{}, options: options, byID: map[manifest.ID]*Item{}, byName: map[string][]*Item{}}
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
		b.addItem(object, settings)
	}
	for i, rule := range rules {
		if !used[i] {
			b.Warnings = append(b.Warnings, rule.Origin.String()+" matches no object")
		}
	}
	return b
}

func (b *builder) addItem(object manifest.Object, settings Settings) {
	item := &Item{
		Object:         object,
		Wait:           settings.Wait(object.Target()),
		Awaited:        true,
		Adopt:          b.options.Adopt,
		ForceConflicts: manifest.Or(settings.ForceConflicts, b.options.ForceConflicts),
		Retain:         manifest.Or(settings.Retain, false),
		Rerun:          cmp.Or(settings.Rerun, OnChangeOrFailure),
		IgnoreFields:   settings.IgnoreFields,
		Wave:           manifest.Or(settings.Wave, 0),
		settings:       settings,
	}
	item.Recreate = manifest.Or(settings.Recreate, ready.RunsOnce(object.Content)) && !item.Retain && !IsContainer(object.ID)
	item.applied = b.add(Step{Action: Apply, Item: item})
	item.ready = b.add(Step{Action: Await, Item: item, Wait: &item.Wait})
	b.Graph.Link(item.applied, item.ready, "")
	b.Items = append(b.Items, item)
	b.byID[object.ID] = item
	b.byName[object.ID.Name] = append(b.byName[object.ID.Name], item)
}

func (b *builder) checkValueNames() {
	source := map[string]*Item{}
	for _, item := range b.Items {
		for _, name := range slices.Sorted(maps.Keys(item.Wait.Check.Extract)) {
			if first, taken := source[name]; taken {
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

// linkContainers puts a Namespace before its contents, and a CRD before its instances.
func (b *builder) linkContainers() {
	crds := b.crds()
	for _, item := range b.Items {
		if namespace := b.byID[manifest.ID{Kind: manifest.Namespace.Kind, Name: item.ID.Namespace}]; namespace != nil {
			b.requireContainer(namespace, item, "its Namespace")
		}
		if crd := crds[item.ID.GroupKind()]; crd != nil {
			b.requireContainer(crd, item, "its CRD")
		}
	}
}

// requireContainer lets a container with no wave of its own move ahead of contents in an early wave.
func (b *builder) requireContainer(container, content *Item, reason string) {
	if container.settings.Wave == nil {
		container.Wave = min(container.Wave, content.Wave)
	}
	b.require(container, content, reason)
}

func (b *builder) linkWaves() {
	waves := groupBy(b.Items, func(item *Item) int { return item.Wave })
	for i := 1; i < len(waves); i++ {
		earlier, later := fmt.Sprint("wave ", waves[i-1][0].Wave), fmt.Sprint("wave ", waves[i][0].Wave)
		gate := b.add(Step{Name: earlier})
		for _, item := range waves[i-1] {
			b.Graph.Link(item.ready, gate, "is in "+earlier)
		}
		for _, item := range waves[i] {
			b.Graph.Link(gate, item.applied, "it is in "+later)
		}
	}
}

// groupBy returns the groups in the order of their keys.
func groupBy[T any, K cmp.Ordered](values []T, key func(T) K) (groups [][]T) {
	byKey := map[K][]T{}
	for _, value := range values {
		byKey[key(value)] = append(byKey[key(value)], value)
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
	levels := make([]int, b.Graph.Len())
	for _, vertex := range b.Graph.Sorted() {
		next := levels[vertex]
		if step := b.Steps[vertex]; step.Action == Apply {
			step.Item.Level = next
			next++
		}
		for _, edge := range b.Graph.Out(vertex) {
			levels[edge.To] = max(levels[edge.To], next)
		}
	}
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
