package provider

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// In the checked inputs the sources give way to the objects that they hold, so that an edited file is
// a diff by object and field, and a Secret in a file is a secret in the state.
const (
	manifestsKey = "manifests"
	// unknownKey holds, in a preview, the objects that have no identity yet.
	unknownKey = "unknownObjects"
)

var sourceKeys = []string{"files", "yaml", "objects", "kustomize", "bindings"}

func (in *orderedInputs) readSources() {
	value.ReadMap(in.r, "bindings", value.AnyText)
	bindings, hidden := value.Peel(in.r.Raw("bindings"))
	in.set.Bindings = tree{}
	for name, binding := range value.Fields(bindings) {
		in.set.Bindings[name] = value.HideIf(hidden, binding)
	}
	if value.IsUnknown(bindings) {
		// Any ${name} may be bound, so no source can be read yet.
		in.set.Unidentified = append(in.set.Unidentified, bindings)
		for _, key := range sourceKeys {
			in.r.Raw(key)
		}
		return
	}

	in.set.AddFiles(value.ReadList(in.r, "files", value.Checking(checkPath)), in.allowEmpty)
	in.set.AddYAML("yaml", value.Read(in.r, "yaml", value.AnyText), value.HasHidden(in.r.Raw("yaml")))
	for i, object := range in.r.Items("objects") {
		in.set.Add(manifest.Origin{Source: fmt.Sprintf("objects[%d]", i)}, object)
	}
	if folder := value.Read(in.r, "kustomize", value.Checking(checkPath)); folder != "" {
		in.set.AddKustomization(folder, value.HasHidden(in.r.Raw("kustomize")))
	}
	if in.hasUnknown("files", "kustomize") ||
		value.IsUnknown(in.r.Raw("yaml")) || value.IsUnknown(in.r.Raw("objects")) {
		in.set.Unidentified = append(in.set.Unidentified, value.Unknown{})
	}
}

func checkPath(path string) error {
	if path == "" {
		return errors.New("is empty")
	}
	return nil
}

func (in *orderedInputs) readChecked(context readContext) {
	in.r.Raw("bindings")
	manifests, hidden := value.Peel(in.r.Raw(manifestsKey))
	in.spec.hideNames = hidden
	for _, key := range slices.Sorted(maps.Keys(value.Fields(manifests))) {
		in.set.Add(manifest.Origin{Source: key}, value.At(manifests, key))
	}
	for i, object := range in.set.Objects {
		if origin, ok := context.origin(object.ID); ok {
			in.set.Objects[i].Origin = origin
		}
	}
	in.set.Unidentified = append(in.set.Unidentified, in.r.Items(unknownKey)...)
}

func (in *orderedInputs) selectObjects() {
	asFilter := value.Or(in.r.Bool("selectorAsFilter"), false)
	switch {
	case in.hasUnknown("selector", "selectorAsFilter"):
	case asFilter && len(in.set.Selector) == 0:
		in.r.Problemf("selectorAsFilter", "needs a selector")
	default:
		in.set.Select(asFilter)
	}
}

func (in *orderedInputs) place(namespace string) {
	scopes := manifest.KnownScopes(in.set.Objects)
	if value.IsUnknown(in.r.Raw("namespace")) {
		in.set.Objects = slices.DeleteFunc(in.set.Objects, func(object manifest.Object) bool {
			homeless := scopes.Place(object.ID, namespace) != scopes.Place(object.ID, "")
			if homeless {
				in.set.Unidentified = append(in.set.Unidentified, object.Marked)
			}
			return homeless
		})
	}
	in.set.Place(scopes, namespace)
	in.spec.objects = in.set.Objects
}

func (in *orderedInputs) writeChecked(namespace string) {
	bindings := in.spec.checked["bindings"]
	for _, key := range sourceKeys {
		delete(in.spec.checked, key)
	}
	// Secret bindings stay, so that a message which echoes one by itself can be redacted.
	if secret := onlyHidden(bindings); secret != nil {
		in.spec.checked["bindings"] = secret
	}
	if !in.r.Has("namespace") {
		in.spec.checked["namespace"] = namespace
	}
	for _, key := range []string{"files", "kustomize", "namespace", "rules", "selector", "protectedNamespaces"} {
		in.spec.secretSettings = append(in.spec.secretSettings, in.r.Raw(key))
	}
	in.spec.secrets = append([]any{in.spec.checked["bindings"], in.spec.checked["triggers"]}, in.spec.secretSettings...)
	in.spec.hideNames = in.spec.hideNames || value.HasHidden(in.spec.checked["namespace"])

	manifests, keys := tree{}, manifest.Keys(manifest.IDs(in.spec.objects))
	for _, object := range in.spec.objects {
		manifests[keys[object.ID]] = object.Marked
		in.spec.secrets = append(in.spec.secrets, object.Marked)
		in.spec.hideNames = in.spec.hideNames || object.HasHiddenIdentity()
	}
	// The keys spell out each name.
	in.spec.checked[manifestsKey] = value.HideIf(in.spec.hideNames, manifests)
	if len(in.set.Unidentified) > 0 {
		in.spec.checked[unknownKey] = in.set.Unidentified
	}
}

func onlyHidden(bindings any) any {
	if !value.HasHidden(bindings) {
		return nil
	}
	fields, isMap := bindings.(tree)
	if !isMap {
		return bindings
	}
	fields = maps.Clone(fields)
	maps.DeleteFunc(fields, func(_ string, binding any) bool { return !value.HasHidden(binding) })
	return fields
}
