package rollout

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// createNamespaces makes those that are missing, unless the program declares them. They get no mark and no record, so
// nothing ever deletes them.
func (r *run) createNamespaces(ctx context.Context, p *plan.Plan, names []string) error {
	var wanted []plan.Wait
	for _, name := range names {
		id := manifest.NamespaceNamed(name)
		if !slices.Contains(p.Declared(), id) && !r.rollout.Program.DeclaresObject(id) {
			wanted = append(wanted, plan.Wait{Target: id.V1(), Timeout: plan.DefaultTimeout})
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	create := func(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
		ctx, cancel := schedule.WithTimeout(ctx, step.Wait.Timeout)
		defer cancel(nil)
		return await.Evidence{}, waiter.RetryWrite(ctx, func() error { return r.createNamespace(ctx, waiter) })
	}
	_, err := r.walker.Walk(ctx, schedule.Phase{Plan: plan.Lookup(wanted), Goal: report.Checked, Perform: create})
	return err
}

func (r *run) createNamespace(ctx context.Context, waiter *await.Waiter) error {
	live, err := r.cluster.Get(ctx, cluster.Namespaces, waiter.Subject.ID)
	mayNotRead := cluster.Is(err, cluster.NotPermitted)
	switch {
	case err != nil && !mayNotRead:
		return err
	case live != nil && live.GetDeletionTimestamp() != nil:
		return await.ReadAgainAfter(waiter.UntilGone(ctx, live))
	case live != nil:
		return nil
	}
	namespace := &unstructured.Unstructured{}
	namespace.SetAPIVersion("v1")
	namespace.SetKind(manifest.Namespace.Kind)
	namespace.SetName(waiter.Subject.Name)
	_, err = r.cluster.Create(ctx, cluster.Namespaces, namespace, false)
	// Someone who may neither see nor create it has most likely been given it.
	if err == nil || cluster.Is(err, cluster.AlreadyExists) || (mayNotRead && cluster.Is(err, cluster.NotPermitted)) {
		return nil
	}
	return fmt.Errorf("`createNamespace` cannot create it: %w", err)
}
