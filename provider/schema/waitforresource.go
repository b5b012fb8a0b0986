package schema

import (
	_ "embed"

	"github.com/pulumi/pulumi-go-provider/infer"
)

//go:embed waitforresource.md
var waitForResourceDoc string

// WaitForResource is the resource.
type WaitForResource struct {
	declared[WaitInputs, WaitOutputs]
}

// Annotate implements infer.Annotated.
func (r *WaitForResource) Annotate(a infer.Annotator) { a.Describe(&r, waitForResourceDoc) }

// Readiness holds the inputs that WaitForResource shares with a rule.
type Readiness struct {
	ReadyWhen        []string          `pulumi:"readyWhen,optional"`
	FailWhen         []string          `pulumi:"failWhen,optional"`
	FailAfter        *string           `pulumi:"failAfter,optional"`
	AssumeReadyAfter *string           `pulumi:"assumeReadyAfter,optional"`
	Extract          map[string]string `pulumi:"extract,optional"`
	IgnoreGeneration *bool             `pulumi:"ignoreGeneration,optional"`
	ForceConflicts   *bool             `pulumi:"forceConflicts,optional"`
}

// Annotate implements infer.Annotated.
func (r *Readiness) Annotate(a infer.Annotator) {
	describe(a, &r.ReadyWhen,
		"Predicates that must all hold: CEL, `condition=Type[=Status]` or `jsonpath={path}[=value]`. When unset, "+
			"the built-in rule for the kind decides. With `[\"true\"]`, existing is enough.",
		`["status.health == 'green'"]`)
	describe(a, &r.FailWhen,
		"Predicates of which any one fails the wait, once it has held for `failAfter`. Failure wins over "+
			"success.",
		`["status.phase == 'Invalid'"]`)
	describe(a, &r.FailAfter,
		"How long a failure must last before it counts. Defaults to 0 for `failWhen`, and to 25s for a container "+
			"that cannot start.",
		`"30s"`)
	describe(a, &r.AssumeReadyAfter,
		"A custom resource that has had no status at all for this long passes, with a warning. When unset, it is "+
			"waited for until the timeout.",
		`"30s"`)
	describe(a, &r.Extract,
		"CEL expressions by name, whose results appear in `values`. The wait goes on while a field is missing.",
		`{ address: "loadBalancerAddress()" }`)
	describe(a, &r.IgnoreGeneration,
		"Accepts a status whose `observedGeneration` is behind. Defaults to false.",
		"true")
	describe(a, &r.ForceConflicts, "Overwrites fields that another manager owns. Defaults to false.", "true")
}

// WaitInputs are the inputs of WaitForResource.
type WaitInputs struct {
	Readiness
	Manifest map[string]any `pulumi:"manifest,optional"`
	Target   *Target        `pulumi:"target,optional"`
	Secret   *SecretWait    `pulumi:"secret,optional"`
	Absent   *bool          `pulumi:"absent,optional"`
	Triggers any            `pulumi:"triggers,optional"`
	Timeout  *string        `pulumi:"timeout,optional"`
	Adopt    *bool          `pulumi:"adopt,optional"`
}

// Annotate implements infer.Annotated.
func (w *WaitInputs) Annotate(a infer.Annotator) {
	describe(a, &w.Manifest,
		"One object to apply (server-side), own and wait for. Set this or `target`.",
		`{ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "ci" } }`)
	describe(a, &w.Target,
		"An object to observe, which is never written or deleted. Set this or `manifest`.",
		`{ apiVersion: "apps/v1", kind: "Deployment", name: "web" }`)
	describe(a, &w.Secret,
		"A Secret to wait for and read once the object is ready.",
		`{ name: "logs-es-elastic-user", keys: ["elastic"] }`)
	describe(a, &w.Absent, "Waits until `target` is gone. Defaults to false.", "true")
	describe(a, &w.Triggers, "Any values. A change runs the wait again.", "[release.version]")
	describe(a, &w.Timeout,
		"How long to wait. Defaults to 10m. The `customTimeouts` option wins when it is set.",
		`"30m"`)
	describe(a, &w.Adopt,
		"Takes over an object that exists and is not this stack's. Destroy then deletes it. Defaults to false.",
		"true")
}

// Target is what a WaitForResource observes.
type Target struct {
	APIVersion string            `pulumi:"apiVersion"`
	Kind       string            `pulumi:"kind"`
	Namespace  *string           `pulumi:"namespace,optional"`
	Name       *string           `pulumi:"name,optional"`
	Selector   map[string]string `pulumi:"selector,optional"`
	MinCount   *int              `pulumi:"minCount,optional"`
}

// Annotate implements infer.Annotated.
func (t *Target) Annotate(a infer.Annotator) {
	describe(a, &t,
		"One object by name, or several by their labels. A missing object, Namespace or CRD means \"not yet\".",
		`{ apiVersion: "v1", kind: "Pod", selector: { app: "web" }, minCount: 2 }`)
	describe(a, &t.APIVersion, "The group and version.", `"apps/v1"`)
	describe(a, &t.Kind, "The kind.", `"Deployment"`)
	describe(a, &t.Namespace, "The namespace. Defaults to that of the provider.", `"shop"`)
	describe(a, &t.Name, "The name. Set this or `selector`.", `"web"`)
	describe(a, &t.Selector,
		"Labels to match. Every object that matches must be ready. Set this or `name`.",
		`{ app: "web" }`)
	describe(a, &t.MinCount, "How many objects `selector` must match. Defaults to 1.", "2")
}

// SecretWait is the Secret of a WaitForResource.
type SecretWait struct {
	Name      string   `pulumi:"name"`
	Namespace *string  `pulumi:"namespace,optional"`
	Keys      []string `pulumi:"keys,optional"`
	Store     *bool    `pulumi:"store,optional"`
}

// Annotate implements infer.Annotated.
func (s *SecretWait) Annotate(a infer.Annotator) {
	describe(a, &s, "A Secret that is read only after the object is ready.", `{ name: "db-app", keys: ["password"] }`)
	describe(a, &s.Name, "The Secret's name.", `"db-app"`)
	describe(a, &s.Namespace, "The Secret's namespace. Defaults to that of the object.", `"shop"`)
	describe(a, &s.Keys, "Keys that must be there and not be empty.", `["username", "password"]`)
	describe(a, &s.Store,
		"When false, the Secret is checked, and its data is kept out of the state and of `secretData`. Defaults "+
			"to true.",
		"false")
}

// WaitOutputs are the outputs of WaitForResource.
type WaitOutputs struct {
	Ready            bool              `pulumi:"ready"`
	ReadyID          string            `pulumi:"readyId"`
	Name             string            `pulumi:"name"`
	Namespace        string            `pulumi:"namespace"`
	UID              string            `pulumi:"uid"`
	Status           map[string]any    `pulumi:"status"`
	Values           map[string]any    `pulumi:"values"`
	SecretID         string            `pulumi:"secretId"`
	SecretName       string            `pulumi:"secretName"`
	SecretRevision   string            `pulumi:"secretRevision"`
	SecretData       map[string]string `pulumi:"secretData" provider:"secret"`
	SecretBinaryData map[string]string `pulumi:"secretBinaryData" provider:"secret"`
}

// Annotate implements infer.Annotated.
func (w *WaitOutputs) Annotate(a infer.Annotator) {
	describe(a, &w.Ready,
		"True once the wait has passed. False in the state after a failure, or when a refresh found the object "+
			"missing, changed or unready.",
		"true")
	describe(a, &w.ReadyID,
		"The object's id for `.get()`. It is unknown in each preview in which the wait will run, so the read is "+
			"skipped there.",
		`"default/logs"`)
	describe(a, &w.Name, "The object's name. With a selector, that of the first match by name.", `"logs"`)
	describe(a, &w.Namespace, "The object's namespace, or an empty string.", `"default"`)
	describe(a, &w.UID, "The UID of the object that passed.", `"6f1c0c5e-8a1b-4c55-9d0e-2b7f3a9e4d11"`)
	describe(a, &w.Status,
		"The status of the version that passed. It is secret when the manifest holds a secret.",
		`{ health: "green" }`)
	describe(a, &w.Values,
		"The results of `extract`. They are secret when the object is a Secret or the manifest holds a secret.",
		`{ address: "203.0.113.7" }`)
	describe(a, &w.SecretID,
		"The Secret's id. Pass this to `Secret.get()`, and not a literal id. Not set when there is no Secret.",
		`"default/logs-es-elastic-user"`)
	describe(a, &w.SecretName,
		"The Secret's name, for `envFrom` and volumes. Not set when there is no Secret.",
		`"logs-es-elastic-user"`)
	describe(a, &w.SecretRevision,
		"Changes with the Secret's data and reveals nothing about it. Put it in a Pod annotation to roll the "+
			"Pods. Not set when there is no Secret.",
		`"9b1f6c2e7d3a40c58e2f1a67"`)
	describe(a, &w.SecretData,
		"The Secret's decoded values. Also filled when the object itself is a Secret.",
		`{ elastic: "..." }`)
	describe(a, &w.SecretBinaryData,
		"The Secret's values that are not UTF-8, in base64.",
		`{ "keystore.p12": "MIIK..." }`)
}
