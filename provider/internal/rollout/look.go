package rollout

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// Attempt repeats a request about an object as a step of a run would, and reports its failure as that of a step.
func (r Rollout) Attempt(
	ctx context.Context, subject manifest.ID, maxRetry time.Duration, request func(context.Context) error,
) error {
	perform := func(ctx context.Context, waiter *await.Waiter, _ plan.Step) (await.Evidence, error) {
		return await.Evidence{}, waiter.Retry(ctx, func() error { return request(ctx) })
	}
	single := plan.Watch(plan.Wait{Target: subject.V1()})
	_, err := newRun(r, maxRetry).walker.Walk(ctx, schedule.Phase{Plan: single, Goal: report.Checked, Perform: perform})
	return err
}

// Look reads the object of each record, with a list where there are many. For the record of a generateName, it returns
// each object with that prefix. A kind that is not served has no object, and is no error.
func (r Rollout) Look(ctx context.Context, records []inventory.Record) []cluster.Snapshot {
	run := newRun(r, RefreshRetryLimit)
	snapshots := make([]cluster.Snapshot, len(records))
	group := schedule.ReadGroupOf(plan.Removal(records).Steps)
	var reading sync.WaitGroup
	for i, record := range records {
		reading.Go(func() {
			defer panics.Recover(ctx, &snapshots[i].Err)
			waiter := run.waiters.For(record.Target())
			waiter.ReadGroup = group
			snapshots[i] = lookAt(ctx, waiter)
		})
	}
	reading.Wait()
	return snapshots
}

func lookAt(ctx context.Context, waiter *await.Waiter) (snapshot cluster.Snapshot) {
	target := waiter.Subject
	prefix, _, isGenerated := strings.Cut(target.Name, "*")
	if isGenerated {
		target.Name = ""
	}
	err := waiter.Retry(ctx, func() error {
		switch snapshot = await.Look(waiter.FirstRead(ctx), waiter.Cluster, target); {
		case cluster.IsNoKind(snapshot.Err):
			snapshot.Err = nil
		case !cluster.Is(snapshot.Err, cluster.NotPermitted):
			return snapshot.Err
		}
		return nil
	})
	snapshot.Err = cmp.Or(snapshot.Err, err)
	if isGenerated {
		isOther := func(live *unstructured.Unstructured) bool { return live.GetGenerateName() != prefix }
		snapshot.Objects = slices.DeleteFunc(slices.Clone(snapshot.Objects), isOther)
	}
	return snapshot
}
