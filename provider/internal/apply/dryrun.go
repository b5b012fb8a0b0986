package apply

import (
	"context"
	"errors"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// Validator sends the dry runs of the objects that will change. It is safe for concurrent use.
type Validator struct {
	applier  *Applier
	changing sets.Set[manifest.ID]
	// namespaceIsMissing asks once for each namespace, to spare a request for each object that would go in it.
	namespaceIsMissing map[string]func() bool
	// Excuses, which may be nil, reports whether an error is to be passed over, with no retry.
	Excuses func(error) bool
	// OnRecreate, which may be nil, hears of each object that the server will not change in place.
	OnRecreate func(manifest.ID)
}

var tryCreation = cluster.ApplyOptions{DryRun: true, VerdictOnly: true}

// NewValidator returns one for the items that will change.
func (a *Applier) NewValidator(ctx context.Context, changing []*plan.Item) Validator {
	v := Validator{applier: a, changing: sets.New[manifest.ID](), namespaceIsMissing: map[string]func() bool{}}
	for _, item := range changing {
		v.changing.Insert(item.ID)
		name := item.ID.Namespace
		v.namespaceIsMissing[name] = sync.OnceValue(func() bool { return NamespaceIsMissing(ctx, a.Cluster, name) })
	}
	return v
}

// Validate tries out the change of one step. It fails only for what the real write would meet too.
func (v Validator) Validate(ctx context.Context, waiter *await.Waiter, step plan.Step, d *Declaration) error {
	ctx, cancel := schedule.WithTimeout(ctx, step.Item.Wait.Timeout)
	defer cancel(nil)
	id := d.chooseID()
	return waiter.Retry(ctx, func() error {
		// What it takes from a source that is about to change would be tried with the wrong value.
		if len(step.Item.Bindings) > 0 && step.Caveats.Dependency {
			return nil
		}
		err := v.dryRun(ctx, waiter, d, id)
		if mayPassLater(err, step.Caveats) || (v.Excuses != nil && v.Excuses(err)) {
			return nil
		}
		if cluster.Is(err, cluster.Denied, cluster.QuotaExceeded) {
			return v.applier.withUndeclaredHolder(d, err)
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
	if _, isImmutable := errors.AsType[immutableError](err); isImmutable && caveats.Hook {
		return true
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

func (v Validator) dryRun(ctx context.Context, waiter *await.Waiter, d *Declaration, id manifest.ID) error {
	c := v.applier.Cluster
	at, err := d.place(ctx, c, id)
	if err != nil {
		return err
	}
	if err := v.applier.ResolveNow(ctx, waiter, d); err != nil {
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
		_, err := sendApply(ctx, c, at.kind, d.desired(at, nil), tryCreation)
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
func (v Validator) isNew(d *Declaration, at placement) bool {
	_, recorded := v.applier.Ledger.Get(at.id)
	isDefinedInSet := d.Item.Wait.Definition != nil
	return !recorded && !d.Item.Adopt && !d.Item.MadeWithNamespace &&
		(manifest.IsBuiltIn(at.id.Group) || isDefinedInSet)
}

func (v Validator) readAndDryRun(ctx context.Context, waiter *await.Waiter, d *Declaration, at placement) error {
	c := v.applier.Cluster
	live, err := c.Get(waiter.FirstRead(ctx), at.kind, at.id)
	switch {
	case err != nil:
		return err
	case live == nil:
		_, err := sendApply(ctx, c, at.kind, d.desired(at, nil), tryCreation)
		return err
	case live.GetDeletionTimestamp() != nil:
		return nil
	}
	return v.dryRunUpdate(ctx, d, at, live)
}

func (v Validator) dryRunUpdate(
	ctx context.Context, d *Declaration, at placement, live *unstructured.Unstructured,
) error {
	change, err := v.applier.decideChange(ctx, d, at, live, false)
	_, isPaused := errors.AsType[pausedError](err)
	switch {
	case isPaused || errors.Is(err, errSharedCRD):
		return nil
	case err != nil || !change.needed():
		return err
	case change.replace:
		return v.applier.checkReplacement(ctx, d, at, live)
	case change.adopts || change.handover.Essential:
		_, err = v.applier.tryAfterHandover(ctx, at, change, live)
	default:
		// Any other handover only takes fields, as force does.
		force := change.resolution.Force || change.handover.Patch != nil
		options := cluster.ApplyOptions{Over: live, Force: force, DryRun: true, VerdictOnly: true}
		_, err = sendApply(ctx, v.applier.Cluster, at.kind, change.desired, options)
	}
	if !cluster.MayBeImmutable(err) {
		return err
	}
	resize, refusal := v.applier.planResize(ctx, d, at, live, err)
	if resize != nil {
		return nil
	}
	if err := v.applier.checkRecreation(ctx, d, at, live, refusal); err != nil {
		return err
	}
	if v.OnRecreate != nil {
		v.OnRecreate(d.Item.ID)
	}
	return nil
}

// NamespaceIsMissing reports whether a Namespace is known to be absent, or on its way out.
func NamespaceIsMissing(ctx context.Context, c await.Cluster, name string) bool {
	if name == "" {
		return false
	}
	_, namespace, err := await.Fetch(ctx, c, manifest.NamespaceNamed(name).V1())
	return err == nil && (namespace == nil || namespace.GetDeletionTimestamp() != nil)
}
