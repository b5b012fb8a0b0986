package main

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

const secretName = "logs-es-elastic-user"

// runProgram is examples/eck-password without a language plugin or a Kubernetes provider to build first.
func runProgram() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		var es struct {
			pulumi.CustomResourceState
			SecretData pulumi.StringMapOutput `pulumi:"secretData"`
		}
		err := ctx.RegisterResource("kubewait:index:WaitForResource", "es", pulumi.ToMap(map[string]any{
			"manifest": map[string]any{
				"apiVersion": "elasticsearch.k8s.elastic.co/v1",
				"kind":       "Elasticsearch",
				"metadata":   map[string]any{"name": "logs"},
				"spec": map[string]any{
					"version":  "9.1.0",
					"nodeSets": []any{map[string]any{"name": "default", "count": 1}},
				},
			},
			"readyWhen": []any{"status.phase in ['ApplyingChanges', 'Ready']"},
			"secret":    map[string]any{"name": secretName, "keys": []any{"elastic"}},
		}), &es)
		if err != nil {
			return err
		}
		ctx.Export("password", es.SecretData.MapIndex(pulumi.String("elastic")))
		return nil
	})
}
