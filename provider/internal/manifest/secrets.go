package manifest

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// The fields of a Secret, and of its metadata, that hold none of its values.
var (
	publicFields   = []string{"apiVersion", "kind", "metadata", "type", "immutable", SealedField}
	publicMetadata = []string{
		"name", "generateName", "namespace", "labels", "annotations", "finalizers", "ownerReferences",
	}
)

// maxTypos is how many edits a misspelt word may be from the right one. Two swapped letters are two edits.
const maxTypos = 2

func resembles(text, word string) bool {
	return len(text) <= len(word)+maxTypos &&
		levenshtein.Distance(strings.ToLower(text), strings.ToLower(word), nil) <= maxTypos
}

// isMeantAsSecret reports whether a manifest is a Secret, or is one but for a slip in its kind or apiVersion.
// The group of a custom resource has a dot, so none is taken for one.
func isMeantAsSecret(marked map[string]any) bool {
	if strings.Contains(value.Text(value.Plain(marked["apiVersion"])), ".") {
		return false
	}
	return resembles(value.Text(value.Plain(marked["kind"])), Secret.Kind) || marked["stringData"] != nil
}

// MayHoldSecret reports whether a tree that has yet to be bound and parsed may be a Secret, or a List with one.
func MayHoldSecret(tree any) bool {
	tree, _ = value.Peel(tree)
	marked := value.Fields(tree)
	kind := value.Text(value.Plain(marked["kind"]))
	if IsList(marked) {
		items, _ := value.Peel(marked["items"])
		return slices.ContainsFunc(value.Items(items), func(item any) bool {
			return MayHoldSecret(ItemOf(marked, item))
		})
	}
	return resembles(kind, Secret.Kind) || strings.Contains(kind, "${") || marked["stringData"] != nil
}

// hideSecretValues marks the values of a Secret. A field that a Secret does not have is as secret as they are:
// it is a misspelt stringData, or a part of one that is indented wrongly.
func hideSecretValues(marked map[string]any) {
	switch {
	case isMeantAsSecret(marked):
		hideAllBut(marked, publicFields)
		hideAllBut(value.Fields(marked, "metadata"), publicMetadata)
	case value.Plain(marked["kind"]) == Secret.Kind:
		hideEntries(marked, "data")
		hideEntries(marked, "stringData")
	}
}

// MarkLive returns a copy of a live object for a program. It has no managedFields, and a Secret's values are marked.
func MarkLive(live *unstructured.Unstructured) map[string]any {
	marked := value.Fields(value.Copy(live.Object))
	delete(value.Fields(marked, "metadata"), "managedFields")
	if !Identify(live).Is(Secret) {
		return marked
	}
	hideEntries(marked, "data")
	annotations := value.Fields(marked, "metadata", "annotations")
	for name, text := range value.Texts(annotations) {
		// kubectl, kapp and others keep a copy of the manifest there, under names of their own.
		annotations[name] = value.HideIf(mayBeManifest.MatchString(text), text)
	}
	return marked
}

var mayBeManifest = regexp.MustCompile(`(?s)[dD]ata"?:|^H4sI`)

func hideAllBut(fields map[string]any, public []string) {
	for key := range fields {
		if !slices.Contains(public, key) {
			hideEntries(fields, key)
		}
	}
}

// hideEntries marks each value of the map at key, so that a diff still names its keys. It marks anything else whole.
func hideEntries(fields map[string]any, key string) {
	switch field := fields[key].(type) {
	case nil, value.Unknown:
	case map[string]any:
		for name, entry := range field {
			field[name] = value.HideIf(true, entry)
		}
	default:
		fields[key] = value.HideIf(true, field)
	}
}
