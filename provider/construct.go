package provider

import (
	"context"
	"fmt"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/operatorsecret"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
)

func (pr *provider) construct(ctx context.Context, request p.ConstructRequest) (p.ConstructResponse, error) {
	if request.Urn.Type() != operatorsecret.Type {
		return p.ConstructResponse{}, fmt.Errorf("kubewait %s has no component %s", Version, request.Urn.Type())
	}
	return operatorsecret.Construct(ctx, request, operatorsecret.Host{
		CheckWait:        resources.CheckWait,
		CheckSameCluster: pr.checkSameCluster,
		PodLogs:          pr.connection.config.podLogs,
	})
}

// checkSameCluster compares a Kubernetes provider's cluster with ours, as far as is possible before any write.
// The wait's test of the UID catches the rest.
func (pr *provider) checkSameCluster(theirs tree) error {
	if theirs["cluster"] != nil || value.HasUnknown([]any{theirs["kubeconfig"], theirs["context"]}) {
		return nil
	}
	applying, theirErr := readConfig(value.NewReader(theirs)).access.Load()
	waiting, ourErr := pr.connection.endpoint()
	if theirErr == nil && ourErr == nil && applying.ProvablyDiffers(waiting) {
		return fmt.Errorf("the manifest would be applied on %s, and waited for on %s; "+
			"pass only the Kubernetes provider in the `providers` option", applying.Server(), waiting.Server())
	}
	return nil
}
