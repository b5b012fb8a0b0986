package provider

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apiextensions"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	component "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/schema"
)

const operatorSecretType = "kubewait:index:OperatorSecret"

// operatorSecret is a custom resource of pulumi-kubernetes, and a WaitForResource that observes it.
// Its children name no plugin version, so that each gets the one that the rest of the program uses.
type operatorSecret struct {
	inputs           tree
	apiVersion, kind string
	// waitSettings are those of a provider for the wait. They are nil when the one that it inherits will do.
	waitSettings tree
}

func (pr *provider) construct(ctx context.Context, request p.ConstructRequest) (p.ConstructResponse, error) {
	if request.Urn.Type() != operatorSecretType {
		return p.ConstructResponse{}, fmt.Errorf("kubewait %s has no component %s", Version, request.Urn.Type())
	}
	o := operatorSecret{inputs: toTree(request.Inputs)}
	err := o.check()
	if err == nil {
		o.waitSettings, err = pr.settingsForWait(ctx, request)
	}
	if err != nil {
		return p.ConstructResponse{}, err
	}
	for _, input := range request.Inputs.All {
		request.Dependencies = append(request.Dependencies, dependenciesOf(input)...)
	}
	return p.ProgramConstruct(ctx, request, o.register)
}

// check finds the wait's faults too, which would otherwise show only once the custom resource exists.
func (o *operatorSecret) check() error {
	r := value.NewReader(o.inputs)
	r.Require("manifest")
	if object := r.Object("manifest"); object != nil {
		object.Require("apiVersion", "kind")
		value.Read(object, "apiVersion", value.Parsing(manifest.ParseAPIVersion))
		o.apiVersion = value.Read(object, "apiVersion", value.AnyText)
		o.kind = value.Read(object, "kind", value.Checking(manifest.CheckKind))
	}
	if value.Contains[foreignValue](o.inputs["manifest"]) {
		r.Problemf("manifest", "holds an asset or an archive; pass a string")
	}
	value.Read(r, "secretName", value.Checking(manifest.CheckName))
	value.ReadList(r, "keys", value.Checking(manifest.CheckName))
	if len(r.Problems()) == 0 && o.secret("name", "")["name"] == "" {
		r.Problemf("secretName", "is missing, and kubewait cannot tell which Secret this %s makes", o.kind)
	}
	wait := waitForResource{}.read(tree{
		"target": value.Unknown{}, "readyWhen": r.Raw("readyWhen"), "failWhen": r.Raw("failWhen"), "timeout": r.Raw("timeout"),
	}, readContext{})
	r.RejectOthers()
	if err := manifest.Join(slices.Concat(manifest.ProblemsOf(r), wait.problems)); err != nil {
		return errors.New(value.NewRedactor(o.inputs).Redact(err.Error()))
	}
	return nil
}

// secret is the wait's input of that name. The object's own name may be one that pulumi-kubernetes made up.
func (o *operatorSecret) secret(name, namespace string) tree {
	chosen := o.inputs["secretName"]
	if value.HasUnknown([]any{o.inputs["manifest"], chosen}) {
		return tree{"name": value.Unknown{}}
	}
	object := &unstructured.Unstructured{Object: value.Fields(value.Plain(o.inputs["manifest"]))}
	object.SetName(name)
	object.SetNamespace(namespace)
	found, known := ready.Produced{Namespace: namespace}, ready.Secrets(object)
	if i := slices.IndexFunc(known, func(secret ready.Produced) bool { return chosen == nil || secret.Name == value.Text(chosen) }); i >= 0 {
		found = known[i]
	}
	keys := []any{}
	for _, key := range found.Keys {
		keys = append(keys, key)
	}
	secret := tree{
		"name":      cmp.Or(chosen, value.HideIf(value.NewRedactor(o.inputs["manifest"]).Finds(found.Name), found.Name)),
		"namespace": found.Namespace, "keys": keys,
	}
	if o.inputs["keys"] != nil {
		secret["keys"] = o.inputs["keys"]
	}
	return secret
}

// observing returns the wait's inputs that depend on what pulumi-kubernetes has created.
func (o *operatorSecret) observing(created metav1.ObjectMeta) tree {
	if created.Uid == nil || value.IsUnknown(o.inputs["failWhen"]) {
		return nil
	}
	name, namespace := value.Or(created.Name, ""), value.Or(created.Namespace, "")
	failWhen, hidden := value.Peel(o.inputs["failWhen"])
	return tree{
		"target": tree{"apiVersion": o.apiVersion, "kind": o.kind, "namespace": namespace, "name": name},
		"secret": o.secret(name, namespace),
		// A namesake in another cluster has another UID, so its Secret is never read.
		"failWhen": value.HideIf(hidden, append(slices.Clone(value.Items(failWhen)), fmt.Sprintf("metadata.uid != %q", *created.Uid))),
		"triggers": tree{"manifest": o.inputs["manifest"], "generation": int64(value.Or(created.Generation, 0))},
	}
}

type observer struct {
	pulumi.CustomResourceState
	SecretData     pulumi.StringMapOutput `pulumi:"secretData"`
	SecretID       pulumi.StringOutput    `pulumi:"secretId"`
	SecretName     pulumi.StringOutput    `pulumi:"secretName"`
	SecretRevision pulumi.StringOutput    `pulumi:"secretRevision"`
}

func (o *operatorSecret) register(ctx *pulumi.Context, token, name string, _ component.ConstructInputs, options pulumi.ResourceOption) (*component.ConstructResult, error) {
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
		outputs = pulumi.Map{"data": pulumi.ToSecret(wait.SecretData), "secretId": wait.SecretID, "secretName": wait.SecretName, "secretRevision": wait.SecretRevision}
	}
	return &component.ConstructResult{URN: self.URN(), State: outputs}, ctx.RegisterResourceOutputs(&self, outputs)
}

// registerObject does what apiextensions.NewCustomResource does. That takes typed metadata, in which
// one unknown label would make the name unknown too, and the preview would show a replacement.
func (o *operatorSecret) registerObject(ctx *pulumi.Context, name string, parent pulumi.Resource, options pulumi.ResourceOption) (*apiextensions.CustomResource, error) {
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
	return &object, ctx.RegisterResource(fmt.Sprintf("kubernetes:%s:%s", typeModule(o.apiVersion), o.kind), name, fields, &object,
		pulumi.Parent(parent), pulumi.DependsOn(given.DependsOn))
}

// typeModule spells the core group as pulumi-kubernetes does.
func typeModule(apiVersion string) string {
	if apiVersion == "v1" {
		return "core/v1"
	}
	return apiVersion
}

func (o *operatorSecret) registerWait(ctx *pulumi.Context, name string, parent pulumi.Resource, object *apiextensions.CustomResource) (*observer, error) {
	options := []pulumi.ResourceOption{pulumi.Parent(parent)}
	if o.waitSettings != nil {
		var derived pulumi.ProviderResourceState
		if err := ctx.RegisterResource("pulumi:providers:"+Name, name, toProgramInputs(o.waitSettings), &derived, options...); err != nil {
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
