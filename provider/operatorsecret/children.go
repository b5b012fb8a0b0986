package operatorsecret

import (
	"fmt"
	"maps"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	component "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/schema"
)

// customResource is the child that pulumi-kubernetes creates.
type customResource struct {
	pulumi.CustomResourceState
	Metadata metav1.ObjectMetaPtrOutput `pulumi:"metadata"`
	Spec     pulumi.AnyOutput           `pulumi:"spec"`
}

// observer is the child that waits.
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
	given, err := pulumi.NewResourceOptions(options)
	if err != nil {
		return nil, err
	}
	unknown := pulumi.UnsafeUnknownOutput(nil)
	outputs := pulumi.Map{"data": unknown, "secretId": unknown, "secretName": unknown, "secretRevision": unknown}
	// The kind is part of a child's URN, so a preview that does not know it can show no children.
	if o.apiVersion != "" && o.kind != "" {
		object, err := o.registerObject(ctx, name, &self, given)
		if err != nil {
			return nil, err
		}
		wait, err := o.registerWait(ctx, name, &self, given, object)
		if err != nil {
			return nil, err
		}
		outputs = pulumi.Map{
			"data": pulumi.ToSecret(wait.SecretData), "secretId": wait.SecretID,
			"secretName": wait.SecretName, "secretRevision": wait.SecretRevision,
		}
	}
	for _, key := range given.AdditionalSecretOutputs {
		if output, ok := outputs[key]; ok {
			outputs[key] = pulumi.ToSecret(output)
		}
	}
	return &component.ConstructResult{URN: self.URN(), State: outputs}, ctx.RegisterResourceOutputs(&self, outputs)
}

// registerObject does what apiextensions.NewCustomResource does. That takes typed metadata, in which
// one unknown label would make the name unknown too, and the preview would show a replacement.
func (o *operatorSecret) registerObject(
	ctx *pulumi.Context, name string, parent pulumi.Resource, given *pulumi.ResourceOptions,
) (*customResource, error) {
	written, hidden := value.Peel(o.inputs["manifest"])
	fields := kubernetes.UntypedArgs{}
	for key, node := range value.Fields(written) {
		fields[key] = toProgramValue(value.HideIf(hidden, node))
	}
	maps.Copy(fields, tree{"apiVersion": o.apiVersion, "kind": o.kind})
	var object customResource
	token := fmt.Sprintf("kubernetes:%s:%s", typeModule(o.apiVersion), o.kind)
	return &object, ctx.RegisterResource(token, name, fields, &object, objectOptions(given, parent)...)
}

// typeModule spells the core group as pulumi-kubernetes does.
func typeModule(apiVersion string) string {
	if apiVersion == "v1" {
		return "core/v1"
	}
	return apiVersion
}

func (o *operatorSecret) registerWait(
	ctx *pulumi.Context, name string, parent pulumi.Resource, given *pulumi.ResourceOptions, object *customResource,
) (*observer, error) {
	options := waitOptions(given, parent, object.Metadata.Uid())
	if o.waitSettings != nil {
		var derived pulumi.ProviderResourceState
		settings := toProgramInputs(o.waitSettings)
		err := ctx.RegisterResource("pulumi:providers:"+kubewait, name, settings, &derived, pulumi.Parent(parent))
		if err != nil {
			return nil, err
		}
		options = append(options, pulumi.Provider(&derived))
	}
	inputs := toProgramInputs(tree{"readyWhen": o.inputs["readyWhen"], "timeout": o.inputs["timeout"]})
	// The Secret is named by the spec that was applied, which is not the program's while changes to it are ignored.
	var appliedSpec any
	spec := value.At(o.inputs["manifest"], "spec")
	// The SDK would make a spec that holds one secret a secret as a whole, and with it every input of the wait.
	isReadable := spec != nil && !value.HasHidden(spec)
	if isReadable && len(objectPaths(given.IgnoreChanges)) > 0 && o.inputs["secretName"] == nil {
		appliedSpec = object.Spec
	}
	created := pulumi.All(object.Metadata.Elem(), appliedSpec)
	for _, key := range []string{"target", "secret", "failWhen", "triggers"} {
		inputs[key] = created.ApplyT(func(outputs []any) any {
			if observing := o.observing(outputs[0].(metav1.ObjectMeta), outputs[1]); observing != nil {
				return toProgramValue(observing[key])
			}
			return pulumi.UnsafeUnknownOutput(nil)
		})
	}
	// The preview of a create has the UID of a dry run, which a saved plan would hold the real one to. It has no id.
	inputs["failWhen"] = pulumi.All(inputs["failWhen"], object.ID()).ApplyT(func(outputs []any) any {
		return outputs[0]
	})
	var wait observer
	return &wait, ctx.RegisterResource("kubewait:index:WaitForResource", name, inputs, &wait, options...)
}
