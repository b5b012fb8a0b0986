package operatorsecret

import (
	"context"
	"errors"
	"fmt"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

// choice is how deliberately a program has picked the cluster for one package.
type choice int

const (
	ambient choice = iota
	inStackConfig
	explicit
)

// settingsForWait keeps the apply and the wait of an OperatorSecret on one cluster. It returns nil where they are
// already.
func settingsForWait(ctx context.Context, request p.ConstructRequest, host Host) (tree, error) {
	theirs, theirChoice := stackSettings(request, "kubernetes")
	_, ourChoice := stackSettings(request, kubewait)
	if reference, ok := request.Providers["kubernetes"]; ok {
		var err error
		if theirs, err = providerSettings(ctx, request.MonitorEndpoint, reference.Urn); err != nil {
			return nil, fmt.Errorf("the settings of Kubernetes provider %q cannot be read: %w",
				reference.Urn.Name(), err)
		}
		theirChoice = explicit
	}
	if _, ok := request.Providers[kubewait]; ok {
		ourChoice = explicit
	}

	switch {
	case theirs["renderYamlToDirectory"] != nil && theirs["renderYamlToDirectory"] != "":
		return nil, errors.New("the Kubernetes provider has renderYamlToDirectory set, " +
			"so no operator would see the manifest")
	case theirChoice == ambient && ourChoice != ambient:
		return nil, errors.New("only the kubewait provider names a cluster, " +
			"so pulumi-kubernetes might apply the manifest to another; " +
			"pass a Kubernetes provider for that cluster in the `providers` option")
	case theirChoice <= ourChoice:
		return nil, host.CheckSameCluster(theirs)
	case theirs["cluster"] != nil:
		return nil, errors.New("the Kubernetes provider has `cluster` set, which kubewait lacks; " +
			"use `context` in its place, or pass a kubewait provider for the same cluster as well, " +
			"in the `providers` option")
	}
	settings := tree{"podLogs": host.PodLogs}
	for _, key := range []string{"kubeconfig", "context", "namespace", "clusterIdentifier", "deleteUnreachable"} {
		if theirs[key] != nil {
			settings[key] = value.HideIf(key == "kubeconfig", theirs[key])
		}
	}
	return settings, nil
}

func stackSettings(request p.ConstructRequest, pkg tokens.Package) (tree, choice) {
	settings := tree{}
	for key, node := range request.Config {
		if key.Namespace() == string(pkg) {
			settings[key.Name()] = node
		}
	}
	if settings["kubeconfig"] != nil || settings["context"] != nil || settings["cluster"] != nil {
		return settings, inStackConfig
	}
	return settings, ambient
}

// providerSettings reads a provider's settings from the engine itself. Through the Go SDK, a preview cannot tell an
// unset setting from an unknown one.
func providerSettings(ctx context.Context, monitor string, provider resource.URN) (_ tree, err error) {
	connection, err := grpc.NewClient(monitor, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, connection.Close()) }()
	response, err := pulumirpc.NewResourceMonitorClient(connection).Invoke(ctx, &pulumirpc.ResourceInvokeRequest{
		Tok:  "pulumi:pulumi:getResource",
		Args: &structpb.Struct{Fields: map[string]*structpb.Value{"urn": structpb.NewStringValue(string(provider))}},
	})
	if err != nil {
		return nil, err
	}
	keepMarks := plugin.MarshalOptions{KeepUnknowns: true, KeepSecrets: true}
	answer, err := plugin.UnmarshalProperties(response.GetReturn(), keepMarks)
	if err != nil {
		return nil, err
	}
	// To take an answer of another shape as "no settings" would be to pick the ambient cluster.
	settings, ok := properties.Tree(resource.FromResourcePropertyMap(answer))["state"].(tree)
	if !ok {
		return nil, errors.New("the engine returned no state")
	}
	return settings, nil
}
