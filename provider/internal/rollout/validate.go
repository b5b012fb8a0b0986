package rollout

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// validate tries out all that will change, so that a bad last object does not leave half a release.
func (r *run) validate(ctx context.Context, p *plan.Plan) error {
	changing := slices.DeleteFunc(slices.Clone(p.Items), func(item *plan.Item) bool {
		record, _ := r.ledger.get(item.ID)
		unchanged := record.Digest == r.digest(item) && !record.Missing && len(record.Drift) == 0
		return item.Observed || (unchanged && !item.Transient && !item.Replace && r.Owner.RerunReason(item, record) == "")
	})
	// A lone write is its own trial.
	if len(changing) < 2 {
		return nil
	}
	_, err := r.walk(ctx, plan.Validation(changing))
	return err
}

func (t *task) validate(ctx context.Context, item *plan.Item, doubts plan.Caveats) error {
	a := &applier{task: t, item: item, turn: &turn{}}
	return t.retry(ctx, func() error {
		err := a.dryRun(ctx)
		_, unsealing := errors.AsType[unsealError](err)
		switch refusal := cluster.Classify(err); {
		case refusal == cluster.MayPass,
			refusal == cluster.Invalid && doubts.Schema,
			refusal == cluster.Denied && doubts.Admission,
			unsealing && doubts.Dependency:
			return nil
		}
		return a.withHint(err)
	})
}

func (a *applier) dryRun(ctx context.Context) error {
	if err := a.locate(ctx); err != nil {
		return err
	}
	if err := a.unseal(ctx, a.item); err != nil || a.lacksNamespace(ctx, a.turn.id.Namespace) {
		return err
	}
	live, record, err := a.read(ctx)
	switch {
	case err != nil || (live != nil && live.GetDeletionTimestamp() != nil):
		return err
	case live == nil:
		return a.Cluster.CheckApply(ctx, a.turn.kind, a.desired(a.item, a.turn.id, nil), false)
	}
	change, err := a.consider(live, record)
	if err != nil || !change.needed {
		return err
	}
	// An adoption first moves the fields of `kubectl apply`, which a dry run cannot.
	if !change.rerun && change.standing != foreign {
		if err := a.Cluster.CheckApply(ctx, a.turn.kind, change.desired, change.force); !cluster.IsImmutable(err) || !a.item.Recreate {
			return err
		}
	}
	return a.Cluster.CheckReplacement(ctx, a.turn.kind, a.desired(a.item, a.turn.id, nil))
}

// lacksNamespace asks once for each, to spare a request for each object that would go in it.
func (t *task) lacksNamespace(ctx context.Context, name string) bool {
	lacks, _ := t.namespaces.LoadOrStore(name, sync.OnceValue(func() bool {
		if name == "" {
			return false
		}
		_, namespace, err := t.fetch(ctx, namespaceTarget(name))
		return err == nil && (namespace == nil || namespace.GetDeletionTimestamp() != nil)
	}))
	return lacks.(func() bool)()
}
