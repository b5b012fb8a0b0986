package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// Options apply to a whole set. The zero value has every default.
type Options struct {
	// Namespace is the default for a dependency that names none and whose dependent has none.
	Namespace                     string
	NoPhases, NoInference, NoWait bool
	// Strict makes every edge required.
	Strict                bool
	Adopt, ForceConflicts bool
	IgnoreDialects        []string
	// RollsBack is set when a failed update is rolled back.
	RollsBack    bool
	LiveBindings map[string]dialect.LiveBinding
	// BoundNames are those of the bindings that have been filled in already.
	BoundNames []string

	Events Events
	// LiveCRDs has the annotations of CRDs outside the set, which may speak for their instances.
	LiveCRDs map[schema.GroupKind]map[string]string
}

// builder makes a plan. Its methods add the edges of one source each.
type builder struct {
	plan    *Plan
	options Options
	// byID holds the first item of each object that this event applies. byName holds the idle ones too.
	byID   map[manifest.ID]*Item
	byName map[string][]*Item
	routes func() routes
	// postInstallHooks are the items that followsInstall marks.
	postInstallHooks []*Item
	postHookGates    []postHookGate
	hubs             map[hubKey]*Item
	deletions        []deletionEdge
	problems         []manifest.Problem
}

// Build orders objects that have been placed. The plan is nil if there are problems.
func Build(objects []manifest.Object, rules []dialect.Rule, options Options) (*Plan, []manifest.Problem) {
	b := newBuilder(objects, rules, options)
	b.checkValueNames()
	b.readDefinitions()
	b.placeChartHooks()
	b.linkContainers()
	b.linkDependencies()
	b.linkBindings()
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
	b.linkRestarts()
	b.linkBoundSecrets()
	if !options.NoPhases {
		b.linkPhases()
	}
	b.assignLevels()
	if options.NoWait {
		b.dropPreferredEdges()
	}
	for _, item := range b.plan.Items {
		hasDependents := len(b.plan.Graph.Out(item.ready)) > 0
		item.Awaited = !options.NoWait || hasDependents || len(item.Wait.Check.Extract) > 0 || item.IsHook()
	}
	b.addSettling()
	if len(b.problems) > 0 {
		return nil, b.problems
	}
	return b.plan, nil
}

// CheckEach finds the problems that an object has by itself, for a set that is only partly known.
// The plan says only what is declared, and has no order.
func CheckEach(objects []manifest.Object, options Options) (*Plan, []manifest.Problem) {
	return Unordered(objects, nil, options)
}

// Unordered gives each object its settings, and no place in an order.
func Unordered(objects []manifest.Object, rules []dialect.Rule, options Options) (*Plan, []manifest.Problem) {
	b := newBuilder(objects, rules, options)
	return b.plan, b.problems
}

// newBuilder returns a builder whose plan has the steps of each object, and no edge between objects yet.
func newBuilder(objects []manifest.Object, rules []dialect.Rule, options Options) *builder {
	crds, problems := dialect.ReadCRDs(objects, options.LiveCRDs)
	b := &builder{
		plan:     &Plan{objects: objects, rules: rules, options: options},
		options:  options,
		byID:     map[manifest.ID]*Item{},
		byName:   map[string][]*Item{},
		hubs:     map[hubKey]*Item{},
		problems: problems,
	}
	b.routes = sync.OnceValue(b.findRoutes)
	resolving := dialect.Options{
		Rules: rules, Ignored: options.IgnoreDialects, CRDs: crds,
		RollsBack: options.RollsBack, AlwaysFirst: isFoundation,
	}
	used := make([]bool, len(rules))
	// Sorting here is what keeps the order of the input out of the plan.
	byID := func(a, b manifest.Object) int { return a.ID.Compare(b.ID) }
	for _, object := range slices.SortedFunc(slices.Values(objects), byID) {
		resolved := dialect.Resolve(object, resolving)
		b.problems = append(b.problems, resolved.Problems...)
		b.plan.Warnings = append(b.plan.Warnings, resolved.Warnings...)
		for _, rule := range resolved.MatchedRules {
			used[rule] = true
		}
		b.addObject(object, resolved)
	}
	for i, rule := range rules {
		if !used[i] && !rule.Edits {
			b.warnf("%s matches no object", rule.Origin)
		}
	}
	b.readStorage()
	return b
}

func (b *builder) warnf(format string, args ...any) {
	b.plan.Warnings = append(b.plan.Warnings, fmt.Sprintf(format, args...))
}

// addObject adds an item for each time that the event applies an object, or an idle one.
func (b *builder) addObject(object manifest.Object, resolved dialect.Result) {
	b.plan.HasHooks = b.plan.HasHooks || resolved.Traits.Hook != nil
	stages := stagesIn(b.options.Events.Of(object), resolved.Traits)
	first := newItem(object, resolved, b.options, false)
	if len(stages) == 0 && b.options.Events.Of(object) == dialect.Rollback && first.isLastingHook() {
		stages, first.IsRestored = stagesIn(dialect.Upgrade, resolved.Traits), true
		stages = stages[:min(len(stages), 1)]
	}
	b.byName[object.ID.Name] = append(b.byName[object.ID.Name], first)
	if len(stages) == 0 {
		first.idle = true
		b.plan.Idle = append(b.plan.Idle, first)
		return
	}
	b.byID[object.ID] = first
	b.addSteps(first, stages[0])
	for _, stage := range stages[1:] {
		b.addSteps(newItem(object, resolved, b.options, true), stage)
	}
}

// addSteps adds the two steps of an item: its apply, and then its wait.
func (b *builder) addSteps(item *Item, stage dialect.Stage) {
	item.setStage(stage)
	isInstall := b.options.Events.Of(item.Object) == dialect.Install
	item.followsInstall = isInstall && stage == dialect.After && item.traits.Hook.SkipsWait
	if item.followsInstall {
		b.postInstallHooks = append(b.postInstallHooks, item)
	}
	item.applied = b.plan.add(Step{Action: Apply, Item: item})
	item.ready = b.plan.add(Step{Action: Await, Item: item, Wait: &item.Wait})
	b.plan.Graph.Link(item.applied, item.ready, "")
	b.plan.Items = append(b.plan.Items, item)
}

// checkValueNames reports each name that two objects extract.
func (b *builder) checkValueNames() {
	source := map[string]*Item{}
	for _, item := range b.plan.Items {
		for _, name := range slices.Sorted(maps.Keys(item.Wait.Check.Extract)) {
			if first, taken := source[name]; taken && !item.isRepeat {
				b.problems = append(b.problems,
					item.Problemf("extracts %q, and so does %s; a value comes from one object", name, first.ID))
			}
			source[name] = item
		}
	}
}

// readDefinitions tells each custom resource's wait what its CRD says, where the set has that.
func (b *builder) readDefinitions() {
	crds := b.crds()
	definitions := map[schema.GroupVersionKind]*ready.Definition{}
	for _, item := range b.plan.Items {
		kind := item.ID.GroupKind().WithVersion(item.Version)
		if crd := crds[kind.GroupKind()]; crd != nil && definitions[kind] == nil {
			definitions[kind] = new(ready.ReadDefinition(crd.Content, item.Version))
		}
		item.Wait.Definition = definitions[kind]
	}
}

// require adds an edge whose cycle is an error.
func (b *builder) require(first, then *Item, reason string) {
	b.plan.Graph.Link(first.ready, then.applied, reason)
	then.after = append(then.after, predecessor{item: first})
}

// groupBy returns the groups in the order of their keys.
func groupBy[T any, K cmp.Ordered](values []T, key func(T) K) (groups [][]T) {
	byKey := map[K][]T{}
	for _, member := range values {
		byKey[key(member)] = append(byKey[key(member)], member)
	}
	for _, k := range slices.Sorted(maps.Keys(byKey)) {
		groups = append(groups, byKey[k])
	}
	return groups
}

// inOrder lists each item and hub after its predecessors.
func (p *Plan) inOrder() (items []*Item) {
	for _, vertex := range p.Graph.Sorted() {
		if step := p.Steps[vertex]; step.Action == Apply {
			items = append(items, step.Item)
		} else if step.hub != nil {
			items = append(items, step.hub)
		}
	}
	return items
}
