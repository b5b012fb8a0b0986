package apply

import (
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// narrowingError refuses an update of a CRD that would cost its objects data.
type narrowingError struct{ error }

// checkNarrowing holds the update of a CRD to what its stored objects have.
func (a *Applier) checkNarrowing(
	ctx context.Context, d *Declaration, desired, live *unstructured.Unstructured, ownership inventory.Ownership,
) error {
	if !d.Item.ID.Is(manifest.CRD) {
		return nil
	}
	narrowing := fields.FindNarrowing(desired, live)
	record := a.recordOf(d.Item.ID, d.Item)
	earlier, _ := a.Before.Of(d.Item.ID)
	isAnothers := !ownership.IsOurs() || earlier.Name == "" || (earlier.Chart != "" && earlier.Chart != record.Chart)
	switch {
	case narrowing.IsEmpty():
		return nil
	case d.Item.Shared && isAnothers:
		return errNarrowerCopy
	case a.Pruner.Pruning.DeletesData(record, live):
		return nil
	case len(narrowing.StoredVersions) > 0:
		return narrowingError{fmt.Errorf("it would drop version %s, in which objects may be stored; "+
			"keep that version until they are migrated, and it has left status.storedVersions",
			strings.Join(narrowing.StoredVersions, ", "))}
	}
	losses, err := a.lossesUnder(ctx, d, narrowing)
	switch {
	case cluster.Is(err, cluster.NotPermitted):
		return narrowingError{fmt.Errorf("it would drop fields, and its objects cannot be checked for them: %w", err)}
	case err != nil || len(losses) == 0:
		return err
	}
	return narrowingError{fmt.Errorf("it would drop %s; keep those fields in its schema or, to lose them, set %s",
		report.List(losses, report.MostNamed), a.Pruner.DeleteDataInput(d.Item.ID))}
}

// errNarrowerCopy is errSharedCRD for a CRD that could be taken over, and has more than the chart's copy.
var errNarrowerCopy = fmt.Errorf("%w, and has fields or versions that this copy lacks", errSharedCRD)

// lossesUnder names the fields that stored objects would lose, but for those that the set itself is taking away.
func (a *Applier) lossesUnder(ctx context.Context, crd *Declaration, narrowing fields.Narrowing) ([]string, error) {
	defined := manifest.DefinedKind(crd.Item.Content)
	losses := sets.New[string]()
	for _, schema := range narrowing.Schemas {
		all := manifest.Target{ID: manifest.ID{Group: defined.Group, Kind: defined.Kind}, Version: schema.Version}
		stored := await.Look(ctx, a.Cluster, all)
		if stored.Err != nil && !cluster.IsNoKind(stored.Err) {
			return nil, stored.Err
		}
		for _, object := range stored.Objects {
			id := manifest.Identify(object)
			dropped := sets.New(schema.Drops(object)...)
			if d := crd.sibling(id); d != nil && d.Previous() != nil {
				removed := sets.New(schema.Drops(d.Previous())...).Delete(schema.Drops(d.Item.Content)...)
				dropped = dropped.Difference(removed)
			}
			for path := range dropped {
				losses.Insert(path + " from " + id.String())
			}
		}
	}
	return sets.List(losses), nil
}
