package provider

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

func (pr *provider) create(ctx context.Context, request p.CreateRequest) (_ p.CreateResponse, err error) {
	defer func() { pr.failures.note(request.Urn, err) }()
	if kind, err := typeOf(request.Urn); err == nil && request.DryRun {
		return p.CreateResponse{Properties: unknownOutputs(kind.outputNames())}, nil
	}
	o, err := pr.begin(ctx, request.Urn, strings.ToLower(rand.Text()), request.Properties, property.Map{})
	if err != nil {
		return p.CreateResponse{}, err
	}
	o.state.installing = true
	err = o.apply(ctx)
	if err != nil && len(o.state.records) == 0 {
		return p.CreateResponse{}, err
	}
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
	if len(request.IgnoreChanges) > 0 {
		ignoring := pr.readContext()
		ignoring.ignored = parseIgnored(request.IgnoreChanges)
		o.spec.plan = o.kind.read(after, ignoring).plan
	}
	if err := o.checkProtected(); err != nil {
		return p.UpdateResponse{}, err
	}
	if request.DryRun {
		for _, line := range o.previewNotes() {
			o.log.Info(o.conceal(line))
		}
		return p.UpdateResponse{Properties: unknownOutputs(o.kind.outputNames())}, nil
	}
	// Until its controller catches up, a status may still quote the secret that this update replaces.
	if value.HasHidden(unwrapSources(before)) {
		o.spec.secrets = append(o.spec.secrets, pr.readSpec(o.kind, before).secrets...)
	}
	o.spec.options.Previous = pr.previousManifests(o.kind, before)
	if err := o.apply(ctx); err != nil {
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
	if err != nil || len(o.state.records) == 0 {
		return err
	}
	if err := pr.checkNoFailure(ctx); err != nil {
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
