package rollout

import (
	"context"
	"fmt"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// walkAndClean then deletes the hooks whose policy says so. A report has read their logs by then.
func (r *run) walkAndClean(ctx context.Context, p *plan.Plan) ([]Evidence, error) {
	evidence, err := r.walk(ctx, p)
	var spent []inventory.Record
	for _, record := range r.ledger.snapshot().Sorted() {
		if clean, _ := r.spent.LoadAndDelete(record.ID); clean == true && ctx.Err() == nil {
			record.KeepOnPrune, record.KeepOnDestroy = false, false
			spent = append(spent, record)
		}
	}
	if _, cleanErr := r.walk(ctx, plan.Removal(spent)); err == nil {
		return evidence, cleanErr
	} else if cleanErr != nil {
		r.warn(cleanErr.Error())
	}
	return nil, err
}

// runDeleteHooks deletes the release between the two sorts of hook. It leaves what the later ones need:
// Namespaces, CRDs and other hooks.
func (r *run) runDeleteHooks(ctx context.Context, p *plan.Plan) error {
	first, problems := p.For(dialect.BeforeDelete, nil)
	last, more := p.For(dialect.AfterDelete, nil)
	if err := manifest.Join(append(problems, more...)); err != nil || len(first.Items)+len(last.Items) == 0 {
		return err
	}
	release := slices.DeleteFunc(r.ledger.snapshot().Sorted(), func(record inventory.Record) bool {
		return record.Transient || record.Released || record.ID.IsContainer()
	})
	remains, taken, err := r.survey(ctx, release)
	if err != nil {
		return err
	}
	// After a rename the release lives on, and a hook that drops its database must not run.
	if taken != nil {
		r.warn(fmt.Sprintf("the delete hooks are not run: %s now belongs to another resource", taken))
		return nil
	}
	if remains {
		if _, err := r.walkAndClean(ctx, first); err != nil {
			return err
		}
	}
	if _, err := r.walk(ctx, plan.Removal(release)); err != nil {
		return err
	}
	// An earlier attempt that got as far as the Namespace has run them.
	if slices.ContainsFunc(last.Items, func(item *plan.Item) bool { return r.newTask(item.Target()).lacksNamespace(ctx, item.ID.Namespace) }) {
		return nil
	}
	_, err = r.walkAndClean(ctx, last)
	return err
}

// survey reports whether any of the objects is still ours, and names one that has passed to another owner.
func (r *run) survey(ctx context.Context, records []inventory.Record) (remains bool, taken *manifest.ID, err error) {
	for _, record := range records {
		t := r.newTask(record.Target())
		err := t.retry(ctx, func() error {
			_, live, err := t.fetch(ctx, record.Target())
			if remains = remains || live != nil; live != nil && (r.Owner.standing(live, record) < unmarked || t.isDeclaredElsewhere(record)) {
				taken = &record.ID
			}
			return err
		})
		if err != nil || taken != nil {
			return remains, taken, t.unreadable(err)
		}
	}
	return remains, nil, nil
}
