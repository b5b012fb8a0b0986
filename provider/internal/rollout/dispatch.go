package rollout

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// DefaultYieldAfter is how long a run may stall before it gives up preferred edges.
const DefaultYieldAfter = 20 * time.Second

// yielding is how a phase gives up preferred edges.
type yielding struct {
	after time.Duration
	// exists reports whether an object is known to be in the cluster.
	exists func(*plan.Item) bool
	// onRelease hears of each item that is about to start early.
	onRelease func(*plan.Item, *release)
	warn      func(string)
}

// dispatcher runs the steps of a plan as its schedule allows, and gives the schedule a clock.
type dispatcher struct {
	plan     *plan.Plan
	yielding *yielding
	visit    func(context.Context, *runningStep) bool
	outcomes chan outcome
	// releases has one for each Apply step that has started early.
	releases map[graph.Vertex]*release

	// mu guards what the running steps ask about each other.
	mu       sync.Mutex
	schedule *graph.Schedule
	running  map[graph.Vertex]*runningStep
}

type outcome struct {
	vertex    graph.Vertex
	succeeded bool
}

// dispatch runs visit for each step, concurrently, as soon as the step may start. It returns when no more can.
func dispatch(ctx context.Context, p *plan.Plan, y *yielding, visit func(context.Context, *runningStep) bool) {
	d := &dispatcher{
		plan: p, yielding: y, visit: visit, outcomes: make(chan outcome),
		releases: map[graph.Vertex]*release{}, running: map[graph.Vertex]*runningStep{},
	}
	d.locked(func() {
		var roots []graph.Vertex
		d.schedule, roots = p.Schedule(func(item *plan.Item) bool { return y == nil || y.exists(item) })
		d.start(ctx, roots, nil)
	})
	for len(d.running) > 0 {
		var stalled <-chan time.Time
		if y != nil && ctx.Err() == nil {
			stalled = time.After(y.after)
		}
		select {
		case done := <-d.outcomes:
			d.locked(func() { d.finish(ctx, done) })
		case <-stalled:
			d.locked(func() { d.start(ctx, d.schedule.Yield(), new(sync.Once)) })
		}
	}
}

func (d *dispatcher) locked(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

// start runs steps. Those of one yield share a warning, which is nil for any others.
func (d *dispatcher) start(ctx context.Context, vertices []graph.Vertex, warning *sync.Once) {
	for _, vertex := range vertices {
		running := &runningStep{
			dispatcher: d, vertex: vertex, step: d.plan.Steps[vertex],
			started: time.Now(), early: d.schedule.IsEarly(vertex),
		}
		if running.early && running.step.Action == plan.Apply {
			d.releases[vertex] = newRelease(ctx, d.announcement(vertex, warning))
			d.yielding.onRelease(running.step.Item, d.releases[vertex])
		}
		d.running[vertex] = running
		go func() { d.outcomes <- outcome{vertex, d.visit(ctx, running)} }()
	}
}

// announcement returns what to call when a released object is really created.
func (d *dispatcher) announcement(released graph.Vertex, warning *sync.Once) func() {
	stalled, found := d.schedule.StalledBefore(released)
	if warning == nil || !found || d.plan.Steps[stalled].Item == nil {
		return func() {}
	}
	text := report.Yielded(d.plan.Steps[stalled].Item.ID, d.plan.Steps[released].Item.ID, d.yielding.after)
	return func() { warning.Do(func() { d.yielding.warn(text) }) }
}

func (d *dispatcher) finish(ctx context.Context, done outcome) {
	delete(d.running, done.vertex)
	moves := d.schedule.Finish(done.vertex, done.succeeded)
	for _, vertex := range moves.Due {
		if released := d.releases[vertex]; released != nil {
			released.becomeDue()
		}
	}
	for _, vertex := range moves.Abandoned {
		if released := d.releases[vertex]; released != nil {
			released.abandon()
		}
	}
	d.start(ctx, moves.Start, nil)
}

// runningStep is a step with what the others need to know of it. It is the await.Others of its own waiter.
type runningStep struct {
	dispatcher *dispatcher
	vertex     graph.Vertex
	step       plan.Step
	started    time.Time
	early      bool
	// waiting is set once it has had to wait. failing is set while it has a failure that others could mend.
	waiting, failing atomic.Bool
}

func (s *runningStep) SetFailing(failing bool) { s.failing.Store(failing) }

// CouldMend reports whether another object is on its way, or could be released.
func (s *runningStep) CouldMend() bool {
	d := s.dispatcher
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, other := range d.running {
		if other.step.Item != s.step.Item && other.isOnItsWay() {
			return true
		}
	}
	return d.yielding != nil && d.schedule.CanYield()
}

// earlyStartTime is for how long a workload that was released early counts as starting. It may well be waiting for
// the very object that it has passed.
const earlyStartTime = time.Minute

// isOnItsWay is false for a step that is stuck itself.
func (s *runningStep) isOnItsWay() bool {
	switch {
	case s.failing.Load():
		return false
	case s.step.Action == plan.Apply:
		return !s.waiting.Load()
	case s.early && s.step.Item != nil:
		return ready.RunsPods(s.step.Item.Content) && time.Since(s.started) < earlyStartTime
	}
	return true
}
