package provider

import (
	"fmt"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// sourceKeys are the inputs from which the objects are made.
var sourceKeys = []string{"files", "yaml", "objects", "kustomize", "charts", "bindings"}

func (in *orderedInputs) readSources(context readContext, namespace string) {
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

	in.set.AddLocations(context.ctx, value.ReadList(in.r, "files", source.ParseLocation), in.spec.allowEmpty)
	if isSet(in.r, "yaml") {
		in.set.AddYAML("yaml", value.Read(in.r, "yaml", value.AnyText), value.HasHidden(in.r.Raw("yaml")))
	}
	for i, object := range in.r.Items("objects") {
		in.set.Add(manifest.Origin{Source: fmt.Sprintf("objects[%d]", i)}, object)
	}
	if folder := value.Read(in.r, "kustomize", value.Checking(source.CheckPath)); folder != "" {
		in.set.AddKustomization(context.ctx, folder, value.HasHidden(in.r.Raw("kustomize")))
	}
	in.readCharts(context, namespace)
	mayHoldMore := append([]any{in.r.Raw("yaml"), in.r.Raw("objects"), in.r.Raw("charts")}, in.r.Items("charts")...)
	if in.hasUnknown("files", "kustomize") || slices.ContainsFunc(mayHoldMore, value.IsUnknown) {
		in.set.Unidentified = append(in.set.Unidentified, value.Unknown{})
	}
}

func (in *orderedInputs) selectObjects() {
	in.filters = value.Or(in.r.Bool("selectorAsFilter"), false)
	switch {
	case in.hasUnknown("selector", "selectorAsFilter"):
	case in.filters && len(in.set.Selector) == 0:
		in.r.Problemf("selectorAsFilter", "needs a selector")
	default:
		in.set.Select(in.filters)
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
	in.spec.Objects = in.set.Objects
}
