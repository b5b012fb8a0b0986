package resources

import (
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// load reads the sources of inputs that have yet to be checked.
func (in *orderedInputs) load(context ReadContext, edits []source.Edit, namespace string) {
	sources := in.readSources(context, namespace)
	sources.Selector, sources.Edits, sources.Namespace = in.set.Selector, edits, namespace
	var results map[string]chart.Result
	in.set, results = engine.Load(context.Ctx, sources)
	before := stored.ReadReleases(context.Old)
	for name, result := range results {
		in.spec.releases[name] = before[name].After(result)
	}
}

func (in *orderedInputs) readSources(context ReadContext, namespace string) engine.Sources {
	value.ReadMap(in.r, "bindings", value.AnyText)
	bindings, hidden := value.Peel(in.r.Raw("bindings"))
	sources := engine.Sources{Bindings: tree{}, AllowEmpty: in.spec.AllowEmpty}
	for name, binding := range value.Fields(bindings) {
		sources.Bindings[name] = value.HideIf(hidden, binding)
	}
	if value.IsUnknown(bindings) {
		// Any ${name} may be bound, so no source can be read yet.
		for _, key := range stored.SourceKeys {
			in.r.Raw(key)
		}
		return engine.Sources{HasUnknown: true}
	}

	sources.Locations = value.ReadList(in.r, "files", source.ParseLocation)
	if isSet(in.r, "yaml") {
		text := value.Read(in.r, "yaml", value.AnyText)
		sources.Texts = []engine.Text{{Name: "yaml", Content: text, IsSecret: value.HasHidden(in.r.Raw("yaml"))}}
	}
	sources.Objects = in.r.Items("objects")
	sources.Kustomization = value.Read(in.r, "kustomize", value.Checking(source.CheckPath))
	sources.KustomizationIsSecret = value.HasHidden(in.r.Raw("kustomize"))
	sources.Charts, sources.Renderer = in.readCharts(context, namespace)
	mayHoldMore := append([]any{in.r.Raw("yaml"), in.r.Raw("objects"), in.r.Raw("charts")}, in.r.Items("charts")...)
	sources.HasUnknown = in.hasUnknown("files", "kustomize") || slices.ContainsFunc(mayHoldMore, value.IsUnknown)
	return sources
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
