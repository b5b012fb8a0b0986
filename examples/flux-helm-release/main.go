// A Flux HelmRelease that waits for a Kustomization, which Flux's own dependsOn cannot say.
package main

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/sdk/go/kubewait"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		apps, err := kubewait.NewOrderedManifest(ctx, "apps", &kubewait.OrderedManifestArgs{
			Files: pulumi.ToStringArray([]string{"k8s/"}),
			Rules: kubewait.RuleArray{kubewait.RuleArgs{
				Match: kubewait.MatchArgs{Kind: pulumi.String("HelmRelease"), Name: pulumi.String("shop")},
				DependsOn: kubewait.DependencyArray{
					//nolint:lll // The schema quotes this line.
					kubewait.DependencyArgs{Kind: pulumi.String("Kustomization"), Name: pulumi.String("infrastructure")},
				},
				Extract: pulumi.StringMap{"chartVersion": pulumi.String("status.lastAttemptedRevision")},
			}},
		})
		if err != nil {
			return err
		}
		ctx.Export("chartVersion", apps.Values.MapIndex(pulumi.String("chartVersion")))
		return nil
	})
}
