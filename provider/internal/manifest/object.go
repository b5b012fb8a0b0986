package manifest

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// The ownership marks. Released programs have written them, so they never change.
const (
	OwnerAnnotation  = "kubewait/owner"
	StackAnnotation  = "kubewait/stack"
	DigestAnnotation = "kubewait/digest"
)

// Origin says where an object was written.
type Origin struct {
	// Source is a file or the name of an input.
	Source string
	// Document and Line count from 1, and are 0 for an object that was not text.
	Document, Line int
}

func (o Origin) String() string {
	if o.Document == 0 {
		return o.Source
	}
	return fmt.Sprintf("%s, document %d, line %d", o.Source, o.Document, o.Line)
}

// Problem is a fault in a source.
type Problem struct {
	Origin  Origin
	Message string
}

func (p Problem) Error() string {
	if p.Origin.Source == "" {
		return p.Message
	}
	return p.Origin.String() + ": " + p.Message
}

// Join returns one error with a line for each problem, or nil.
func Join(problems []Problem) error {
	var all []error
	for _, problem := range Abridged(problems) {
		all = append(all, problem)
	}
	return errors.Join(all...)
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
}

// Target points at the object.
func (o Object) Target() Target { return Target{ID: o.ID, Version: o.Version} }

// IsGenerated reports whether the object gets a new name each time. The name of its ID is then its generateName and "*".
func (o Object) IsGenerated() bool { return o.Content.GetName() == "" }

// Problemf describes a fault in the object.
func (o Object) Problemf(format string, args ...any) Problem {
	return Problem{o.Origin, o.ID.String() + ": " + fmt.Sprintf(format, args...)}
}

// Confidential reports whether what the server holds for the object can include a secret.
func (o Object) Confidential() bool { return o.ID.Is(Secret) || HasHidden(o.Marked) }

// HasHiddenIdentity reports whether any part of what names the object is itself a secret.
func (o Object) HasHiddenIdentity() bool {
	metadata := Fields(o.Marked, "metadata")
	return HasHidden([]any{o.Marked["apiVersion"], o.Marked["kind"], metadata["name"], metadata["generateName"], metadata["namespace"]})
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
	metadata := maps.Clone(Fields(tree, "metadata"))
	metadata["namespace"] = namespace
	if namespace == "" {
		delete(metadata, "namespace")
	}
	tree = maps.Clone(tree)
	tree["metadata"] = metadata
	return tree
}

var (
	serverMetadata = []string{
		"creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "generation",
		"managedFields", "resourceVersion", "selfLink", "uid",
	}
	serverAnnotations = []string{
		"deployment.kubernetes.io/revision", "kubectl.kubernetes.io/last-applied-configuration",
		OwnerAnnotation, StackAnnotation, DigestAnnotation,
	}
)

// clean drops what a pasted `kubectl get -o yaml` carries, and marks a Secret's values.
func clean(marked map[string]any) {
	delete(marked, "status")
	metadata := Fields(marked, "metadata")
	for _, field := range serverMetadata {
		delete(metadata, field)
	}
	annotations, _ := Peel(metadata["annotations"])
	for _, name := range serverAnnotations {
		delete(Fields(annotations), name)
	}
	if Plain(marked["kind"]) != Secret.Kind {
		return
	}
	for _, field := range []string{"data", "stringData"} {
		data := Fields(marked, field)
		for key, value := range data {
			data[key] = HideIf(true, value)
		}
	}
}

// content returns the object in the form that server-side apply handles rightly.
func (o Object) content() *unstructured.Unstructured {
	tree := Fields(Plain(o.Marked))
	switch {
	case o.ID.Is(Secret):
		foldStringData(tree)
	case o.ID.Is(CRD):
		dropPlaceholderCA(Fields(tree, "spec", "conversion", "webhook", "clientConfig"))
	case o.ID.Is(APIService):
		dropPlaceholderCA(Fields(tree, "spec"))
	case IsBuiltIn(o.ID.Group):
		for _, webhook := range Items(tree, "webhooks") {
			dropPlaceholderCA(Fields(webhook, "clientConfig"))
		}
		// The controller manager fills in the rules of an aggregated role.
		if tree["aggregationRule"] != nil && len(Items(tree, "rules")) == 0 {
			delete(tree, "rules")
		}
	}
	return &unstructured.Unstructured{Object: tree}
}

// foldStringData is needed because the server never removes a key that came from stringData.
func foldStringData(secret map[string]any) {
	data := map[string]any{}
	maps.Copy(data, Fields(secret, "data"))
	for key, text := range Texts(secret, "stringData") {
		data[key] = base64.StdEncoding.EncodeToString([]byte(text))
	}
	delete(secret, "stringData")
	if len(data) > 0 {
		secret["data"] = data
	}
}

// dropPlaceholderCA leaves a blank caBundle to the injector that it was written for.
func dropPlaceholderCA(clientConfig map[string]any) {
	bundle, err := base64.StdEncoding.DecodeString(Text(clientConfig, "caBundle"))
	if err == nil && strings.TrimSpace(string(bundle)) == "" {
		delete(clientConfig, "caBundle")
	}
}

// open moves a map's own Hidden mark onto its values, except for the keys that stay readable.
func open(value any, readable ...string) any {
	value, hidden := Peel(value)
	fields := Fields(value)
	for key, field := range fields {
		fields[key] = HideIf(hidden && !slices.Contains(readable, key), field)
	}
	return value
}
