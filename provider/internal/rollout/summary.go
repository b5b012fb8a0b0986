package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
)

const (
	longRun        = 10 * time.Second
	namedInSummary = 5
)

// span is when a step ran, from the start of the walk. A gate has no subject.
type span struct {
	subject  string
	from, to time.Duration
}

// summarize names the chain of objects that a long run waited for. Making any other faster would save nothing.
func summarize(g *graph.Graph, spans map[graph.Vertex]span) string {
	path := criticalPath(g, spans)
	if len(path) == 0 || path[len(path)-1].to < longRun {
		return ""
	}
	total := path[len(path)-1].to
	length := func(s span) time.Duration { return s.to - s.from }
	longest := slices.SortedStableFunc(slices.Values(path), func(a, b span) int { return cmp.Compare(length(b), length(a)) })
	var parts []string
	for _, step := range path {
		if length(step) >= time.Second && slices.Index(longest, step) < namedInSummary {
			parts = append(parts, fmt.Sprintf("%s (%s)", step.subject, length(step).Round(time.Second)))
		}
	}
	if len(parts) == 0 {
		parts = []string{fmt.Sprint(len(path), " objects of under a second each")}
	}
	return fmt.Sprintf("Took %s. Critical path: %s.", total.Round(time.Second), strings.Join(parts, ", then "))
}

// criticalPath goes back from the step that ended last, each time to the predecessor that ended last.
func criticalPath(g *graph.Graph, spans map[graph.Vertex]span) (path []span) {
	var candidates []graph.Vertex
	for vertex := range spans {
		candidates = append(candidates, vertex)
	}
	for len(candidates) > 0 {
		vertex := slices.MaxFunc(candidates, func(a, b graph.Vertex) int { return cmp.Or(cmp.Compare(spans[a].to, spans[b].to), cmp.Compare(a, b)) })
		switch step := spans[vertex]; {
		case len(path) > 0 && path[len(path)-1].subject == step.subject:
			path[len(path)-1].from = step.from
		case step.subject != "":
			path = append(path, step)
		}
		candidates = nil
		for _, edge := range g.In(vertex) {
			candidates = append(candidates, edge.From)
		}
	}
	slices.Reverse(path)
	return path
}
