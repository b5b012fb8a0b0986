// Package apply brings one object to its declared form: its dry run, its write, its replacement and its rerun.
// For a refresh it compares the two, and writes nothing.
package apply

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/prune"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Cluster is what a write needs of cluster.Client.
type Cluster interface {
	prune.Cluster
	Apply(
		ctx context.Context, kind cluster.Kind, object *unstructured.Unstructured, options cluster.ApplyOptions,
	) (*unstructured.Unstructured, error)
	Create(
		ctx context.Context, kind cluster.Kind, object *unstructured.Unstructured, dryRun bool,
	) (*unstructured.Unstructured, error)
	TryJSONPatch(
		ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured, patch []byte,
	) (*unstructured.Unstructured, error)
	MergePatch(
		ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured, patch []byte,
	) (*unstructured.Unstructured, error)
}

// Program is the rest of the user's program.
type Program interface {
	prune.Program
	// NoteChanged tells its other resources which keys of a ConfigMap or a Secret this run changes.
	NoteChanged(id manifest.ID, keys []string)
}

// Applier writes the objects of one resource, and keeps its ledger up to date. It is safe for concurrent use.
type Applier struct {
	Cluster Cluster
	Waiters *await.Waiters
	Outlet  *report.Outlet
	Program Program
	Owner   inventory.Owner
	Ledger  *inventory.Ledger
	// Before has the records as they were when the run began.
	Before inventory.Records
	// Pruner decides whether an object may be deleted for its replacement.
	Pruner prune.Pruner
	// HidesNames is set when the name of an object is itself a secret.
	HidesNames bool
}

// recordOf returns an object's record, or a new one that is not in the ledger yet.
func (a *Applier) recordOf(id manifest.ID, item *plan.Item) inventory.Record {
	record, recorded := a.Ledger.Get(id)
	if !recorded {
		record = inventory.Record{ID: id, Version: item.Version, Level: a.Ledger.LevelOfNew(item.Level)}
		item.SetPolicy(&record)
	}
	return record
}

// Standing returns the record of an object that stands in the cluster from one run to the next. It returns false for a
// new object, and for one that each run makes anew.
func (a *Applier) Standing(item *plan.Item) (inventory.Record, bool) {
	if item.Transient {
		return inventory.Record{}, false
	}
	return a.Ledger.Get(item.ID)
}
