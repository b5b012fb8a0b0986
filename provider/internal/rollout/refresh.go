package rollout

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// RefreshRetryLimit is how long a refresh, which should not hang, puts up with errors that would pass in time.
const RefreshRetryLimit = 5 * time.Second

// Refresh looks once at all that a plan covers. It writes nothing and waits for nothing.
// What is missing, drifted or unready comes back as findings, and then the result has no evidence.
func (r Rollout) Refresh(ctx context.Context, p *plan.Plan) (result Result, findings []report.Message, err error) {
	run := newRun(r, RefreshRetryLimit)
	if p, err = run.withLiveCRDs(ctx, p, plan.Events{Set: dialect.Upgrade}); err != nil {
		return Result{}, nil, err
	}
	steps := p.LastingWaits()
	inspections, err := run.inspectAll(ctx, steps, apply.Declare(p, r.Owner, nil))
	if err != nil {
		return Result{}, nil, err
	}
	result = Result{Records: run.ledger.Records(), Evidence: []schedule.Evidence{}}
	for i, found := range inspections {
		result.Evidence = append(result.Evidence, schedule.Evidence{Evidence: found.Evidence, Item: steps[i].Item})
		if found.Trouble != "" {
			findings = append(findings, report.Sprintf("%s %s", steps[i].Wait.Target, found.Trouble))
		}
	}
	run.hideLiveSecrets(result.Evidence)
	if len(findings) > 0 {
		result.Evidence = nil
	}
	return result, findings, nil
}

// Passing looks once at some of a plan's waits, and returns the evidence of those that hold, or none after an error.
func (r Rollout) Passing(ctx context.Context, p *plan.Plan, steps []plan.Step) (passing []schedule.Evidence) {
	run := newRun(r, 0)
	inspections, err := run.inspectAll(ctx, steps, apply.Declare(p, r.Owner, nil))
	if err != nil {
		return nil
	}
	for i, found := range inspections {
		if found.Trouble == "" {
			passing = append(passing, schedule.Evidence{Evidence: found.Evidence, Item: steps[i].Item})
		}
	}
	run.hideLiveSecrets(passing)
	return passing
}

func (r *run) inspectAll(
	ctx context.Context, steps []plan.Step, declared apply.Declarations,
) ([]apply.Inspection, error) {
	inspections := make([]apply.Inspection, len(steps))
	group, ctx := errgroup.WithContext(ctx)
	readGroup := schedule.ReadGroupOf(steps)
	for i, step := range steps {
		waiter := r.waiters.For(step.Wait.Target)
		waiter.ReadGroup = readGroup
		attempt := func() (err error) {
			defer panics.Recover(ctx, &err)
			inspections[i], err = r.applier.Inspect(ctx, waiter, step, declared[step.Item])
			return err
		}
		group.Go(func() error { return r.waiters.Unreadable(waiter.Subject, waiter.Retry(ctx, attempt)) })
	}
	return inspections, group.Wait()
}

// hideLiveSecrets marks each extracted value that holds a secret which only this run knows, such as a live binding's.
func (r *run) hideLiveSecrets(evidence []schedule.Evidence) {
	for _, passed := range evidence {
		for name, extracted := range passed.Values {
			if passed.Item != nil && r.outlet.Secrets.Finds(extracted) {
				passed.Values[name] = value.Hidden{Value: extracted}
			}
		}
	}
}
