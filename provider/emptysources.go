package provider

import (
	"context"
	"fmt"
	"slices"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/program"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// checkEmptySources refuses a change that would prune while a source has newly come to hold no object.
// That is what a failed `helm template > file` leaves.
func (pr *provider) checkEmptySources(ctx context.Context, request p.DiffRequest, before, after tree) error {
	sources, areSecret := stored.EmptySources(after)
	empty := resources.NewlyEmpty(before, sources, areSecret)
	if len(empty) == 0 {
		return nil
	}
	o, err := pr.begin(ctx, request.Urn, request.ID, request.Inputs, request.State)
	if err != nil || o.spec.AllowEmpty {
		return err
	}
	if pruned := o.engine.PrunedAmong(o.engine.Undeclared(), o.spec.Pruning); len(pruned) > 0 {
		return o.ownError(fmt.Errorf("%w. Nothing was written", resources.EmptySourceError(empty, pruned)))
	}
	return o.ownError(resources.CheckEmptiedValues(before, after))
}

// checkEmptySuccessors does the same for the Delete that ends a replacement or a rename, which has no Diff.
func (pr *provider) checkEmptySuccessors(o *operation, successors []peers.Successor) error {
	for _, successor := range successors {
		empty := resources.NewlyEmpty(o.spec.Checked, successor.Empty, successor.EmptyIsSecret)
		if len(empty) == 0 || (!successor.IsReplacement && !successor.IsNew) {
			continue
		}
		undeclared := slices.DeleteFunc(o.state.Records.Sorted(), func(record inventory.Record) bool {
			return pr.program.Declares(record.ID)
		})
		pruned := o.engine.PrunedAmong(undeclared, program.PruningUnder(o.spec.Pruning, successors))
		if len(pruned) > 0 {
			return o.ownError(fmt.Errorf("%w. Nothing was deleted", resources.EmptySourceError(empty, pruned)))
		}
	}
	return nil
}
