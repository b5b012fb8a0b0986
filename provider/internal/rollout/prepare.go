package rollout

import (
	"context"
	"maps"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// withAdoptions turns an install into an upgrade, for the set or for a chart, if it adopts what another tool has
// installed already. After an error the events are as far as they are known.
func (r *run) withAdoptions(ctx context.Context, p *plan.Plan, events plan.Events) (plan.Events, error) {
	if !p.HasHooks {
		return events, nil
	}
	var items []*plan.Item
	var targets []manifest.Target
	for _, item := range p.Items {
		outlivesRelease := !item.ShowsRelease() || item.Observed || item.KeepOnDestroy
		if item.Adopt && !outlivesRelease && events.Of(item.Object) == dialect.Install {
			items, targets = append(items, item), append(targets, item.Target())
		}
	}
	isForeign := make([]bool, len(items))
	err := r.waiters.ReadEach(ctx, targets, func(ctx context.Context, i int, waiter *await.Waiter) error {
		_, live, err := await.Fetch(waiter.FirstRead(ctx), r.cluster, targets[i])
		isForeign[i] = live != nil && r.owner.OwnershipOf(live, inventory.Record{}) == inventory.Foreign
		return err
	})
	events.Charts = maps.Clone(events.Charts)
	for i, item := range items {
		switch {
		case !isForeign[i]:
		case item.Origin.Release == "":
			events.Set = dialect.Upgrade
		default:
			events.Charts[item.Origin.Release] = dialect.Upgrade
		}
	}
	return events, err
}

// withLiveCRDs returns the plan for an event, with what the cluster's CRDs say of their instances.
func (r *run) withLiveCRDs(ctx context.Context, p *plan.Plan, events plan.Events) (*plan.Plan, error) {
	liveCRDs, err := r.liveCRDsOf(ctx, p)
	if err != nil {
		return nil, err
	}
	adapted, problems := p.For(events, liveCRDs)
	return adapted, manifest.Join(problems)
}

// liveCRDsOf returns the annotations of each CRD outside a plan that speaks for its instances.
func (r *run) liveCRDsOf(ctx context.Context, p *plan.Plan) (map[schema.GroupKind]map[string]string, error) {
	var mu sync.Mutex
	liveCRDs := map[schema.GroupKind]map[string]string{}
	lookUp := func(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
		ctx, cancel := schedule.WithTimeout(ctx, step.Wait.Timeout)
		defer cancel(nil)
		annotations, err := r.readCRD(ctx, waiter)
		if dialect.SpeaksForInstances(annotations) {
			mu.Lock()
			defer mu.Unlock()
			liveCRDs[waiter.Subject.GroupKind()] = annotations
		}
		return await.Evidence{}, err
	}
	lookup := schedule.Phase{Plan: plan.Lookup(p.KindsDefinedElsewhere()), Goal: report.Checked, Perform: lookUp}
	_, err := r.walker.Walk(ctx, lookup)
	return liveCRDs, err
}

// readCRD returns the annotations of the CRD of the waiter's subject, or nil if there is none yet.
func (r *run) readCRD(ctx context.Context, waiter *await.Waiter) (annotations map[string]string, err error) {
	err = waiter.Retry(ctx, func() error {
		kind, err := r.cluster.Kind(ctx, waiter.Subject)
		if err == nil {
			annotations, err = r.cluster.CRDAnnotations(ctx, kind)
		}
		if cluster.Is(err, cluster.NotPermitted) {
			r.outlet.Warnf("the CRD of %s cannot be read, so any krane annotations on it are not honoured; "+
				"grant `get` on it, or add krane to ignoreDialects", waiter.Subject.GroupKind())
			return nil
		}
		if cluster.IsNoKind(err) {
			return nil
		}
		return err
	})
	return annotations, err
}
