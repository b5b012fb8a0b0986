package resources

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// readChecked takes the objects from inputs that have been checked, and reads no source.
func (in *orderedInputs) readChecked(context ReadContext) {
	for _, key := range append([]string{stored.KnownKey, stored.PackedKey}, stored.SourceKeys...) {
		in.r.Raw(key)
	}
	// Check is given `manifests` only when ignoreChanges keeps the old one, which is not whole without these.
	for key, kept := range (tree{
		stored.PackedKey: stored.PackedIn(context.Old), stored.ReleasesKey: context.Old[stored.ReleasesKey],
	}) {
		if kept != nil {
			in.spec.Checked[key] = kept
		}
	}
	manifests, hidden := value.Peel(stored.UnpackAll(in.spec.Checked, stored.ManifestsOf(in.spec.Checked)))
	in.spec.HidesNames = hidden
	for _, key := range slices.Sorted(maps.Keys(value.Fields(manifests))) {
		in.set.Add(manifest.Origin{Source: key}, value.At(manifests, key))
	}
	for i, object := range in.set.Objects {
		if origin, ok := context.Origin(object.ID); ok {
			in.set.Objects[i].Origin = origin
		}
	}
	in.markReleases(context)
	in.set.Unrendered = stored.TextsAt(in.spec.Checked, stored.UnrenderedKey)
	in.set.Unidentified = append(in.set.Unidentified, in.r.Items(stored.UnknownKey)...)
}

// collectSecrets notes what must stay out of messages.
func (in *orderedInputs) collectSecrets() {
	s := in.spec
	for _, key := range []string{
		"files", "kustomize", "namespace", "rules", "liveBindings", "selector", "protectedNamespaces", "deleteData",
	} {
		s.SecretSettings = append(s.SecretSettings, in.r.Raw(key))
	}
	for _, entry := range in.r.Items("charts") {
		entry = value.MarkLeaves(entry)
		s.SecretSettings = append(s.SecretSettings, value.Hidden{Value: value.At(entry, "password")})
		for _, key := range []string{"chart", "repo", "version", "username", "valueFiles"} {
			s.SecretSettings = append(s.SecretSettings, value.At(entry, key))
		}
		s.HidesNames = s.HidesNames || value.HasHidden(value.At(entry, "namespace"))
	}
	s.Secrets = append([]any{in.r.Raw("bindings"), in.r.Raw("triggers"), in.r.Raw("charts")}, s.SecretSettings...)
	for _, release := range s.releases {
		s.Secrets = append(s.Secrets, release.Embedded)
	}
	s.HidesNames = s.HidesNames || value.HasHidden(in.r.Raw("namespace"))
	for _, object := range s.Objects {
		s.Secrets = append(s.Secrets, object.Marked)
		s.HidesNames = s.HidesNames || object.HasHiddenIdentity()
	}
}

// writeChecked turns the inputs into the form that Pulumi stores.
func (in *orderedInputs) writeChecked(context ReadContext, namespace string) {
	checked := in.spec.Checked
	stored.WrapSources(checked)
	if given := in.r.Raw("namespace"); given == nil || given == "" {
		checked["namespace"] = namespace
	}
	for key, names := range map[string][]string{stored.EmptyKey: in.set.Empty, stored.FilledKey: in.set.FilledValues} {
		if len(names) > 0 {
			checked[key] = value.HideIf(in.hasSecretPaths(), value.List(names))
		}
	}

	if len(in.set.Unrendered) > 0 {
		checked[stored.UnrenderedKey] = value.Hidden{Value: value.List(in.set.Unrendered)}
	}

	if len(in.set.UnknownCharts) > 0 {
		checked[stored.UnknownChartsKey] = value.List(in.set.UnknownCharts)
	}
	stored.PutObjects(checked, context.Old, in.spec.Objects, in.spec.releases, in.spec.HidesNames)
	if len(in.set.Unidentified) > 0 {
		checked[stored.UnknownKey] = in.set.Unidentified
	}
	if !in.keysAreKnown() {
		// A saved plan lets an unknown value become anything, but lets no map gain or lose a key.
		checked[stored.KnownKey] = checked[stored.ManifestsKey]
		checked[stored.ManifestsKey] = value.Unknown{}
	}
}

func (in *orderedInputs) hasSecretPaths() bool {
	paths := []any{in.r.Raw("files"), in.r.Raw("kustomize")}
	for _, entry := range value.Items(value.MarkLeaves(in.r.Raw("charts"))) {
		paths = append(paths, value.At(entry, "chart"), value.At(entry, "valueFiles"))
	}
	return value.HasHidden(paths)
}

// keysAreKnown is false when an unknown value could add an object, leave one out or move one.
func (in *orderedInputs) keysAreKnown() bool {
	mayChange := func(object manifest.Object) bool {
		if in.filters && value.HasUnknown(value.At(object.Marked, "metadata", "labels")) {
			return true
		}
		spec, _ := value.Peel(object.Marked["spec"])
		scopeOfKind := []any{value.At(spec, "group"), value.At(spec, "names"), value.At(spec, "scope")}
		return object.ID.Is(manifest.CRD) && (value.IsUnknown(spec) || value.HasUnknown(scopeOfKind))
	}
	return len(in.set.Unidentified) == 0 &&
		!in.hasUnknown("namespace", "selector", "selectorAsFilter") &&
		!slices.ContainsFunc(in.spec.Objects, mayChange)
}

// pathsTo returns the paths by which ignoreChanges can name an object.
func (in *orderedInputs) pathsTo(object manifest.Object) []resource.PropertyPath {
	withGroup := object.ID.GroupKind().String()
	paths := []resource.PropertyPath{
		{stored.ManifestsKey, object.ID.Kind + "/" + object.ID.Path()},
		{stored.ManifestsKey, withGroup + "/" + object.ID.Path()},
	}
	var index int
	if _, err := fmt.Sscanf(object.Origin.Source, "objects[%d]", &index); err == nil {
		paths = append(paths, resource.PropertyPath{"objects", index})
	}
	return paths
}

func (orderedManifest) StoredNamespace(checked tree) string { return value.Text(checked, "namespace") }
