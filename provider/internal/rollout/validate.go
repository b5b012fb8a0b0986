package rollout

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// validate sends a dry run for each object that will change.
func (r *run) validate(ctx context.Context, p *plan.Plan, declared declarations) error {
	changing := slices.DeleteFunc(slices.Clone(p.Items), func(item *plan.Item) bool {
		record, _ := r.ledger.Get(item.ID)
		return !expectsWrite(declared[item], record)
	})
	// A lone write is its own trial.
	if len(changing) < 2 {
		return nil
	}
	v := validator{run: r, declared: declared, namespaceIsMissing: map[string]func() bool{}}
	for _, item := range changing {
		name := item.ID.Namespace
		v.namespaceIsMissing[name] = sync.OnceValue(func() bool { return r.namespaceIsMissing(ctx, name) })
	}
	_, err := r.walk(ctx, phase{plan: plan.Validation(changing), goal: report.Checked, perform: v.perform})
	return err
}

// expectsWrite reports whether an object will be written, as far as its record tells.
func expectsWrite(d *declaration, record inventory.Record) bool {
	if d.item.Observed {
		return false
	}
	changed := record.Digest != d.digest() || record.Missing || len(record.Drift) > 0
	return changed || d.item.Transient || d.item.Replace || RerunReason(d.owner, d.item, record) != ""
}

// validator performs the steps of the validate phase.
type validator struct {
	run      *run
	declared declarations
	// namespaceIsMissing asks once for each namespace, to spare a request for each object that would go in it.
	namespaceIsMissing map[string]func() bool
}

func (v validator) perform(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
	ctx, cancel := withTimeout(ctx, step.Item.Wait.Timeout)
	defer cancel(nil)
	d := v.declared[step.Item]
	id := d.chooseID()
	return await.Evidence{}, waiter.Retry(ctx, func() error {
		err := v.dryRun(ctx, d, id)
		if mayPassLater(err, step.Caveats) {
			return nil
		}
		return withHint(err, step.Item)
	})
}

// mayPassLater reports whether the real write, after the steps before it, might not meet a dry run's error.
func mayPassLater(err error, caveats plan.Caveats) bool {
	if _, isDecryption := errors.AsType[decryptionError](err); isDecryption {
		return caveats.Dependency
	}
	switch cluster.Classify(err) {
	case cluster.KindMissing, cluster.KindWithdrawn, cluster.NotFound, cluster.Terminating, cluster.WebhookDown,
		cluster.AdmissionPending, cluster.AlreadyAllocated, cluster.DryRunUnsupported:
		return true
	case cluster.Invalid, cluster.BadRequest:
		return caveats.Schema
	case cluster.Denied, cluster.QuotaExceeded, cluster.NotPermitted:
		return caveats.Admission
	}
	return false
}

func (v validator) dryRun(ctx context.Context, d *declaration, id manifest.ID) error {
	c := v.run.cluster
	at, err := d.place(ctx, c, id)
	if err != nil {
		return err
	}
	if err := d.decrypt(ctx, c, v.run.rollout.Redactor); err != nil {
		return err
	}
	if at.id.Namespace != "" && v.namespaceIsMissing[at.id.Namespace]() {
		return nil
	}
	live, err := c.Get(ctx, at.kind, at.id)
	switch {
	case err != nil:
		return err
	case live == nil:
		return c.DryRunApply(ctx, at.kind, d.desired(at.id, nil), false)
	case live.GetDeletionTimestamp() != nil:
		return nil
	}

	change, err := decideChange(d, live, v.run.recordOf(at.id, d.item), false)
	if err != nil || !change.needed() {
		return err
	}
	// An adoption first moves the fields of `kubectl apply`, which a dry run cannot.
	if !change.replace && !change.adopt {
		err := c.DryRunApply(ctx, at.kind, change.desired, change.resolution.Force)
		if !cluster.IsImmutable(err) || !d.item.Recreate {
			return err
		}
	}
	return c.DryRunReplace(ctx, at.kind, d.desired(at.id, nil))
}

// namespaceIsMissing reports whether a Namespace is known to be absent, or on its way out.
func (r *run) namespaceIsMissing(ctx context.Context, name string) bool {
	if name == "" {
		return false
	}
	_, namespace, err := await.Fetch(ctx, r.cluster, manifest.NamespaceNamed(name).V1())
	return err == nil && (namespace == nil || namespace.GetDeletionTimestamp() != nil)
}
