// Each function, and a selector's items, through the Go SDK.
package main

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumi-kubewait/pulumi-kubewait/sdk/go/kubewait"
)

func main() { pulumi.Run(read) }

func read(ctx *pulumi.Context) error {
	v1, service := pulumi.String("v1"), pulumi.String("Service")
	web, err := kubewait.GetObject(ctx, &kubewait.GetObjectArgs{ApiVersion: "v1", Kind: "Service", Name: "web"})
	if err != nil {
		return err
	}
	none := kubewait.GetObjectOutput(ctx, kubewait.GetObjectOutputArgs{
		ApiVersion: v1, Kind: service, Name: pulumi.String("none"), Optional: pulumi.Bool(true),
	})
	login := kubewait.GetObjectOutput(ctx, kubewait.GetObjectOutputArgs{
		ApiVersion: v1, Kind: pulumi.String("Secret"), Name: pulumi.String("login"),
	})
	services := kubewait.ListObjectsOutput(ctx, kubewait.ListObjectsOutputArgs{
		ApiVersion: v1, Kind: service, LabelSelector: pulumi.String("tier in (front)"),
	})
	rendered, err := kubewait.Render(ctx, &kubewait.RenderArgs{
		Charts: []kubewait.Chart{{Name: "shop", Chart: "./shop", Values: map[string]any{"replicas": 2}}},
	})
	if err != nil {
		return err
	}
	wait, err := kubewait.NewWaitForResource(ctx, "wait", &kubewait.WaitForResourceArgs{
		Target:  kubewait.TargetArgs{ApiVersion: v1, Kind: service, LabelSelector: pulumi.String("tier")},
		Extract: pulumi.StringMap{"port": pulumi.String("spec.ports[0].port")},
	})
	if err != nil {
		return err
	}

	ctx.Export("port", pulumi.Sprintf("%v", at(at(web.Object, "spec", "ports").([]any)[0], "port")))
	ctx.Export("found", none.Found())
	ctx.Export("password", login.Object().ApplyT(func(object map[string]any) any {
		return at(object, "data", "password")
	}))
	ctx.Export("listed", services.Items().ApplyT(func(items []map[string]any) (names []any) {
		for _, item := range items {
			names = append(names, at(item, "metadata", "name"))
		}
		return names
	}))
	ctx.Export("replicas", pulumi.Sprintf("%v", at(rendered.Objects[0], "spec", "replicas")))
	ctx.Export("item", wait.Items.ApplyT(func(items []kubewait.Item) string {
		return fmt.Sprintf("%s:%v", items[1].Name, items[1].Values["port"])
	}))
	return nil
}

func at(tree any, keys ...string) any {
	for _, key := range keys {
		tree = tree.(map[string]any)[key]
	}
	return tree
}
