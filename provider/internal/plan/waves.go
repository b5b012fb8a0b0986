package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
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
		earlier, later := waves[i-1][0].waveName(), waves[i][0].waveName()
		gate := b.plan.add(Step{Name: earlier})
		for _, item := range waves[i-1] {
			b.plan.Graph.Link(item.ready, gate, "is in "+earlier)
		}
		for _, item := range waves[i] {
			b.plan.Graph.Link(gate, item.applied, "it is in "+later)
		}
	}
}
