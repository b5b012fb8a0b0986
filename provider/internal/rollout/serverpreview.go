package rollout

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// ServerPreview is what the server says of an update that has not been made.
type ServerPreview struct {
	// Recreated lists the objects that the server will not change in place, and that will be made anew.
	Recreated []manifest.ID
	// Drift has a sentence for each field that someone has changed in the cluster.
	Drift []report.Message
	// Untried says why some or all of the changes could not be tried, or is nil.
	Untried error
}

// Preview sends each change of a plan as a dry run, and writes nothing. Its error is one that Apply would meet.
func (r Rollout) Preview(ctx context.Context, p *plan.Plan, options Options) (ServerPreview, error) {
	run := newRun(r, 0)
	run.walker.IsQuiet = true
	collector := &previewCollector{}
	// A preview needs no cluster, and such an error says nothing of the update.
	untried := func(err error) (ServerPreview, error) {
		return ServerPreview{Untried: err}, nil
	}
	if _, err := run.cluster.Kind(ctx, manifest.NamespaceNamed("default").V1()); err != nil {
		return untried(err)
	}
	run.waiters.MaxRetry = RefreshRetryLimit
	events, err := run.withAdoptions(ctx, p, options.Events())
	if err == nil {
		p, err = run.withLiveCRDs(ctx, p, events)
	}
	if err != nil {
		return untried(err)
	}
	declared := apply.Declare(p, r.Owner, options.Previous)
	known := slices.DeleteFunc(slices.Clone(p.Items), func(item *plan.Item) bool {
		return item.Observed || value.HasUnknown(item.Marked)
	})
	changing := run.changing(known, declared)
	validator := run.applier.NewValidator(ctx, changing)
	validator.Excuses, validator.OnRecreate = collector.excuses, collector.addRecreated
	if err := run.dryRunAll(ctx, validator, changing, declared); err != nil {
		return collector.ServerPreview, err
	}
	compare := func(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
		drift, err := run.applier.DescribeDrift(ctx, waiter, declared[step.Item])
		collector.update(func() { collector.Drift = append(collector.Drift, drift...) })
		return await.Evidence{}, err
	}
	// The errors of these reads have been seen above, or do not matter.
	_, _ = run.walker.Walk(ctx, schedule.Phase{Plan: plan.Validation(known), Goal: report.Checked, Perform: compare})
	slices.SortFunc(collector.Recreated, manifest.ID.Compare)
	slices.SortFunc(collector.Drift, func(a, b report.Message) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	return collector.ServerPreview, nil
}

// previewCollector fills a ServerPreview from many goroutines.
type previewCollector struct {
	mu sync.Mutex
	ServerPreview
}

func (c *previewCollector) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
}

func (c *previewCollector) addRecreated(id manifest.ID) {
	c.update(func() { c.Recreated = append(c.Recreated, id) })
}

// excuses reports whether an error says more about the preview's login or connection than about the update.
func (c *previewCollector) excuses(err error) bool {
	if !cluster.Is(err, cluster.NotPermitted, cluster.Unauthenticated, cluster.Unreachable) {
		return false
	}
	c.update(func() { c.Untried = err })
	return true
}
