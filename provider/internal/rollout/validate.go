package rollout

import (
	"context"
	"errors"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// validate sends a dry run for each object that will change.
func (r *run) validate(ctx context.Context, p *plan.Plan, declared declarations) error {
	changing := r.changing(p.Items, declared)
	// A lone write has nothing else at stake, and tells what its dry run would.
	if len(changing)+len(r.recordsOfObserved(p)) < 2 {
		return nil
	}
	return r.dryRunAll(ctx, changing, declared, nil)
}

func (r *run) changing(items []*plan.Item, declared declarations) []*plan.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item *plan.Item) bool {
		record, _ := r.ledger.Get(item.ID)
		return !expectsWrite(declared[item], record)
	})
}

// dryRunAll takes a collector in a preview, and nil in a real run.
func (r *run) dryRunAll(
	ctx context.Context, changing []*plan.Item, declared declarations, preview *previewCollector,
) error {
	v := validator{
		run: r, declared: declared, preview: preview,
		changing: sets.New[manifest.ID](), namespaceIsMissing: map[string]func() bool{},
	}
	for _, item := range changing {
		v.changing.Insert(item.ID)
		name := item.ID.Namespace
		v.namespaceIsMissing[name] = sync.OnceValue(func() bool { return r.namespaceIsMissing(ctx, name) })
	}
	_, err := r.walker.Walk(ctx, schedule.Phase{Plan: plan.Validation(changing), Goal: report.Checked, Perform: v.perform})
	return err
}

// expectsWrite reports whether an object will be written, as far as its record tells.
func expectsWrite(d *declaration, record inventory.Record) bool {
	if d.item.Observed {
		return false
	}
	changed := !record.Holds(d.manifestDigest()) || record.Missing || record.Outdated || len(record.Drift) > 0
	return changed || d.item.Transient || d.item.Replace || RerunReason(d.owner, d.item, record) != ""
}

// validator performs the steps of the validate phase.
type validator struct {
	run      *run
	declared declarations
	preview  *previewCollector
	changing sets.Set[manifest.ID]
	// namespaceIsMissing asks once for each namespace, to spare a request for each object that would go in it.
	namespaceIsMissing map[string]func() bool
}

func (v validator) perform(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
	ctx, cancel := schedule.WithTimeout(ctx, step.Item.Wait.Timeout)
	defer cancel(nil)
	d := v.declared[step.Item]
	id := d.chooseID()
	return await.Evidence{}, waiter.Retry(ctx, func() error {
		// What it takes from a source that is about to change would be tried with the wrong value.
		if len(step.Item.Bindings) > 0 && step.Caveats.Dependency {
			return nil
		}
		err := v.dryRun(ctx, waiter, d, id)
		if mayPassLater(err, step.Caveats) || v.preview.excuses(err) {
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
	if _, isNarrowing := errors.AsType[narrowingError](err); isNarrowing {
		// A migration that goes first may take the fields away.
		return caveats.Dependency
	}
	if errors.Is(err, errNoValueYet) {
		return true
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

func (v validator) dryRun(ctx context.Context, waiter *await.Waiter, d *declaration, id manifest.ID) error {
	c := v.run.cluster
	at, err := d.place(ctx, c, id)
	if err != nil {
		return err
	}
	if err := v.run.resolveNow(ctx, waiter, d); err != nil {
		return err
	}
	isNew := v.isNew(d, at)
	lacksNamespace := func() bool { return at.id.Namespace != "" && v.namespaceIsMissing[at.id.Namespace]() }
	if v.changing.Has(manifest.NamespaceNamed(at.id.Namespace)) && lacksNamespace() {
		d.wasAbsent = isNew
		return nil
	}
	if isNew {
		// A dry run that can only create says too that nothing is there. After any refusal, a read tells more.
		_, err := sendApply(ctx, c, at.kind, d.desired(at, nil), cluster.ApplyOptions{DryRun: true})
		d.wasAbsent = err == nil
		if d.wasAbsent || lacksNamespace() {
			return nil
		}
	}
	if err := v.readAndDryRun(ctx, waiter, d, at); err != nil && !lacksNamespace() {
		return err
	}
	return nil
}

// isNew reports whether an object is not expected to exist, and is of a kind whose server is known to hold an apply to
// its precondition. An aggregated API may not.
func (v validator) isNew(d *declaration, at placement) bool {
	_, recorded := v.run.ledger.Get(at.id)
	isDefinedInSet := d.item.Wait.Definition != nil
	return !recorded && !d.item.Adopt && !d.item.MadeWithNamespace &&
		(manifest.IsBuiltIn(at.id.Group) || isDefinedInSet)
}

func (v validator) readAndDryRun(ctx context.Context, waiter *await.Waiter, d *declaration, at placement) error {
	c := v.run.cluster
	live, err := c.Get(waiter.FirstRead(ctx), at.kind, at.id)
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
	_, isPaused := errors.AsType[pausedError](err)
	switch {
	case isPaused || errors.Is(err, errSharedCRD):
		return nil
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
	if err := v.run.checkRecreation(ctx, d, at, live, err); err != nil {
		return err
	}
	v.preview.update(func() { v.preview.Recreated = append(v.preview.Recreated, d.item.ID) })
	return nil
}

// namespaceIsMissing reports whether a Namespace is known to be absent, or on its way out.
func (r *run) namespaceIsMissing(ctx context.Context, name string) bool {
	if name == "" {
		return false
	}
	_, namespace, err := await.Fetch(ctx, r.cluster, manifest.NamespaceNamed(name).V1())
	return err == nil && (namespace == nil || namespace.GetDeletionTimestamp() != nil)
}
