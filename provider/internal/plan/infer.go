package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// inferEdges adds the edges that nobody asked for. It goes from the surest source to the least sure, since a later edge
// yields in a cycle.
func (b *builder) inferEdges() {
	b.readRoles()
	producers := b.secretProducers()
	b.inferWorkloadEdges(producers)
	b.inferReferences(producers)
	b.inferAggregation()
	b.inferBackends()
	b.inferOperators()
	b.inferAdmission()
	b.inferStorage()
	b.inferInjection()
}

// infer adds an edge unless it would close a cycle, and reports whether first now precedes then.
func (b *builder) infer(first predecessor, then *Item, reason string) bool {
	if first.item == nil || first.item.idle || first.item == then {
		return false
	}
	known := slices.IndexFunc(then.after, func(other predecessor) bool { return other.item == first.item })
	// What the user has said of the pair, or a stronger guess, stands.
	isCovered := known >= 0 && (then.after[known].ownPredicate || first.onlyApplied)
	if !isCovered && !b.plan.Graph.AddUnlessCyclic(b.edgeFrom(first, then, reason)) {
		return false
	}
	if known >= 0 {
		then.after[known].serves = then.after[known].serves || first.serves
	} else {
		then.after = append(then.after, first)
	}
	return true
}

func (b *builder) edgeFrom(first predecessor, then *Item, reason string) graph.Edge {
	edge := graph.Edge{From: first.item.ready, To: then.applied, Reason: reason, Strength: b.preferring(inferred)}
	if first.onlyApplied {
		edge.From = first.item.applied
	}
	if first.required {
		edge.Strength = graph.Required
	}
	return edge
}

func (b *builder) item(kind schema.GroupKind, namespace, name string) *Item {
	return b.byID[manifest.ID{Group: kind.Group, Kind: kind.Kind, Namespace: namespace, Name: name}]
}

func (b *builder) itemsWhere(keep func(*Item) bool) []*Item {
	return slices.DeleteFunc(slices.Clone(b.plan.Items), func(item *Item) bool { return !keep(item) })
}

func (b *builder) itemsOf(kind schema.GroupKind) []*Item {
	return b.itemsWhere(func(item *Item) bool { return item.ID.Is(kind) })
}

func (b *builder) crds() map[schema.GroupKind]*Item {
	crds := map[schema.GroupKind]*Item{}
	for _, crd := range b.itemsOf(manifest.CRD) {
		crds[manifest.DefinedKind(crd.Content)] = b.byID[crd.ID]
	}
	return crds
}
