package schema

import (
	_ "embed"
	"errors"

	"github.com/pulumi/pulumi-go-provider/infer"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

//go:embed operatorsecret.md
var operatorSecretDoc string

// OperatorSecret is the component, with its outputs.
type OperatorSecret struct {
	pulumi.ResourceState
	// The component itself makes Data secret. If the schema said so too, Pulumi would generate Java and .NET code that
	// sets an option which their components do not have.
	Data           pulumi.StringMapOutput `pulumi:"data"`
	SecretID       pulumi.StringOutput    `pulumi:"secretId"`
	SecretName     pulumi.StringOutput    `pulumi:"secretName"`
	SecretRevision pulumi.StringOutput    `pulumi:"secretRevision"`
}

// Annotate implements infer.Annotated.
func (o *OperatorSecret) Annotate(a infer.Annotator) {
	a.Describe(&o, operatorSecretDoc)
	describe(a, &o.Data,
		"The Secret's values, decoded from base64. Values that are not UTF-8 are left out; a WaitForResource "+
			"can read those.",
		`{ elastic: "..." }`)
	describe(a, &o.SecretID,
		"The Secret's `namespace/name`, to pass to `Secret.get()` of pulumi-kubernetes.",
		`"default/logs-es-elastic-user"`)
	describe(a, &o.SecretName, "The Secret's name, to use in `envFrom` or in a volume.", `"logs-es-elastic-user"`)
	describe(a, &o.SecretRevision,
		"A keyed hash that changes when the Secret's data does, and reveals nothing about the data. Put it in a "+
			"Pod annotation to restart the Pods when the Secret changes. It also changes when the resource is "+
			"replaced, or renamed with no alias.",
		`"9b1f6c2e7d3a40c58e2f1a67"`)
}

// OperatorSecretInputs are the inputs of OperatorSecret.
type OperatorSecretInputs struct {
	Manifest   pulumi.MapInput         `pulumi:"manifest"`
	SecretName pulumi.StringInput      `pulumi:"secretName,optional"`
	Keys       pulumi.StringArrayInput `pulumi:"keys,optional"`
	ReadyWhen  pulumi.StringArrayInput `pulumi:"readyWhen,optional"`
	FailWhen   pulumi.StringArrayInput `pulumi:"failWhen,optional"`
	Timeout    pulumi.StringInput      `pulumi:"timeout,optional"`
}

// Annotate implements infer.Annotated.
func (o *OperatorSecretInputs) Annotate(a infer.Annotator) {
	describe(a, &o.Manifest,
		"The custom resource, which pulumi-kubernetes creates. While its `apiVersion` or `kind` is unknown, a "+
			"preview shows none of the component's children.",
		`{ apiVersion: "postgresql.cnpg.io/v1", kind: "Cluster", metadata: { name: "db" }, spec }`)
	describe(a, &o.SecretName,
		"The name of the Secret that the operator makes, in the namespace of the custom resource. You can leave "+
			"it out for ECK, External Secrets, Sealed Secrets, cert-manager, CloudNativePG and the other known "+
			"operators. For any other kind, leaving it out fails the preview.",
		`"db-superuser"`)
	describe(a, &o.Keys,
		"Keys that the Secret must have, with values that are not empty. Defaults to the keys that a known "+
			"operator always writes.",
		`["password"]`)
	describe(a, &o.ReadyWhen,
		"Predicates that must all hold before the Secret is read. Each is a CEL expression, "+
			"`condition=Type[=Status]` or `jsonpath={path}[=value]`. When this is not set, kubewait's built-in check "+
			"for the kind decides.",
		`["status.health == 'green'"]`)
	describe(a, &o.FailWhen,
		"Predicates that mean failure. The wait fails as soon as any one of them holds.",
		`["status.phase == 'Invalid'"]`)
	describe(a, &o.Timeout, "How long to wait before failing. Defaults to `10m`.", `"30m"`)
}

var operatorSecret = infer.ComponentF(func(
	*pulumi.Context, string, OperatorSecretInputs, ...pulumi.ResourceOption,
) (*OperatorSecret, error) {
	return nil, errors.ErrUnsupported
})
