// Package schedule walks a plan: it starts each step as soon as it may, starts some early when the run stalls, shows
// the progress, and reports what has failed. Its caller says what a step does.
package schedule

import (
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

// Walker walks the phases of one run, one after another.
type Walker struct {
	Waiters *await.Waiters
	// NoPodLogs keeps containers' output out of reports.
	NoPodLogs bool
	// IsQuiet shows no status line.
	IsQuiet bool
	// These decide what a report says of the next run.
	Destroying, RollsBack, HasDeleteHooks bool

	status statusLine
}

// Phase is a plan with the way to perform its steps.
type Phase struct {
	Plan *plan.Plan
	Goal report.Goal
	// Perform runs any step but a gate. Many run at once, each with a waiter of its own.
	Perform func(context.Context, *await.Waiter, plan.Step) (await.Evidence, error)
	// Resume, which may be nil, returns the object and the starting time of a step that continues an earlier one.
	Resume func(plan.Step) (subject manifest.Target, started time.Time, ok bool)
	// Yielding is nil for a phase whose plan has only required edges.
	Yielding *Yielding
}

// Evidence is what passed the wait of one item or target.
type Evidence struct {
	await.Evidence
	// Item is nil for a target.
	Item *plan.Item
}

// stepResult is how one step ended. It is empty for a step that never ran.
type stepResult struct {
	span     *report.Span
	evidence *Evidence
	failure  *report.Failure
	err      error
}

func (s stepResult) succeeded() bool { return s.span != nil && s.err == nil }

// ErrAbandoned ends a dependent's wait for an item that has failed, and is not reported itself.
var ErrAbandoned = errors.New("the object has failed")

// Walk runs each step of a phase as soon as those before it have succeeded, and shows the progress.
// It returns the evidence of each object in the plan's order, or a report of what failed.
func (w *Walker) Walk(ctx context.Context, ph Phase) ([]Evidence, error) {
	steps := ph.Plan.Steps
	if !slices.ContainsFunc(steps, func(step plan.Step) bool { return step.Action != plan.Gate }) {
		return []Evidence{}, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	progress := report.NewProgress(ph.Goal, countObjects(steps), w.Waiters.Cluster.Server(), w.Waiters.Outlet.Secrets)
	this := &walk{walker: w, phase: ph, progress: progress, started: time.Now(), turns: newTurns()}

	results := make([]stepResult, len(steps))
	stopShowing := w.status.follow(progress, w.Destroying, w.showStatus)
	visit := func(ctx context.Context, running *runningStep) bool {
		results[running.vertex] = this.visit(ctx, running)
		return results[running.vertex].err == nil
	}
	dispatch(ctx, ph.Plan, ph.Yielding, w.Waiters.Outlet, visit)
	stopShowing()

	w.summarize(ph.Plan, results, progress.Tally())
	if err := w.failureReport(ph.Plan, results, progress.Tally()); err != nil {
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

// walk is one walk of a phase.
type walk struct {
	walker   *Walker
	phase    Phase
	progress *report.Progress
	started  time.Time
	turns    turns
	// diagnoses counts those that have begun.
	diagnoses atomic.Int32
}

func (w *walk) visit(ctx context.Context, running *runningStep) stepResult {
	step := running.step
	span := &report.Span{From: time.Since(w.started)}
	defer func() { span.To = time.Since(w.started) }()
	if step.Action == plan.Gate {
		return stepResult{span: span}
	}
	subject, started := w.subjectOf(step)
	span.Subject = subject.String()
	w.walker.noteNames(subject, step)
	activity := w.progress.Start(subject, started)
	defer activity.End()
	waiter := w.walker.Waiters.For(subject)
	waiter.Others = running
	waiter.ReadGroup = running.group
	endTurn := w.turns.take(step)
	defer endTurn()
	waiter.OnWaiting = func(reason string) {
		endTurn()
		// What the read group has read is old by the end of a wait.
		waiter.ReadGroup = nil
		running.waiting.Store(true)
		activity.Waiting(reason)
	}

	evidence, err := w.perform(ctx, waiter, step)
	result := stepResult{span: span, err: err}
	switch {
	case err == nil && FinishesObject(step):
		result.evidence = &Evidence{evidence, step.Item}
		activity.Done()
	case err != nil && !errors.Is(err, ErrAbandoned):
		result.failure = w.explain(ctx, waiter, step, started, err)
		if result.failure.Outcome == report.Failed {
			activity.Failed(result.failure.Cause)
		}
	}
	if w.phase.Goal != report.Checked && (FinishesObject(step) || result.failure != nil) {
		w.walker.Waiters.Outlet.ObjectEnded(subject.Kind, time.Since(started), err)
	}
	return result
}

func (w *walk) perform(ctx context.Context, waiter *await.Waiter, step plan.Step) (_ await.Evidence, err error) {
	defer panics.Recover(ctx, &err)
	return w.phase.Perform(ctx, waiter, step)
}

// subjectOf returns the object of a step, and when the work on it began.
func (w *walk) subjectOf(step plan.Step) (manifest.Target, time.Time) {
	if w.phase.Resume != nil {
		if subject, started, ok := w.phase.Resume(step); ok {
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

// FinishesObject reports whether the end of a step means that one more object is done.
func FinishesObject(step plan.Step) bool {
	switch step.Action {
	case plan.Gate, plan.Apply:
		return false
	case plan.Await:
		return step.IsLastWait()
	}
	return true
}

func countObjects(steps []plan.Step) (count int) {
	for _, step := range steps {
		if FinishesObject(step) {
			count++
		}
	}
	return count
}

// summarize tells the user where the time of a long phase went.
func (w *Walker) summarize(p *plan.Plan, results []stepResult, tally report.Tally) {
	spans := map[graph.Vertex]report.Span{}
	for vertex, result := range results {
		if result.span != nil {
			spans[graph.Vertex(vertex)] = *result.span
		}
	}
	if summary := report.Summarize(&p.Graph, spans); summary != "" && tally.Total > 1 {
		w.Waiters.Outlet.Note(report.Own(summary))
	}
}
