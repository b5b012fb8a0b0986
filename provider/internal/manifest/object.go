package manifest

import (
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// The ownership marks. Released programs have written them, so they never change.
const (
	OwnerAnnotation  = "kubewait/owner"
	StackAnnotation  = "kubewait/stack"
	DigestAnnotation = "kubewait/digest"
	// StackIDAnnotation tells the stack from its namesakes. Older releases did not write it.
	StackIDAnnotation = "kubewait/stack-id"
	// KeyAnnotation verifies the revisions of the owner.
	KeyAnnotation = "kubewait/key"
	// RegeneratedAnnotation is in the manifest of an object that a chart's `regenerate` names.
	RegeneratedAnnotation = "kubewait/regenerated"
	// PublicNameAnnotation is on an object that may hold data, unless the program has made its name a secret.
	PublicNameAnnotation = "kubewait/public-name"
	// ConfigurationAnnotation is on the Pod template of a workload with restartOnChange.
	ConfigurationAnnotation = "kubewait/configuration"
	// RestartAnnotation is on the Pod template of a workload that was restarted by default.
	RestartAnnotation = "kubewait/restarted-for"
	// FieldManager is shared by every resource instance, so that a takeover meets no conflict.
	FieldManager = "kubewait"
)

// A set's record and its revisions have this label, and a name with this prefix.
const (
	RecordLabel  = "kubewait/record"
	RecordPrefix = "kubewait."
)

// These make an object one of Helm's hooks, and have Helm keep it.
const (
	HookAnnotation           = "helm.sh/hook"
	ResourcePolicyAnnotation = "helm.sh/resource-policy"
)

// These are how Helm names the release of an object.
const (
	ReleaseAnnotation          = "meta.helm.sh/release-name"
	ReleaseNamespaceAnnotation = "meta.helm.sh/release-namespace"
)

// HelmRevisions points at the Secrets in which Helm stores a release.
func HelmRevisions(namespace, release string) Target {
	target := ID{Kind: Secret.Kind, Namespace: namespace}.V1()
	target.Selector = SelectorOf(map[string]string{"owner": "helm", "name": release})
	return target
}

// Object is one valid manifest.
type Object struct {
	ID      ID
	Version string
	Origin  Origin
	// Marked is the manifest as written, with its marks, less what only a server may set.
	Marked map[string]any
	// Content is what gets applied.
	Content *unstructured.Unstructured
	// IgnoreFields are left to others once the object exists, beside those that its rules and annotations name.
	IgnoreFields []value.Query
}

// Target points at the object.
func (o Object) Target() Target { return Target{ID: o.ID, Version: o.Version} }

// IsGenerated reports whether the object gets a new name each time. The name of its ID is then its generateName and
// "*".
func (o Object) IsGenerated() bool { return o.Content.GetName() == "" }

// Problemf describes a fault in the object.
func (o Object) Problemf(format string, args ...any) Problem {
	return Problem{Origin: o.Origin, Message: o.ID.String() + ": " + fmt.Sprintf(format, args...)}
}

// Confidential reports whether what the server holds for the object can include a secret.
func (o Object) Confidential() bool { return o.ID.Is(Secret) || value.HasHidden(o.Marked) }

// HasHiddenIdentity reports whether any part of what names the object is itself a secret.
func (o Object) HasHiddenIdentity() bool {
	metadata := value.Fields(o.Marked, "metadata")
	return value.HasHidden([]any{
		o.Marked["apiVersion"], o.Marked["kind"], metadata["name"], metadata["generateName"], metadata["namespace"],
	})
}

// In returns a copy of the object in another namespace.
func (o Object) In(namespace string) Object {
	if namespace == o.ID.Namespace {
		return o
	}
	o.ID.Namespace = namespace
	o.Marked = withNamespace(o.Marked, namespace)
	o.Content = &unstructured.Unstructured{Object: withNamespace(o.Content.Object, namespace)}
	return o
}

func withNamespace(tree map[string]any, namespace string) map[string]any {
	metadata := maps.Clone(value.Fields(tree, "metadata"))
	metadata["namespace"] = namespace
	if namespace == "" {
		delete(metadata, "namespace")
	}
	tree = maps.Clone(tree)
	tree["metadata"] = metadata
	return tree
}
