// Package rollout conducts a run: it takes a plan through its phases on a cluster, and returns records and evidence.
package rollout

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// Cluster is what a rollout needs of cluster.Client.
type Cluster interface {
	apply.Cluster
	patch.Cluster

	CRDAnnotations(ctx context.Context, kind cluster.Kind) (map[string]string, error)
}

// Program is the rest of the user's program.
type Program interface {
	apply.Program
	// Claim fails if another resource declares the object.
	Claim(id manifest.ID) error
}

// Journal keeps the cluster's own record of a run.
type Journal interface {
	// Begin comes before the first write.
	Begin(ctx context.Context) error
	// Wrote hears of each object that is in place, from many goroutines.
	Wrote(ctx context.Context, id manifest.ID)
}

// Rollout is one resource's part in one Pulumi operation.
type Rollout struct {
	Cluster Cluster
	Program Program
	Owner   inventory.Owner
	Records inventory.Records
	Pruning plan.Pruning
	// DeleteDataInput returns the input that would have an object deleted although it holds data.
	// It is nil where no resource will have a record of what is kept.
	DeleteDataInput func(manifest.ID) string
	// Patch may be nil for a run that only applies or destroys objects.
	Patch *patch.Patch
	// Journal is nil for a run that keeps no record.
	Journal Journal

	Outlet *report.Outlet
	// HidesNames is set when the name of an object is itself a secret.
	HidesNames bool
	// NoPodLogs keeps containers' output out of reports.
	NoPodLogs bool
	// SkipsDeleteHooks is the way past one that cannot succeed.
	SkipsDeleteHooks bool
}

// Options shape one Apply.
type Options struct {
	// Validate tries out all changes before the first write.
	Validate bool
	// YieldAfter is how long a run may stall before it gives up preferred edges, or zero for the default.
	YieldAfter time.Duration
	// Installing runs the hooks of an install in place of those of an upgrade.
	Installing bool
	// Charts has the event of each release, which goes before that of the set.
	Charts map[string]dialect.Event
	// Uninstall, which may be nil, is the previous plan if it has charts that this one lacks. Their delete hooks run.
	Uninstall *plan.Plan
	// Previous, which may be nil, returns the manifest of an object as the last successful update had it, or nil.
	Previous func(manifest.ID) *unstructured.Unstructured
	// Namespaces are created where they are missing, and are never owned.
	Namespaces []string
	// RollsBack is set when a failure will be followed by a rollback, whose report says what comes next.
	RollsBack bool
}

// Events returns those of a run with these options.
func (o Options) Events() plan.Events {
	return plan.Events{Set: dialect.EventOf(o.Installing), Charts: o.Charts}
}

// Result is how a run left things. It is valid after an error too, since the records must be saved whatever happened.
type Result struct {
	Records inventory.Records
	// Evidence has an entry for each item or target, in the plan's order. It is nil unless all have passed.
	Evidence []schedule.Evidence
	// Installing is true while the first install has yet to succeed.
	Installing bool
	// Charts has the event that each release went through. One that is adopted is upgraded, and not installed.
	Charts map[string]dialect.Event
	// HasBegun is set once the run is past its validation. Created is as in Failed.
	HasBegun bool
	Created  []manifest.ID
}

// Apply brings the cluster to what a plan declares.
func (r Rollout) Apply(ctx context.Context, p *plan.Plan, options Options) (result Result, err error) {
	run := newRun(r, cluster.UntilTimeout)
	run.walker.RollsBack = options.RollsBack
	ctx = cluster.WithWarnings(ctx, func(text string) { r.Outlet.Warnf("%s", text) })
	events := options.Events()
	defer func() {
		result.Records = run.ledger.Records()
		result.Installing = events.Set == dialect.Install && err != nil
		result.Charts = events.Charts
		result.Created = run.created
	}()
	defer panics.Recover(ctx, &err)

	// Prepare: settle what only the cluster can tell.
	run.recordProtections(p)
	if events, err = run.withAdoptions(ctx, p, events); err != nil {
		return result, err
	}
	if p, err = run.withLiveCRDs(ctx, p, events); err != nil {
		return result, err
	}
	declared := apply.Declare(p, r.Owner, options.Previous)

	// Validate: try out every change, so that a bad last object does not leave half a release.
	if options.Validate {
		if err := run.validate(ctx, p, declared); err != nil {
			return result, err
		}
	}

	// Apply and wait: each object is written once those before it are ready.
	if err := run.createNamespaces(ctx, p, options.Namespaces); err != nil {
		return result, err
	}
	if r.Journal != nil {
		if err := r.Journal.Begin(ctx); err != nil {
			return result, err
		}
	}
	result.HasBegun = true
	run.recordPolicies(p)
	run.forgetObserved(p)
	applied, err := run.applyAndWait(ctx, p, declared, options.YieldAfter)
	if err != nil {
		return result, err
	}
	if err := run.catchUp(ctx, p, declared, applied); err != nil {
		return result, err
	}

	// Prune: only now, with all else ready, delete what is no longer declared.
	if err := run.uninstallCharts(ctx, p, options); err != nil {
		return result, err
	}
	if err := run.prune(ctx, p, applied); err != nil {
		return result, err
	}
	run.recordLevels(applied)
	run.warnOfStalePods(p)
	run.noteGeneralRule(applied.evidence)
	run.hideLiveSecrets(applied.evidence)
	result.Evidence = applied.evidence
	return result, nil
}
