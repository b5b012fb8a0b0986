// Package rollout runs a plan against a cluster, and returns records and outcomes.
package rollout

import (
	"context"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// Cluster is what a rollout needs of cluster.Client.
type Cluster interface {
	Server() string
	Patience(err error) time.Duration

	Kind(ctx context.Context, target manifest.Target) (cluster.Kind, error)
	AwaitKind(ctx context.Context, target manifest.Target)
	AllKinds(ctx context.Context) ([]cluster.Kind, error)

	Get(ctx context.Context, kind cluster.Kind, id manifest.ID) (*unstructured.Unstructured, error)
	List(ctx context.Context, kind cluster.Kind, target manifest.Target) ([]*unstructured.Unstructured, error)
	Watch(ctx context.Context, target manifest.Target, known *unstructured.Unstructured) <-chan cluster.Snapshot
	Warnings(ctx context.Context, object *unstructured.Unstructured) ([]*unstructured.Unstructured, error)
	Log(ctx context.Context, pod manifest.ID, container string, previous bool, lines int) (string, error)

	Apply(ctx context.Context, kind cluster.Kind, object *unstructured.Unstructured, force bool) (*unstructured.Unstructured, error)
	AdoptFields(ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured) error
	CheckReplacement(ctx context.Context, kind cluster.Kind, object *unstructured.Unstructured) error
	Delete(ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured) error
}

// Program is the rest of the user's program.
type Program interface {
	// Claim fails if another resource declares the object.
	Claim(id manifest.ID) error
	// Declares reports whether another resource declares an object that matches.
	Declares(matches func(manifest.ID) bool) bool
}

// Rollout is one resource's part in one Pulumi operation.
type Rollout struct {
	Cluster Cluster
	Program Program
	Owner   Owner
	Records plan.Records

	// Redactor cleans all that the cluster says before anyone sees it.
	Redactor manifest.Redactor
	// NoPodLogs keeps containers' output out of reports.
	NoPodLogs bool
	// Status replaces the line that shows progress. Info and Warn add a line that stays.
	Status, Info, Warn func(string)
}

// Result is valid after an error too, since the records must be saved whatever happened.
type Result struct {
	Records plan.Records
	// Evidence has an entry for each item or target, in the plan's order. It is nil unless all have passed.
	Evidence []Evidence
}

// Evidence is the very version of an object that passed its wait.
type Evidence struct {
	ID manifest.ID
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

// Apply runs the plan. With prune, it then deletes what the plan no longer declares.
func (r Rollout) Apply(ctx context.Context, p *plan.Plan, prune bool) (Result, error) {
	run := r.start(cluster.UntilTimeout, p.Items)
	ctx = cluster.WithWarnings(ctx, run.warnAbout)
	run.ledger.declare(p.Items)

	evidence, err := run.walk(ctx, p)
	if err == nil && prune {
		_, err = run.walk(ctx, plan.Removal(run.ledger.snapshot().Undeclared(p.Items)))
	}
	if err != nil {
		return Result{Records: run.ledger.snapshot()}, err
	}
	run.ledger.settleLevels(p.Items)
	return Result{run.ledger.snapshot(), evidence}, nil
}

// Destroy deletes every recorded object that is still the owner's.
func (r Rollout) Destroy(ctx context.Context) error {
	_, err := r.start(destroyPatience, nil).walk(ctx, plan.Removal(r.Records.Sorted()))
	return err
}

// run is the state that the steps of one operation share.
type run struct {
	Rollout
	ledger      *ledger
	items       []*plan.Item
	maxPatience time.Duration

	warned     sync.Map // text
	editedCRDs sync.Map // schema.GroupKind
	resolved   sync.Map // manifest.ID to *plan.Item
}

func (r Rollout) start(maxPatience time.Duration, items []*plan.Item) *run {
	records := plan.Records{}
	maps.Copy(records, r.Records)
	return &run{Rollout: r, ledger: newLedger(records), items: items, maxPatience: maxPatience}
}

func (r *run) warn(text string) {
	if _, repeated := r.warned.LoadOrStore(text, true); !repeated {
		r.Warn(text)
	}
}

func (r *run) warnAbout(serverText string) { r.warn(r.Redactor.Redact(serverText)) }
