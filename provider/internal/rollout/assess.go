package rollout

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// Assessment is how one object is doing. Its text is not redacted yet.
type Assessment struct {
	ready.Verdict
	// Diagnosis is empty for an object that is ready. It has no log.
	Diagnosis report.Diagnosis
	Err       error
}

// Assess judges live objects once, by a set's rules and by their own annotations. Each snapshot has one object.
func (r Rollout) Assess(
	ctx context.Context, objects []manifest.Object, snapshots map[manifest.ID]cluster.Snapshot,
	rules []dialect.Rule, options plan.Options,
) (map[manifest.ID]Assessment, error) {
	run := newRun(r, RefreshRetryLimit)
	run.walker.IsQuiet = true
	// An annotation that cannot be read has failed its own run, and here leaves the object to the other rules.
	p, _ := plan.Unordered(objects, rules, options)
	var err error
	if options.LiveCRDs, err = run.liveCRDsOf(ctx, p); err != nil {
		return nil, err
	}
	if len(options.LiveCRDs) > 0 {
		p, _ = plan.Unordered(objects, rules, options)
	}
	items := p.All()
	assessments := make([]Assessment, len(items))
	var diagnoses atomic.Int32
	var judging sync.WaitGroup
	for i, item := range items {
		judging.Go(func() {
			found := &assessments[i]
			defer panics.Recover(ctx, &found.Err)
			waiter, wait := run.waiters.For(item.Target()), item.Wait
			wait.Check.TargetIsDeclared = true
			found.Verdict, found.Err = waiter.Assess(ctx, wait, snapshots[item.ID])
			if found.Err == nil && found.State != ready.Ready && diagnoses.Add(1) <= schedule.MostDiagnoses {
				// A log may quote secrets that only the program knows to be such.
				inquiry := await.Inquiry{Cause: found.Reason, Since: time.Now().Add(-recentEvents), NoPodLogs: true}
				found.Diagnosis = waiter.Diagnose(ctx, inquiry)
			}
		})
	}
	judging.Wait()
	byID := map[manifest.ID]Assessment{}
	for i, item := range items {
		byID[item.ID] = assessments[i]
	}
	return byID, nil
}

// recentEvents is how far back an assessment looks for warnings.
const recentEvents = 10 * time.Minute
