package prune

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// Survey reports whether any of a release's objects still exists. If one has passed to someone else, taken says so.
func (p Pruner) Survey(ctx context.Context, records []inventory.Record) (remains bool, taken string, err error) {
	rm := p.remover(inventory.Policy{}, nil)
	group := schedule.ReadGroupOf(plan.Removal(records).Steps)
	objects := make([]*inventory.ObjectEvidence, len(records))
	reading, ctx := errgroup.WithContext(ctx)
	for i, record := range records {
		reading.Go(func() (err error) {
			defer panics.Recover(ctx, &err)
			waiter := p.Waiters.For(record.Target())
			waiter.ReadGroup = group
			return p.Waiters.Unreadable(record.Target(), waiter.Retry(ctx, func() (err error) {
				_, objects[i], err = rm.readObject(ctx, waiter, record)
				return err
			}))
		})
	}
	if err := reading.Wait(); err != nil {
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
