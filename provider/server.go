package provider

import (
	"cmp"
	"context"
	"slices"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	component "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/program"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// server is the provider's gRPC server. It does what pulumi-go-provider's own types cannot say.
type server struct {
	pulumirpc.ResourceProviderServer
	provider *provider
}

// serverOf returns the function that makes a provider's server, once the engine is there.
func serverOf(pr *provider) func(*component.HostClient) (pulumirpc.ResourceProviderServer, error) {
	return func(host *component.HostClient) (pulumirpc.ResourceProviderServer, error) {
		inner, err := p.RawServer(Name, Version, pr.methods())(host)
		return server{inner, pr}, err
	}
}

// Configure passes on the provider's URN and id, which the framework drops.
func (s server) Configure(
	ctx context.Context, request *pulumirpc.ConfigureRequest,
) (*pulumirpc.ConfigureResponse, error) {
	s.provider.backend = program.Backend{ProviderID: request.GetId(), Place: program.FindPlace(".")}
	s.provider.urn = resource.URN(request.GetUrn())
	response, err := s.ResourceProviderServer.Configure(ctx, request)
	if err == nil {
		s.provider.destroyPreview.configured(s.provider.urn, s.provider.backend)
	}
	return response, err
}

// Construct spells each alias as a URN. The framework drops one that is given by name, type or parent.
func (s server) Construct(
	ctx context.Context, request *pulumirpc.ConstructRequest,
) (*pulumirpc.ConstructResponse, error) {
	for _, alias := range request.GetAliases() {
		if spec := alias.GetSpec(); spec != nil {
			alias.Alias = &pulumirpc.Alias_Urn{Urn: string(aliasURN(request, spec))}
		}
	}
	return s.ResourceProviderServer.Construct(ctx, request)
}

// aliasURN returns the URN that a component had. What an alias leaves out has not changed.
func aliasURN(request *pulumirpc.ConstructRequest, alias *pulumirpc.Alias_Spec) resource.URN {
	parent := resource.URN(cmp.Or(alias.GetParentUrn(), request.GetParent()))
	if alias.GetNoParent() || (parent != "" && parent.QualifiedType() == resource.RootStackType) {
		parent = ""
	}
	return resource.CreateURN(
		cmp.Or(alias.GetName(), request.GetName()),
		cmp.Or(alias.GetType(), request.GetType()),
		parent,
		cmp.Or(alias.GetProject(), request.GetProject()),
		cmp.Or(alias.GetStack(), request.GetStack()),
	)
}

// Diff moves the changes to an OrderedManifest's sources from the detailed diff to the list of changed keys.
// There replaceOnChanges finds them, and a preview does not show them a second time beside `manifests`.
func (s server) Diff(ctx context.Context, request *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	response, err := s.ResourceProviderServer.Diff(ctx, request)
	for text := range response.GetDetailedDiff() {
		path, _ := resource.ParsePropertyPath(text)
		if !slices.Contains(stored.SourceKeys, value.Text([]any(path), 0)) {
			continue
		}
		delete(response.DetailedDiff, text)
		if len(path) > 1 {
			response.Diffs = append(response.Diffs, text)
		}
	}
	return response, err
}
