package program

import (
	"context"
	"errors"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// A rename, a replacement or a move ends with the Delete of the old resource. That is part of an update, so it goes by
// the rules of a prune, and by the inputs of the resources that have taken the old one's place.

func successorFor(s *resources.Inputs, isNew bool) peers.Successor {
	successor := peers.Successor{IsNew: isNew, Pruning: s.Pruning}
	if !s.AllowEmpty {
		successor.Empty, successor.EmptyIsSecret = stored.EmptySources(s.Checked)
	}
	return successor
}

// SuccessorsOf returns the resources, of any provider, that have taken the place of one that is being deleted.
func (pr *Program) SuccessorsOf(
	ctx context.Context, urn resource.URN, state engine.State,
) ([]peers.Successor, error) {
	// What it had given up before this run shows nothing.
	isGivenUp := func(record inventory.Record) bool { return record.Kept || record.Released }
	leaving := peers.Leaving{URN: string(urn), Records: slices.DeleteFunc(state.Records.Sorted(), isGivenUp)}
	ours, err := pr.ownSuccessors(leaving, func(inventory.Record) (bool, error) { return true, nil })
	theirs, theirErr := pr.Peers.Ask(ctx, peers.Question{Server: state.Server, Leaving: &leaving})
	return append(ours, theirs.Successors...), errors.Join(err, theirErr)
}

// ownSuccessors returns those among this provider's resources. sees says whether an object is in its cluster.
func (pr *Program) ownSuccessors(
	leaving peers.Leaving, sees func(inventory.Record) (bool, error),
) (successors []peers.Successor, err error) {
	urn := resource.URN(leaving.URN)
	if replacement, isRegistered := pr.registrations.get(urn); isRegistered {
		replacement.successor.IsReplacement = true
		successors = append(successors, replacement.successor)
	}
	found := sets.New(urn)
	for _, record := range leaving.Records {
		holder, isDeclared := pr.claims.holder(record.ID)
		if !isDeclared || found.Has(holder) {
			continue
		}
		isSame, err := sees(record)
		if err != nil {
			return nil, err
		}
		if isSame {
			found.Insert(holder)
			taker, _ := pr.registrations.get(holder)
			successors = append(successors, taker.successor)
		}
	}
	return successors, nil
}

// PruningUnder returns the settings for the Delete of a resource that has successors. Those of a replacement take the
// place of its own. Any other successor can add to the charts that stay, and to the data that may go.
func PruningUnder(own plan.Pruning, successors []peers.Successor) plan.Pruning {
	pruning := own
	pruning.Charts = nil
	for _, successor := range successors {
		if successor.IsReplacement {
			pruning = successor.Pruning
		}
	}
	for _, successor := range successors {
		pruning.Charts = slices.Concat(pruning.Charts, successor.Pruning.Charts)
		pruning.DeleteData = slices.Concat(pruning.DeleteData, successor.Pruning.DeleteData)
	}
	return pruning
}
