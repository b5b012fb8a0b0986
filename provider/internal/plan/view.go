package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// View is a plan as people and scripts read it. Its JSON is the output of `kubewait plan --format json`.
type View struct {
	Objects []ObjectView `json:"objects"`
	Gates   []string     `json:"gates"`
	Edges   []EdgeView   `json:"edges"`
	// Idle are the objects that this event does not apply.
	Idle     []string `json:"idle"`
	Warnings []string `json:"warnings"`
}

// ObjectView is one object. Objects of one step do not wait for each other.
type ObjectView struct {
	ID     string `json:"id"`
	Step   int    `json:"step"`
	Wave   int    `json:"wave"`
	Phase  int    `json:"phase"`
	Source string `json:"source"`
	// Needs are things outside the set that the object waits for.
	Needs []string `json:"needs"`
}

// EdgeView says that To waits for From. Each is an object's id or a gate.
type EdgeView struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Reason string `json:"reason"`
	// Strength is "required" or "preferred".
	Strength string `json:"strength"`
	// Until is what From must be: "ready", or only "applied".
	Until string `json:"until"`
}

// The values of an EdgeView that the text and the diagram single out.
const (
	preferredEdge = "preferred"
	untilApplied  = "applied"
)

// View folds each object's vertices into one.
func (p *Plan) View() View {
	keys := manifest.Keys(p.Declared())
	// No list is nil, so that JSON has [] and not null.
	view := View{
		Objects:  []ObjectView{},
		Gates:    []string{},
		Edges:    []EdgeView{},
		Idle:     []string{},
		Warnings: append([]string{}, p.Warnings...),
	}
	for _, item := range p.Idle {
		view.Idle = append(view.Idle, keys[item.ID])
	}
	name := func(vertex graph.Vertex) string {
		switch step := p.Steps[vertex]; {
		case step.Item == nil:
			return step.Name
		case step.Item.isRepeat:
			return fmt.Sprintf("%s (again, in %s)", keys[step.Item.ID], step.Item.waveName())
		case step.Item.Observed:
			return keys[step.Item.ID] + " (made elsewhere)"
		default:
			return keys[step.Item.ID]
		}
	}
	isRequired := p.requiredEdges()
	addEdges := func(to graph.Vertex) {
		for _, edge := range p.Graph.In(to) {
			if p.Steps[edge.From].IsSettling() {
				continue
			}
			shown := EdgeView{name(edge.From), name(to), edge.Reason, "required", "ready"}
			if !isRequired(edge) {
				shown.Strength = preferredEdge
			}
			if p.Steps[edge.From].Action == Apply {
				shown.Until = untilApplied
			}
			view.Edges = append(view.Edges, shown)
		}
	}
	byStep := func(a, b *Item) int { return cmp.Compare(a.step, b.step) }
	for _, item := range slices.SortedStableFunc(slices.Values(p.Items), byStep) {
		object := ObjectView{
			ID:     name(item.applied),
			Step:   item.step + 1,
			Wave:   item.inSet.number + item.inChart.shownNumber(),
			Phase:  int(item.Phase),
			Source: item.Origin.String(),
			Needs:  []string{},
		}
		for _, need := range item.Needs {
			object.Needs = append(object.Needs, need.ID.Kind+"/"+need.ID.Path())
		}
		for _, external := range item.Externals {
			object.Needs = append(object.Needs, external.Target.Kind+"/"+external.Target.Path())
		}
		view.Objects = append(view.Objects, object)
		addEdges(item.applied)
	}
	for _, vertex := range p.Graph.Sorted() {
		if p.Steps[vertex].Action == Gate {
			view.Gates = append(view.Gates, name(vertex))
			addEdges(vertex)
		}
	}
	return view
}
