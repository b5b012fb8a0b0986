package rollout

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// turn is what an item's apply step hands to the steps that wait for it.
type turn struct {
	started time.Time
	// ctx carries the item's deadline, and ends early when the item fails.
	ctx    context.Context
	cancel context.CancelCauseFunc

	id   manifest.ID
	kind cluster.Kind
	// object is nil for a run whose success is remembered.
	object *unstructured.Unstructured
	// before still has the old status, if this run has changed the spec.
	before *unstructured.Unstructured
}

// errAbandoned ends a dependent's wait for an item that has failed, and is not reported itself.
var errAbandoned = errors.New("the object has failed")

// walker runs the steps of one plan.
type walker struct {
	*run
	plan  *plan.Plan
	board *board
	turns map[*plan.Item]*turn

	started   time.Time
	diagnoses atomic.Int32

	mu       sync.Mutex
	failures map[graph.Vertex]*failure
	evidence map[graph.Vertex]Evidence
	spans    map[graph.Vertex]span
}

func (r *run) walk(ctx context.Context, p *plan.Plan) (evidence []Evidence, err error) {
	if !slices.ContainsFunc(p.Steps, func(step plan.Step) bool { return step.Action != plan.Gate }) {
		return []Evidence{}, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	w := &walker{
		run: r, plan: p, board: newBoard(p, r.Cluster.Server()), turns: map[*plan.Item]*turn{},
		failures: map[graph.Vertex]*failure{}, evidence: map[graph.Vertex]Evidence{}, spans: map[graph.Vertex]span{},
		started: time.Now(),
	}
	for _, item := range p.Items {
		w.turns[item] = &turn{}
	}
	stop := w.board.show(r.Status, &r.showedStatus)
	p.Graph.Walk(func(vertex graph.Vertex) bool { return w.visit(ctx, vertex) })
	stop()
	if summary := summarize(&p.Graph, w.spans); summary != "" && w.board.total > 1 {
		r.Info(summary)
	}

	if len(w.failures) > 0 {
		return nil, w.report()
	}
	evidence = []Evidence{}
	for vertex := range graph.Vertex(p.Graph.Len()) {
		if found, ok := w.evidence[vertex]; ok {
			evidence = append(evidence, found)
		}
	}
	return evidence, nil
}

func (w *walker) visit(ctx context.Context, vertex graph.Vertex) bool {
	step, ran := w.plan.Steps[vertex], span{from: time.Since(w.started)}
	var evidence Evidence
	var failed *failure
	var err error
	if step.Action != plan.Gate {
		t := w.taskFor(step)
		w.board.begin(t)
		evidence, err = w.perform(ctx, t, step)
		if ran.subject = t.subject.String(); err != nil && !errors.Is(err, errAbandoned) {
			failed = w.explain(ctx, t, step, err)
		}
		if evidence.Item = step.Item; (failed != nil || counts(step)) && step.Action != plan.Validate && step.Action != plan.ReadCRD {
			w.Ended(t.subject.Kind, time.Since(t.started), err)
		}
		w.board.end(t, err == nil && counts(step), failed)
	}
	ran.to = time.Since(w.started)

	w.mu.Lock()
	defer w.mu.Unlock()
	if w.spans[vertex] = ran; failed != nil {
		w.failures[vertex] = failed
	} else if err == nil && counts(step) {
		w.evidence[vertex] = evidence
	}
	return err == nil
}

// explain bounds its requests: when a run times out, a thousand waits may end at once.
func (w *walker) explain(ctx context.Context, t *task, step plan.Step, err error) *failure {
	failed := &failure{task: t, step: step, err: err, after: time.Since(t.started)}
	if t.seen != nil && failed.verb() != verbCancelled && w.diagnoses.Add(1) <= 2*namedInReport {
		failed.diagnosis = t.diagnose(ctx, failed.cause(), step.Wait)
	}
	return failed
}

// counts reports whether the end of a step means that one more object is done.
func counts(step plan.Step) bool {
	return step.IsReadiness() || !slices.Contains([]plan.Action{plan.Gate, plan.Apply, plan.Await}, step.Action)
}

func (w *walker) taskFor(step plan.Step) *task {
	switch step.Action {
	case plan.Delete:
		return w.newTask(step.Record.Target())
	case plan.Observe, plan.ReadCRD:
		return w.newTask(step.Wait.Target)
	case plan.Await:
		turn := w.turns[step.Item]
		t := w.newTask(manifest.Target{ID: turn.id, Version: step.Item.Version})
		t.started = turn.started
		return t
	}
	return w.newTask(step.Item.Target())
}

func (w *walker) perform(ctx context.Context, t *task, step plan.Step) (_ Evidence, err error) {
	defer recoverAs(&err)
	switch step.Action {
	case plan.Apply:
		turn := w.turns[step.Item]
		turn.started = t.started
		turn.ctx, turn.cancel = limit(ctx, step.Item.Wait.Timeout)
		return Evidence{}, t.apply(turn.ctx, step.Item, turn)
	case plan.Await:
		return w.await(t, step, w.turns[step.Item])
	case plan.Observe:
		ctx, cancel := limit(ctx, step.Wait.Timeout)
		defer cancel(nil)
		return t.wait(ctx, *step.Wait, nil)
	case plan.ReadCRD:
		ctx, cancel := limit(ctx, step.Wait.Timeout)
		defer cancel(nil)
		return Evidence{}, t.readCRD(ctx)
	case plan.Validate:
		ctx, cancel := limit(ctx, step.Item.Wait.Timeout)
		defer cancel(nil)
		return Evidence{}, t.validate(ctx, step.Item, step.Caveats)
	}
	ctx, cancel := limit(ctx, step.Record.Timeout())
	defer cancel(nil)
	return Evidence{}, t.remove(ctx, *step.Record)
}

func (w *walker) await(t *task, step plan.Step, turn *turn) (Evidence, error) {
	if step.Item.Observed {
		return t.wait(turn.ctx, *step.Wait, nil)
	}
	if turn.object == nil {
		return Evidence{ID: turn.id}, nil
	}
	evidence, err := Evidence{ID: turn.id, Object: turn.object}, error(nil)
	if step.Item.Awaited || !step.IsReadiness() {
		wait := *step.Wait
		wait.Target = t.subject
		evidence, err = t.wait(turn.ctx, wait, turn)
	}
	if step.IsReadiness() {
		w.ledger.change(turn.id, func(record *inventory.Record) {
			record.Run = withOutcome(record.Run, cmp.Or(t.seen, turn.object), err == nil)
		})
		_, hasFailed := errors.AsType[failedVerdict](err)
		if step.Item.Transient {
			w.spent.Store(turn.id, (err == nil && step.Item.CleanOnSuccess) || (hasFailed && step.Item.CleanOnFailure))
		}
		if err != nil {
			turn.cancel(errAbandoned)
		}
	}
	return evidence, err
}

// limit adds an object's timeout. The default applies only where the whole run has no limit.
func limit(ctx context.Context, timeout time.Duration) (context.Context, context.CancelCauseFunc) {
	if _, runIsLimited := ctx.Deadline(); !runIsLimited {
		timeout = cmp.Or(timeout, plan.DefaultTimeout)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	if timeout > 0 {
		timer := time.AfterFunc(timeout, func() { cancel(context.DeadlineExceeded) })
		context.AfterFunc(ctx, func() { timer.Stop() })
	}
	return ctx, cancel
}
