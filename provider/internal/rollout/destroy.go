package rollout

import (
	"context"
	"slices"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// DestroyRetryLimit is how long a destroy, which should not hang, puts up with errors that would pass in time.
const DestroyRetryLimit = 15 * time.Second

// Destroy deletes every recorded object that is still the owner's. The plan, which may be nil, brings the delete hooks.
// The occasion is inventory.Destroy or inventory.Succession.
func (r Rollout) Destroy(ctx context.Context, p *plan.Plan, occasion inventory.Occasion) error {
	run := newRun(r, DestroyRetryLimit)
	run.walker.Destroying, run.pruner.Destroying = true, true
	remove := func(ctx context.Context, records []inventory.Record) error {
		return run.remove(ctx, records, run.pruner.Policy(occasion), nil)
	}
	if p != nil {
		all := func(event dialect.Event) plan.Events { return plan.Events{Set: event} }
		if err := run.removeBetweenHooks(ctx, p, all, run.ledger.Records().Sorted(), remove); err != nil {
			return err
		}
	}
	return remove(ctx, run.ledger.Records().Sorted())
}

// removeBetweenHooks removes records between the two sorts of delete hook, if the plan has any. eventsFor says whose
// hooks those are. It leaves what the later ones need: Namespaces, CRDs and other hooks.
func (r *run) removeBetweenHooks(
	ctx context.Context, p *plan.Plan, eventsFor func(dialect.Event) plan.Events,
	records []inventory.Record, remove func(context.Context, []inventory.Record) error,
) error {
	before, problems := p.For(eventsFor(dialect.BeforeDelete), nil)
	after, moreProblems := p.For(eventsFor(dialect.AfterDelete), nil)
	if err := manifest.Join(append(problems, moreProblems...)); err != nil {
		return err
	}
	if len(before.Items)+len(after.Items) == 0 {
		return nil
	}
	if r.rollout.SkipsDeleteHooks {
		r.outlet.Warnf("the delete hooks are skipped, as asked")
		return nil
	}
	r.walker.HasDeleteHooks = true
	defer func() { r.walker.HasDeleteHooks = false }()
	release := slices.DeleteFunc(records, func(record inventory.Record) bool { return !record.ShowsRelease() })
	remains, taken, err := r.pruner.Survey(ctx, release)
	if err != nil {
		return err
	}
	// After a rename the release lives on, and a hook that drops its database must not run.
	if taken != "" {
		r.outlet.Warnf("the delete hooks are not run: %s", report.Own(taken))
		return nil
	}

	if remains {
		if _, err := r.applyAndWait(ctx, before, apply.Declare(before, r.owner, nil), 0); err != nil {
			return err
		}
	}
	if err := remove(ctx, release); err != nil {
		return err
	}
	// An earlier attempt that got as far as the Namespace has run them.
	lacksNamespace := func(hook *plan.Item) bool { return apply.NamespaceIsMissing(ctx, r.cluster, hook.ID.Namespace) }
	if slices.ContainsFunc(after.Items, lacksNamespace) {
		return nil
	}
	_, err = r.applyAndWait(ctx, after, apply.Declare(after, r.owner, nil), 0)
	return err
}
