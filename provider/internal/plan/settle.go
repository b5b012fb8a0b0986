package plan

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// postHookGate is the gate at which post-hooks wait, with all the items that come before them.
type postHookGate struct {
	vertex  graph.Vertex
	earlier []*Item
}

// withSettling returns a copy of the wait that also needs containers with no readiness probe to have stayed up.
func (w Wait) withSettling() *Wait {
	w.Check.Settle = w.Settle
	return &w
}

// addSettling gives each workload that needs it a second wait. Its dependents start after the first, so that a set
// pays for settling once. Only post-hooks, and the end of the phase, wait for the second.
func (b *builder) addSettling() {
	settled := map[*Item]graph.Vertex{}
	for _, item := range b.plan.Items {
		isJudged := item.Awaited && !item.Observed && !item.Wait.Check.NeedsOnlyExistence()
		if !isJudged || item.Wait.Settle == 0 || !ready.NeedsSettling(item.Content) {
			continue
		}
		item.settling = item.Wait.withSettling()
		settled[item] = b.plan.add(Step{Action: Await, Item: item, Wait: item.settling})
		b.plan.Graph.Link(item.ready, settled[item], "")
	}
	for _, gate := range b.postHookGates {
		for _, item := range gate.earlier {
			if vertex, settles := settled[item]; settles {
				b.plan.Graph.Link(vertex, gate.vertex, "")
			}
		}
	}
}
