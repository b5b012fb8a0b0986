package fields

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// kapp adds these labels to what a manifest says: the first to each selector, and both to each template.
var kappLabels = []string{"kapp.k14s.io/app", "kapp.k14s.io/association"}

// KeepKappLabels gives a workload the labels that kapp has added to its live selector and templates. A selector and a
// claim template cannot change, and to take them from the Pod template would restart the Pods.
func KeepKappLabels(desired, live *unstructured.Unstructured) {
	if isCustom(desired) || value.At(desired.Object, "spec", "template") == nil {
		return
	}
	holders := []value.Path{{"spec", "template", "metadata", "labels"}}
	if value.At(desired.Object, "spec", "selector") != nil {
		holders = append(holders, value.Path{"spec", "selector", "matchLabels"})
	}
	for i := range value.Items(desired.Object, "spec", "volumeClaimTemplates") {
		holders = append(holders, value.Path{"spec", "volumeClaimTemplates", i, "metadata", "labels"})
	}
	for _, holder := range holders {
		for _, label := range kappLabels {
			path := holder.With(label)
			if text := value.Text(live.Object, path...); text != "" && value.At(desired.Object, path...) == nil {
				setAt(desired.Object, path, text)
			}
		}
	}
}
