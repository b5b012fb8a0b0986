package rollout

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// Refresh looks once at all that a plan covers. It writes nothing and waits for nothing.
// What is missing, drifted or unready comes back as findings, and then the result has no evidence.
func (r Rollout) Refresh(ctx context.Context, p *plan.Plan) (result Result, findings []string, err error) {
	run := r.start(refreshPatience)
	if p, err = run.adapt(ctx, p, dialect.Upgrade); err != nil {
		return Result{}, nil, err
	}
	steps := slices.DeleteFunc(slices.Clone(p.Steps), func(step plan.Step) bool { return !counts(step) || (step.Item != nil && step.Item.Transient) })
	evidence, troubles := make([]Evidence, len(steps)), make([]string, len(steps))
	group, ctx := errgroup.WithContext(ctx)
	for i, step := range steps {
		t := run.newTask(step.Wait.Target)
		group.Go(func() error {
			return t.unreadable(t.retry(ctx, func() (err error) {
				defer recoverAs(&err)
				evidence[i], troubles[i], err = t.inspect(ctx, step)
				evidence[i].Item = step.Item
				return err
			}))
		})
	}
	if err := group.Wait(); err != nil {
		return Result{}, nil, err
	}
	for i, trouble := range troubles {
		if trouble != "" {
			findings = append(findings, fmt.Sprintf("%s %s", steps[i].Wait.Target, r.Redactor.Redact(trouble)))
			evidence = nil
		}
	}
	return Result{Records: run.ledger.snapshot(), Evidence: evidence}, findings, nil
}

func (t *task) inspect(ctx context.Context, step plan.Step) (evidence Evidence, trouble string, err error) {
	snapshot := t.look(ctx, step.Wait.Target)
	if snapshot.Err != nil && !cluster.IsNoKind(snapshot.Err) {
		return evidence, "", snapshot.Err
	}
	if step.Item == nil || step.Item.Observed {
		return t.judgeOnce(ctx, *step.Wait, snapshot)
	}
	record, recorded := t.ledger.get(step.Item.ID)
	if !recorded {
		return evidence, "has not been applied", nil
	}
	record.Missing, record.Drift, record.Unready = false, nil, false
	defer func() { t.ledger.put(record) }()

	if len(snapshot.Objects) == 0 {
		if t.remembers(ctx, step.Item, record) && record.Run.Outcome != inventory.Failed {
			return Evidence{ID: record.ID}, "", nil
		}
		record.Missing = true
		return evidence, "is missing", nil
	}
	live := snapshot.Objects[0]
	if t.Owner.standing(live, record) < unmarked {
		record.Missing = true
		return evidence, "now belongs to someone else", nil
	}
	if err := t.unseal(ctx, step.Item); err != nil {
		if _, keyless := errors.AsType[unsealError](err); keyless {
			return evidence, "cannot be compared: " + err.Error(), nil
		}
		return evidence, "", err
	}
	for _, field := range findDrift(t.desired(step.Item, record.ID, live), live, record) {
		if field.path != replicasField || !isAutoscaled(live) {
			record.Drift = append(record.Drift, field.path)
		}
	}
	evidence = Evidence{ID: record.ID, Object: live}
	if step.Item.Awaited {
		evidence, trouble, err = t.judgeOnce(ctx, *step.Wait, snapshot)
		record.Unready = trouble != ""
	}
	record.Run = withOutcome(record.Run, live, false)
	if len(record.Drift) > 0 {
		trouble = "was changed in the cluster: " + strings.Join(record.Drift, ", ")
	}
	return evidence, trouble, err
}

func (t *task) judgeOnce(ctx context.Context, wait plan.Wait, snapshot cluster.Snapshot) (Evidence, string, error) {
	found := (&judge{task: t, wait: wait}).assess(ctx, snapshot)
	if found.State == ready.Ready && wait.Secret != nil {
		secret := t.look(ctx, coreTarget(wait.Secret.ID))
		if secret.Err != nil {
			return Evidence{}, "", secret.Err
		}
		found = found.withSecret(*wait.Secret, secret)
	}
	if found.State != ready.Ready {
		return Evidence{}, "no longer passes its wait: " + found.Reason, nil
	}
	return found.evidence, "", nil
}

func (t *task) look(ctx context.Context, target manifest.Target) (snapshot cluster.Snapshot) {
	if snapshot.Kind, snapshot.Err = t.Cluster.Kind(ctx, target); snapshot.Err != nil {
		return snapshot
	}
	if target.Name == "" {
		snapshot.Objects, snapshot.Err = t.Cluster.List(ctx, snapshot.Kind, target)
		return snapshot
	}
	var object *unstructured.Unstructured
	if object, snapshot.Err = t.Cluster.Get(ctx, snapshot.Kind, target.ID); object != nil {
		snapshot.Objects = append(snapshot.Objects, object)
	}
	return snapshot
}
