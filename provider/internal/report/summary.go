package report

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

// Span is when a step ran, from the start of the walk. A gate has no subject.
type Span struct {
	Subject  string
	From, To time.Duration
}

// Summarize names the chain of objects that a long run waited for. Making any other faster would save nothing.
func Summarize(g *graph.Graph, spans map[graph.Vertex]Span) string {
	path := criticalPath(g, spans)
	if len(path) == 0 || path[len(path)-1].To < longRun {
		return ""
	}
	total := path[len(path)-1].To
	length := func(s Span) time.Duration { return s.To - s.From }
	longest := slices.SortedStableFunc(slices.Values(path), func(a, b Span) int {
		return cmp.Compare(length(b), length(a))
	})
	var parts []string
	for _, step := range path {
		if length(step) >= time.Second && slices.Index(longest, step) < namedInSummary {
			parts = append(parts, fmt.Sprintf("%s (%s)", step.Subject, length(step).Round(time.Second)))
		}
	}
	if len(parts) == 0 {
		parts = []string{fmt.Sprint(len(path), " objects of under a second each")}
	}
	return fmt.Sprintf("Took %s. Critical path: %s.", total.Round(time.Second), strings.Join(parts, ", then "))
}

// criticalPath goes back from the step that ended last, each time to the predecessor that ended last.
func criticalPath(g *graph.Graph, spans map[graph.Vertex]Span) (path []Span) {
	var candidates []graph.Vertex
	for vertex := range spans {
		candidates = append(candidates, vertex)
	}
	for len(candidates) > 0 {
		vertex := slices.MaxFunc(candidates, func(a, b graph.Vertex) int {
			return cmp.Or(cmp.Compare(spans[a].To, spans[b].To), cmp.Compare(a, b))
		})
		switch step := spans[vertex]; {
		case len(path) > 0 && path[len(path)-1].Subject == step.Subject:
			path[len(path)-1].From = step.From
		case step.Subject != "":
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
