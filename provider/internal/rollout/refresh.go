package rollout

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// refreshPatience is how long a refresh, which should not hang, puts up with errors that would pass in time.
const refreshPatience = 5 * time.Second

// Refresh looks once at all that a plan covers. It writes nothing and waits for nothing.
// What is missing, drifted or unready comes back as findings, and then the result has no evidence.
func (r Rollout) Refresh(ctx context.Context, p *plan.Plan) (result Result, findings []report.Message, err error) {
	run := newRun(r, refreshPatience)
	if p, err = run.withLiveCRDs(ctx, p, plan.Events{Set: dialect.Upgrade}); err != nil {
		return Result{}, nil, err
	}
	steps := slices.DeleteFunc(slices.Clone(p.Steps), func(step plan.Step) bool {
		return !schedule.FinishesObject(step) || (step.Item != nil && step.Item.Transient)
	})
	inspections, err := run.inspectAll(ctx, steps, declare(p, r.Owner, nil))
	if err != nil {
		return Result{}, nil, err
	}
	result = Result{Records: run.ledger.Records(), Evidence: []schedule.Evidence{}}
	for i, found := range inspections {
		result.Evidence = append(result.Evidence, schedule.Evidence{Evidence: found.evidence, Item: steps[i].Item})
		if found.trouble != "" {
			findings = append(findings, report.Sprintf("%s %s", steps[i].Wait.Target, found.trouble))
		}
	}
	run.hideLiveSecrets(result.Evidence)
	if len(findings) > 0 {
		result.Evidence = nil
	}
	return result, findings, nil
}

// inspection is what a refresh found of one item or target.
type inspection struct {
	evidence await.Evidence
	// trouble is a clause such as "is missing", or "".
	trouble string
}

func (r *run) inspectAll(ctx context.Context, steps []plan.Step, declared declarations) ([]inspection, error) {
	inspections := make([]inspection, len(steps))
	group, ctx := errgroup.WithContext(ctx)
	cohort := schedule.CohortOf(steps)
	for i, step := range steps {
		waiter := r.waiters.For(step.Wait.Target)
		waiter.Cohort = cohort
		attempt := func() (err error) {
			defer panics.Recover(ctx, &err)
			inspections[i], err = r.inspect(ctx, waiter, step, declared[step.Item])
			return err
		}
		group.Go(func() error { return r.waiters.Unreadable(waiter.Subject, waiter.Retry(ctx, attempt)) })
	}
	return inspections, group.Wait()
}

// inspect looks at one step's object, and notes the findings in its record. The declaration is nil for a target.
func (r *run) inspect(
	ctx context.Context, waiter *await.Waiter, step plan.Step, d *declaration,
) (found inspection, err error) {
	snapshot := await.Look(waiter.FirstRead(ctx), r.cluster, step.Wait.Target)
	if snapshot.Err != nil && !cluster.IsNoKind(snapshot.Err) {
		return found, snapshot.Err
	}
	if d == nil || d.item.Observed {
		found.evidence, found.trouble, err = waiter.CheckOnce(ctx, *step.Wait, snapshot)
		return found, err
	}
	record, recorded := r.ledger.Get(d.item.ID)
	if d.item.Origin.InCRDs && len(snapshot.Objects) > 0 &&
		(!recorded || !r.owner.OwnershipOf(snapshot.Objects[0], record).IsOurs()) {
		return inspection{evidence: await.Evidence{ID: d.item.ID, Object: snapshot.Objects[0]}}, nil
	}
	if !recorded {
		return inspection{trouble: "has not been applied"}, nil
	}
	record.ClearFindings()
	found, record, err = r.inspectRecorded(ctx, waiter, d, snapshot, record)
	r.ledger.Put(record)
	return found, err
}

func (r *run) inspectRecorded(
	ctx context.Context, waiter *await.Waiter, d *declaration, snapshot cluster.Snapshot, record inventory.Record,
) (found inspection, _ inventory.Record, err error) {
	if len(snapshot.Objects) == 0 {
		remembered, err := r.remembersRun(ctx, d.item, record)
		if err != nil || (remembered && record.Run.Outcome != inventory.Failed) {
			return inspection{evidence: await.Evidence{ID: record.ID}}, record, err
		}
		record.Missing = true
		return inspection{trouble: "is missing"}, record, nil
	}
	live := snapshot.Objects[0]
	if !r.owner.OwnershipOf(live, record).IsOurs() {
		record.Missing = true
		return inspection{trouble: "now belongs to someone else"}, record, nil
	}
	if record.UID != "" && record.UID != string(live.GetUID()) {
		record.Missing = true
		return inspection{trouble: "has been created again"}, record, nil
	}
	if err := r.resolveNow(ctx, waiter, d); err != nil {
		if _, lacksKey := errors.AsType[decryptionError](err); lacksKey || errors.Is(err, errNoValueYet) {
			return inspection{trouble: "cannot be compared: " + err.Error()}, record, nil
		}
		return found, record, err
	}

	found.evidence = await.Evidence{ID: record.ID, Object: live}
	if d.item.Awaited {
		found.evidence, found.trouble, err = waiter.CheckOnce(ctx, d.item.Wait, snapshot)
		record.Unready = found.trouble != ""
	}
	record.Run = withOutcome(record.Run, live, false)
	if r.isPaused(d, live) {
		return found, record, err
	}
	if record.Holds(d.manifestDigest()) && record.Digest != d.digest() {
		record.Outdated = true
		found.trouble = "was applied with a live binding, a Secret or a ConfigMap that has changed since"
	}
	record.Drift = driftedPaths(d.desired(placement{snapshot.Kind, record.ID}, live), live, record)
	if len(record.Drift) > 0 {
		found.trouble = "was changed in the cluster: " + strings.Join(record.Drift, ", ")
	}
	return found, record, err
}

// driftedPaths lists the fields that the next `up` will repair. An autoscaler's replicas are not among them.
func driftedPaths(desired, live *unstructured.Unstructured, record inventory.Record) (paths []string) {
	for _, field := range fields.FindDrift(desired, live, record.Digest) {
		if !field.IsReplicas() || !fields.IsAutoscaled(live) {
			paths = append(paths, field.Path.String())
		}
	}
	return paths
}
