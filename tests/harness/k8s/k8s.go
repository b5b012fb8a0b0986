// Package k8s builds Kubernetes manifests. No function changes its arguments.
package k8s

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// TestGroup is the API group of the custom kinds that the shared cluster serves: Widget, Note and Planet.
const TestGroup = "test.kubewait.dev"

// Object returns a manifest with the given top-level fields.
func Object(apiVersion, kind, name string, fields ...tree.M) tree.M {
	built := tree.M{"apiVersion": apiVersion, "kind": kind, "metadata": tree.M{"name": name}}
	for _, more := range fields {
		maps.Copy(built, more)
	}
	return built
}

// Documents returns the text of a YAML file that holds the manifests.
func Documents(manifests ...tree.M) string {
	var text strings.Builder
	for _, manifest := range manifests {
		text.WriteString("---\n" + tree.JSON(manifest) + "\n")
	}
	return text.String()
}

// ToUnstructured converts a manifest for a Kubernetes client.
func ToUnstructured(manifest tree.M) *unstructured.Unstructured {
	converted := &unstructured.Unstructured{}
	tree.Convert(manifest, converted)
	return converted
}

// NameOf returns metadata.name.
func NameOf(manifest tree.M) string { return tree.At(manifest, "metadata", "name").(string) }

// InNamespace sets metadata.namespace.
func InNamespace(namespace string, manifest tree.M) tree.M {
	return tree.With(manifest, namespace, "metadata", "namespace")
}

// Annotated adds annotations, given as a name and a value in turn.
func Annotated(manifest tree.M, namesAndValues ...string) tree.M {
	for pair := range slices.Chunk(namesAndValues, 2) {
		manifest = tree.With(manifest, pair[1], "metadata", "annotations", pair[0])
	}
	return manifest
}

// Generated replaces the metadata with a generateName made from the name.
func Generated(manifest tree.M) tree.M {
	return tree.With(manifest, tree.M{"generateName": NameOf(manifest) + "-"}, "metadata")
}

// TargetOf returns the `target` input that points at a manifest.
func TargetOf(manifest tree.M) tree.M {
	return tree.M{"apiVersion": manifest["apiVersion"], "kind": manifest["kind"], "name": NameOf(manifest)}
}

// Ref returns a rule's match or dependency that points at a manifest.
func Ref(manifest tree.M) tree.M { return tree.M{"kind": manifest["kind"], "name": NameOf(manifest)} }

// Namespace returns a Namespace.
func Namespace(name string) tree.M { return Object("v1", "Namespace", name) }

// ConfigMap returns a ConfigMap.
func ConfigMap(name string, data tree.M) tree.M {
	return Object("v1", "ConfigMap", name, tree.M{"data": data})
}

// Secret returns a Secret with the data as its stringData.
func Secret(name string, data tree.M) tree.M {
	return Object("v1", "Secret", name, tree.M{"stringData": data})
}

// Widget returns a custom resource that has a status subresource and no operator. The test sets its status.
func Widget(name string) tree.M { return WidgetIn(TestGroup, name) }

// WidgetIn returns a Widget of another API group, whose CRD the test installs.
func WidgetIn(group, name string) tree.M {
	return Object(group+"/v1", "Widget", name, tree.M{"spec": tree.M{"size": 1}})
}

// Resized changes a Widget's spec, which gives it a new generation.
func Resized(manifest tree.M) tree.M { return tree.With(manifest, 2, "spec", "size") }

// CRD returns the definition of a namespaced kind with a status subresource, which accepts any field.
func CRD(group, kind string) tree.M {
	resource, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: kind})
	plural := resource.Resource
	return Object("apiextensions.k8s.io/v1", "CustomResourceDefinition", plural+"."+group, tree.M{"spec": tree.M{
		"group": group, "scope": "Namespaced", "names": tree.M{"kind": kind, "plural": plural},
		"versions": tree.L{tree.M{
			"name": "v1", "served": true, "storage": true, "subresources": tree.M{"status": tree.M{}},
			"schema": tree.M{"openAPIV3Schema": tree.M{"type": "object", "x-kubernetes-preserve-unknown-fields": true}},
		}},
	}})
}

// CRDOf returns the CRD of a manifest's kind.
func CRDOf(manifest tree.M) tree.M {
	group, version, _ := strings.Cut(manifest["apiVersion"].(string), "/")
	return tree.With(CRD(group, manifest["kind"].(string)), version, "spec", "versions", 0, "name")
}

// WithoutStatus removes a CRD's status subresource.
func WithoutStatus(definition tree.M) tree.M {
	return tree.With(definition, tree.M{}, "spec", "versions", 0, "subresources")
}

// ClusterScoped makes a CRD's kind cluster-scoped.
func ClusterScoped(definition tree.M) tree.M {
	return tree.With(definition, "Cluster", "spec", "scope")
}

// PodTemplate returns a template whose image has the workload's name. Fixture.SetImage decides what that image does.
func PodTemplate(name, restartPolicy string) tree.M {
	return tree.M{
		"metadata": tree.M{"labels": tree.M{"app": name}},
		"spec":     tree.M{"restartPolicy": restartPolicy, "containers": tree.L{tree.M{"name": "app", "image": name}}},
	}
}

// Deployment returns a Deployment whose image has its name.
func Deployment(name string) tree.M {
	return Object("apps/v1", "Deployment", name, tree.M{
		"spec": tree.M{"selector": tree.M{"matchLabels": tree.M{"app": name}}, "template": PodTemplate(name, "Always")},
	})
}

// Workload returns a Deployment, a StatefulSet, a DaemonSet, a Job that restarts its container, or a Pod.
func Workload(kind, name string) tree.M {
	switch kind {
	case "Job":
		return Object("batch/v1", kind, name, tree.M{"spec": tree.M{"template": PodTemplate(name, "OnFailure")}})
	case "Pod":
		return Object("v1", kind, name, tree.M{"spec": PodTemplate(name, "Always")["spec"]})
	}
	return tree.With(Deployment(name), kind, "kind")
}

// Job returns a Job that fails with its first Pod.
func Job(name string) tree.M {
	return Object("batch/v1", "Job", name, tree.M{
		"spec": tree.M{"backoffLimit": 0, "template": PodTemplate(name, "Never")},
	})
}

// Service returns a Service that selects the workload of the same name.
func Service(name string) tree.M {
	return Object("v1", "Service", name, tree.M{
		"spec": tree.M{"selector": tree.M{"app": name}, "ports": tree.L{tree.M{"port": 80}}},
	})
}

// WithContainer sets a field of a workload's first container.
func WithContainer(workload tree.M, field string, value any) tree.M {
	return tree.With(workload, value, "spec", "template", "spec", "containers", 0, field)
}

// ReadingSecret makes a workload need the Secret "db".
func ReadingSecret(workload tree.M) tree.M {
	return WithContainer(workload, "envFrom", tree.L{tree.M{"secretRef": tree.M{"name": "db"}}})
}

// Condition returns an entry of status.conditions.
func Condition(kind, status string) tree.M { return tree.M{"type": kind, "status": status} }

// ReadyAt returns a status that says Ready=True for a generation.
func ReadyAt(generation int) tree.M {
	return tree.M{"observedGeneration": generation, "conditions": tree.L{Condition("Ready", "True")}}
}

// FakeStore returns the SecretStore "fake", from which External Secrets reads the data.
func FakeStore(data tree.M) tree.M {
	entries := tree.L{}
	for key, value := range data {
		entries = append(entries, tree.M{"key": key, "value": value})
	}
	return Object("external-secrets.io/v1", "SecretStore", "fake", tree.M{
		"spec": tree.M{"provider": tree.M{"fake": tree.M{"data": entries}}},
	})
}

// ExternalSecret returns an ExternalSecret that reads keys from the FakeStore.
func ExternalSecret(name string, keys ...string) tree.M {
	data := tree.L{}
	for _, key := range keys {
		data = append(data, tree.M{"secretKey": key, "remoteRef": tree.M{"key": key}})
	}
	return Object("external-secrets.io/v1", "ExternalSecret", name, tree.M{
		"spec": tree.M{"secretStoreRef": tree.M{"name": "fake"}, "data": data},
	})
}

// Numbered builds manifests named n0, n1 and so on.
func Numbered(count int, build func(name string) tree.M) (manifests []tree.M) {
	for i := range count {
		manifests = append(manifests, build(fmt.Sprint("n", i)))
	}
	return manifests
}

// SmallConfigMap returns a ConfigMap with one key.
func SmallConfigMap(name string) tree.M { return ConfigMap(name, tree.M{"key": "value"}) }

// Applications returns 40 each of ConfigMap, Secret, ServiceAccount, Service and Deployment, in the namespaces. Each
// Deployment uses the others of its name.
func Applications(namespaces []string) (manifests []tree.M) {
	for i := range 40 {
		name := fmt.Sprint("app", i)
		own := tree.M{"name": name}
		workload := WithContainer(Deployment(name), "envFrom",
			tree.L{tree.M{"configMapRef": own}, tree.M{"secretRef": own}})
		workload = WithContainer(workload, "readinessProbe", tree.M{"tcpSocket": tree.M{"port": 80}})
		for _, manifest := range []tree.M{
			SmallConfigMap(name), Secret(name, tree.M{"password": "password of " + name}),
			Object("v1", "ServiceAccount", name), Service(name),
			tree.With(workload, name, "spec", "template", "spec", "serviceAccountName"),
		} {
			manifests = append(manifests, InNamespace(namespaces[i%len(namespaces)], manifest))
		}
	}
	return manifests
}

// StatusPatch returns a patch that replaces an object's status.
func StatusPatch(status tree.M) client.Patch {
	return client.RawPatch(types.JSONPatchType, []byte(tree.JSON(tree.L{tree.M{
		"op":    "add",
		"path":  "/status",
		"value": status,
	}})))
}

// ThreeWaves returns an object in each of three waves. A run waits in the second until the test sets its status.
func ThreeWaves() (first, second, third tree.M) {
	return ConfigMap("first", tree.M{}), Annotated(Widget("second"), "kubewait/wave", "1"),
		Annotated(ConfigMap("third", tree.M{}), "kubewait/wave", "2")
}
