package tests

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// M and L are JSON.
type (
	M = map[string]any
	L = []any
)

const testGroup = "test.kubewait.dev"

func object(apiVersion, kind, name string, fields ...M) M {
	built := M{"apiVersion": apiVersion, "kind": kind, "metadata": M{"name": name}}
	for _, more := range fields {
		maps.Copy(built, more)
	}
	return built
}

// with returns a copy of a tree with a value at a path of keys and indexes.
func with(tree M, value any, path ...any) M {
	var copied M
	mustConvert(tree, &copied)
	var parent any = copied
	for _, element := range path[:len(path)-1] {
		if key, ok := element.(string); ok && parent.(M)[key] == nil {
			parent.(M)[key] = M{}
		}
		parent = at(parent, element)
	}
	parent.(M)[path[len(path)-1].(string)] = value
	return copied
}

func at(tree any, path ...any) any {
	for _, element := range path {
		if index, ok := element.(int); ok {
			tree = tree.(L)[index]
		} else {
			fields, _ := tree.(M)
			tree = fields[element.(string)]
		}
	}
	return tree
}

func mustConvert(from, into any) {
	if err := json.Unmarshal([]byte(toJSON(from)), into); err != nil {
		panic(err)
	}
}

func toJSON(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

// documents is a file that holds the manifests.
func documents(manifests ...M) string {
	var text strings.Builder
	for _, manifest := range manifests {
		text.WriteString("---\n" + toJSON(manifest) + "\n")
	}
	return text.String()
}

func toUnstructured(manifest M) *unstructured.Unstructured {
	converted := &unstructured.Unstructured{}
	mustConvert(manifest, converted)
	return converted
}

func nameOf(manifest M) string { return at(manifest, "metadata", "name").(string) }

func inNamespace(namespace string, manifest M) M {
	return with(manifest, namespace, "metadata", "namespace")
}

func annotated(manifest M, namesAndValues ...string) M {
	for pair := range slices.Chunk(namesAndValues, 2) {
		manifest = with(manifest, pair[1], "metadata", "annotations", pair[0])
	}
	return manifest
}

func generated(manifest M) M {
	return with(manifest, M{"generateName": nameOf(manifest) + "-"}, "metadata")
}

// targetOf is the `target` input that points at a manifest.
func targetOf(manifest M) M {
	return M{"apiVersion": manifest["apiVersion"], "kind": manifest["kind"], "name": nameOf(manifest)}
}

// ref is a rule's match or dependency.
func ref(manifest M) M { return M{"kind": manifest["kind"], "name": nameOf(manifest)} }

func namespace(name string) M { return object("v1", "Namespace", name) }

func configMap(name string, data M) M { return object("v1", "ConfigMap", name, M{"data": data}) }

func secret(name string, data M) M { return object("v1", "Secret", name, M{"stringData": data}) }

func widget(name string) M { return widgetIn(testGroup, name) }

func widgetIn(group, name string) M {
	return object(group+"/v1", "Widget", name, M{"spec": M{"size": 1}})
}

func resized(manifest M) M { return with(manifest, 2, "spec", "size") }

func crd(group, kind string) M {
	resource, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: kind})
	plural := resource.Resource
	return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", plural+"."+group, M{"spec": M{
		"group": group, "scope": "Namespaced", "names": M{"kind": kind, "plural": plural},
		"versions": L{M{
			"name": "v1", "served": true, "storage": true, "subresources": M{"status": M{}},
			"schema": M{"openAPIV3Schema": M{"type": "object", "x-kubernetes-preserve-unknown-fields": true}},
		}},
	}})
}

// crdOf defines the kind of a manifest.
func crdOf(manifest M) M {
	group, version, _ := strings.Cut(manifest["apiVersion"].(string), "/")
	return with(crd(group, manifest["kind"].(string)), version, "spec", "versions", 0, "name")
}

func withoutStatus(definition M) M {
	return with(definition, M{}, "spec", "versions", 0, "subresources")
}

func clusterScoped(definition M) M { return with(definition, "Cluster", "spec", "scope") }

// podTemplate runs an image of the workload's own name, which is how a test tells the kubelet what it does.
func podTemplate(name, restartPolicy string) M {
	return M{
		"metadata": M{"labels": M{"app": name}},
		"spec":     M{"restartPolicy": restartPolicy, "containers": L{M{"name": "app", "image": name}}},
	}
}

func deployment(name string) M {
	return object("apps/v1", "Deployment", name, M{"spec": M{"selector": M{"matchLabels": M{"app": name}}, "template": podTemplate(name, "Always")}})
}

// workload is a Deployment, a StatefulSet, a DaemonSet, a Job that restarts its container, or a Pod.
func workload(kind, name string) M {
	switch kind {
	case "Job":
		return object("batch/v1", kind, name, M{"spec": M{"template": podTemplate(name, "OnFailure")}})
	case "Pod":
		return object("v1", kind, name, M{"spec": podTemplate(name, "Always")["spec"]})
	}
	return with(deployment(name), kind, "kind")
}

func job(name string) M {
	return object("batch/v1", "Job", name, M{"spec": M{"backoffLimit": 0, "template": podTemplate(name, "Never")}})
}

func service(name string) M {
	return object("v1", "Service", name, M{"spec": M{"selector": M{"app": name}, "ports": L{M{"port": 80}}}})
}

func withContainer(workload M, field string, value any) M {
	return with(workload, value, "spec", "template", "spec", "containers", 0, field)
}

// readingSecret makes a workload need the Secret "db".
func readingSecret(workload M) M {
	return withContainer(workload, "envFrom", L{M{"secretRef": M{"name": "db"}}})
}

func condition(kind, status string) M { return M{"type": kind, "status": status} }

func readyAt(generation int) M {
	return M{"observedGeneration": generation, "conditions": L{condition("Ready", "True")}}
}

func fakeStore(data M) M {
	entries := L{}
	for key, value := range data {
		entries = append(entries, M{"key": key, "value": value})
	}
	return object("external-secrets.io/v1", "SecretStore", "fake", M{"spec": M{"provider": M{"fake": M{"data": entries}}}})
}

func externalSecret(name string, keys ...string) M {
	data := L{}
	for _, key := range keys {
		data = append(data, M{"secretKey": key, "remoteRef": M{"key": key}})
	}
	return object("external-secrets.io/v1", "ExternalSecret", name, M{"spec": M{"secretStoreRef": M{"name": "fake"}, "data": data}})
}

func waitFor(properties M) M { return M{"type": "kubewait:WaitForResource", "properties": properties} }

func ordered(properties M) M { return M{"type": "kubewait:OrderedManifest", "properties": properties} }

func explicitProvider(properties M) M {
	return M{"type": "pulumi:providers:kubewait", "properties": properties}
}

func option(resource M, name string, value any) M { return with(resource, value, "options", name) }

func pulumiSecret(value any) M { return M{"fn::secret": value} }
