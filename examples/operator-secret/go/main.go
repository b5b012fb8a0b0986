// Reads the Secret that an ExternalSecret makes, in the update that creates it.
package main

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/sdk/go/kubewait"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		web, err := kubewait.NewOperatorSecret(ctx, "web", &kubewait.OperatorSecretArgs{
			Manifest: pulumi.ToMap(map[string]any{
				"apiVersion": "external-secrets.io/v1",
				"kind":       "ExternalSecret",
				"metadata":   map[string]any{"name": "web"},
				//nolint:lll // The schema quotes these lines.
				"spec": map[string]any{
					"secretStoreRef": map[string]any{"name": "fake"},
					"data":           []any{map[string]any{"secretKey": "token", "remoteRef": map[string]any{"key": "token"}}},
				},
			}),
		})
		if err != nil {
			return err
		}
		ctx.Export("token", web.Data.MapIndex(pulumi.String("token")))
		return nil
	})
}
