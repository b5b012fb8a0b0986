package operatorsecret

import (
	"fmt"
	"maps"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apiextensions"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	component "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/schema"
)

type observer struct {
	pulumi.CustomResourceState
	SecretData     pulumi.StringMapOutput `pulumi:"secretData"`
	SecretID       pulumi.StringOutput    `pulumi:"secretId"`
	SecretName     pulumi.StringOutput    `pulumi:"secretName"`
	SecretRevision pulumi.StringOutput    `pulumi:"secretRevision"`
}

func (o *operatorSecret) register(
	ctx *pulumi.Context, token, name string, _ component.ConstructInputs, options pulumi.ResourceOption,
) (*component.ConstructResult, error) {
	var self schema.OperatorSecret
	if err := ctx.RegisterComponentResource(token, name, &self, options); err != nil {
		return nil, err
	}
	unknown := pulumi.UnsafeUnknownOutput(nil)
	outputs := pulumi.Map{"data": unknown, "secretId": unknown, "secretName": unknown, "secretRevision": unknown}
	// The kind is part of a child's URN, so a preview that does not know it can show no children.
	if o.apiVersion != "" && o.kind != "" {
		object, err := o.registerObject(ctx, name, &self, options)
		if err != nil {
			return nil, err
		}
		wait, err := o.registerWait(ctx, name, &self, object)
		if err != nil {
			return nil, err
		}
		outputs = pulumi.Map{
			"data": pulumi.ToSecret(wait.SecretData), "secretId": wait.SecretID,
			"secretName": wait.SecretName, "secretRevision": wait.SecretRevision,
		}
	}
	return &component.ConstructResult{URN: self.URN(), State: outputs}, ctx.RegisterResourceOutputs(&self, outputs)
}

// registerObject does what apiextensions.NewCustomResource does. That takes typed metadata, in which
// one unknown label would make the name unknown too, and the preview would show a replacement.
func (o *operatorSecret) registerObject(
	ctx *pulumi.Context, name string, parent pulumi.Resource, options pulumi.ResourceOption,
) (*apiextensions.CustomResource, error) {
	given, err := pulumi.NewResourceOptions(options)
	if err != nil {
		return nil, err
	}
	written, hidden := value.Peel(o.inputs["manifest"])
	fields := kubernetes.UntypedArgs{}
	for key, node := range value.Fields(written) {
		fields[key] = toProgramValue(value.HideIf(hidden, node))
	}
	maps.Copy(fields, tree{"apiVersion": o.apiVersion, "kind": o.kind})
	var object apiextensions.CustomResource
	token := fmt.Sprintf("kubernetes:%s:%s", typeModule(o.apiVersion), o.kind)
	err = ctx.RegisterResource(token, name, fields, &object, pulumi.Parent(parent), pulumi.DependsOn(given.DependsOn))
	return &object, err
}

// typeModule spells the core group as pulumi-kubernetes does.
func typeModule(apiVersion string) string {
	if apiVersion == "v1" {
		return "core/v1"
	}
	return apiVersion
}

func (o *operatorSecret) registerWait(
	ctx *pulumi.Context, name string, parent pulumi.Resource, object *apiextensions.CustomResource,
) (*observer, error) {
	options := []pulumi.ResourceOption{pulumi.Parent(parent)}
	if o.waitSettings != nil {
		var derived pulumi.ProviderResourceState
		settings := toProgramInputs(o.waitSettings)
		if err := ctx.RegisterResource("pulumi:providers:"+kubewait, name, settings, &derived, options...); err != nil {
			return nil, err
		}
		options = append(options, pulumi.Provider(&derived))
	}
	inputs := toProgramInputs(tree{"readyWhen": o.inputs["readyWhen"], "timeout": o.inputs["timeout"]})
	for _, key := range []string{"target", "secret", "failWhen", "triggers"} {
		inputs[key] = object.Metadata.Elem().ApplyT(func(created metav1.ObjectMeta) any {
			if observing := o.observing(created); observing != nil {
				return toProgramValue(observing[key])
			}
			return pulumi.UnsafeUnknownOutput(nil)
		})
	}
	var wait observer
	return &wait, ctx.RegisterResource("kubewait:index:WaitForResource", name, inputs, &wait, options...)
}
