package fields

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// systemManagers are Kubernetes' own, which fill in what no manifest says.
var systemManagers = []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet"}

// authoredFields returns those that people and their tools have set, in an API version.
func authoredFields(managers []manager, apiVersion string) *fieldpath.Set {
	authored := unclaimedFields(managers, apiVersion)
	for _, m := range managers {
		if m.managesObjectIn(apiVersion) && !slices.Contains(systemManagers, m.entry.Manager) && !m.isPatch() {
			authored = authored.Union(m.owned)
		}
	}
	return authored
}

// Authored returns a manifest for a live object: all that someone has set in it. Where its managedFields do not tell,
// that is all but its status.
func Authored(live *unstructured.Unstructured) map[string]any {
	whole := WithoutBookkeeping(live)
	// A controller adds and removes its own.
	delete(value.Fields(whole, "metadata"), "finalizers")
	authored := authoredFields(managersOf(live), live.GetAPIVersion())
	if authored.Empty() {
		return whole
	}
	object := &unstructured.Unstructured{Object: value.Fields(ownedPart(whole, ownership{
		ours: holding{below: authored}, theirs: holding{below: &fieldpath.Set{}},
	}))}
	object.SetGroupVersionKind(live.GroupVersionKind())
	object.SetNamespace(live.GetNamespace())
	object.SetName(live.GetName())
	if manifest.Identify(live).Is(manifest.Secret) && whole["data"] != nil {
		// An apply of stringData owns that, and not the data that it becomes.
		object.Object["data"] = whole["data"]
	}
	return object.Object
}

func ownedPart(node any, owners ownership) any {
	if owners.isAtomic() || isScalar(node) {
		return node
	}
	if items := value.Items(node); items != nil {
		owned := []any{}
		for _, item := range items {
			if element, index := owners.counterpart(item, items); index >= 0 {
				owned = append(owned, withKeyFields(ownedPart(item, owners.child(element)), element))
			}
		}
		return owned
	}
	owned := map[string]any{}
	for key, field := range value.Fields(node) {
		if !owners.field(key).ours.isEmpty() {
			owned[key] = ownedPart(field, owners.field(key))
		}
	}
	return owned
}

// withKeyFields gives an item the fields that name it, which one who has only edited it does not own.
func withKeyFields(item any, element fieldpath.PathElement) any {
	for _, key := range value.Or(element.Key, nil) {
		if value.At(item, key.Name) == nil {
			value.Fields(item)[key.Name] = key.Value.Unstructured()
		}
	}
	return item
}
