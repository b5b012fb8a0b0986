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
	Settle           *string           `pulumi:"settle,optional"`
	Extract          map[string]string `pulumi:"extract,optional"`
	IgnoreGeneration *bool             `pulumi:"ignoreGeneration,optional"`
	ForceConflicts   *bool             `pulumi:"forceConflicts,optional"`
}

// Annotate implements infer.Annotated.
func (r *Readiness) Annotate(a infer.Annotator) {
	describe(a, &r.ReadyWhen,
		"Predicates that must all hold for the object to be ready. Each is a CEL expression, "+
			"`condition=Type[=Status]` or `jsonpath={path}[=value]`. When this is not set, kubewait's built-in check "+
			"for the kind decides. With `[\"true\"]`, the object only has to exist.",
		`["status.health == 'green'"]`)
	describe(a, &r.FailWhen,
		"Predicates that mean failure. The wait fails once any one of them has held for `failAfter`, even if "+
			"the object is ready too.",
		`["status.phase == 'Invalid'"]`)
	describe(a, &r.FailAfter,
		"How long a failure must last before it ends the wait. Defaults to `0s` for `failWhen`, and to `25s` "+
			"for a container that cannot start.",
		`"30s"`)
	describe(a, &r.AssumeReadyAfter,
		"Accepts a custom resource as ready, with a warning, once it has had no status at all for this long. "+
			"When this is not set, kubewait waits for a status until the timeout.",
		`"30s"`)
	describe(a, &r.Settle,
		"How long a container with no readiness probe must stay up before the run succeeds. It is also how long an "+
			"operator that reports no generation has to react to a change. Defaults to `10s`, and `0s` turns it off.",
		`"30s"`)
	describe(a, &r.Extract,
		"CEL expressions that read values from the ready object. Each result appears in the `values` output "+
			"under the same name. The wait goes on while a field that an expression reads is missing.",
		`{ address: "loadBalancerAddress()" }`)
	describe(a, &r.IgnoreGeneration,
		"Accepts a status whose `observedGeneration` is older than the object's generation. Use it for an "+
			"operator that does not keep that field up to date. Defaults to false.",
		"true")
	describe(a, &r.ForceConflicts,
		"Overwrites fields that another field manager owns, as `kubectl apply --force-conflicts` does. Defaults "+
			"to false.",
		"true")
}

// WaitInputs are the inputs of WaitForResource.
type WaitInputs struct {
	Readiness
	Manifest   map[string]any `pulumi:"manifest,optional"`
	Target     *Target        `pulumi:"target,optional"`
	Patch      map[string]any `pulumi:"patch,optional"`
	Remove     []string       `pulumi:"remove,optional"`
	Secret     *SecretWait    `pulumi:"secret,optional"`
	Absent     *bool          `pulumi:"absent,optional"`
	Triggers   any            `pulumi:"triggers,optional"`
	Timeout    *string        `pulumi:"timeout,optional"`
	Adopt      *bool          `pulumi:"adopt,optional"`
	DeleteData *bool          `pulumi:"deleteData,optional"`
}

// Annotate implements infer.Annotated.
func (w *WaitInputs) Annotate(a infer.Annotator) {
	describe(a, &w.Manifest,
		"One object to apply with server-side apply, and then wait for. The resource owns the object, so a "+
			"destroy deletes it. Set exactly one of `manifest` and `target`.",
		`{ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "ci" } }`)
	describe(a, &w.Target,
		"An object to wait for that something else creates. kubewait never creates or deletes it, and writes to "+
			"it only if `patch` or `remove` is set. Set exactly one of `manifest` and `target`.",
		`{ apiVersion: "apps/v1", kind: "Deployment", name: "web" }`)
	describe(a, &w.Patch,
		"Fields to set in a `target` that has a name, once it exists and before the wait. When you drop a field "+
			"or delete the resource, the old value is restored, unless someone has changed the field since.",
		`{ metadata: { annotations: { "storageclass.kubernetes.io/is-default-class": "false" } } }`)
	describe(a, &w.Remove,
		"Fields to remove from a `target` that has a name, before `patch` and the wait. Each is a path, and "+
			"selects an item of a list by a filter. When you drop one or delete the resource, the field is restored, "+
			"unless someone has set it since.",
		`["data.stock", "spec.template.spec.tolerations[?@.key == 'spot']"]`)
	describe(a, &w.Secret,
		"A Secret to wait for and read once the object is ready. Its values appear in the `secretData` output.",
		`{ name: "logs-es-elastic-user", keys: ["elastic"] }`)
	describe(a, &w.Absent,
		"Waits until `target` is gone, instead of ready. A kind that the cluster does not have counts as gone, "+
			"with a warning. Defaults to false.",
		"true")
	describe(a, &w.Triggers, "Any values. When they change, the wait runs again.", "[app.runId]")
	describe(a, &w.Timeout,
		"How long to wait before failing, such as `90s` or `1h30m`. Defaults to the manifest's "+
			"`kubewait/timeout` annotation, or to `10m`. The `customTimeouts` resource option wins over it.",
		`"30m"`)
	describe(a, &w.DeleteData,
		"Lets an update delete the old object when `manifest` becomes another one, although the old one holds data. "+
			"Without it, a PersistentVolumeClaim is kept, and so is an object whose deletion would take one along. "+
			"A destroy does not need it. Defaults to false.",
		"true")
	describe(a, &w.Adopt,
		"Takes over an object that already exists and does not belong to this stack. Without it, such an object "+
			"is an error. A destroy deletes an adopted object. Defaults to false.",
		"true")
}

// Target is what a WaitForResource observes.
type Target struct {
	APIVersion    string            `pulumi:"apiVersion"`
	Kind          string            `pulumi:"kind"`
	Namespace     *string           `pulumi:"namespace,optional"`
	Name          *string           `pulumi:"name,optional"`
	Selector      map[string]string `pulumi:"selector,optional"`
	LabelSelector *string           `pulumi:"labelSelector,optional"`
	AllNamespaces *bool             `pulumi:"allNamespaces,optional"`
	MinCount      *int              `pulumi:"minCount,optional"`
}

// Annotate implements infer.Annotated.
func (t *Target) Annotate(a infer.Annotator) {
	describe(a, &t,
		"One object by its name, or several by their labels. If the object, its Namespace or its CRD does not "+
			"exist yet, the wait goes on.",
		`{ apiVersion: "v1", kind: "Pod", selector: { app: "web" }, minCount: 2 }`)
	describe(a, &t.APIVersion, "The object's API group and version.", `"apps/v1"`)
	describe(a, &t.Kind, "The object's kind.", `"Deployment"`)
	describe(a, &t.Namespace, "The object's namespace. Defaults to the provider's namespace.", `"shop"`)
	describe(a, &t.Name, "The object's name. Set exactly one of `name`, `selector` and `labelSelector`.", `"web"`)
	describe(a, &t.Selector,
		"Labels that select the objects. Every object that matches must be ready, and objects that are being "+
			"deleted do not count.",
		`{ app: "web" }`)
	describe(a, &t.LabelSelector,
		"Selects the objects as `selector` does, in the syntax of `kubectl --selector`. An empty string selects "+
			"every object of the kind.",
		`"pool in (a,b),!spot"`)
	describe(a, &t.AllNamespaces,
		"Makes a selector look in every namespace. It cannot be set together with `namespace`. Defaults to false.",
		"true")
	describe(a, &t.MinCount, "The least number of objects that a selector must match. Defaults to 1.", "2")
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
	describe(a, &s,
		"A Secret to read. It is read only after the object is ready, so that an old Secret is not mistaken for "+
			"the new one.",
		`{ name: "db-app", keys: ["password"] }`)
	describe(a, &s.Name, "The Secret's name.", `"db-app"`)
	describe(a, &s.Namespace, "The Secret's namespace. Defaults to the namespace of the object.", `"shop"`)
	describe(a, &s.Keys,
		"Keys that the Secret must have, with values that are not empty. The wait goes on until it has them.",
		`["username", "password"]`)
	describe(a, &s.Store,
		"Whether the Secret's values are returned. When it is false, kubewait still waits for the Secret, but "+
			"keeps its values out of `secretData` and out of the state. Defaults to true.",
		"false")
}

// WaitOutputs are the outputs of WaitForResource.
type WaitOutputs struct {
	Ready            bool              `pulumi:"ready"`
	ReadyID          string            `pulumi:"readyId"`
	RunID            string            `pulumi:"runId"`
	Name             string            `pulumi:"name"`
	Namespace        string            `pulumi:"namespace"`
	UID              string            `pulumi:"uid"`
	Status           map[string]any    `pulumi:"status"`
	Values           map[string]any    `pulumi:"values"`
	Items            []Item            `pulumi:"items,optional"`
	SecretID         string            `pulumi:"secretId"`
	SecretName       string            `pulumi:"secretName"`
	SecretRevision   string            `pulumi:"secretRevision"`
	SecretData       map[string]string `pulumi:"secretData" provider:"secret"`
	SecretBinaryData map[string]string `pulumi:"secretBinaryData" provider:"secret"`
}

// Annotate implements infer.Annotated.
func (w *WaitOutputs) Annotate(a infer.Annotator) {
	describe(a, &w.Ready,
		"True once the wait has passed. It is false in the state after a failure, or when a refresh has found "+
			"the object missing, changed or not ready.",
		"true")
	describe(a, &w.ReadyID,
		"The object's `namespace/name`, or its name alone if it is cluster-scoped, to pass to `.get()` of "+
			"pulumi-kubernetes. It is unknown in a preview in which the wait will run, so Pulumi skips the read "+
			"there.",
		`"default/logs"`)
	describe(a, &w.RunID,
		"A random string that is new after each create or update. Pass it to the `triggers` of another resource "+
			"that must run again whenever this one has.",
		`"k5qzj3vx7m2ahd4tw6ybn2c7re"`)
	describe(a, &w.Name,
		"The object's name. With a selector, this and the other outputs describe the match whose name sorts "+
			"first.",
		`"logs"`)
	describe(a, &w.Namespace, "The object's namespace. It is empty for a cluster-scoped object.", `"default"`)
	describe(a, &w.UID, "The UID of the object that passed the wait.", `"6f1c0c5e-8a1b-4c55-9d0e-2b7f3a9e4d11"`)
	describe(a, &w.Status,
		"The object's status at the moment that it passed the wait. It is secret if the object is a Secret, if "+
			"`manifest` or `patch` holds a secret, or if it repeats a value of the Secret.",
		`{ health: "green" }`)
	describe(a, &w.Values,
		"The results of the `extract` expressions, by name. They are secret in the same cases as `status`.",
		`{ address: "203.0.113.7" }`)
	describe(a, &w.Items,
		"Each object that the target's selector matches, sorted by namespace and name. It is not set for an object "+
			"with a name, and it is secret if any of its values is.",
		`[{ namespace: "", name: "node-1", uid: "6f1c...", values: { zone: "a" } }]`)
	describe(a, &w.SecretID,
		"The Secret's `namespace/name`. Pass this to `Secret.get()` of pulumi-kubernetes instead of a literal "+
			"id, which could fail the preview. It is not set when there is no Secret.",
		`"default/logs-es-elastic-user"`)
	describe(a, &w.SecretName,
		"The Secret's name, to use in `envFrom` or in a volume. It is not set when there is no Secret.",
		`"logs-es-elastic-user"`)
	describe(a, &w.SecretRevision,
		"A keyed hash that changes when the Secret's data does, and reveals nothing about the data. Put it in a "+
			"Pod annotation to restart the Pods when the Secret changes. It also changes when the resource is "+
			"replaced, or renamed with no alias. It is not set when there is no Secret.",
		`"9b1f6c2e7d3a40c58e2f1a67"`)
	describe(a, &w.SecretData,
		"The Secret's values, decoded from base64. It is also filled when the object itself is a Secret.",
		`{ elastic: "..." }`)
	describe(a, &w.SecretBinaryData,
		"Those of the Secret's values that are not UTF-8, in base64.",
		`{ "keystore.p12": "MIIK..." }`)
}

// Item is an entry of WaitForResource's output of that name.
type Item struct {
	Namespace string         `pulumi:"namespace"`
	Name      string         `pulumi:"name"`
	UID       string         `pulumi:"uid"`
	Values    map[string]any `pulumi:"values"`
}

// Annotate implements infer.Annotated.
func (i *Item) Annotate(a infer.Annotator) {
	describe(a, &i, "An object that a selector has matched, as it was when the wait passed.",
		`{ namespace: "", name: "node-1", uid: "6f1c...", values: { zone: "a" } }`)
	describe(a, &i.Namespace, "Its namespace, which is empty for a cluster-scoped object.", `"shop"`)
	describe(a, &i.Name, "Its name.", `"node-1"`)
	describe(a, &i.UID, "Its UID.", `"6f1c0c5e-8a1b-4c55-9d0e-2b7f3a9e4d11"`)
	describe(a, &i.Values, "The results of the `extract` expressions for this object.", `{ zone: "a" }`)
}
