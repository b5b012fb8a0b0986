package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// cycleEnds is how many lines are shown at each end of a long cycle.
const cycleEnds = 5

// checkCycles reports a cycle among the required edges, with a line for each object on it.
func (b *builder) checkCycles() {
	cycle := b.plan.Graph.Cycle()
	if cycle == nil {
		return
	}
	var lines []string
	for _, edge := range slices.Backward(cycle) {
		from, to := b.plan.Steps[edge.From], b.plan.Steps[edge.To]
		switch to.Action {
		case Gate:
			lines = append(lines, fmt.Sprintf("%s waits for %s (%s)", to.Name, from.Item.ID, from.Item.Origin))
		case Apply:
			lines = append(lines,
				fmt.Sprintf("%s waits for %s: %s (%s)", to.Item.ID, from.subject(), edge.Reason, to.Item.Origin))
		}
	}
	if len(lines) > 2*cycleEnds+1 {
		gap := fmt.Sprintf("... and so on, through %d more ...", len(lines)-2*cycleEnds)
		lines = slices.Concat(lines[:cycleEnds], []string{gap}, lines[len(lines)-cycleEnds:])
	}
	message := "the order has a cycle:\n  " + strings.Join(lines, "\n  ")
	b.problems = append(b.problems, manifest.Problem{Message: message})
}

func (s Step) subject() string {
	if s.Action == Gate {
		return s.Name
	}
	return s.Item.ID.String()
}
