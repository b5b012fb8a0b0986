package provider

import (
	"context"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

func (pr *provider) diff(ctx context.Context, request p.DiffRequest) (p.DiffResponse, error) {
	kind, err := resources.TypeOf(request.Urn)
	if err != nil {
		return p.DiffResponse{}, err
	}
	state, err := stored.ReadStateOf(request.Urn, request.State)
	if err != nil {
		return p.DiffResponse{}, err
	}
	before, after := properties.Tree(request.OldInputs), properties.Tree(request.Inputs)
	if err := resources.ParseIgnored(request.IgnoreChanges).Check(before, after); err != nil {
		return p.DiffResponse{}, err
	}
	if err := pr.checkEmptySources(ctx, request, before, after); err != nil {
		return p.DiffResponse{}, err
	}
	pr.program.NotePredecessor(request.Urn, engine.PredecessorOf(request.ID, state.State))
	pr.program.MarkStalePods(state.State, func() *plan.Plan { return pr.readSpec(kind, after).Plan })
	found := pr.changes(kind, before, after, state)
	if found.Only(kind.QuietInputs()...) {
		// All else of the spec would take long to read, in a large set.
		spec := &engine.Spec{Recording: kind.Recording(before), HidesNames: state.HidesNames}
		host := engine.Host{Connect: pr.connection.Client, Records: pr.program.TakeRecords(request.Urn)}
		if !pr.isAsLeft(ctx, engine.Begin(host, pr.identityOf(request.Urn, request.ID), spec, &state.State)) {
			found["ready"] = p.PropertyDiff{Kind: p.Update}
		}
	}
	return found.Response(), nil
}

// isAsLeft asks the cluster about a resource whose inputs have not changed. It warns once of a cluster that cannot say.
func (pr *provider) isAsLeft(ctx context.Context, operation *engine.Operation) bool {
	isAsLeft, err := operation.Verify(ctx)
	if err != nil {
		pr.unverified.Do(func() {
			p.GetLogger(ctx).Warning("going by the state alone, since the cluster cannot be asked " +
				"whether it is as the last run left it: " + err.Error())
		})
	}
	return isAsLeft
}

// changes returns what an update would do. It counts on `ready` and not on the engine's init errors, which a refresh
// erases.
func (pr *provider) changes(kind resources.Type, before, after tree, state stored.State) resources.Changes {
	found := kind.Compare(before, after, state.Records)
	needsRun := !state.Ready() || state.IsRenamed || state.HasPostponed() || state.HasStalePods() ||
		pr.connection.IsUnknown || pr.connection.MovedFrom(state.Server)
	if needsRun && found.Only(kind.QuietInputs()...) {
		found["ready"] = p.PropertyDiff{Kind: p.Update}
	}
	return found
}
