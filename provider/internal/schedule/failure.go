package schedule

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// MostDiagnoses bounds the requests of a report: when a run times out, a thousand waits may end at once.
const MostDiagnoses = 2 * report.MostNamed

// explain describes a step that has just ended with an error.
func (w *walk) explain(
	ctx context.Context, waiter *await.Waiter, step plan.Step, started time.Time, err error,
) *report.Failure {
	failure := describeFailure(step, waiter.Last(), err)
	failure.Subject = waiter.Subject
	failure.After = time.Since(started)
	if waiter.Last().Object == nil || failure.Outcome == report.Cancelled || w.diagnoses.Add(1) > MostDiagnoses {
		return &failure
	}
	inquiry := await.Inquiry{Cause: failure.Cause, Since: started, NoPodLogs: w.walker.NoPodLogs}
	if step.Wait != nil {
		inquiry.Secret = step.Wait.Secret
	}
	failure.Diagnosis = waiter.Diagnose(ctx, inquiry)
	return &failure
}

// describeFailure says how a step ended, from its error and from what it saw last.
func describeFailure(step plan.Step, last await.Observation, err error) (failure report.Failure) {
	if step.Item != nil && (step.Item.Origin.Document > 0 || step.Item.Origin.Release != "") {
		failure.Source = step.Item.Origin.String()
	}
	if _, wasInterrupted := errors.AsType[await.InterruptedError](err); !wasInterrupted {
		verdict, _ := errors.AsType[await.FailedError](err)
		failure.Unmet = verdict.Unmet
		failure.Grace = verdict.Grace
		failure.Next = verdict.Next
		failure.Cause = err.Error()
		failure.Trouble = troubleOf(step, err)
		return failure
	}

	failure.Outcome = report.TimedOut
	failure.Cause = cmp.Or(last.WaitingFor, "the server had not answered")
	switch {
	case !errors.Is(err, context.DeadlineExceeded):
		failure.Outcome = report.Cancelled
	case last.KindMissing:
		failure.Cause = "kind never appeared: " + last.WaitingFor
		failure.Trouble = report.KindMissing
	case step.Action == plan.Delete && last.WaitingFor != "":
		failure.Trouble = report.StillThere
	}
	return failure
}

func troubleOf(step plan.Step, err error) report.Trouble {
	switch {
	case cluster.Is(err, cluster.NotPermitted):
		return report.NotPermitted
	case step.Action == plan.Validate && cluster.Is(err, cluster.Denied, cluster.QuotaExceeded):
		return report.DryRunDenied
	case cluster.Is(err, cluster.LoginFailed, cluster.LoginPending, cluster.Unauthenticated):
		return report.NotLoggedIn
	case cluster.Is(err, cluster.Unreachable):
		return report.Unreachable
	}
	return report.OtherTrouble
}

// failureReport returns the error of a phase in which steps failed, or nil.
func (w *Walker) failureReport(p *plan.Plan, results []stepResult, tally report.Tally) error {
	failures := report.Report{
		Server: w.Waiters.Cluster.Server(), Tally: tally, Destroying: w.Destroying, RollsBack: w.RollsBack,
		HasDeleteHooks: w.HasDeleteHooks,
		Commands:       w.Waiters.Outlet.Commands,
	}
	var causes []error
	for vertex, result := range results {
		if result.failure == nil {
			continue
		}
		failure := *result.failure
		failure.Blocked = func() []string { return blockedBy(p, results, graph.Vertex(vertex)) }
		if failure.Next == "" && failure.Outcome == report.Failed {
			failure.Next = predeployAdvice(p, results, p.Steps[vertex], failures.Commands)
		}
		failures.Failures = append(failures.Failures, failure)
		causes = append(causes, result.err)
	}
	if len(causes) == 0 {
		return nil
	}
	return failures.Err(causes)
}

// blockedBy names the objects that were never written or deleted because a step failed.
func blockedBy(p *plan.Plan, results []stepResult, failed graph.Vertex) (names []string) {
	seen := map[graph.Vertex]bool{}
	for queue := []graph.Vertex{failed}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range p.Graph.Out(queue[0]) {
			if seen[edge.To] {
				continue
			}
			seen[edge.To] = true
			queue = append(queue, edge.To)
			if results[edge.To].succeeded() {
				continue // It was released early.
			}
			switch step := p.Steps[edge.To]; step.Action {
			case plan.Apply:
				names = append(names, step.Item.ID.String())
			case plan.Delete:
				names = append(names, step.Record.String())
			}
		}
	}
	return names
}

// predeployAdvice is for a Job that has failed while a workload beside it went live. It is "" for any other step.
func predeployAdvice(p *plan.Plan, results []stepResult, failed plan.Step, commands report.Commands) string {
	if !failed.IsReadiness() {
		return ""
	}
	for vertex, step := range p.Steps {
		isLive := step.Action == plan.Apply && results[vertex].succeeded()
		if isLive && failed.Item.WouldPrecedeIfPredeployed(step.Item) {
			return fmt.Sprintf("Fix the cause and run `%s` again. %s did not wait for this Job; "+
				"a rule with `predeploy: true` on the Job would have held it back.", commands.Apply, step.Item.ID)
		}
	}
	return ""
}
