package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const fluxPrefix = "kustomize.toolkit.fluxcd.io/"

// translateFlux reads the markers of Flux's kustomize-controller, and the spec.dependsOn of Flux's own kinds.
func translateFlux(in *input, t translation) translation {
	if readFluxMarker(in, "prune", "enabled", "disabled") == "disabled" {
		t.traits.keep()
	}
	if readFluxMarker(in, "force", "enabled", "disabled") == "enabled" {
		t.settings.Recreate = new(true)
	}
	// People also set "ssa: Ignore" and "reconcile: disabled" so that Flux leaves an object to another tool, which may
	// be this one.
	switch readFluxMarker(in, "ssa", "override", "merge", "ifnotpresent", "ignore") {
	case "ifnotpresent":
		t.settings.IgnoreFields = in.bodyFields(fluxPrefix + "ssa")
	case "ignore":
		in.unsupported(fluxPrefix+"ssa: Ignore", "the object is applied")
	}
	if readFluxMarker(in, "reconcile", "enabled", "disabled") == "disabled" {
		in.unsupported(fluxPrefix+"reconcile: disabled", "the object is applied")
	}
	group := in.object.ID.Group
	if strings.HasSuffix(group, ".toolkit.fluxcd.io") || group == "fluxcd.controlplane.io" {
		t.settings.DependsOn = append(t.settings.DependsOn, fluxDependencies(in.object)...)
	}
	return t
}

// readFluxMarker returns a marker in lower case. It may be an annotation or a label.
func readFluxMarker(in *input, marker string, allowed ...string) string {
	name := fluxPrefix + marker
	label := value.Text(in.object.Content.Object, "metadata", "labels", name)
	setting := strings.ToLower(cmp.Or(in.text(name), label))
	if setting != "" && !slices.Contains(allowed, setting) {
		in.annotations.Problemf(name, "must be one of %v", allowed)
	}
	return setting
}

// fluxDependencies reads spec.dependsOn. An entry that is outside the set is left to Flux, which waits for it.
func fluxDependencies(object manifest.Object) (dependencies []Dependency) {
	for _, entry := range value.Items(object.Content.Object, "spec", "dependsOn") {
		target := Match{
			Kind:      value.Text(entry, "kind"),
			Namespace: value.Text(entry, "namespace"),
			Name:      value.Text(entry, "name"),
		}
		if version, err := manifest.ParseAPIVersion(value.Text(entry, "apiVersion")); err == nil {
			target.Group = &version.Group
		}
		if target.Kind == "" {
			target.Kind = object.ID.Kind
			target.Group = &object.ID.Group
		}
		dependencies = append(dependencies, Dependency{Match: target, Reason: "spec.dependsOn", MayBeOutside: true})
	}
	return dependencies
}
