package plan

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
)

// world plays a cluster in which objects have needs that no manifest shows.
type world struct {
	t      *testing.T
	plan   *Plan
	exists map[*Item]bool
	// needs has the objects that must be ready before one turns ready.
	needs map[*Item][]*Item

	schedule *graph.Schedule
	running  []graph.Vertex
	finished map[graph.Vertex]bool
	yields   int
}

// newWorld draws needs that agree with the required edges, and so have no cycle, and that run any way against the
// preferred ones, but for those that never yield: into a task or an object that exists, and out of a task.
func newWorld(t *testing.T, p *Plan, random *rand.Rand) *world {
	w := &world{t: t, plan: p, exists: map[*Item]bool{}, needs: map[*Item][]*Item{}, finished: map[graph.Vertex]bool{}}
	isUpgrade := random.IntN(3) == 0
	for _, item := range p.Items {
		w.exists[item] = isUpgrade && random.IntN(3) == 0
	}
	truth := p.Graph.Filter(func(edge graph.Edge) bool { return edge.Strength == graph.Required })
	for _, fixed := range p.Items {
		for _, first := range p.Items {
			if (w.isFixed(fixed) || first.IsTask()) && precedes(p, first.ready, fixed.applied) {
				truth.Link(first.ready, fixed.applied, "")
			}
		}
	}
	for range len(p.Items) {
		needed, needy := p.Items[random.IntN(len(p.Items))], p.Items[random.IntN(len(p.Items))]
		if truth.AddUnlessCyclic(graph.Edge{From: needed.ready, To: needy.ready}) {
			w.needs[needy] = append(w.needs[needy], needed)
		}
	}
	return w
}

func (w *world) isFixed(item *Item) bool { return w.exists[item] || item.IsTask() }

func (w *world) canFinish(vertex graph.Vertex) bool {
	step := w.plan.Steps[vertex]
	isUnready := func(needed *Item) bool { return !w.finished[needed.ready] }
	return step.Action != Await || !slices.ContainsFunc(w.needs[step.Item], isUnready)
}

// run yields whenever it has stalled, and now and then because something is merely slow.
func (w *world) run(random *rand.Rand) {
	w.schedule, w.running = w.plan.Schedule(func(item *Item) bool { return w.exists[item] })
	for len(w.running) > 0 {
		random.Shuffle(len(w.running), func(i, j int) { w.running[i], w.running[j] = w.running[j], w.running[i] })
		i := slices.IndexFunc(w.running, w.canFinish)
		if i < 0 || random.IntN(30) == 0 {
			released := w.schedule.Yield()
			require.True(w.t, i >= 0 || len(released) > 0, "the run is stuck")
			w.yields += min(len(released), 1)
			w.start(released)
			continue
		}
		done := w.running[i]
		w.running = slices.Delete(w.running, i, i+1)
		w.finished[done] = true
		w.start(w.schedule.Finish(done, true).Start)
	}
}

func (w *world) start(vertices []graph.Vertex) {
	for _, vertex := range vertices {
		for _, edge := range w.plan.Graph.In(vertex) {
			require.True(w.t, w.finished[edge.From] || edge.Strength != graph.Required, "crossed: %s", edge.Reason)
		}
		if step := w.plan.Steps[vertex]; step.Action == Apply {
			w.checkOvertaken(step.Item)
		}
	}
	w.running = append(w.running, vertices...)
}

// checkOvertaken looks at each object that should be ready before an item that is being applied, and is not.
func (w *world) checkOvertaken(item *Item) {
	for _, first := range w.plan.Items {
		if w.finished[first.ready] || !precedes(w.plan, first.ready, item.applied) {
			continue
		}
		require.False(w.t, w.exists[item], "%s exists, and is changed before %s is ready", item.ID, first.ID)
		require.False(w.t, item.IsTask(), "%s starts before %s is ready", item.ID, first.ID)
		isRunning := first.IsTask() && slices.Contains(w.running, first.ready)
		require.False(w.t, isRunning, "%s is released past %s", item.ID, first.ID)
	}
}

func TestRandomSetsWithHiddenNeedsConvergeAndKeepThePromises(t *testing.T) {
	yields := 0
	for seed := range uint64(300) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			p := mustBuild(t, Options{}, newRandomSet(random).documents...)
			w := newWorld(t, p, random)
			w.run(random)
			require.Len(t, w.finished, len(p.Steps))
			yields += w.yields
		})
	}
	require.Greater(t, yields, 100, "the sets are too tame to show anything")
}
