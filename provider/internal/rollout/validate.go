package rollout

import (
	"context"
	"errors"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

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
		return err
	})
}

// mayPassLater reports whether the real write, after the steps before it, might not meet a dry run's error.
func mayPassLater(err error, caveats plan.Caveats) bool {
	if _, isDecryption := errors.AsType[decryptionError](err); isDecryption {
		return caveats.Dependency
	}
	if errors.Is(err, errClaimInUse) {
		return caveats.Admission
	}
	switch cluster.Classify(err) {
	case cluster.KindMissing, cluster.KindWithdrawn, cluster.NotFound, cluster.Terminating, cluster.WebhookDown,
		cluster.AdmissionPending, cluster.AlreadyAllocated, cluster.DryRunUnsupported, cluster.ManagedInOtherVersion:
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
		_, err := sendApply(ctx, c, at.kind, d.desired(at, nil), cluster.ApplyOptions{DryRun: true})
		return err
	case live.GetDeletionTimestamp() != nil:
		return nil
	}
	return v.dryRunUpdate(ctx, d, at, live)
}

func (v validator) dryRunUpdate(
	ctx context.Context, d *declaration, at placement, live *unstructured.Unstructured,
) error {
	change, err := v.run.decideChange(ctx, d, at, live, false)
	switch {
	case err != nil || !change.needed():
		return err
	case change.replace:
		return v.run.checkReplacement(ctx, d, at, live)
	case change.ownership == inventory.Foreign || change.handover.Essential:
		// The apply follows a handover, which a dry run cannot make. It can still tell whether the object is valid.
		_, err := v.run.cluster.Create(ctx, at.kind, d.desired(at, nil), true)
		if cluster.Is(err, cluster.AlreadyExists, cluster.QuotaExceeded) {
			return nil
		}
		return err
	}
	// Any other handover only takes fields, as force does.
	force := change.resolution.Force || change.handover.Patch != nil
	options := cluster.ApplyOptions{Over: live, Force: force, DryRun: true}
	if _, err = sendApply(ctx, v.run.cluster, at.kind, change.desired, options); !cluster.MayBeImmutable(err) {
		return err
	}
	return v.run.checkRecreation(ctx, d, at, live, err)
}

// namespaceIsMissing reports whether a Namespace is known to be absent, or on its way out.
func (r *run) namespaceIsMissing(ctx context.Context, name string) bool {
	if name == "" {
		return false
	}
	_, namespace, err := await.Fetch(ctx, r.cluster, manifest.NamespaceNamed(name).V1())
	return err == nil && (namespace == nil || namespace.GetDeletionTimestamp() != nil)
}
