package dialect

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// CRDAnnotations holds the marked annotations of each kind's CRD, which may speak for the objects of that kind.
type CRDAnnotations map[schema.GroupKind]map[string]any

// ReadCRDs collects the annotations of the CRDs among objects and of live ones, which yield to them. It returns the
// problems of the live ones; Resolve finds those of the others.
func ReadCRDs(
	objects []manifest.Object, live map[schema.GroupKind]map[string]string,
) (crds CRDAnnotations, problems []manifest.Problem) {
	crds = CRDAnnotations{}
	byName := func(a, b schema.GroupKind) int { return strings.Compare(a.String(), b.String()) }
	for _, kind := range slices.SortedFunc(maps.Keys(live), byName) {
		crds[kind] = map[string]any{}
		for name, text := range live[kind] {
			crds[kind][name] = text
		}
		r := value.NewReader(crds[kind])
		readKraneInstances(r)
		for _, problem := range r.Problems() {
			message := fmt.Sprintf("the cluster's CRD of %s: %v", kind, problem)
			problems = append(problems, manifest.Problem{Message: message})
		}
	}
	for _, object := range objects {
		if object.ID.Is(manifest.CRD) {
			crds[manifest.DefinedKind(object.Content)] = settingsIn(object)
		}
	}
	return crds, problems
}

// ReadsCRDs reports whether any tool but the ignored ones takes an object's settings from its CRD.
func ReadsCRDs(ignored []string) bool { return !slices.Contains(ignored, "krane") }

// SpeaksForInstances reports whether a CRD's annotations say anything of the objects of its kind.
func SpeaksForInstances(annotations map[string]string) bool {
	for name := range annotations {
		if strings.HasPrefix(name, kranePrefix) {
			return true
		}
	}
	return false
}
