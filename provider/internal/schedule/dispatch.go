package schedule

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// DefaultYieldAfter is how long a run may stall before it gives up preferred edges.
const DefaultYieldAfter = 20 * time.Second

// Yielding is how a phase gives up preferred edges.
type Yielding struct {
	// After is how long the phase may stall.
	After time.Duration
	// Exists reports whether an object is known to be in the cluster.
	Exists func(*plan.Item) bool
	// OnEarlyStart hears of each item that is about to start early.
	OnEarlyStart func(*plan.Item, *EarlyStart)
}

// dispatcher runs the steps of a plan as its schedule allows, and gives the schedule a clock.
type dispatcher struct {
	plan     *plan.Plan
	yielding *Yielding
	outlet   *report.Outlet
	visit    func(context.Context, *runningStep) bool
	outcomes chan outcome
	// earlyStarts has one for each Apply step that has started early.
	earlyStarts map[graph.Vertex]*EarlyStart

	// mu guards what the running steps ask about each other.
	mu       sync.Mutex
	schedule *graph.Schedule
	running  map[graph.Vertex]*runningStep
	// lastChange is when a step last succeeded, or else when the phase began.
	lastChange time.Time
}

type outcome struct {
	vertex    graph.Vertex
	succeeded bool
}

// dispatch runs visit for each step, concurrently, as soon as the step may start. It returns when no more can.
func dispatch(
	ctx context.Context, p *plan.Plan, y *Yielding, outlet *report.Outlet,
	visit func(context.Context, *runningStep) bool,
) {
	d := &dispatcher{
		plan: p, yielding: y, outlet: outlet, visit: visit, outcomes: make(chan outcome),
		earlyStarts: map[graph.Vertex]*EarlyStart{}, running: map[graph.Vertex]*runningStep{},
		lastChange: time.Now(),
	}
	d.locked(func() {
		var roots []graph.Vertex
		d.schedule, roots = p.Schedule(func(item *plan.Item) bool { return y == nil || y.Exists(item) })
		d.start(ctx, roots, func() {})
	})
	for len(d.running) > 0 {
		var stalled <-chan time.Time
		if y != nil && ctx.Err() == nil {
			stalled = time.After(y.After)
		}
		select {
		case done := <-d.outcomes:
			d.locked(func() { d.finish(ctx, done) })
		case <-stalled:
			d.locked(func() { d.yield(ctx) })
		}
	}
}

func (d *dispatcher) locked(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

// start runs steps. One that is early calls announce before it creates its object.
func (d *dispatcher) start(ctx context.Context, vertices []graph.Vertex, announce func()) {
	var steps []plan.Step
	for _, vertex := range vertices {
		steps = append(steps, d.plan.Steps[vertex])
	}
	group := ReadGroupOf(steps)
	for _, vertex := range vertices {
		running := &runningStep{
			dispatcher: d, vertex: vertex, step: d.plan.Steps[vertex], group: group,
			started: time.Now(), early: d.schedule.IsEarly(vertex),
		}
		if running.early && running.step.Action == plan.Apply {
			d.earlyStarts[vertex] = newEarlyStart(ctx, announce)
			d.yielding.OnEarlyStart(running.step.Item, d.earlyStarts[vertex])
		}
		d.running[vertex] = running
		go func() { d.outcomes <- outcome{vertex, d.visit(ctx, running)} }()
	}
}

// ReadGroupOf returns the objects of steps that start together.
func ReadGroupOf(steps []plan.Step) *cluster.ReadGroup {
	var ids []manifest.ID
	for _, step := range steps {
		if step.Record != nil {
			ids = append(ids, step.Record.ID)
		} else if step.Item != nil {
			ids = append(ids, step.Item.ID)
		}
	}
	return cluster.NewReadGroup(ids)
}

// yield releases what only the weakest preferred edges hold back, with one warning once any of that is created.
func (d *dispatcher) yield(ctx context.Context) {
	for _, running := range d.running {
		if running.step.Action == plan.Gate || running.isSlowByDesign(d.yielding.After) {
			return
		}
	}
	released := d.schedule.Yield()
	if len(released) == 0 {
		return
	}
	// A workload is the likeliest to be what the stalled object needs, so it is named first.
	var workloads, others []manifest.ID
	for _, vertex := range released {
		if item := d.plan.Steps[vertex].Item; ready.RunsPods(item.Content) {
			workloads = append(workloads, item.ID)
		} else {
			others = append(others, item.ID)
		}
	}
	stalled := d.plan.Steps[d.schedule.StalledBefore(released[0])].Item
	warning := report.Yielded(stalled.ID, append(workloads, others...), d.yielding.After)
	d.start(ctx, released, sync.OnceFunc(func() { d.outlet.Warnf("%s", warning) }))
}

func (d *dispatcher) finish(ctx context.Context, done outcome) {
	if step := d.running[done.vertex].step; done.succeeded && step.Action != plan.Gate && !step.IsSettling() {
		d.lastChange = time.Now()
	}
	delete(d.running, done.vertex)
	moves := d.schedule.Finish(done.vertex, done.succeeded)
	for _, vertex := range moves.Due {
		if early := d.earlyStarts[vertex]; early != nil {
			early.becomeDue()
		}
	}
	for _, vertex := range moves.Abandoned {
		if early := d.earlyStarts[vertex]; early != nil {
			early.abandon()
		}
	}
	d.start(ctx, moves.Start, func() {})
}

// runningStep is a step with what the others need to know of it. It is the await.Others of its own waiter.
type runningStep struct {
	dispatcher *dispatcher
	vertex     graph.Vertex
	step       plan.Step
	group      *cluster.ReadGroup
	started    time.Time
	early      bool
	// waiting is set once it has had to wait. failing is set while it has a failure that others could fix.
	waiting, failing atomic.Bool
}

func (s *runningStep) SetFailing(failing bool) { s.failing.Store(failing) }

func (s *runningStep) LastChange() time.Time {
	s.dispatcher.mu.Lock()
	defer s.dispatcher.mu.Unlock()
	return s.dispatcher.lastChange
}

// CouldFix reports whether another object is on its way, or could be released.
func (s *runningStep) CouldFix() bool {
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

// isSlowByDesign reports whether a workload has yet to outlast both its minReadySeconds and a stall.
func (s *runningStep) isSlowByDesign(stall time.Duration) bool {
	if s.step.Action != plan.Await || s.failing.Load() {
		return false
	}
	seconds, _ := value.At(s.step.Item.Content.Object, "spec", "minReadySeconds").(int64)
	return seconds > 0 && time.Since(s.started) < time.Duration(seconds)*time.Second+stall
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
