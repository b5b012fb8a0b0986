package rollout

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// change is what must be done to an object that exists.
type change struct {
	desired *unstructured.Unstructured
	// adopt is set for an object of another tool or stack.
	adopt bool
	// replace deletes the object and creates it again.
	replace    bool
	resolution fields.Resolution
}

func (c change) needed() bool { return c.replace || c.resolution.Write }

// decideChange compares a declaration with the live object, and fails if that is someone else's.
// With written, the object may be this run's own work, and is not replaced again.
func decideChange(
	d *declaration, live *unstructured.Unstructured, record inventory.Record, written bool,
) (change, error) {
	ownership := d.owner.OwnershipOf(live, record)
	if ownership == inventory.Foreign && !d.item.Adopt {
		return change{}, d.owner.ForeignError(live)
	}
	desired := d.desired(record.ID, live)
	unrecorded := record.UID != string(live.GetUID())
	update := fields.Update{
		Drift:           fields.FindDrift(desired, live, record.Digest),
		Reported:        record.Drift,
		ManifestChanged: !ownership.IsOurs() || record.Digest != d.digest(),
		Adopting:        ownership == inventory.Foreign,
		TakingOver:      ownership == inventory.SameStack || (ownership == inventory.Owned && unrecorded),
		ForceConflicts:  d.item.ForceConflicts,
	}
	update.Autoscaled = len(update.Drift) > 0 && fields.IsAutoscaled(live)
	replace := !written && (d.item.Replace || mustRerun(d, desired, live, record, update.ManifestChanged))
	return change{desired: desired, adopt: update.Adopting, replace: replace, resolution: update.Resolve()}, nil
}

// withHint adds to the error of a write the setting that would get past it.
func withHint(err error, item *plan.Item) error {
	switch {
	case cluster.Is(err, cluster.FieldConflict):
		return fmt.Errorf("%w; leave the field out, list it in ignoreFields, or set forceConflicts", err)
	case cluster.IsImmutable(err) && inventory.MayRecreate(item.ID, item.Retain):
		return fmt.Errorf("%w; `recreate` would delete the object and create it again", err)
	}
	return err
}
