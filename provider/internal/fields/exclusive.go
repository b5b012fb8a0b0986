package fields

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Some fields of built-in kinds exclude one another, as a variable's value and its valueFrom do. Server-side apply does
// not know that. It merges ours with one that someone else has set, and the server then refuses the object as invalid.

var (
	probeHandlers     = []string{"exec", "httpGet", "tcpSocket", "grpc"}
	lifecycleHandlers = []string{"exec", "httpGet", "tcpSocket", "sleep"}
)

// alternatives has the fields of which a map may have only one, by the name of the map or of its list.
var alternatives = map[string][]string{
	"env":            {"value", "valueFrom"},
	"valueFrom":      {"fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"},
	"livenessProbe":  probeHandlers,
	"readinessProbe": probeHandlers,
	"startupProbe":   probeHandlers,
	"postStart":      lifecycleHandlers,
	"preStop":        lifecycleHandlers,
	"volumeMounts":   {"subPath", "subPathExpr"},
	"defaultBackend": {"service", "resource"},
	"spec":           {"minAvailable", "maxUnavailable"},
}

// excludes reports whether a live field cannot stand beside a declared one, in the map or the list with a name.
func excludes(holder, declared, rival string, rivalValue any) bool {
	switch holder {
	case "volumes":
		return declared != "name" && rival != "name"
	case "strategy", "updateStrategy":
		return declared == "rollingUpdate" && rival == "type" && rivalValue != "RollingUpdate"
	}
	return slices.Contains(alternatives[holder], declared) && slices.Contains(alternatives[holder], rival)
}

// Exclusion is a field that is not ours, and that must go if a declared one is to be applied.
type Exclusion struct {
	// Declared is a path into the manifest, and Rival the name of the field beside it.
	Declared value.Path
	Rival    string
	place    fieldpath.Path
}

// FindExclusions compares a manifest with its live object.
func FindExclusions(desired, live *unstructured.Unstructured) []Exclusion {
	return exclusionsOf(desired, live, ownershipOf(managersOf(live)))
}

func exclusionsOf(desired, live *unstructured.Unstructured, owners ownership) []Exclusion {
	if isCustom(desired) || manifest.Identify(desired).Is(manifest.CRD) {
		return nil
	}
	var finder exclusionFinder
	finder.in("spec", value.Path{"spec"}, fieldpath.MakePathOrDie("spec"),
		desired.Object["spec"], live.Object["spec"], owners.field("spec"))
	return finder.found
}

type exclusionFinder struct{ found []Exclusion }

func (f *exclusionFinder) in(
	holder string, path value.Path, place fieldpath.Path, desired, live any, owners ownership,
) {
	if owners.isAtomic() {
		return
	}
	for i, item := range value.Items(desired) {
		if element, index := owners.counterpart(item, value.Items(live)); index >= 0 {
			inner := append(place.Copy(), element)
			f.in(holder, path.With(i), inner, item, value.At(live, index), owners.child(element))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(value.Fields(live))) {
		inner := append(place.Copy(), fieldpath.FieldNameElement(key))
		if declared := value.At(desired, key); declared != nil {
			f.in(key, path.With(key), inner, declared, value.At(live, key), owners.field(key))
			continue
		}
		for _, declared := range slices.Sorted(maps.Keys(value.Fields(desired))) {
			if excludes(holder, declared, key, value.At(live, key)) && owners.field(key).ours.isEmpty() {
				f.found = append(f.found, Exclusion{Declared: path.With(declared), Rival: key, place: inner})
			}
		}
	}
}

// withExclusions makes each excluded field one that someone has overwritten, and not one that is only missing.
func withExclusions(found []Drift, exclusions []Exclusion) []Drift {
	for _, exclusion := range exclusions {
		isInside := func(field Drift) bool { return field.Path.HasPrefix(exclusion.Declared) }
		found = append(slices.DeleteFunc(found, isInside), Drift{Path: exclusion.Declared, Overwritten: true})
	}
	return found
}
