package rollout

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// adapt returns the plan for an event, with what only the cluster can tell: the annotations of its CRDs.
func (r *run) adapt(ctx context.Context, p *plan.Plan, event dialect.Event) (*plan.Plan, error) {
	if _, err := r.walk(ctx, plan.Lookup(p.KindsDefinedElsewhere())); err != nil {
		return nil, err
	}
	liveCRDs := map[schema.GroupKind]map[string]string{}
	for kind, annotations := range r.liveCRDs.Range {
		liveCRDs[kind.(schema.GroupKind)] = annotations.(map[string]string)
	}
	adapted, problems := p.For(event, liveCRDs)
	if adapted != nil {
		r.items = adapted.All()
	}
	return adapted, manifest.Join(problems)
}

func (t *task) readCRD(ctx context.Context) error {
	return t.retry(ctx, func() error {
		kind, err := t.Cluster.Kind(ctx, t.subject)
		var annotations map[string]string
		if err == nil {
			annotations, err = t.Cluster.CRDAnnotations(ctx, kind)
		}
		if dialect.SpeaksForInstances(annotations) {
			t.liveCRDs.Store(t.subject.GroupKind(), annotations)
		}
		if cluster.IsNoKind(err) || cluster.IsNotPermitted(err) {
			return nil
		}
		return err
	})
}

// adoptsRelease reports whether another tool has installed the set already, so that this is an upgrade.
func (r *run) adoptsRelease(ctx context.Context, p *plan.Plan) (adopts bool, err error) {
	items := slices.DeleteFunc(slices.Clone(p.Items), func(item *plan.Item) bool {
		return !item.Adopt || item.Transient || item.Observed || item.KeepOnDestroy || item.ID.IsContainer()
	})
	for _, item := range items {
		t := r.newTask(item.Target())
		err := t.retry(ctx, func() error {
			_, live, err := t.fetch(ctx, item.Target())
			adopts = live != nil && r.Owner.standing(live, inventory.Record{}) == foreign
			return err
		})
		if err != nil || adopts {
			return adopts, t.unreadable(err)
		}
	}
	return false, nil
}
