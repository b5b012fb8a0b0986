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
	Data           pulumi.StringMapOutput `pulumi:"data" provider:"secret"`
	SecretID       pulumi.StringOutput    `pulumi:"secretId"`
	SecretName     pulumi.StringOutput    `pulumi:"secretName"`
	SecretRevision pulumi.StringOutput    `pulumi:"secretRevision"`
}

// Annotate implements infer.Annotated.
func (o *OperatorSecret) Annotate(a infer.Annotator) {
	a.Describe(&o, operatorSecretDoc)
	describe(a, &o.Data, "The Secret's decoded values, less any that are not UTF-8.", `{ elastic: "..." }`)
	describe(a, &o.SecretID, "The Secret's id, for `Secret.get()`.", `"default/logs-es-elastic-user"`)
	describe(a, &o.SecretName, "The Secret's name, for `envFrom` and volumes.", `"logs-es-elastic-user"`)
	describe(a, &o.SecretRevision,
		"Changes with the Secret's data and reveals nothing about it. Put it in a Pod annotation to roll the "+
			"Pods.",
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
		"The custom resource, which pulumi-kubernetes creates.",
		`{ apiVersion: "postgresql.cnpg.io/v1", kind: "Cluster", metadata: { name: "db" }, spec }`)
	describe(a, &o.SecretName,
		"The Secret that the operator makes. It is worked out for ECK, External Secrets, Sealed Secrets, "+
			"cert-manager, CloudNativePG and other known operators.",
		`"db-superuser"`)
	describe(a, &o.Keys,
		"Keys that must be there and not be empty. Defaults to those that a known operator always writes.",
		`["password"]`)
	describe(a, &o.ReadyWhen,
		"Predicates that must all hold before the Secret is read. When unset, the built-in rule for the kind "+
			"decides.",
		`["status.health == 'green'"]`)
	describe(a, &o.FailWhen, "Predicates of which any one fails the wait.", `["status.phase == 'Invalid'"]`)
	describe(a, &o.Timeout, "How long to wait. Defaults to 10m.", `"30m"`)
}

var operatorSecret = infer.ComponentF(func(
	*pulumi.Context, string, OperatorSecretInputs, ...pulumi.ResourceOption,
) (*OperatorSecret, error) {
	return nil, errors.ErrUnsupported
})
