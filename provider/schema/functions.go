package schema

import (
	"context"
	"errors"

	"github.com/pulumi/pulumi-go-provider/infer"
)

// declaredFunction has the one method that infer asks of a function. Package resources has what they do.
type declaredFunction[Arguments, Result any] struct{}

func (declaredFunction[Arguments, Result]) Invoke(
	context.Context, infer.FunctionRequest[Arguments],
) (infer.FunctionResponse[Result], error) {
	return infer.FunctionResponse[Result]{}, errors.ErrUnsupported
}

// describeFunction gives a function its description, with an example in TypeScript.
func describeFunction(a infer.Annotator, function any, description, example string) {
	a.Describe(function, description+"\n\n```typescript\n"+example+"\n```")
}

// KindArguments are those that getObject and listObjects share.
type KindArguments struct {
	APIVersion string  `pulumi:"apiVersion"`
	Kind       string  `pulumi:"kind"`
	Namespace  *string `pulumi:"namespace,optional"`
}

// Annotate implements infer.Annotated.
func (k *KindArguments) Annotate(a infer.Annotator) {
	describe(a, &k.APIVersion, "The API group and version.", `"apps/v1"`)
	describe(a, &k.Kind, "The kind. It is an error if the cluster does not have it.", `"Deployment"`)
	describe(a, &k.Namespace,
		"The namespace. Defaults to the provider's namespace, and is ignored for a cluster-scoped kind.", `"shop"`)
}

// GetObject is the function.
type GetObject struct {
	declaredFunction[GetObjectArguments, GetObjectResult]
}

// Annotate implements infer.Annotated.
func (g *GetObject) Annotate(a infer.Annotator) {
	describeFunction(a, &g,
		"Reads one object from the cluster as it is now, in a preview too. It does not wait: for an object that the "+
			"same `pulumi up` creates, use a WaitForResource.",
		`const web = kubewait.getObjectOutput({ apiVersion: "v1", kind: "Service", name: "web" });`)
}

// GetObjectArguments are those of getObject.
type GetObjectArguments struct {
	KindArguments

	Name     string `pulumi:"name"`
	Optional *bool  `pulumi:"optional,optional"`
}

// Annotate implements infer.Annotated.
func (g *GetObjectArguments) Annotate(a infer.Annotator) {
	describe(a, &g.Name, "The object's name.", `"web"`)
	describe(a, &g.Optional,
		"Makes a missing object a result whose `found` is false, and not an error. Defaults to false.", "true")
}

// GetObjectResult is that of getObject.
type GetObjectResult struct {
	Found  bool           `pulumi:"found"`
	Object map[string]any `pulumi:"object,optional"`
}

// Annotate implements infer.Annotated.
func (g *GetObjectResult) Annotate(a infer.Annotator) {
	describe(a, &g.Found, "Whether the object exists.", "true")
	describe(a, &g.Object,
		"The whole object, less its `managedFields`. A Secret's `data` is secret, and in base64 as the server has it.",
		`{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" }, data: { mode: "fast" } }`)
}

// ListObjects is the function.
type ListObjects struct {
	declaredFunction[ListObjectsArguments, ListObjectsResult]
}

// Annotate implements infer.Annotated.
func (l *ListObjects) Annotate(a infer.Annotator) {
	describeFunction(a, &l,
		"Lists the objects of one kind as they are now, in a preview too. An unknown kind, a bad selector and a "+
			"missing permission are errors, and so is a result of more than 128 MiB.",
		`const front = kubewait.listObjectsOutput({ apiVersion: "v1", kind: "Service", labelSelector: "tier=front" });`)
}

// ListObjectsArguments are those of listObjects.
type ListObjectsArguments struct {
	KindArguments

	AllNamespaces *bool   `pulumi:"allNamespaces,optional"`
	LabelSelector *string `pulumi:"labelSelector,optional"`
}

// Annotate implements infer.Annotated.
func (l *ListObjectsArguments) Annotate(a infer.Annotator) {
	describe(a, &l.AllNamespaces,
		"Looks in every namespace. It cannot be set together with `namespace`. Defaults to false.", "true")
	describe(a, &l.LabelSelector,
		"Selects objects, in the syntax of `kubectl --selector`. Defaults to all of them.", `"pool in (a,b),!spot"`)
}

// ListObjectsResult is that of listObjects.
type ListObjectsResult struct {
	Items []map[string]any `pulumi:"items"`
}

// Annotate implements infer.Annotated.
func (l *ListObjectsResult) Annotate(a infer.Annotator) {
	describe(a, &l.Items, "The objects, each as `getObject` gives it, sorted by namespace and name.",
		`[{ apiVersion: "v1", kind: "Node", metadata: { name: "node-1" } }]`)
}

// Render is the function.
type Render struct {
	declaredFunction[RenderArguments, RenderResult]
}

// Annotate implements infer.Annotated.
func (r *Render) Annotate(a infer.Annotator) {
	describeFunction(a, &r,
		"Turns an OrderedManifest's sources into objects, as `kubewait render` does, and applies nothing. It uses no "+
			"cluster, so a chart's `lookup` finds nothing. It refuses a chart that generates random values, since "+
			"those would change on each call.",
		`const rendered = kubewait.renderOutput({ charts: [{ name: "shop", chart: "./shop", values }] });`)
}

// RenderArguments are those of render.
type RenderArguments struct {
	Files     []string          `pulumi:"files,optional"`
	YAML      *string           `pulumi:"yaml,optional"`
	Objects   []any             `pulumi:"objects,optional"`
	Kustomize *string           `pulumi:"kustomize,optional"`
	Charts    []Chart           `pulumi:"charts,optional"`
	Namespace *string           `pulumi:"namespace,optional"`
	Bindings  map[string]string `pulumi:"bindings,optional"`
	Rules     []Rule            `pulumi:"rules,optional"`
}

// Annotate implements infer.Annotated.
func (r *RenderArguments) Annotate(a infer.Annotator) {
	describe(a, &r.Files, "Files, folders, globs and URLs of manifests, as in an OrderedManifest.", `["k8s/"]`)
	describe(a, &r.YAML, "Manifests as YAML text.", `"{ apiVersion: v1, kind: Namespace, metadata: { name: shop } }"`)
	describe(a, &r.Objects, "Manifests as objects of your program's language.",
		`[{ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } }]`)
	describe(a, &r.Kustomize, "A folder with a kustomization.", `"overlays/prod"`)
	describe(a, &r.Charts, "Helm charts, each rendered as an install.", `[{ name: "shop", chart: "./charts/shop" }]`)
	describe(a, &r.Namespace,
		"The namespace for objects that do not name one. Defaults to the provider's namespace.", `"shop"`)
	describe(a, &r.Bindings, "Values to put in place of `${name}` in the manifests' strings.", `{ tag: "1.4.2" }`)
	describe(a, &r.Rules,
		"Rules whose `patch`, `jsonPatch` and `skip` edit the objects. Their other fields do nothing.",
		`[{ match: { kind: "Ingress" }, skip: true }]`)
}

// RenderResult is that of render.
type RenderResult struct {
	Objects []map[string]any `pulumi:"objects"`
}

// Annotate implements infer.Annotated.
func (r *RenderResult) Annotate(a infer.Annotator) {
	describe(a, &r.Objects,
		"The objects, hooks included, in the order of their sources. A Secret's values are secret.",
		`[{ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } }]`)
}
