package plan

import "github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"

// assignLevels gives each item its step in the order of applying, and its level in the order of deletion.
func (b *builder) assignLevels() {
	steps := b.depths(&b.plan.Graph)
	levels := steps
	if len(b.deletions) > 0 {
		levels = b.depths(b.deletionGraph())
	}
	for _, item := range b.plan.Items {
		item.step = steps[item.applied]
		item.Level = levels[item.applied]
	}
}

// depths gives each vertex the length of the longest chain of objects before it.
func (b *builder) depths(g *graph.Graph) []int {
	depths := make([]int, g.Len())
	for _, vertex := range g.Sorted() {
		next := depths[vertex]
		if b.plan.Steps[vertex].Action == Apply {
			next++
		}
		for _, edge := range g.Out(vertex) {
			depths[edge.To] = max(depths[edge.To], next)
		}
	}
	return depths
}
