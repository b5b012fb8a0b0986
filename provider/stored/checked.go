// Package stored has the forms in which Pulumi's state holds a resource: its checked inputs, and its outputs with
// what the engine remembers. upgrade.go has all that reads an older release's state.
// docs/contributing/stored-formats.md describes the forms.
package stored

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// tree is a property map as marked JSON.
type tree = map[string]any

// The keys that Check adds to the inputs. Pulumi displays none that starts with two underscores, and holds a run to a
// saved plan in none that starts with one.
const (
	// ManifestsKey holds the objects, so that an edited file is a diff by object and field.
	ManifestsKey = "manifests"
	// KnownKey holds them in a preview that cannot tell yet which objects there are. ManifestsKey is then unknown.
	KnownKey = "_knownManifests"
	// UnknownKey holds, in such a preview, the objects that have no identity yet.
	UnknownKey = "_unknownObjects"
	// EmptyKey names the sources that hold no object.
	EmptyKey = "__blank"
	// UnrenderedKey has the errors of the charts that a preview does without, and that fail an update.
	UnrenderedKey = "__unrendered"
	// UnknownChartsKey has, in a preview, what is known of the charts that wait for an unknown input.
	UnknownChartsKey = "__unknownCharts"
	// FilledKey names the values files that hold values.
	FilledKey = "__filledValues"
)

// DefaultNamespaceKey holds, in the checked inputs, the default namespace that a resource was created with. That of
// the kubeconfig's context is the user's habit of the moment, and a change to it must move no object.
const DefaultNamespaceKey = "__defaultNamespace"

// SourceKeys are the inputs from which the objects are made.
var SourceKeys = []string{"files", "yaml", "objects", "kustomize", "charts", "bindings"}

// ManifestsOf returns the objects of checked inputs by key, as far as they are known.
func ManifestsOf(checked tree) any { return Unsharded(storedManifests(checked)) }

func storedManifests(checked tree) any {
	if known := checked[KnownKey]; known != nil {
		return known
	}
	return checked[ManifestsKey]
}

// TextsAt returns a list of strings in checked inputs, without its marks.
func TextsAt(checked tree, key string) (texts []string) {
	for _, text := range value.Items(value.Plain(checked[key])) {
		texts = append(texts, value.Text(text))
	}
	return texts
}

// PutObjects adds a set's objects and releases to checked inputs. Old is nil outside Check.
func PutObjects(checked, old tree, objects []manifest.Object, releases Releases, hidesNames bool) {
	manifests, large, keys := tree{}, tree{}, manifest.Keys(manifest.IDs(objects))
	packer := newPacker(old)
	for _, object := range objects {
		entry, packed := object.Marked, ""
		// Only what Check returns is stored, so no other call spends time on packing.
		if old != nil {
			entry, packed = packer.pack(keys[object.ID], object.Marked)
		}
		manifests[keys[object.ID]] = entry
		if packed != "" {
			large[keys[object.ID]] = packed
		}
	}
	if len(large) > 0 {
		checked[PackedKey] = value.Hidden{Value: large}
	}
	// The keys spell out each name.
	checked[ManifestsKey] = value.HideIf(hidesNames, sharded(manifests, old))
	if len(releases) > 0 {
		checked[ReleasesKey] = value.HideIf(hidesNames, releases.stored(objects, keys))
	}
}

// ObjectsOf returns those of checked inputs, without their marks and with no check. One that is packed has only
// its metadata.
func ObjectsOf(checked tree) (objects []manifest.Object) {
	origins := ReadReleases(checked).Origins()
	for key, plain := range value.Fields(value.Plain(ManifestsOf(checked))) {
		content := &unstructured.Unstructured{Object: value.Fields(plain)}
		objects = append(objects, manifest.Object{
			ID: manifest.Identify(content), Version: content.GroupVersionKind().Version, Content: content,
			Origin: origins[key],
		})
	}
	slices.SortFunc(objects, func(a, b manifest.Object) int { return a.ID.Compare(b.ID) })
	return objects
}

// EmptySources names the sources of checked inputs that hold no object.
func EmptySources(checked tree) (names []string, areSecret bool) {
	return TextsAt(checked, EmptyKey), value.HasHidden(checked[EmptyKey])
}

// HasSecrets reports whether the program has marked any of some checked inputs, or whether they hold a Secret.
func HasSecrets(checked tree) bool {
	inputs := UnwrapSources(checked)
	delete(inputs, PackedKey)
	return value.HasHidden(inputs)
}
