package plan

import (
	"fmt"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// deletionEdge means that first is deleted before then.
type deletionEdge struct {
	first, then *Item
	reason      string
	// isGuess is set for one that is dropped if it closes a cycle.
	isGuess bool
}

// linkGroups adds the edges of kapp's change rules.
func (b *builder) linkGroups() {
	members := map[string][]*Item{}
	known := map[string]bool{}
	for _, item := range b.plan.All() {
		for _, group := range item.traits.Groups {
			known[group] = true
			if !item.idle {
				members[group] = append(members[group], item)
			}
		}
	}
	for _, item := range b.plan.Items {
		for _, rule := range item.traits.GroupRules {
			if !known[rule.Group] && !rule.MayBeEmpty {
				b.warnf("%s: %s names a group that no object is in", item.ID, rule.Reason)
			}
			for _, member := range members[rule.Group] {
				b.linkByRule(item, member, rule)
			}
		}
	}
}

func (b *builder) linkByRule(item, member *Item, rule dialect.GroupRule) {
	first, then := member, item
	if rule.GoesFirst {
		first, then = item, member
	}
	switch {
	case item.ID == member.ID:
	case rule.OnDeletion:
		b.deletions = append(b.deletions, deletionEdge{first: first, then: then, reason: rule.Reason})
	case !item.ownDependencies:
		b.require(first, then, rule.Reason)
	}
}

// deletionGraph is the plan's own, less the edges that run against an order asked for deletion alone.
func (b *builder) deletionGraph() *graph.Graph {
	var g graph.Graph
	for range b.plan.Graph.Len() {
		g.Add()
	}
	for _, item := range b.plan.Items {
		g.Link(item.applied, item.ready, "")
	}
	for _, edge := range b.deletions {
		if !g.AddUnlessCyclic(graph.Edge{From: edge.then.ready, To: edge.first.applied}) && !edge.isGuess {
			message := fmt.Sprintf("the order of deletion has a cycle through %s and %s: %s",
				edge.first.ID, edge.then.ID, edge.reason)
			b.problems = append(b.problems, manifest.Problem{Origin: edge.first.Origin, Message: message})
		}
	}
	for _, vertex := range b.plan.Graph.Sorted() {
		for _, edge := range b.plan.Graph.Out(vertex) {
			g.AddUnlessCyclic(edge)
		}
	}
	return &g
}
