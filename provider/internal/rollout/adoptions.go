package rollout

import (
	"context"
	"sync"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// adoptionTimeout is how long a preview waits to hear what its takeovers change.
const adoptionTimeout = time.Minute

// ForeseeAdoptions looks at each object that a plan may adopt. It leaves out those about which the cluster gives no
// answer, since a preview needs none.
func (r Rollout) ForeseeAdoptions(
	ctx context.Context, p *plan.Plan, items []*plan.Item,
) map[manifest.ID]apply.Adoption {
	ctx, cancel := context.WithTimeout(ctx, adoptionTimeout)
	defer cancel()
	run := newRun(r, RefreshRetryLimit)
	run.walker.IsQuiet = true
	declared := apply.Declare(p, r.Owner, nil)
	var mu sync.Mutex
	adoptions := map[manifest.ID]apply.Adoption{}
	look := func(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
		_ = waiter.Retry(ctx, func() error {
			adoption, err := run.applier.ForeseeAdoption(ctx, waiter, declared[step.Item])
			if err == nil {
				mu.Lock()
				defer mu.Unlock()
				adoptions[step.Item.ID] = adoption
			}
			return err
		})
		return await.Evidence{}, nil
	}
	// No step fails.
	_, _ = run.walker.Walk(ctx, schedule.Phase{Plan: plan.Validation(items), Goal: report.Checked, Perform: look})
	return adoptions
}
