// Package rollout runs a plan against a cluster, and returns records and outcomes.
// It may import the rest of internal/, and neither Pulumi nor client-go.
package rollout

import (
	"context"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Cluster is what a rollout needs of cluster.Client.
type Cluster interface {
	Server() string
	Patience(err error) time.Duration

	Kind(ctx context.Context, target manifest.Target) (cluster.Kind, error)
	AwaitKind(ctx context.Context, target manifest.Target)
	AllKinds(ctx context.Context) ([]cluster.Kind, error)
	CRDAnnotations(ctx context.Context, kind cluster.Kind) (map[string]string, error)

	Get(ctx context.Context, kind cluster.Kind, id manifest.ID) (*unstructured.Unstructured, error)
	List(ctx context.Context, kind cluster.Kind, target manifest.Target) ([]*unstructured.Unstructured, error)
	Watch(ctx context.Context, target manifest.Target, known *unstructured.Unstructured) <-chan cluster.Snapshot
	Warnings(ctx context.Context, object *unstructured.Unstructured) ([]*unstructured.Unstructured, error)
	Log(ctx context.Context, pod manifest.ID, container string, previous bool, lines int) (string, error)

	Apply(ctx context.Context, kind cluster.Kind, object *unstructured.Unstructured, force bool) (*unstructured.Unstructured, error)
	CheckApply(ctx context.Context, kind cluster.Kind, object *unstructured.Unstructured, force bool) error
	AdoptFields(ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured) error
	Annotate(ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured, name, node string) error
	CheckReplacement(ctx context.Context, kind cluster.Kind, object *unstructured.Unstructured) error
	Delete(ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured) error
}

// Program is the rest of the user's program.
type Program interface {
	// Claim fails if another resource declares the object.
	Claim(id manifest.ID) error
	// DeclaresObject reports whether another resource declares it.
	DeclaresObject(id manifest.ID) bool
	// Declares reports whether another resource declares an object that matches.
	Declares(matches func(manifest.ID) bool) bool
}

// Rollout is one resource's part in one Pulumi operation.
type Rollout struct {
	Cluster Cluster
	Program Program
	Owner   Owner
	Records inventory.Records

	// Redactor cleans all that the cluster says before anyone sees it.
	Redactor *value.Redactor
	// NoPodLogs keeps containers' output out of reports.
	NoPodLogs bool
	// Status replaces the line that shows progress. Info and Warn add a line that stays.
	Status, Info, Warn func(string)
	// Ended hears of each object once it is done or has failed, from many goroutines.
	Ended func(kind string, took time.Duration, err error)
}

// Result is valid after an error too, since the records must be saved whatever happened.
type Result struct {
	Records inventory.Records
	// Evidence has an entry for each item or target, in the plan's order. It is nil unless all have passed.
	Evidence []Evidence
	// Installing is true while the first install has yet to succeed.
	Installing bool
}

// Evidence is the very version of an object that passed its wait.
type Evidence struct {
	ID manifest.ID
	// Item is nil for a target.
	Item *plan.Item
	// Object is nil for one that is absent, or that a TTL removed after it had run.
	Object *unstructured.Unstructured
	Values map[string]any
	Secret *unstructured.Unstructured
}

// How long an operation that should not hang puts up with errors that would pass in time.
const (
	refreshPatience = 5 * time.Second
	destroyPatience = 15 * time.Second
)

// Options shape one Apply.
type Options struct {
	// Validate tries out all changes before the first write. Prune deletes, at the end, what the plan no longer declares.
	Validate, Prune bool
	// Installing runs the hooks of an install in place of those of an upgrade.
	Installing bool
}

// Apply brings the cluster to what a plan declares.
func (r Rollout) Apply(ctx context.Context, p *plan.Plan, options Options) (Result, error) {
	run := r.start(cluster.UntilTimeout)
	evidence, err := run.apply(cluster.WithWarnings(ctx, run.warnAbout), p, &options)
	return Result{run.ledger.snapshot(), evidence, options.Installing && err != nil}, err
}

func (r *run) apply(ctx context.Context, p *plan.Plan, options *Options) (_ []Evidence, err error) {
	defer recoverAs(&err)
	r.ledger.declare(p.All())
	if options.Installing && p.HasHooks {
		adopts, err := r.adoptsRelease(ctx, p)
		if options.Installing = !adopts; err != nil {
			return nil, err
		}
	}
	p, err = r.adapt(ctx, p, dialect.EventOf(options.Installing))
	if err == nil && options.Validate {
		err = r.validate(ctx, p)
	}
	if err != nil {
		return nil, err
	}
	evidence, err := r.walkAndClean(ctx, p)
	if err != nil {
		return nil, err
	}
	declared := p.Declared()
	for id := range r.resolved.Range {
		declared = append(declared, id.(manifest.ID))
	}
	if options.Prune {
		if _, err := r.walk(ctx, plan.Removal(r.ledger.snapshot().Undeclared(declared))); err != nil {
			return nil, err
		}
	}
	for id, item := range r.resolved.Range {
		r.ledger.change(id.(manifest.ID), func(record *inventory.Record) { record.Level = item.(*plan.Item).Level })
	}
	return evidence, nil
}

// Destroy deletes every recorded object that is still the owner's. The plan, which may be nil, brings the delete hooks.
func (r Rollout) Destroy(ctx context.Context, p *plan.Plan) (err error) {
	run := r.start(destroyPatience)
	if run.destroying = true; p != nil {
		err = run.runDeleteHooks(ctx, p)
	}
	if err == nil {
		_, err = run.walk(ctx, plan.Removal(run.ledger.snapshot().Sorted()))
	}
	return err
}

// run is the state that the steps of one operation share.
type run struct {
	Rollout
	ledger      *ledger
	items       []*plan.Item
	maxPatience time.Duration
	destroying  bool
	// showedStatus is set once there is a status line that a later walk must replace.
	showedStatus bool

	liveCRDs   sync.Map // schema.GroupKind to annotations
	namespaces sync.Map // name to func() bool, which tells whether it is missing
	digests    sync.Map // *plan.Item to string
	unsealed   sync.Map // *plan.Item to its decrypted content
	spent      sync.Map // manifest.ID of a hook to whether its policy deletes it
	warned     sync.Map // text
	editedCRDs sync.Map // schema.GroupKind
	resolved   sync.Map // manifest.ID to *plan.Item
}

func (r Rollout) start(maxPatience time.Duration) *run {
	records := inventory.Records{}
	maps.Copy(records, r.Records)
	return &run{Rollout: r, ledger: newLedger(records), maxPatience: maxPatience}
}

func (r *run) warn(text string) {
	if _, repeated := r.warned.LoadOrStore(text, true); !repeated {
		r.Warn(text)
	}
}

func (r *run) warnAbout(serverText string) { r.warn(r.Redactor.Redact(serverText)) }
