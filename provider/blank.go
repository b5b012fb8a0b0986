package provider

import (
	"context"
	"fmt"
	"slices"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// checkBlank refuses a change that would prune while a source has newly come to hold no object. That is what a failed
// `helm template > file` leaves.
func (pr *provider) checkBlank(ctx context.Context, request p.DiffRequest, before, after tree) error {
	blank := newlyBlank(before, stored.TextsAt(after, stored.BlankKey), value.HasHidden(after[stored.BlankKey]))
	if len(blank) == 0 {
		return nil
	}
	o, err := pr.begin(ctx, request.Urn, request.ID, request.Inputs, request.State)
	if err != nil || o.spec.allowEmpty {
		return err
	}
	if pruned := o.engine.PrunedAmong(o.engine.Undeclared(), o.spec.Pruning); len(pruned) > 0 {
		return o.ownError(fmt.Errorf("%w. Nothing was written", blankError(blank, pruned)))
	}
	return o.ownError(checkEmptiedValues(before, after))
}

// checkEmptiedValues refuses any change that follows from a values file that has lost its values. The chart would go
// back to its defaults, for its passwords too.
func checkEmptiedValues(before, after tree) error {
	emptied := sets.New(stored.TextsAt(before, stored.FilledKey)...).Intersection(sets.New(stored.TextsAt(after, stored.BlankKey)...))
	if len(emptied) == 0 || len(compareManifests(before, after, nil)) == 0 {
		return nil
	}
	return fmt.Errorf("no value is left in %s, and this update would go back to the chart's defaults; "+
		"if that is intended, write {} there, or remove it from valueFiles. Nothing was written",
		strings.Join(newlyBlank(before, sets.List(emptied), value.HasHidden(after[stored.BlankKey])), ", "))
}

// checkBlankSuccessors does the same for the Delete that ends a replacement or a rename, which has no Diff.
func (pr *provider) checkBlankSuccessors(o *operation, successors []peers.Successor) error {
	for _, successor := range successors {
		blank := newlyBlank(o.spec.checked, successor.Blank, successor.BlankIsSecret)
		if len(blank) == 0 || (!successor.IsReplacement && !successor.IsNew) {
			continue
		}
		undeclared := slices.DeleteFunc(o.state.Records.Sorted(), func(record inventory.Record) bool {
			_, isDeclared := pr.claims.holder(record.ID)
			return isDeclared
		})
		pruned := o.engine.PrunedAmong(undeclared, pruningUnder(o.spec.Pruning, successors))
		if len(pruned) > 0 {
			return o.ownError(fmt.Errorf("%w. Nothing was deleted", blankError(blank, pruned)))
		}
	}
	return nil
}

func blankError(blank, pruned []string) error {
	return fmt.Errorf("no object is left in %s, and this update would prune %s; "+
		"if that is intended, remove what is empty from the inputs, or set allowEmpty",
		strings.Join(blank, ", "), strings.Join(pruned, ", "))
}

const secretSource = "a source whose path is secret"

// newlyBlank names the blank sources that were not blank in old checked inputs.
func newlyBlank(before tree, blank []string, areSecret bool) []string {
	names := sets.List(sets.New(blank...).Delete(stored.TextsAt(before, stored.BlankKey)...))
	if len(names) > 0 && areSecret {
		return []string{secretSource}
	}
	return names
}
