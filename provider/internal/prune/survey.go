package prune

import (
	"context"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Survey reports whether any of a release's objects still exists. If one has passed to someone else, taken says so.
func (p Pruner) Survey(ctx context.Context, records []inventory.Record) (remains bool, taken string, err error) {
	rm := p.remover(inventory.Policy{}, nil)
	var targets []manifest.Target
	for _, record := range records {
		targets = append(targets, record.Target())
	}
	objects := make([]*inventory.ObjectEvidence, len(records))
	err = p.Waiters.ReadEach(ctx, targets, func(ctx context.Context, i int, waiter *await.Waiter) (err error) {
		_, objects[i], err = rm.readObject(ctx, waiter, records[i])
		return err
	})
	if err != nil {
		return false, "", err
	}
	for i, object := range objects {
		switch {
		case object.Live == nil:
		case !p.Owner.OwnershipOf(object.Live, records[i]).IsOurs() || object.DeclaredElsewhere:
			return true, records[i].String() + " now belongs to another resource", nil
		case object.HelmRelease != "":
			return true, records[i].String() + " now belongs to Helm's release " + object.HelmRelease, nil
		default:
			remains = true
		}
	}
	return remains, "", nil
}
