package provider

import (
	"context"
	"fmt"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/operatorsecret"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
)

func (pr *provider) construct(ctx context.Context, request p.ConstructRequest) (p.ConstructResponse, error) {
	if request.Urn.Type() != operatorsecret.Type {
		return p.ConstructResponse{}, fmt.Errorf("kubewait %s has no component %s", Version, request.Urn.Type())
	}
	return operatorsecret.Construct(ctx, request, operatorsecret.Host{
		CheckWait:        resources.CheckWait,
		CheckSameCluster: pr.connection.CheckSameCluster,
		PodLogs:          pr.connection.Config.PodLogs,
	})
}
