package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// readCRDs collects the annotations of each kind's CRD.
func (b *builder) readCRDs() {
	b.crdAnnotations = map[schema.GroupKind]map[string]any{}
	for _, kind := range slices.SortedFunc(maps.Keys(b.options.LiveCRDs), func(a, b schema.GroupKind) int { return strings.Compare(a.String(), b.String()) }) {
		b.crdAnnotations[kind] = map[string]any{}
		for name, node := range b.options.LiveCRDs[kind] {
			b.crdAnnotations[kind][name] = node
		}
		r := value.NewReader(b.crdAnnotations[kind])
		readKraneInstances(r)
		for _, problem := range r.Problems() {
			b.problems = append(b.problems, manifest.Problem{Message: fmt.Sprintf("the cluster's CRD of %s: %v", kind, problem)})
		}
	}
	for _, object := range b.objects {
		if object.ID.Is(manifest.CRD) {
			b.crdAnnotations[manifest.DefinedKind(object.Content)] = settingsIn(object)
		}
	}
}

// KindsDefinedElsewhere has an object of each custom kind whose live CRD could change the plan.
func (p *Plan) KindsDefinedElsewhere() (examples []Wait) {
	seen := map[schema.GroupKind]bool{}
	for _, object := range p.objects {
		if object.ID.Is(manifest.CRD) {
			seen[manifest.DefinedKind(object.Content)] = true
		}
	}
	for _, item := range p.All() {
		if kind := item.ID.GroupKind(); item.isCustom() && !seen[kind] && !slices.Contains(p.options.IgnoreDialects, "krane") {
			seen[kind], examples = true, append(examples, item.Wait)
		}
	}
	return examples
}

// SpeaksForInstances reports whether a CRD's annotations say anything of the objects of its kind.
func SpeaksForInstances(annotations map[string]string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(annotations)), func(name string) bool { return strings.HasPrefix(name, kranePrefix) })
}
