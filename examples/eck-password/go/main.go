// Creates an Elasticsearch cluster with ECK and reads its password in the same update.
package main

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/sdk/go/kubewait"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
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
			// The password exists before the nodes start. To wait for those too, leave ReadyWhen out.
			ReadyWhen: pulumi.ToStringArray([]string{"status.phase in ['ApplyingChanges', 'Ready']"}),
			FailWhen:  pulumi.ToStringArray([]string{"status.phase == 'Invalid'"}),
			Secret: kubewait.SecretWaitArgs{
				Name: pulumi.String("logs-es-elastic-user"),
				Keys: pulumi.ToStringArray([]string{"elastic"}),
			},
		})
		if err != nil {
			return err
		}
		// SecretData is the short way, and needs no read.
		ctx.Export("password", es.SecretData.MapIndex(pulumi.String("elastic")))

		// In Go a read must be inside ApplyT. One that the preview skips has no URN,
		// and passing its data to another resource would fail that preview.
		data := es.SecretId.ApplyT(func(id string) (pulumi.StringMapOutput, error) {
			user, err := corev1.GetSecret(ctx, "elastic-user", pulumi.ID(id), nil)
			if err != nil {
				return pulumi.StringMapOutput{}, err
			}
			return user.Data, nil
		}).(pulumi.StringMapOutput)

		_, err = corev1.NewSecret(ctx, "app-credentials", &corev1.SecretArgs{
			Metadata: metav1.ObjectMetaArgs{Name: pulumi.String("app-credentials")},
			Data:     pulumi.StringMap{"password": data.MapIndex(pulumi.String("elastic"))},
		})
		return err
	})
}
