package manifest

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Parse checks one marked tree, which it takes over, and returns it as an object. The object is not identified
// while part of its identity is unknown. Unless it is identified and has no problems, it has no Content.
func Parse(origin Origin, marked map[string]any) (object Object, identified bool, problems []Problem) {
	marked["metadata"] = value.HideFields(marked["metadata"], "name", "generateName", "namespace")
	clean(marked)
	fillEmptyValues(marked)
	hideSecretValues(marked)

	check := validator{marked: marked}
	object = Object{Origin: origin, Marked: marked}
	object.ID, object.Version = check.identity()
	subject := ""
	if len(check.faults) == 0 && !check.unidentified && !object.HasHiddenIdentity() {
		subject = object.ID.String() + ": "
	}
	check.body(object.ID)
	for _, fault := range check.faults {
		problems = append(problems, Problem{Origin: origin, Message: subject + fault})
	}
	if !check.unidentified && len(problems) == 0 {
		object.Content = object.content()
	}
	return object, !check.unidentified, problems
}

// IsList reports whether a tree is a List of objects. It does not go by `items` alone: a custom resource may have a
// field of that name.
func IsList(marked map[string]any) bool {
	_, hasItems := marked["items"]
	return hasItems && strings.HasSuffix(value.Text(value.Plain(marked["kind"])), "List")
}

// ItemOf returns an item of a List as an object. The items of a typed list, such as a ConfigMapList, may leave their
// apiVersion and kind to it.
func ItemOf(list map[string]any, item any) any {
	bare, hidden := value.Peel(item)
	fields := value.Fields(bare)
	listKind, kindIsHidden := value.Peel(list["kind"])
	kind := strings.TrimSuffix(value.Text(listKind), "List")
	if fields == nil || kind == "" || fields["kind"] != nil || fields["apiVersion"] != nil {
		return item
	}
	fields = maps.Clone(fields)
	fields["apiVersion"] = list["apiVersion"]
	fields["kind"] = value.HideIf(kindIsHidden, kind)
	return value.HideIf(hidden, fields)
}

var (
	serverMetadata = []string{
		"creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "generation",
		"managedFields", "resourceVersion", "selfLink", "uid",
	}
	serverAnnotations = []string{
		"deployment.kubernetes.io/revision", "kubectl.kubernetes.io/last-applied-configuration",
	}
	marks = []string{
		OwnerAnnotation, StackAnnotation, StackIDAnnotation, KeyAnnotation, DigestAnnotation, PublicNameAnnotation,
	}
)

// IsMark reports whether an annotation is one that kubewait writes, and no manifest has.
func IsMark(annotation string) bool { return slices.Contains(marks, annotation) }

// clean drops what a pasted `kubectl get -o yaml` carries.
func clean(marked map[string]any) {
	if !declaresStatus(marked) {
		delete(marked, "status")
	}
	metadata := value.Fields(marked, "metadata")
	for _, field := range serverMetadata {
		delete(metadata, field)
	}
	annotations, _ := value.Peel(metadata["annotations"])
	for _, name := range slices.Concat(serverAnnotations, marks) {
		delete(value.Fields(annotations), name)
	}
}

// fillEmptyValues reads a key with no value as the empty string, where Kubernetes has a map of strings.
func fillEmptyValues(marked map[string]any) {
	stringMaps := []any{value.At(marked, "metadata", "labels"), value.At(marked, "metadata", "annotations")}
	isCore := value.Plain(marked["apiVersion"]) == "v1"
	if kind := value.Plain(marked["kind"]); isCore && (kind == Secret.Kind || kind == ConfigMap.Kind) {
		stringMaps = append(stringMaps, marked["data"], marked["stringData"], marked["binaryData"])
	}
	for _, stringMap := range stringMaps {
		stringMap, _ = value.Peel(stringMap)
		entries := value.Fields(stringMap)
		for key, entry := range entries {
			if bare, hidden := value.Peel(entry); bare == nil {
				entries[key] = value.HideIf(hidden, "")
			}
		}
	}
}

// declaresStatus reports whether a status may be plain data, as it is in a custom kind with no status subresource.
// One that came from a server, with its uid or resourceVersion, is a controller's.
func declaresStatus(marked map[string]any) bool {
	version, _ := ParseAPIVersion(value.Text(value.Plain(marked["apiVersion"])))
	isPasted := value.At(marked, "metadata", "uid") != nil || value.At(marked, "metadata", "resourceVersion") != nil
	isSet := len(value.Fields(value.Plain(marked["status"]))) > 0 || value.IsUnknown(marked["status"])
	return isSet && !isPasted && !IsBuiltIn(version.Group)
}

// content returns the object in the form that server-side apply handles rightly.
func (o Object) content() *unstructured.Unstructured {
	tree := value.Fields(value.Plain(o.Marked))
	switch {
	case o.ID.Is(Secret):
		foldStringData(tree)
	case o.ID.Is(CRD):
		dropPlaceholderCA(value.Fields(tree, "spec", "conversion", "webhook", "clientConfig"))
	case o.ID.Is(APIService):
		dropPlaceholderCA(value.Fields(tree, "spec"))
	case IsBuiltIn(o.ID.Group):
		for _, webhook := range value.Items(tree, "webhooks") {
			dropPlaceholderCA(value.Fields(webhook, "clientConfig"))
		}
		// The controller manager fills in the rules of an aggregated role.
		if tree["aggregationRule"] != nil && len(value.Items(tree, "rules")) == 0 {
			delete(tree, "rules")
		}
	}
	return &unstructured.Unstructured{Object: tree}
}

// foldStringData moves a Secret's stringData into its data, because the server never removes a key that came from
// stringData.
func foldStringData(secret map[string]any) {
	data := map[string]any{}
	maps.Copy(data, value.Fields(secret, "data"))
	for key, text := range value.Texts(secret, "stringData") {
		data[key] = base64.StdEncoding.EncodeToString([]byte(text))
	}
	delete(secret, "stringData")
	if len(data) > 0 {
		secret["data"] = data
	}
}

// dropPlaceholderCA leaves a blank caBundle to the injector that it was written for.
func dropPlaceholderCA(clientConfig map[string]any) {
	bundle, err := base64.StdEncoding.DecodeString(value.Text(clientConfig, "caBundle"))
	if err == nil && strings.TrimSpace(string(bundle)) == "" {
		delete(clientConfig, "caBundle")
	}
}
