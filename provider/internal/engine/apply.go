package engine

import (
	"context"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

// Apply brings the cluster to the spec. It returns the evidence of each object, or nil with an error.
// An update calls Recover first, and RollBack after an error.
func (o *Operation) Apply(ctx context.Context) ([]Evidence, error) {
	if o.previous.Recording == nil && o.Spec.Err() == nil && o.Spec.checkOnline() == nil {
		if err := o.recoverCreate(ctx); err != nil {
			return nil, o.Outlet.Error(err)
		}
	}
	update := &failedUpdate{
		Failed:   rollout.Failed{Plan: o.Spec.Plan, Options: o.runOptions(), Before: maps.Clone(o.State.Records)},
		releases: maps.Clone(o.State.Releases), timeout: o.timeoutOf(ctx),
	}
	ctx, cancel := withTimeout(ctx, update.timeout)
	defer cancel()
	result, err := o.run(ctx, update.Options)

	o.keep(result.Records)
	wasInstalling, installs, journal := o.State.Installing, o.installing(), o.journal
	o.State.Complete, o.State.Installing = err == nil, result.Installing
	o.recordReleases(result.Charts)
	if result.HasBegun {
		o.State.Revision = o.found.nextRevision(o.State)
	}
	if err == nil {
		o.State.Stack = o.owner.Stack.Name
		o.endJournal(ctx, record.Succeeded)
		if err = journal.checkEnded(installs); err == nil {
			return result.Evidence, nil
		}
		o.State.Complete, o.State.Installing = false, wasInstalling
		maps.DeleteFunc(o.State.Releases, func(name, _ string) bool { return slices.Contains(installs, name) })
		// Everything is in place, so there is nothing to roll back.
		update.Options.RollsBack = false
	}
	diff.RecordUnsaved(o.diffInputs(nil))
	if update.Options.RollsBack && result.HasBegun {
		update.Created = result.Created
		o.failed = update
	} else {
		o.endJournal(ctx, record.Failed)
	}
	return nil, o.Outlet.Error(err)
}

func (o *Operation) run(ctx context.Context, options rollout.Options) (rollout.Result, error) {
	untouched := rollout.Result{Records: o.State.Records, Installing: o.State.Installing}
	run, err := o.newRollout()
	if err := report.Join(o.Spec.Err(), o.Spec.checkOnline(), err); err != nil {
		return untouched, err
	}
	o.State.Server = run.Cluster.Server()
	defer func() { o.State.Patched = run.Patch.Recorded }()
	if err := run.Unpatch(ctx); err != nil {
		return untouched, err
	}
	if o.journal = o.openJournal(ctx); o.journal != nil {
		run.Journal = o.journal
	}
	return run.Apply(ctx, o.Spec.Plan, options)
}

func (o *Operation) runOptions() rollout.Options {
	saved := sync.OnceValue(func() map[manifest.ID]manifest.Object { return o.previous.Spec().objectsByID() })
	// After a first install that failed, the previous spec is not that of a success.
	hasSucceeded := o.State.Stack != "" || o.State.Complete
	options := rollout.Options{
		Validate: o.Spec.Validate, YieldAfter: o.Spec.YieldAfter, RollsBack: o.Spec.RollsBack && hasSucceeded,
		Installing: o.State.Installing, Charts: o.releaseEvents(), Namespaces: o.Spec.Namespaces,
		Previous: func(id manifest.ID) *unstructured.Unstructured { return saved()[id].Content },
	}
	if o.losesCharts() {
		options.Uninstall = o.previous.Spec().Plan
	}
	return options
}
