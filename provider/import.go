package provider

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
)

// importObject is the Read that has an id and no state.
func (pr *provider) importObject(ctx context.Context, request p.ReadRequest) (p.ReadResponse, error) {
	target, err := resources.ParseImportID(request.Urn, request.ID)
	if err != nil {
		return p.ReadResponse{}, err
	}
	client, err := pr.connection.Client()
	if err := errors.Join(err, pr.connection.CheckMayCreate(request.Urn)); err != nil {
		return p.ReadResponse{}, err
	}
	live, declared, err := engine.ReadForImport(ctx, client, target)
	if err != nil {
		return p.ReadResponse{}, err
	}
	// The id becomes the owner token, which no other stack that imports the object may share.
	o, err := pr.begin(ctx, request.Urn, newToken(), properties.Inputs(tree{"manifest": declared}), property.Map{})
	if err != nil {
		return p.ReadResponse{}, err
	}
	if err := o.engine.Import(live); err != nil {
		return p.ReadResponse{}, err
	}
	evidence, err := o.engine.Refresh(ctx)
	if err != nil {
		return p.ReadResponse{}, err
	}
	o.state.Outputs[resources.RunIDOutput] = resources.NewRunID()
	err = o.setOutputs(ctx, evidence)
	return p.ReadResponse{ID: o.id, Inputs: properties.Inputs(o.spec.Checked), Properties: o.state.Properties()}, err
}

func newToken() string { return strings.ToLower(rand.Text()) }
