package provider

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

func (pr *provider) create(ctx context.Context, request p.CreateRequest) (_ p.CreateResponse, err error) {
	defer func() { pr.failures.note(request.Urn, err) }()
	o, err := pr.begin(ctx, request.Urn, strings.ToLower(rand.Text()), request.Properties, property.Map{})
	if err != nil {
		return p.CreateResponse{}, err
	}
	if err := pr.connection.checkMayCreate(request.Urn); err != nil {
		return p.CreateResponse{}, err
	}
	o.state.installing = true
	if request.DryRun {
		pr.noteAmbientServer(ctx)
		o.previewSuccession(ctx)
		return p.CreateResponse{Properties: unknownOutputs(o.kind.outputNames())}, o.preview(ctx, nil)
	}
	_, err = o.apply(ctx)
	if err != nil && !o.state.hasWritten() {
		return p.CreateResponse{}, err
	}
	o.inherit()
	if err != nil {
		saved, failure, err := o.partial(err)
		return p.CreateResponse{ID: o.owner.Token, Properties: saved, PartialState: failure}, err
	}
	return p.CreateResponse{ID: o.owner.Token, Properties: o.state.properties()}, nil
}

func (pr *provider) update(ctx context.Context, request p.UpdateRequest) (_ p.UpdateResponse, err error) {
	defer func() { pr.failures.note(request.Urn, err) }()
	o, err := pr.begin(ctx, request.Urn, request.ID, request.Inputs, request.State)
	if err != nil {
		return p.UpdateResponse{}, err
	}
	before, after := properties.Tree(request.OldInputs), properties.Tree(request.Inputs)
	if pr.changes(o.kind, before, after, o.state).only(o.kind.quietInputs()...) {
		return p.UpdateResponse{Properties: request.State}, nil
	}
	ignoring := pr.readContext()
	ignoring.ignored = parseIgnored(request.IgnoreChanges)
	if len(ignoring.ignored) > 0 {
		o.spec.plan = o.kind.read(after, ignoring).plan
	}
	if err := o.checkProtected(); err != nil {
		return p.UpdateResponse{}, err
	}
	previous := sync.OnceValue(func() *spec { return o.kind.read(before, ignoring) })
	// Until its controller catches up, a status may still quote the secret that this update replaces.
	if value.HasHidden(unwrapSources(before)) {
		o.spec.secrets = append(o.spec.secrets, previous().secrets...)
		o.outlet.Secrets.Learn(previous().secrets...)
	}
	if o.losesCharts(before) {
		o.spec.options.Uninstall = previous().plan
	}
	if len(o.undeclared()) > 0 {
		describeOlderRecords(o.state.records, previous())
	}
	o.spec.options.Previous = previousManifests(previous)
	if request.DryRun {
		return p.UpdateResponse{Properties: unknownOutputs(o.kind.outputNames())}, o.preview(ctx, previous())
	}
	o.noteStalePods(previous)
	if err := o.applyUpdate(ctx, previous); err != nil {
		saved, failure, err := o.partial(err)
		return p.UpdateResponse{Properties: saved, PartialState: failure}, err
	}
	return p.UpdateResponse{Properties: o.state.properties()}, nil
}

func (pr *provider) read(ctx context.Context, request p.ReadRequest) (p.ReadResponse, error) {
	if _, stored := request.Properties.GetOk("stateVersion"); !stored {
		return p.ReadResponse{}, errors.New("kubewait resources cannot be imported or read by id; " +
			"declare the objects with `adopt: true`")
	}
	o, err := pr.begin(ctx, request.Urn, request.ID, request.Inputs, request.Properties)
	if err != nil {
		return p.ReadResponse{}, err
	}
	if err := o.checkRunnable(); err != nil {
		return p.ReadResponse{}, err
	}
	if err := o.refresh(ctx); err != nil {
		return p.ReadResponse{}, o.unlessUnreachable(ctx, err)
	}
	return p.ReadResponse{ID: request.ID, Inputs: request.Inputs, Properties: o.state.properties()}, nil
}

func (pr *provider) delete(ctx context.Context, request p.DeleteRequest) error {
	o, err := pr.begin(ctx, request.Urn, request.ID, request.OldInputs, request.Properties)
	if err != nil || !o.state.hasWritten() {
		return err
	}
	if err := pr.checkNoFailure(ctx); err != nil {
		return err
	}
	describeOlderRecords(o.state.records, o.spec)
	if o.successors, err = pr.successorsOf(ctx, o); err != nil {
		return o.outlet.Error(err)
	}
	if err := pr.checkBlankSuccessors(o); err != nil {
		return err
	}
	return o.unlessUnreachable(ctx, o.destroy(ctx))
}

// unknownOutputs is the preview of a resource whose wait is going to run.
func unknownOutputs(names []string) property.Map {
	outputs := tree{}
	for _, name := range names {
		outputs[name] = value.Unknown{}
	}
	return properties.Outputs(outputs)
}
