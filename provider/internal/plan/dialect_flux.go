package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const fluxPrefix = "kustomize.toolkit.fluxcd.io/"

func translateFlux(t *translation) {
	if fluxMarker(t, "prune", "enabled", "disabled") == "disabled" {
		t.keep()
	}
	if fluxMarker(t, "force", "enabled", "disabled") == "enabled" {
		t.Recreate = new(true)
	}
	strategy := fluxMarker(t, "ssa", "override", "merge", "ifnotpresent", "ignore")
	if strategy == "ifnotpresent" {
		t.neverUpdate()
	}
	// People also set these so that Flux leaves an object to another tool, which may be this one.
	if strategy == "ignore" {
		t.decline(fluxPrefix+"ssa: Ignore", "the object is applied")
	}
	if fluxMarker(t, "reconcile", "enabled", "disabled") == "disabled" {
		t.decline(fluxPrefix+"reconcile: disabled", "the object is applied")
	}
	if group := t.object.ID.Group; strings.HasSuffix(group, ".toolkit.fluxcd.io") || group == "fluxcd.controlplane.io" {
		readFluxDependencies(t)
	}
}

// fluxMarker may be an annotation or a label, in any case.
func fluxMarker(t *translation, marker string, values ...string) string {
	name := fluxPrefix + marker
	setting := strings.ToLower(cmp.Or(value.Read(t.Reader, name, value.AnyText), value.Text(t.object.Content.Object, "metadata", "labels", name)))
	if setting != "" && !slices.Contains(values, setting) {
		t.Problemf(name, "must be one of %v", values)
	}
	return setting
}

// readFluxDependencies leaves one that is outside the set to Flux, which waits for it.
func readFluxDependencies(t *translation) {
	for _, entry := range value.Items(t.object.Content.Object, "spec", "dependsOn") {
		target := Match{Kind: value.Text(entry, "kind"), Namespace: value.Text(entry, "namespace"), Name: value.Text(entry, "name")}
		if version, err := manifest.ParseAPIVersion(value.Text(entry, "apiVersion")); err == nil {
			target.Group = &version.Group
		}
		if target.Kind == "" {
			target.Kind, target.Group = t.object.ID.Kind, &t.object.ID.Group
		}
		t.DependsOn = append(t.DependsOn, Dependency{Match: target, reason: "spec.dependsOn", mayBeOutside: true})
	}
}
