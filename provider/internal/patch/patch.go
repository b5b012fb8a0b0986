// Package patch sets and removes fields in an object that is someone else's, and restores what was there.
// Package fields works out what to send.
package patch

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Cluster is what a patch needs of cluster.Client.
type Cluster interface {
	await.Cluster
	ApplyAs(
		ctx context.Context, manager string, kind cluster.Kind, live, content *unstructured.Unstructured, dryRun bool,
	) (*unstructured.Unstructured, error)
	TryJSONPatch(
		ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured, patch []byte,
	) (*unstructured.Unstructured, error)
	JSONPatchAs(
		ctx context.Context, manager string, kind cluster.Kind, live *unstructured.Unstructured, patch []byte,
	) (*unstructured.Unstructured, error)
}

// Declared is the fields to set and to remove in an object that a plan observes.
type Declared struct {
	Target manifest.Target
	// Content has the fields to set, beside the apiVersion and the kind.
	Content *unstructured.Unstructured
	// Remove selects those that go, before any is set.
	Remove []value.Query
	// ForceConflicts takes even the fields that another kubewait resource would change back.
	ForceConflicts bool
}

func (d *Declared) setsFields() bool {
	return len(d.Content.Object) > len([]string{"apiVersion", "kind"})
}

// Removes reports whether `remove` selects a field that a patch sets.
func (d *Declared) Removes(patch *Declared) bool {
	return slices.ContainsFunc(d.Remove, func(query value.Query) bool {
		return len(query.Find(patch.Content.Object)) > 0
	})
}

// Patch is a resource's patch, as it is declared and as it is recorded. A Writer keeps the record up to date,
// so that it is fit to be saved after an error too.
type Patch struct {
	// Declared is nil for a resource with no patch.
	Declared *Declared
	// Recorded is nil while no field may have been set.
	Recorded *Record
	Backups  fields.Backups
}

// Restores reports whether any field that is recorded is no longer declared.
func (p *Patch) Restores() bool {
	if p.Recorded == nil {
		return false
	}
	_, isAny := p.leaving()
	removals, _ := p.splitRemovals(p.Recorded.Removed)
	return isAny || len(removals) > 0
}

// leaving returns the recorded fields, to be released but for those that are still declared. It reports false if
// none has to go.
func (p *Patch) leaving() (_ fields.Release, isAny bool) {
	if p.Recorded == nil {
		return fields.Release{}, false
	}
	release := fields.Release{Fields: p.Recorded.Fields, Backups: p.Backups}
	if p.Declared == nil || !p.Recorded.IsOf(p.Declared.Target) {
		return release, true
	}
	release.Staying = p.Declared.Content.Object
	return release, len(release.Kept()) < len(p.Recorded.Fields)
}

// Writer carries out one resource's patch.
type Writer struct {
	*Patch
	Cluster Cluster
	Waiters *await.Waiters
	Owner   inventory.Owner
}

func (w Writer) patcher() (fields.Patcher, error) {
	stack := w.Owner.Stack
	return fields.NewPatcher(stack.Name, stack.IDs, w.Owner.Key, value.Or(w.Recorded, Record{}).Manager)
}

// learnSecret keeps a patched Secret's other values, and those that are replaced, out of what the server says.
func (w Writer) learnSecret(live *unstructured.Unstructured) {
	if manifest.Identify(live).Is(manifest.Secret) {
		w.Waiters.Outlet.Secrets.Learn(value.Hidden{Value: live.Object["data"]})
	}
}
