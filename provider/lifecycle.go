package provider

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

func (pr *provider) create(ctx context.Context, request p.CreateRequest) (_ p.CreateResponse, err error) {
	defer func() { pr.program.NoteOutcome(request.Urn, err) }()
	o, err := pr.begin(ctx, request.Urn, newToken(), request.Properties, property.Map{})
	if err != nil {
		return p.CreateResponse{}, err
	}
	if err := pr.connection.CheckMayCreate(request.Urn); err != nil {
		return p.CreateResponse{}, err
	}
	o.state.Installing = true
	if request.DryRun {
		pr.connection.NoteAmbientServer(ctx)
		if o.predecessor != nil {
			o.engine.NoteKeptData(ctx, o.predecessor)
		}
		_, err := o.preview(ctx, false)
		return p.CreateResponse{Properties: previewOutputs(o.kind, nil)}, err
	}
	err = o.apply(ctx)
	if err != nil && !o.state.HasWritten() {
		return p.CreateResponse{}, err
	}
	if o.predecessor != nil {
		o.engine.Inherit(o.predecessor)
		o.state.Outputs = o.spec.Outputs(o.state, nil)
	}
	if err != nil {
		saved, failure, err := o.partial(err)
		return p.CreateResponse{ID: o.id, Properties: saved, PartialState: failure}, err
	}
	return p.CreateResponse{ID: o.id, Properties: o.state.Properties()}, nil
}

func (pr *provider) update(ctx context.Context, request p.UpdateRequest) (_ p.UpdateResponse, err error) {
	defer func() { pr.program.NoteOutcome(request.Urn, err) }()
	o, err := pr.begin(ctx, request.Urn, request.ID, request.Inputs, request.State)
	if err != nil {
		return p.UpdateResponse{}, err
	}
	before, after := properties.Tree(request.OldInputs), properties.Tree(request.Inputs)
	pr.program.MarkStalePods(o.state.State, func() *plan.Plan { return o.spec.Plan })
	ignoring := pr.readContext()
	ignoring.Ignored = resources.ParseIgnored(request.IgnoreChanges)
	if len(ignoring.Ignored) > 0 {
		o.spec.Plan = o.kind.Read(after, ignoring).Plan
	}
	previous := sync.OnceValue(func() *engine.Spec { return &o.kind.Read(before, ignoring).Spec })
	o.engine.Follow(engine.Previous{
		Spec: previous, HasSecrets: stored.HasSecrets(before),
		Charts: slices.Collect(maps.Keys(stored.ReadReleases(before))), Recording: new(o.kind.Recording(before)),
	})
	if pr.changes(o.kind, before, after, o.state).Only(o.kind.QuietInputs()...) {
		// The diff may have seen a surprise, so only a preview does without the cluster's answer.
		if isAsLeft, err := o.engine.Verify(ctx); isAsLeft && (err == nil || request.DryRun) {
			return p.UpdateResponse{Properties: request.State}, nil
		}
	}
	if err := o.engine.Recover(ctx, request.DryRun); err != nil {
		return p.UpdateResponse{}, err
	}
	if err := o.engine.CheckProtected(); err != nil {
		return p.UpdateResponse{}, err
	}
	if len(o.engine.Undeclared()) > 0 {
		stored.DescribeOlderRecords(o.state.Records, previous().Plan)
	}
	if request.DryRun {
		outputs, err := o.previewUpdate(ctx, !reflect.DeepEqual(before["triggers"], after["triggers"]))
		return p.UpdateResponse{Properties: outputs}, err
	}
	if surprise := o.engine.Surprise(); surprise != "" {
		o.note("applying the program again: " + surprise)
	}
	o.note(o.engine.StalePods()...)
	if err := o.apply(ctx); err != nil {
		err = o.engine.RollBack(ctx, pr.interruption.context(), err)
		saved, failure, err := o.partial(report.Join(err, o.setOutputs(ctx, nil)))
		return p.UpdateResponse{Properties: saved, PartialState: failure}, err
	}
	return p.UpdateResponse{Properties: o.state.Properties()}, nil
}

func (pr *provider) read(ctx context.Context, request p.ReadRequest) (p.ReadResponse, error) {
	if _, isOurs := request.Properties.GetOk("stateVersion"); !isOurs {
		return pr.importObject(ctx, request)
	}
	o, err := pr.begin(ctx, request.Urn, request.ID, request.Inputs, request.Properties)
	if err != nil {
		return p.ReadResponse{}, err
	}
	if err := o.spec.Err(); err != nil {
		return p.ReadResponse{}, o.ownError(err)
	}
	evidence, err := o.engine.Refresh(ctx)
	if err != nil {
		return p.ReadResponse{}, o.unlessUnreachable(ctx, err)
	}
	if err := o.setOutputs(ctx, evidence); err != nil {
		return p.ReadResponse{}, err
	}
	inputs, err := o.withOutdatedCharts(ctx, request.Inputs)
	return p.ReadResponse{ID: request.ID, Inputs: inputs, Properties: o.state.Properties()}, err
}

// withOutdatedCharts tells the next Check, which sees only the inputs, which charts a refresh has put in doubt.
func (o *operation) withOutdatedCharts(ctx context.Context, inputs property.Map) (property.Map, error) {
	renderings, err := stored.ReadReleases(o.spec.Checked).Renderings()
	if err != nil {
		return inputs, err
	}
	for name, rendering := range renderings {
		isOutdated, err := o.engine.IsOutdated(ctx, name, rendering)
		if err != nil {
			return inputs, err
		}
		if isOutdated {
			inputs = properties.Inputs(stored.WithOutdated(properties.Tree(inputs), name))
		}
	}
	return inputs, nil
}

func (pr *provider) delete(ctx context.Context, request p.DeleteRequest) error {
	o, err := pr.begin(ctx, request.Urn, request.ID, request.OldInputs, request.Properties)
	if err != nil || !o.state.HasWritten() {
		return err
	}
	if err := pr.program.CheckNoFailure(ctx); err != nil {
		return err
	}
	stored.DescribeOlderRecords(o.state.Records, o.spec.Plan)
	successors, err := pr.program.SuccessorsOf(ctx, request.Urn, o.state.State)
	if err != nil {
		return o.engine.Outlet.Error(err)
	}
	if err := pr.checkEmptySuccessors(o, successors); err != nil {
		return err
	}
	return o.unlessUnreachable(ctx, o.destroy(ctx, successors))
}
