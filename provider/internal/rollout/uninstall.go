package rollout

import (
	"context"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// uninstallCharts prunes each chart that is no longer in the set between its delete hooks, as `helm uninstall` does.
func (r *run) uninstallCharts(ctx context.Context, p *plan.Plan, options Options) error {
	if options.Uninstall == nil || r.rollout.Pruning.NoPrune {
		return nil
	}
	removed := map[string][]*plan.Item{}
	for _, item := range options.Uninstall.All() {
		if _, stays := options.Charts[item.Origin.Release]; !stays && item.Origin.Release != "" {
			removed[item.Origin.Release] = append(removed[item.Origin.Release], item)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(removed)) {
		records, stillDeclared := r.recordsOf(removed[name], slices.Concat(p.Declared(), p.Observed()))
		// The release lives on under another name, or in files, and a hook that drops its database must not run.
		if stillDeclared != nil {
			r.outlet.Warnf("chart %s is gone, and no delete hook of it is run: %s is still declared",
				report.Own(name), *stillDeclared)
			continue
		}
		only := func(event dialect.Event) plan.Events {
			return plan.Events{Set: dialect.NoPart, Charts: map[string]dialect.Event{name: event}}
		}
		remove := func(ctx context.Context, records []inventory.Record) error {
			return r.remove(ctx, records, r.pruner.Policy(inventory.Prune), r.staying(p))
		}
		if err := r.removeBetweenHooks(ctx, options.Uninstall, only, records, remove); err != nil {
			return err
		}
	}
	return nil
}

// recordsOf returns the records of a removed chart's objects, or names one of them that is declared all the same.
func (r *run) recordsOf(items []*plan.Item, declared []manifest.ID) (records []inventory.Record, _ *manifest.ID) {
	for _, item := range items {
		if !item.ShowsRelease() {
			continue
		}
		if slices.Contains(declared, item.ID) {
			return nil, &item.ID
		}
		if record, recorded := r.ledger.Get(item.ID); recorded {
			records = append(records, record)
		}
	}
	return records, nil
}
