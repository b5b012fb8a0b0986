package schema

import (
	_ "embed"

	"github.com/pulumi/pulumi-go-provider/infer"
)

//go:embed orderedmanifest.md
var orderedManifestDoc string

// OrderedManifest is the resource.
type OrderedManifest struct {
	declared[OrderedInputs, OrderedOutputs]
}

// Annotate implements infer.Annotated.
func (r *OrderedManifest) Annotate(a infer.Annotator) { a.Describe(&r, orderedManifestDoc) }

// OrderedInputs are the inputs of OrderedManifest.
type OrderedInputs struct {
	Files               []string               `pulumi:"files,optional"`
	YAML                *string                `pulumi:"yaml,optional"`
	Objects             []any                  `pulumi:"objects,optional"`
	Kustomize           *string                `pulumi:"kustomize,optional"`
	Charts              []Chart                `pulumi:"charts,optional"`
	Namespace           *string                `pulumi:"namespace,optional"`
	CreateNamespace     *bool                  `pulumi:"createNamespace,optional"`
	Bindings            map[string]string      `pulumi:"bindings,optional"`
	LiveBindings        map[string]LiveBinding `pulumi:"liveBindings,optional"`
	Rules               []Rule                 `pulumi:"rules,optional"`
	Ordering            *string                `pulumi:"ordering,optional"`
	YieldAfter          *string                `pulumi:"yieldAfter,optional"`
	InferDependencies   *bool                  `pulumi:"inferDependencies,optional"`
	Prune               *bool                  `pulumi:"prune,optional"`
	DeleteData          []Match                `pulumi:"deleteData,optional"`
	Wait                *bool                  `pulumi:"wait,optional"`
	Validate            *bool                  `pulumi:"validate,optional"`
	Selector            map[string]string      `pulumi:"selector,optional"`
	SelectorAsFilter    *bool                  `pulumi:"selectorAsFilter,optional"`
	ProtectedNamespaces []string               `pulumi:"protectedNamespaces,optional"`
	IgnoreDialects      []string               `pulumi:"ignoreDialects,optional"`
	OnFailure           *string                `pulumi:"onFailure,optional"`
	Record              *bool                  `pulumi:"record,optional"`
	History             *int                   `pulumi:"history,optional"`
	Timeout             *string                `pulumi:"timeout,optional"`
	AllowEmpty          *bool                  `pulumi:"allowEmpty,optional"`
	Adopt               *bool                  `pulumi:"adopt,optional"`
	ForceConflicts      *bool                  `pulumi:"forceConflicts,optional"`
	Triggers            any                    `pulumi:"triggers,optional"`
}

// Annotate implements infer.Annotated.
func (o *OrderedInputs) Annotate(a infer.Annotator) {
	describe(a, &o.Files,
		"Files, folders, globs and URLs of YAML or JSON manifests, and krane's `secrets.ejson`. A relative path "+
			"starts at the folder of the Pulumi program. A folder is read with its subfolders, and an edited file "+
			"shows as a diff. Add `#sha256=DIGEST` to a URL to pin and cache its contents.",
		`["k8s/", "vendor/*.yaml"]`)
	describe(a, &o.YAML,
		"Manifests as YAML text, with `---` between the documents.",
		`"{ apiVersion: v1, kind: Namespace, metadata: { name: shop } }"`)
	describe(a, &o.Objects,
		"Manifests as objects of your program's language.",
		`[{ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } }]`)
	describe(a, &o.Kustomize,
		"A folder with a kustomization, which is built with plugins and Helm turned off. A relative path starts "+
			"at the folder of the Pulumi program.",
		`"overlays/prod"`)
	describe(a, &o.Charts,
		"Helm charts. Helm's template engine renders them, and kubewait applies their objects and runs their "+
			"hooks. Charts, `files`, `yaml`, `objects` and `kustomize` can be mixed freely.",
		`[{ name: "shop", chart: "./charts/shop", values: { replicas: 2 } }]`)
	describe(a, &o.Namespace,
		"The namespace for objects that do not name one. Defaults to the provider's namespace. It is not "+
			"created for you, so it must exist or be declared as a Namespace object.",
		`"shop"`)
	describe(a, &o.CreateNamespace,
		"Creates `namespace`, and that of each chart, where it is missing. kubewait does not own such a namespace, "+
			"and never deletes it. Defaults to false.",
		"true")
	describe(a, &o.Bindings,
		"Values to put in place of `${name}` in the manifests' strings. Other names are left as they are. The "+
			"values are filled in after the YAML is parsed, so a value cannot change an object's structure.",
		`{ tag: "1.4.2" }`)
	describe(a, &o.LiveBindings,
		"Like `bindings`, but each value is read from an object in the cluster once that object is ready. The "+
			"value is read when the object that uses it is applied, and is never stored.",
		`{ host: { kind: "Database", name: "orders", value: "status.endpoint" } }`)
	describe(a, &o.Rules,
		"Settings for single objects, such as their order or when they count as ready. For each field, a later "+
			"rule wins over an earlier one, and any rule wins over the object's own annotations.",
		`[{ match: { kind: "Job" }, predeploy: true }]`)
	describe(a, &o.Ordering,
		"How strictly kubewait keeps the order that it works out for itself. `auto`, the default, orders "+
			"objects by kind and by what they refer to, and drops such a guess when the run stalls. `phases` never "+
			"drops a guess. `dependencies` does not order by kind, and never drops a guess.",
		`"phases"`)
	describe(a, &o.YieldAfter,
		"How long a run must go without progress before `auto` ordering drops a guess, and creates the objects "+
			"that the guess held back. Defaults to `20s`.",
		`"2m"`)
	describe(a, &o.InferDependencies,
		"Orders objects by what they refer to, and holds a workload back until the Secrets and ConfigMaps that "+
			"it needs exist. Defaults to true.",
		"false")
	describe(a, &o.Prune,
		"Deletes the objects that are no longer declared, once all the others are ready, unless they hold data. "+
			"When it is false they stay in the cluster and in `inventory`, so a later prune or a destroy still "+
			"deletes them. Defaults to true.",
		"false")
	describe(a, &o.DeleteData,
		"The objects that an update may delete although they hold data. Any other PersistentVolumeClaim or "+
			"PersistentVolume is kept when it is no longer declared, and so is an object whose deletion would take "+
			"one along. An entry also lets a CRD drop a field that its objects have. A destroy needs no entry.",
		`[{ kind: "PersistentVolumeClaim", name: "old-cache" }]`)
	describe(a, &o.Wait,
		"Waits for every object to be ready. When it is false, kubewait keeps only the order that you asked for "+
			"or that Kubernetes needs, and waits only for the objects that this order depends on. Defaults to true.",
		"false")
	describe(a, &o.Validate,
		"Sends every change to the API server as a dry run before the first real write, so that one invalid "+
			"object does not leave half a release. Defaults to true.",
		"false")
	describe(a, &o.Selector,
		"Labels that every object must have. An object without them is an error, unless `selectorAsFilter` is "+
			"set.",
		`{ app: "shop" }`)
	describe(a, &o.SelectorAsFilter,
		"Leaves out the objects that do not match `selector`, instead of failing. Defaults to false.",
		"true")
	describe(a, &o.ProtectedNamespaces,
		"Namespaces in which nothing may be pruned. An update that would prune in one of them is refused before "+
			"any write. A destroy is still allowed. Defaults to none.",
		`["kube-system"]`)
	describe(a, &o.IgnoreDialects,
		"Tools whose annotations kubewait should not read: any of `krane`, `argocd`, `helm`, `flux`, `kapp`, "+
			"`kpt`, `werf` and `pulumi`. By default it reads those of all of them.",
		`["helm"]`)
	describe(a, &o.OnFailure,
		"What to do when an update fails. `keep`, the default, leaves the objects as they are, and the next "+
			"`pulumi up` continues from there. `rollback` restores the last successful manifests and waits for "+
			"them. `pulumi up` fails either way.",
		`"rollback"`)
	describe(a, &o.Record,
		"Keeps a record of the set in a ConfigMap, in the set's namespace. With it, a plain `pulumi up` notices a "+
			"killed run or a failed destroy, and `kubewait status` works. When it is false there is no record and no "+
			"revision. Defaults to true.",
		"false")
	describe(a, &o.History,
		"How many revisions to keep for `kubewait history`, `diff` and `rollback`, each in a Secret. 0 keeps "+
			"none, and the most is 100. Defaults to 10.",
		"3")
	describe(a, &o.Timeout,
		"The time limit for the whole run. When it is not set, there is no overall limit, and each object has "+
			"10 minutes from the moment that its turn comes. The `customTimeouts` resource option wins over it.",
		`"30m"`)
	describe(a, &o.AllowEmpty,
		"Accepts inputs that look like a mistake: no objects at all, a glob or a folder that matches nothing, "+
			"a prune after a file or another source has become empty, or a values file that has lost its values. "+
			"Defaults to false.",
		"true")
	describe(a, &o.Adopt,
		"Takes over objects that already exist and do not belong to this stack. Without it, such an object is "+
			"an error. An adopted object is pruned and destroyed like any other. Defaults to false.",
		"true")
	describe(a, &o.ForceConflicts,
		"Overwrites fields that another field manager owns, as `kubectl apply --force-conflicts` does. Defaults "+
			"to false.",
		"true")
	describe(a, &o.Triggers,
		"Any values. When they change, an update runs even if no manifest has changed, and each chart is "+
			"rendered again.",
		"[commit]")
}

// Rule is an entry of OrderedManifest's rules.
type Rule struct {
	Readiness
	Match           *Match         `pulumi:"match,optional"`
	Wave            *int           `pulumi:"wave,optional"`
	Predeploy       *bool          `pulumi:"predeploy,optional"`
	DependsOn       []Dependency   `pulumi:"dependsOn,optional"`
	Timeout         *string        `pulumi:"timeout,optional"`
	Retain          *bool          `pulumi:"retain,optional"`
	Recreate        *bool          `pulumi:"recreate,optional"`
	Rerun           *string        `pulumi:"rerun,optional"`
	Logs            *string        `pulumi:"logs,optional"`
	IgnoreFields    []string       `pulumi:"ignoreFields,optional"`
	RestartOnChange *bool          `pulumi:"restartOnChange,optional"`
	Patch           map[string]any `pulumi:"patch,optional"`
	JSONPatch       []any          `pulumi:"jsonPatch,optional"`
	Skip            *bool          `pulumi:"skip,optional"`
}

// Annotate implements infer.Annotated.
func (r *Rule) Annotate(a infer.Annotator) {
	describe(a, &r,
		"Settings for the objects that match, so that you need not edit their files. Most fields can also be "+
			"written on the object as a `kubewait/` annotation. A rule that matches nothing gives a warning.",
		`{ match: { kind: "Job", name: "migrate" }, predeploy: true }`)
	describe(a, &r.Match,
		"Selects the objects that the rule applies to. When it is not set, the rule applies to all of them.",
		`{ kind: "Job" }`)
	describe(a, &r.Wave,
		"Puts the object in a numbered group. A wave starts when every object of the lower waves is ready. "+
			"Defaults to 0.",
		"-1")
	describe(a, &r.Predeploy,
		"When true, the object must be ready before the ordinary workloads of its wave are applied, as a "+
			"migration must. When false, an object that would go early, such as a custom resource, goes with those "+
			"workloads.",
		"true")
	describe(a, &r.DependsOn,
		"Objects of any kind that must be ready before this one is applied.",
		`[{ kind: "Cluster", name: "db" }]`)
	describe(a, &r.Timeout,
		"How long the object may take to become ready, counted from the moment that its turn comes.",
		`"20m"`)
	describe(a, &r.Retain,
		"Never deletes the object, and keeps its Namespace and its CRD too. A retained object is therefore "+
			"never recreated, and a retained Job does not run again while it exists. Defaults to false.",
		"true")
	describe(a, &r.Recreate,
		"Deletes the object and creates it again when an immutable field has changed. This is never done to a "+
			"Namespace or a CRD. Defaults to true for Jobs and for Pods that run once, and to false for other "+
			"kinds.",
		"true")
	describe(a, &r.Rerun,
		"When a Job, or a Pod that runs once, runs again: `onChangeOrFailure` (the default), `onChange` or "+
			"`everyUpdate`.",
		`"everyUpdate"`)
	describe(a, &r.Logs,
		"When the output of a Job, or of a Pod that runs once, is shown. `onFailure`, the default, puts its "+
			"last lines in the failure report. `stream` prints it as it runs.",
		`"stream"`)
	describe(a, &r.IgnoreFields,
		"Paths of fields that are set when the object is created, and left to others after that. `[*]` stands "+
			"for every item of a list, as in `webhooks[*].clientConfig`.",
		`["spec.replicas"]`)
	describe(a, &r.RestartOnChange,
		"Restarts a workload's Pods, by a rolling update, when a ConfigMap or a Secret that they use changes. "+
			"That holds whoever makes the ConfigMap or the Secret. When this is not set, Pods restart only for a key "+
			"that this run changes and that they read by `env`, `envFrom` or `subPath`. `false` never restarts them.",
		"true")
	describe(a, &r.Patch,
		"Fields to merge into the manifest before it is checked and applied. This is a strategic merge patch "+
			"for Kubernetes' own kinds, and a JSON merge patch for others.",
		`{ spec: { replicas: 2 } }`)
	describe(a, &r.JSONPatch,
		"JSON Patch operations (RFC 6902), which are applied after the rule's `patch`. An operation that fails "+
			"is an error.",
		`[{ op: "remove", path: "/spec/replicas" }]`)
	describe(a, &r.Skip,
		"Leaves the object out, as if it were not declared. If it was applied before, it is pruned. Defaults to "+
			"false.",
		"true")
}

// Match selects the objects of a rule.
type Match struct {
	APIVersion *string           `pulumi:"apiVersion,optional"`
	Kind       *string           `pulumi:"kind,optional"`
	Namespace  *string           `pulumi:"namespace,optional"`
	Name       *string           `pulumi:"name,optional"`
	Selector   map[string]string `pulumi:"selector,optional"`
	Chart      *string           `pulumi:"chart,optional"`
}

// Annotate implements infer.Annotated.
func (m *Match) Annotate(a infer.Annotator) {
	describe(a, &m,
		"Selects objects. An object must match every field that is set.",
		`{ kind: "Deployment", selector: { tier: "web" } }`)
	describe(a, &m.APIVersion, "Matches objects of this API group. The version is ignored.", `"apps/v1"`)
	describe(a, &m.Kind, "Matches objects of this kind.", `"Deployment"`)
	describe(a, &m.Namespace,
		"Matches objects in this namespace, including those that got it as their default.",
		`"shop"`)
	describe(a, &m.Name, "Matches objects with this name.", `"web"`)
	describe(a, &m.Selector, "Matches objects that have all of these labels.", `{ tier: "web" }`)
	describe(a, &m.Chart, "Matches the objects of the entry of `charts` that has this `name`.", `"certs"`)
}

// Dependency is an entry of a rule's dependsOn.
type Dependency struct {
	APIVersion *string  `pulumi:"apiVersion,optional"`
	Kind       string   `pulumi:"kind"`
	Namespace  *string  `pulumi:"namespace,optional"`
	Name       string   `pulumi:"name"`
	External   *bool    `pulumi:"external,optional"`
	ReadyWhen  []string `pulumi:"readyWhen,optional"`
}

// Annotate implements infer.Annotated.
func (d *Dependency) Annotate(a infer.Annotator) {
	describe(a, &d,
		"An object that must be ready before another one is applied.",
		`{ kind: "Secret", name: "db-app", external: true }`)
	describe(a, &d.APIVersion,
		"The object's API group and version. It is needed only when two groups have a kind of the same name.",
		`"postgresql.cnpg.io/v1"`)
	describe(a, &d.Kind, "The kind of the object to wait for.", `"Cluster"`)
	describe(a, &d.Namespace,
		"The namespace of the object to wait for. Defaults to the namespace of the object that waits.",
		`"data"`)
	describe(a, &d.Name, "The name of the object to wait for.", `"db"`)
	describe(a, &d.External,
		"Set this to true for an object that this OrderedManifest does not declare. Without it such an object "+
			"is an error, so that a typo does not turn into a long wait. Defaults to false.",
		"true")
	describe(a, &d.ReadyWhen,
		"Predicates to wait for instead of the object's usual readiness. They apply to this one dependency "+
			"only.",
		`["status.readyInstances >= 1"]`)
}

// OrderedOutputs are the outputs of OrderedManifest.
type OrderedOutputs struct {
	Ready     bool                    `pulumi:"ready"`
	ReadyIDs  map[string]string       `pulumi:"readyIds"`
	Values    map[string]any          `pulumi:"values"`
	Inventory []InventoryEntry        `pulumi:"inventory"`
	Revision  int                     `pulumi:"revision"`
	Charts    map[string]ChartRelease `pulumi:"charts,optional"`
	RunID     string                  `pulumi:"runId"`
}

// Annotate implements infer.Annotated.
func (o *OrderedOutputs) Annotate(a infer.Annotator) {
	describe(a, &o.Ready,
		"True once the run has succeeded. It is false in the state after a failure, or when a refresh has found "+
			"an object missing, changed or not ready.",
		"true")
	describe(a, &o.ReadyIDs,
		"The id of each object, to pass to `.get()` of pulumi-kubernetes. The keys are `Kind/namespace/name`, "+
			"or `Kind/name` for a cluster-scoped object, with `Kind.group` where two kinds share a name. Like every "+
			"output, it is unknown in a preview that will create or update this resource.",
		`{ "Service/shop/web": "shop/web" }`)
	describe(a, &o.Values,
		"The results of the rules' `extract` expressions, by name. Each name may come from one object only.",
		`{ address: "203.0.113.7" }`)
	describe(a, &o.Revision,
		"The number of the last update, as `kubewait history` shows it. The first is 1.",
		"7")
	describe(a, &o.Charts,
		"The release of each chart, by its name.",
		`{ shop: { version: "1.4.0", appVersion: "2.7", revision: 3, notes: "Open https://shop.example" } }`)
	describe(a, &o.RunID,
		"A random string that is new after each create or update. Pass it to the `triggers` of another resource "+
			"that must run again whenever this one has.",
		`"k5qzj3vx7m2ahd4tw6ybn2c7re"`)
	describe(a, &o.Inventory,
		"The objects that this resource has applied and is still responsible for.",
		`[{ apiVersion: "v1", kind: "Service", namespace: "shop", name: "web", uid: "..." }]`)
}

// InventoryEntry is an entry of OrderedManifest's inventory.
type InventoryEntry struct {
	APIVersion string `pulumi:"apiVersion"`
	Kind       string `pulumi:"kind"`
	Namespace  string `pulumi:"namespace"`
	Name       string `pulumi:"name"`
	UID        string `pulumi:"uid"`
}

// Annotate implements infer.Annotated.
func (e *InventoryEntry) Annotate(a infer.Annotator) {
	describe(a, &e,
		"An object that an OrderedManifest has applied.",
		`{ apiVersion: "v1", kind: "Service", namespace: "shop", name: "web", uid: "..." }`)
	describe(a, &e.APIVersion, "The API group and version in which the object was applied.", `"apps/v1"`)
	describe(a, &e.Kind, "The object's kind.", `"Deployment"`)
	describe(a, &e.Namespace, "The object's namespace. It is empty for a cluster-scoped object.", `"shop"`)
	describe(a, &e.Name, "The object's name.", `"web"`)
	describe(a, &e.UID,
		"The object's UID. It is empty if the run ended before the API server answered.",
		`"6f1c0c5e-8a1b-4c55-9d0e-2b7f3a9e4d11"`)
}
