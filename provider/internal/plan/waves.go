package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

func compareWaves(a, b *Item) int {
	return cmp.Or(cmp.Compare(a.stage, b.stage), cmp.Compare(a.Wave, b.Wave))
}

func (i *Item) waveName() string {
	switch i.stage {
	case dialect.Before:
		return fmt.Sprint("pre-hook wave ", i.Wave)
	case dialect.After:
		return fmt.Sprint("post-hook wave ", i.Wave)
	}
	return fmt.Sprint("wave ", i.Wave)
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
	if compareWaves(content, container) < 0 && (!container.ownWave || content.stage < container.stage) {
		container.stage = content.stage
		container.Wave = content.Wave
		container.ownWave = false
	}
	b.require(container, content, reason)
}

// linkWaves numbers the waves, and puts a gate between each and the next.
func (b *builder) linkWaves() {
	ordered := slices.SortedStableFunc(slices.Values(b.plan.Items), compareWaves)
	for i := 1; i < len(ordered); i++ {
		ordered[i].waveIndex = ordered[i-1].waveIndex + compareWaves(ordered[i], ordered[i-1])
	}
	waves := groupBy(b.plan.Items, func(item *Item) int { return item.waveIndex })
	for i := 1; i < len(waves); i++ {
		b.linkWave(waves[i-1], waves[i])
	}
}

// linkWave makes a wave wait until the one before it is ready. For a post-install hook of Helm's that is a preference,
// since a release may need its hook in order to turn ready. That the release is applied is required.
func (b *builder) linkWave(earlier, later []*Item) {
	name, reason := earlier[0].waveName(), "it is in "+later[0].waveName()
	mayYield := func(item *Item) bool {
		return item.followsInstall && earlier[0].stage == dialect.During && !b.options.Strict
	}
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
}

// addGate adds a gate that waits for one step of each member.
func (b *builder) addGate(gate Step, members []*Item, stepOf func(*Item) graph.Vertex) graph.Vertex {
	vertex := b.plan.add(gate)
	for _, item := range members {
		b.plan.Graph.Link(stepOf(item), vertex, "is in "+gate.Name)
	}
	return vertex
}
