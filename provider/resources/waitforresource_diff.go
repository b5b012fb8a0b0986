package resources

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func (waitForResource) Compare(before, after tree, records inventory.Records) Changes {
	found := Changes{}
	found.compareInputs(before, after, "manifest")
	_, record := recordedIdentity(value.Plain(before["manifest"]), records)
	found.compareObject(value.Path{"manifest"}, before["manifest"], after["manifest"], record)
	if isAnotherObject(before, after, records) {
		found.replaceOn(identityPaths...)
	}
	return found
}

// identityPaths are where a diff shows that a manifest has another identity, or is gone.
var identityPaths = []string{
	"manifest", "manifest.apiVersion", "manifest.kind",
	"manifest.metadata", "manifest.metadata.name", "manifest.metadata.namespace",
}

// isAnotherObject reports whether the old manifest's object is certainly not what the new inputs are about.
// It is then deleted, which Pulumi must know for protect and retainOnDelete to hold.
func isAnotherObject(before, after tree, records inventory.Records) bool {
	old := &unstructured.Unstructured{Object: value.Fields(value.Plain(before["manifest"]))}
	subject, known := subjectOf(after)
	if old.Object == nil || !known {
		return false
	}
	id := manifest.Identify(old)
	if subject.Name == "" && subject.Selects(old.GetLabels()) {
		subject.Name, subject.Namespace = id.Name, cmp.Or(subject.Namespace, id.Namespace)
	}
	if record, recorded := records.Of(id); recorded && record.Namespace == "" {
		// The kind is cluster-scoped, so each namespace was only a guess.
		subject.Namespace = id.Namespace
	}
	return subject.ID != id
}

// subjectOf returns what the checked inputs apply or observe. known is false while a part of that is unknown.
func subjectOf(checked tree) (subject manifest.Target, known bool) {
	object, _ := value.Peel(checked["manifest"])
	metadata, _ := value.Peel(value.At(object, "metadata"))
	if object == nil {
		// A target has the fields of an object and of its metadata side by side.
		object, _ = value.Peel(checked["target"])
		metadata = object
	}
	identity := tree{
		"apiVersion": value.At(object, "apiVersion"), "kind": value.At(object, "kind"),
		"metadata": tree{"name": value.At(metadata, "name"), "namespace": value.At(metadata, "namespace")},
	}
	selector := tree{"selector": value.At(metadata, "selector"), "labelSelector": value.At(metadata, "labelSelector")}
	if value.IsUnknown(object) || value.IsUnknown(metadata) || value.HasUnknown([]any{identity, selector}) {
		return subject, false
	}
	id := manifest.Identify(&unstructured.Unstructured{Object: value.Fields(value.Plain(identity))})
	subject.ID = manifest.KnownScopes(nil).Place(id, "")
	subject.Selector = readSelector(value.NewReader(selector))
	return subject, true
}
