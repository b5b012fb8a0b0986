package plan

import (
	"fmt"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// groupRule puts an object before or after every member of a named group.
type groupRule struct {
	group, reason         string
	goesFirst, onDeletion bool
	mayBeEmpty            bool
}

// deletionEdge means that first is deleted before then.
type deletionEdge struct {
	first, then *Item
	reason      string
}

func (b *builder) linkGroups() {
	members, known := map[string][]*Item{}, map[string]bool{}
	for _, item := range b.All() {
		for _, group := range item.traits.groups {
			if known[group] = true; !item.idle {
				members[group] = append(members[group], item)
			}
		}
	}
	for _, item := range b.Items {
		for _, rule := range item.traits.groupRules {
			if !known[rule.group] && !rule.mayBeEmpty {
				b.Warnings = append(b.Warnings, fmt.Sprintf("%s: %s names a group that no object is in", item.ID, rule.reason))
			}
			for _, member := range members[rule.group] {
				b.linkByRule(item, member, rule)
			}
		}
	}
}

func (b *builder) linkByRule(item, member *Item, rule groupRule) {
	first, then := member, item
	if rule.goesFirst {
		first, then = item, member
	}
	switch {
	case item.ID == member.ID:
	case rule.onDeletion:
		b.deletions = append(b.deletions, deletionEdge{first, then, rule.reason})
	case !item.ownDependencies:
		b.require(first, then, rule.reason)
	}
}

// deletionGraph is the plan's own, less the edges that run against an order asked for deletion alone.
func (b *builder) deletionGraph() *graph.Graph {
	var g graph.Graph
	for range b.Graph.Len() {
		g.Add()
	}
	for _, item := range b.Items {
		g.Link(item.applied, item.ready, "")
	}
	for _, edge := range b.deletions {
		if !g.LinkUnlessCyclic(edge.then.ready, edge.first.applied, edge.reason) {
			b.problems = append(b.problems, manifest.Problem{Origin: edge.first.Origin,
				Message: fmt.Sprintf("the order of deletion has a cycle through %s and %s: %s", edge.first.ID, edge.then.ID, edge.reason)})
		}
	}
	for _, vertex := range b.Graph.Sorted() {
		for _, edge := range b.Graph.Out(vertex) {
			g.LinkUnlessCyclic(edge.From, edge.To, edge.Reason)
		}
	}
	return &g
}
