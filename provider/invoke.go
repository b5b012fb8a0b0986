package provider

import (
	"context"
	"errors"
	"fmt"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
)

func (pr *provider) invoke(ctx context.Context, request p.InvokeRequest) (p.InvokeResponse, error) {
	pr.destroyPreview.wasAsked.Store(true)
	function, found := resources.Functions[string(request.Token)]
	if !found {
		return p.InvokeResponse{}, fmt.Errorf("kubewait %s has no function %s", Version, request.Token)
	}
	arguments := properties.Tree(request.Args)
	if value.Contains[properties.Unsupported](arguments) {
		return p.InvokeResponse{}, errors.New("an argument holds an asset or an archive; pass a string")
	}
	result, err := function(ctx, arguments, resources.FunctionContext{
		Connect: pr.connectToRead, DefaultNamespace: pr.connection.DefaultNamespace(),
		ClusterIsUnknown: pr.connection.IsUnknown, Warn: p.GetLogger(ctx).Warning, MostBytes: resources.LargestResult,
	})
	return p.InvokeResponse{Return: properties.Outputs(result)}, err
}

// connectToRead refuses to read the ambient cluster while the stack's configuration names another. An old engine does
// not say which stack that is.
func (pr *provider) connectToRead() (*cluster.Client, error) {
	if pr.urn.IsValid() {
		if warning := pr.connection.OtherClusterWarning(pr.urn); warning != "" {
			return nil, errors.New(warning)
		}
	}
	return pr.connection.Client()
}
