package plan

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// wave is a place in the order that annotations and rules give. Each waits until the one before it is ready.
type wave struct {
	stage  dialect.Stage
	number int
}

// crdsWave is that of a chart's crds/, which Helm installs before all else.
var crdsWave = wave{dialect.Before, math.MinInt}

func (w wave) compare(other wave) int {
	return cmp.Or(cmp.Compare(w.stage, other.stage), cmp.Compare(w.number, other.number))
}

func (w wave) shownNumber() int {
	if w == crdsWave {
		return 0
	}
	return w.number
}

func (w wave) String() string {
	switch {
	case w == crdsWave:
		return "crds/"
	case w.stage == dialect.Before:
		return fmt.Sprint("pre-hook wave ", w.number)
	case w.stage == dialect.After:
		return fmt.Sprint("post-hook wave ", w.number)
	case w.stage == dialect.Test:
		return fmt.Sprint("test wave ", w.number)
	}
	return fmt.Sprint("wave ", w.number)
}

// setStage puts a chart's hook before or after that chart's objects, and any other hook before or after all.
func (i *Item) setStage(stage dialect.Stage) {
	switch {
	case i.Origin.InCRDs:
		i.inChart = crdsWave
	case i.Origin.Release != "":
		i.inChart.stage = stage
	default:
		i.inSet.stage = stage
	}
}

func compareWaves(a, b *Item) int {
	return cmp.Or(a.inSet.compare(b.inSet), a.inChart.compare(b.inChart))
}

func byWave(items []*Item) [][]*Item {
	return groupBy(items, func(item *Item) int { return item.waveIndex })
}

// byRelease groups the objects of each chart, and those that are of none.
func byRelease(items []*Item) [][]*Item {
	return groupBy(items, func(item *Item) string { return item.Origin.Release })
}

// waveName names the item's wave in its chart, or in the set if it has no chart.
func (i *Item) waveName() string {
	switch {
	case i.Origin.Release == "":
		return i.inSet.String()
	case i.inSet == wave{}:
		return fmt.Sprintf("%s of chart %s", i.inChart, i.Origin.Release)
	}
	return fmt.Sprintf("%s of chart %s in %s", i.inChart, i.Origin.Release, i.inSet)
}

// placeChartHooks keeps a chart's hooks around its objects when rules have spread those over several waves.
func (b *builder) placeChartHooks() {
	for _, release := range byRelease(b.plan.Items) {
		var numbers []int
		for _, item := range release {
			if item.inChart.stage == dialect.During {
				numbers = append(numbers, item.inSet.number)
			}
		}
		for _, item := range release {
			switch {
			case item.ownWave || len(numbers) == 0:
			case item.inChart.stage == dialect.Before:
				item.inSet.number = slices.Min(numbers)
			case item.inChart.stage >= dialect.After:
				item.inSet.number = slices.Max(numbers)
			}
		}
	}
}

// linkContainers puts a Namespace before its contents, and a CRD before its instances.
func (b *builder) linkContainers() {
	crds := b.crds()
	for _, item := range b.plan.Items {
		if namespace := b.byID[manifest.ID{Kind: manifest.Namespace.Kind, Name: item.ID.Namespace}]; namespace != nil {
			b.requireContainer(namespace, item, "its Namespace")
			item.MadeWithNamespace = inventory.IsIncidental(item.Content)
		}
		if crd := crds[item.ID.GroupKind()]; crd != nil {
			b.requireContainer(crd, item, "its CRD")
		}
	}
}

// requireContainer moves a container ahead of earlier contents, unless a rule or kubewait/wave has fixed its place
// among them.
func (b *builder) requireContainer(container, content *Item, reason string) {
	isFixed := container.ownWave && content.inSet.stage >= container.inSet.stage
	if content.inSet.compare(container.inSet) < 0 && !isFixed {
		container.inSet = content.inSet
		container.ownWave = false
	}
	if content.Origin.Release == container.Origin.Release && compareWaves(content, container) < 0 {
		container.inChart = content.inChart
	}
	b.require(container, content, reason)
}

// linkWaves numbers the waves, and puts a gate between each and the next: in the set, and in each chart.
func (b *builder) linkWaves() {
	ordered := slices.SortedStableFunc(slices.Values(b.plan.Items), compareWaves)
	setIndex := map[*Item]int{}
	for i := 1; i < len(ordered); i++ {
		ordered[i].waveIndex = ordered[i-1].waveIndex + compareWaves(ordered[i], ordered[i-1])
		setIndex[ordered[i]] = setIndex[ordered[i-1]] + ordered[i].inSet.compare(ordered[i-1].inSet)
	}
	waves := groupBy(b.plan.Items, func(item *Item) int { return setIndex[item] })
	b.linkInTurn(waves, func(item *Item) (string, dialect.Stage) { return item.inSet.String(), item.inSet.stage })
	for _, members := range waves {
		for _, release := range byRelease(members) {
			b.linkInTurn(byWave(release), func(item *Item) (string, dialect.Stage) {
				return item.waveName(), item.inChart.stage
			})
		}
	}
}

// linkInTurn links each wave to the next. describe gives the name and the stage of an item's wave.
func (b *builder) linkInTurn(waves [][]*Item, describe func(*Item) (string, dialect.Stage)) {
	for i := 1; i < len(waves); i++ {
		name, stage := describe(waves[i-1][0])
		laterName, laterStage := describe(waves[i][0])
		isPostHook := stage == dialect.During && laterStage == dialect.After
		earlier := waves[i-1]
		if stage == dialect.After && laterStage == dialect.Test {
			// A post-install hook may have run before its release was ready.
			earlier = slices.Concat(waves[:i]...)
		}
		gate := b.linkWave(earlier, waves[i], name, "it is in "+laterName, isPostHook)
		if isPostHook {
			b.postHookGates = append(b.postHookGates, postHookGate{gate, slices.Concat(waves[:i]...)})
		}
	}
}

// linkWave makes a wave wait until the one before it is ready. For a post-install hook of Helm's that is a preference,
// since a release may need its hook in order to turn ready. That the release is applied is required.
// It returns the gate between the two.
func (b *builder) linkWave(earlier, later []*Item, name, reason string, isPostHook bool) graph.Vertex {
	mayYield := func(item *Item) bool { return item.followsInstall && isPostHook && !b.options.Strict }
	isReady := b.addGate(Step{Name: name}, earlier, func(item *Item) graph.Vertex { return item.ready })
	var isApplied graph.Vertex
	if slices.ContainsFunc(later, mayYield) {
		applied := func(item *Item) graph.Vertex { return item.applied }
		isApplied = b.addGate(Step{Name: name + ", applied"}, earlier, applied)
	}
	for _, item := range later {
		edge := graph.Edge{From: isReady, To: item.applied, Reason: reason}
		if mayYield(item) {
			b.plan.Graph.Link(isApplied, item.applied, reason)
			edge.Strength = afterRelease
		}
		b.plan.Graph.AddEdge(edge)
	}
	return isReady
}

// addGate adds a gate that waits for one step of each member.
func (b *builder) addGate(gate Step, members []*Item, stepOf func(*Item) graph.Vertex) graph.Vertex {
	vertex := b.plan.add(gate)
	for _, item := range members {
		b.plan.Graph.Link(stepOf(item), vertex, "is in "+gate.Name)
	}
	return vertex
}
