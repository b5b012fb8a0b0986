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
	Files               []string          `pulumi:"files,optional"`
	YAML                *string           `pulumi:"yaml,optional"`
	Objects             []any             `pulumi:"objects,optional"`
	Kustomize           *string           `pulumi:"kustomize,optional"`
	Namespace           *string           `pulumi:"namespace,optional"`
	Bindings            map[string]string `pulumi:"bindings,optional"`
	Rules               []Rule            `pulumi:"rules,optional"`
	Ordering            *string           `pulumi:"ordering,optional"`
	YieldAfter          *string           `pulumi:"yieldAfter,optional"`
	InferDependencies   *bool             `pulumi:"inferDependencies,optional"`
	Prune               *bool             `pulumi:"prune,optional"`
	Wait                *bool             `pulumi:"wait,optional"`
	Validate            *bool             `pulumi:"validate,optional"`
	Selector            map[string]string `pulumi:"selector,optional"`
	SelectorAsFilter    *bool             `pulumi:"selectorAsFilter,optional"`
	ProtectedNamespaces []string          `pulumi:"protectedNamespaces,optional"`
	IgnoreDialects      []string          `pulumi:"ignoreDialects,optional"`
	Timeout             *string           `pulumi:"timeout,optional"`
	AllowEmpty          *bool             `pulumi:"allowEmpty,optional"`
	Adopt               *bool             `pulumi:"adopt,optional"`
	ForceConflicts      *bool             `pulumi:"forceConflicts,optional"`
	Triggers            any               `pulumi:"triggers,optional"`
}

// Annotate implements infer.Annotated.
func (o *OrderedInputs) Annotate(a infer.Annotator) {
	describe(a, &o.Files,
		"Files, globs and folders of YAML, JSON or krane's secrets.ejson. A folder is read with its subfolders. "+
			"An edited file is a diff.",
		`["k8s/", "vendor/*.yaml"]`)
	describe(a, &o.YAML,
		"Manifests as text, with `---` between them.",
		`"{ apiVersion: v1, kind: Namespace, metadata: { name: shop } }"`)
	describe(a, &o.Objects,
		"Manifests as objects.",
		`[{ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } }]`)
	describe(a, &o.Kustomize, "A folder with a kustomization, which is built with plugins off.", `"overlays/prod"`)
	describe(a, &o.Namespace, "The namespace of objects that name none. Defaults to that of the provider.", `"shop"`)
	describe(a, &o.Bindings,
		"Replaces `${name}` inside string values, for these names only. It happens after parsing, so a value can "+
			"never add YAML.",
		`{ tag: "1.4.2" }`)
	describe(a, &o.Rules,
		"Settings for the objects that each rule matches. A later rule wins over an earlier one, and both over a "+
			"`kubewait/` annotation.",
		`[{ match: { kind: "Job" }, predeploy: true }]`)
	describe(a, &o.Ordering,
		"`auto` (the default) follows the phases and inferred edges, and gives them up when the run stalls. `phases` "+
			"never gives them up. `dependencies` has no phases, and never gives up an inferred edge.",
		`"phases"`)
	describe(a, &o.YieldAfter,
		"With `auto` ordering, how long no object may finish before those that only a guess holds back are created. "+
			"Defaults to 20s.",
		`"2m"`)
	describe(a, &o.InferDependencies,
		"Orders objects by what they name, and holds a workload back until its Secrets and ConfigMaps exist. "+
			"Defaults to true.",
		"false")
	describe(a, &o.Prune,
		"Deletes objects that are no longer declared, once all others are ready. Defaults to true.",
		"false")
	describe(a, &o.Wait,
		"When false, keeps only the required order, and skips the waits that nothing depends on. Defaults to true.",
		"false")
	describe(a, &o.Validate,
		"Tries out all that will change in a server-side dry run, before the first write. Defaults to true.",
		"false")
	describe(a, &o.Selector, "Labels that every object must have.", `{ app: "shop" }`)
	describe(a, &o.SelectorAsFilter,
		"Leaves out the objects that do not match `selector`, in place of failing. Defaults to false.",
		"true")
	describe(a, &o.ProtectedNamespaces,
		"An update that would prune in one of these is refused before any write. Defaults to none.",
		`["kube-system"]`)
	describe(a, &o.IgnoreDialects,
		"The tools whose annotations are not read: any of `krane`, `argocd`, `helm`, `flux`, `kapp`, `kpt` and "+
			"`pulumi`. Defaults to none.",
		`["helm"]`)
	describe(a, &o.Timeout,
		"The limit for the whole run. When unset, each object has 10m from its own turn. The `customTimeouts` "+
			"option wins when it is set.",
		`"30m"`)
	describe(a, &o.AllowEmpty,
		"Accepts an empty set, a glob or folder that matches nothing, and a prune after a file or `yaml` "+
			"has become blank. Defaults to false.",
		"true")
	describe(a, &o.Adopt,
		"Takes over objects that exist and are not this stack's. Prune and destroy then delete them. Defaults to "+
			"false.",
		"true")
	describe(a, &o.ForceConflicts, "Overwrites fields that another manager owns. Defaults to false.", "true")
	describe(a, &o.Triggers, "Any values. A change runs an update.", "[commit]")
}

// Rule is an entry of OrderedManifest's rules.
type Rule struct {
	Readiness
	Match        *Match       `pulumi:"match,optional"`
	Wave         *int         `pulumi:"wave,optional"`
	Predeploy    *bool        `pulumi:"predeploy,optional"`
	DependsOn    []Dependency `pulumi:"dependsOn,optional"`
	Timeout      *string      `pulumi:"timeout,optional"`
	Retain       *bool        `pulumi:"retain,optional"`
	Recreate     *bool        `pulumi:"recreate,optional"`
	Rerun        *string      `pulumi:"rerun,optional"`
	IgnoreFields []string     `pulumi:"ignoreFields,optional"`
}

// Annotate implements infer.Annotated.
func (r *Rule) Annotate(a infer.Annotator) {
	describe(a, &r,
		"Settings for the objects that match, so that their files stay unedited. A rule that matches nothing is "+
			"a warning.",
		`{ match: { kind: "Job", name: "migrate" }, predeploy: true }`)
	describe(a, &r.Match, "Which objects the rule is for. When unset, all.", `{ kind: "Job" }`)
	describe(a, &r.Wave, "Lower waves go first, and a wave starts when all lower ones are ready. Defaults to 0.", "-1")
	describe(a, &r.Predeploy, "True moves an object ahead of the main phase. False moves one into it.", "true")
	describe(a, &r.DependsOn, "Objects of any kind that must be ready first.", `[{ kind: "Cluster", name: "db" }]`)
	describe(a, &r.Timeout, "How long the object has, from its own turn.", `"20m"`)
	describe(a, &r.Retain,
		"The object is never deleted, and so its Namespace and CRD are kept too. Defaults to false.",
		"true")
	describe(a, &r.Recreate,
		"Deletes and creates the object when an immutable field changed. Defaults to true for Jobs and run-once "+
			"Pods only.",
		"true")
	describe(a, &r.Rerun,
		"When a Job or a run-once Pod runs again: `onChangeOrFailure` (the default), `onChange` or "+
			"`everyUpdate`.",
		`"everyUpdate"`)
	describe(a, &r.IgnoreFields,
		"Fields that are set when the object is created, and left to others after that.",
		`["spec.replicas"]`)
}

// Match selects the objects of a rule.
type Match struct {
	APIVersion *string           `pulumi:"apiVersion,optional"`
	Kind       *string           `pulumi:"kind,optional"`
	Namespace  *string           `pulumi:"namespace,optional"`
	Name       *string           `pulumi:"name,optional"`
	Selector   map[string]string `pulumi:"selector,optional"`
}

// Annotate implements infer.Annotated.
func (m *Match) Annotate(a infer.Annotator) {
	describe(a, &m,
		"Selects objects. Every field that is set must match.",
		`{ kind: "Deployment", selector: { tier: "web" } }`)
	describe(a, &m.APIVersion, "The group. The version is ignored.", `"apps/v1"`)
	describe(a, &m.Kind, "The kind.", `"Deployment"`)
	describe(a, &m.Namespace, "The namespace, after defaulting.", `"shop"`)
	describe(a, &m.Name, "The name.", `"web"`)
	describe(a, &m.Selector, "Labels that the object must have.", `{ tier: "web" }`)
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
		"An object that must be ready before another is applied.",
		`{ kind: "Secret", name: "db-app", external: true }`)
	describe(a, &d.APIVersion,
		"The group and version. Needed only where two groups have a kind of this name.",
		`"postgresql.cnpg.io/v1"`)
	describe(a, &d.Kind, "The kind.", `"Cluster"`)
	describe(a, &d.Namespace, "The namespace. Defaults to that of the dependent.", `"data"`)
	describe(a, &d.Name, "The name.", `"db"`)
	describe(a, &d.External,
		"Must be true for an object outside the set, so that a typo is an error and not a long wait.",
		"true")
	describe(a, &d.ReadyWhen,
		"Predicates that this dependent waits for, in place of the object's own readiness.",
		`["status.readyInstances >= 1"]`)
}

// OrderedOutputs are the outputs of OrderedManifest.
type OrderedOutputs struct {
	Ready     bool              `pulumi:"ready"`
	ReadyIDs  map[string]string `pulumi:"readyIds"`
	Values    map[string]any    `pulumi:"values"`
	Inventory []InventoryEntry  `pulumi:"inventory"`
}

// Annotate implements infer.Annotated.
func (o *OrderedOutputs) Annotate(a infer.Annotator) {
	describe(a, &o.Ready,
		"True once the run has finished. False in the state after a failure, or when a refresh found an object "+
			"missing, changed or unready.",
		"true")
	describe(a, &o.ReadyIDs,
		"Each object's id for `.get()`, under `Kind/namespace/name` or `Kind/name`, with `Kind.group` where two "+
			"kinds share a name. Unknown in each preview in which the resource will run.",
		`{ "Service/shop/web": "shop/web" }`)
	describe(a, &o.Values, "The results of the rules' `extract`.", `{ address: "203.0.113.7" }`)
	describe(a, &o.Inventory,
		"The objects that this resource has applied and still answers for.",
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
		"An object that was applied.",
		`{ apiVersion: "v1", kind: "Service", namespace: "shop", name: "web", uid: "..." }`)
	describe(a, &e.APIVersion, "The group and version that it was applied in.", `"apps/v1"`)
	describe(a, &e.Kind, "The kind.", `"Deployment"`)
	describe(a, &e.Namespace, "The namespace, or an empty string.", `"shop"`)
	describe(a, &e.Name, "The name.", `"web"`)
	describe(a, &e.UID,
		"The UID. It is empty when a run ended before the server answered.",
		`"6f1c0c5e-8a1b-4c55-9d0e-2b7f3a9e4d11"`)
}
