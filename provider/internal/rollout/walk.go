package rollout

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// phase is a plan with the way to perform its steps.
type phase struct {
	plan *plan.Plan
	goal report.Goal
	// perform runs any step but a gate. Many run at once, each with a waiter of its own.
	perform func(context.Context, *await.Waiter, plan.Step) (await.Evidence, error)
	// resume, which may be nil, returns the object and the starting time of a step that continues an earlier one.
	resume func(plan.Step) (subject manifest.Target, started time.Time, ok bool)
	// yielding is nil for a phase whose plan has only required edges.
	yielding *yielding
}

// stepResult is how one step ended. It is empty for a step that never ran.
type stepResult struct {
	span     *report.Span
	evidence *Evidence
	failure  *report.Failure
	err      error
}

func (s stepResult) succeeded() bool { return s.span != nil && s.err == nil }

// errAbandoned ends a dependent's wait for an item that has failed, and is not reported itself.
var errAbandoned = errors.New("the object has failed")

// walk runs each step of a phase as soon as those before it have succeeded, and shows the progress.
// It returns the evidence of each object in the plan's order, or a report of what failed.
func (r *run) walk(ctx context.Context, ph phase) ([]Evidence, error) {
	steps := ph.plan.Steps
	if !slices.ContainsFunc(steps, func(step plan.Step) bool { return step.Action != plan.Gate }) {
		return []Evidence{}, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	progress := report.NewProgress(ph.goal, countObjects(steps), r.cluster.Server(), r.outlet.Secrets)
	w := &walker{run: r, phase: ph, progress: progress, started: time.Now()}

	results := make([]stepResult, len(steps))
	stopShowing := r.status.follow(progress, r.destroying)
	dispatch(ctx, ph.plan, ph.yielding, func(ctx context.Context, running *runningStep) bool {
		results[running.vertex] = w.visit(ctx, running)
		return results[running.vertex].err == nil
	})
	stopShowing()

	r.summarize(ph.plan, results, progress.Tally())
	if err := r.failureReport(ph.plan, results, progress.Tally()); err != nil {
		return nil, err
	}
	evidence := []Evidence{}
	for _, result := range results {
		if result.evidence != nil {
			evidence = append(evidence, *result.evidence)
		}
	}
	return evidence, nil
}

// walker is one walk of a phase.
type walker struct {
	run      *run
	phase    phase
	progress *report.Progress
	started  time.Time
	// diagnoses counts those that have begun.
	diagnoses atomic.Int32
}

func (w *walker) visit(ctx context.Context, running *runningStep) stepResult {
	step := running.step
	span := &report.Span{From: time.Since(w.started)}
	defer func() { span.To = time.Since(w.started) }()
	if step.Action == plan.Gate {
		return stepResult{span: span}
	}
	subject, started := w.subjectOf(step)
	span.Subject = subject.String()
	w.run.noteNames(subject, step)
	activity := w.progress.Start(subject, started)
	defer activity.End()
	waiter := w.run.newWaiter(subject)
	waiter.Others = running
	waiter.Cohort = running.cohort
	waiter.OnWaiting = func(reason string) {
		// What the cohort has read is old by the end of a wait.
		waiter.Cohort = nil
		running.waiting.Store(true)
		activity.Waiting(reason)
	}

	evidence, err := w.perform(ctx, waiter, step)
	result := stepResult{span: span, err: err}
	switch {
	case err == nil && finishesObject(step):
		result.evidence = &Evidence{evidence, step.Item}
		activity.Done()
	case err != nil && !errors.Is(err, errAbandoned):
		result.failure = w.explain(ctx, waiter, step, started, err)
		if result.failure.Outcome == report.Failed {
			activity.Failed(result.failure.Cause)
		}
	}
	if w.phase.goal != report.Checked && (finishesObject(step) || result.failure != nil) {
		w.run.outlet.ObjectEnded(subject.Kind, time.Since(started), err)
	}
	return result
}

func (w *walker) perform(ctx context.Context, waiter *await.Waiter, step plan.Step) (_ await.Evidence, err error) {
	defer panics.Recover(ctx, &err)
	return w.phase.perform(ctx, waiter, step)
}

// subjectOf returns the object of a step, and when the work on it began.
func (w *walker) subjectOf(step plan.Step) (manifest.Target, time.Time) {
	if w.phase.resume != nil {
		if subject, started, ok := w.phase.resume(step); ok {
			return subject, started
		}
	}
	switch {
	case step.Record != nil:
		return step.Record.Target(), time.Now()
	case step.Item != nil:
		return step.Item.Target(), time.Now()
	}
	return step.Wait.Target, time.Now()
}

// finishesObject reports whether the end of a step means that one more object is done.
func finishesObject(step plan.Step) bool {
	switch step.Action {
	case plan.Gate, plan.Apply:
		return false
	case plan.Await:
		return step.IsReadiness()
	}
	return true
}

func countObjects(steps []plan.Step) (count int) {
	for _, step := range steps {
		if finishesObject(step) {
			count++
		}
	}
	return count
}

// summarize tells the user where the time of a long phase went.
func (r *run) summarize(p *plan.Plan, results []stepResult, tally report.Tally) {
	spans := map[graph.Vertex]report.Span{}
	for vertex, result := range results {
		if result.span != nil {
			spans[graph.Vertex(vertex)] = *result.span
		}
	}
	if summary := report.Summarize(&p.Graph, spans); summary != "" && tally.Total > 1 {
		r.outlet.Note(report.Own(summary))
	}
}

// withTimeout adds an object's own timeout, which may be zero. The default applies only where the run has no limit.
func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelCauseFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	startTimeout(ctx, cancel, timeout)
	return ctx, cancel
}

func startTimeout(ctx context.Context, cancel context.CancelCauseFunc, timeout time.Duration) {
	if _, runIsLimited := ctx.Deadline(); !runIsLimited {
		timeout = cmp.Or(timeout, plan.DefaultTimeout)
	}
	if timeout > 0 {
		timer := time.AfterFunc(timeout, func() { cancel(context.DeadlineExceeded) })
		context.AfterFunc(ctx, func() { timer.Stop() })
	}
}
