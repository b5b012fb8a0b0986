// Reads an operator's password, and gives it to a chart.
package main

import (
	"cmp"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"

	"github.com/pulumi-kubewait/pulumi-kubewait/sdk/go/kubewait"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		es, err := kubewait.NewWaitForResource(ctx, "es", &kubewait.WaitForResourceArgs{
			Manifest: pulumi.ToMap(map[string]any{
				"apiVersion": "elasticsearch.k8s.elastic.co/v1",
				"kind":       "Elasticsearch",
				"metadata":   map[string]any{"name": "logs"},
				"spec": map[string]any{
					"version":  "9.1.0",
					"nodeSets": []any{map[string]any{"name": "default", "count": 1}},
				},
			}),
			ReadyWhen: pulumi.ToStringArray([]string{"status.phase in ['ApplyingChanges', 'Ready']"}),
			Secret: kubewait.SecretWaitArgs{
				Name: pulumi.String("logs-es-elastic-user"),
				Keys: pulumi.ToStringArray([]string{"elastic"}),
			},
		})
		if err != nil {
			return err
		}
		password := es.SecretData.MapIndex(pulumi.String("elastic"))
		ctx.Export("password", password)

		tag := cmp.Or(config.Get(ctx, "tag"), "v1")
		_, err = kubewait.NewOrderedManifest(ctx, "shop", &kubewait.OrderedManifestArgs{
			Charts: kubewait.ChartArray{kubewait.ChartArgs{
				Name:   pulumi.String("shop"),
				Chart:  pulumi.String("../chart"),
				Values: pulumi.Map{"tag": pulumi.String(tag), "password": password},
			}},
			Rules: kubewait.RuleArray{kubewait.RuleArgs{
				Match:     kubewait.MatchArgs{Kind: pulumi.String("Deployment")},
				FailAfter: pulumi.String("3s"),
			}},
		})
		return err
	})
}
