package dialect

import (
	"cmp"
	"fmt"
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
	// People also set "ssa: Ignore" so that Flux leaves an object to another tool, which may be this one.
	switch readFluxMarker(in, "ssa", "override", "merge", "ifnotpresent", "ignore") {
	case "ifnotpresent":
		t.settings.IgnoreFields = in.bodyFields(fluxPrefix + "ssa")
	case "ignore":
		in.unsupported(fluxPrefix+"ssa: Ignore", "the object is applied")
	}
	t.traits.Paused = readFluxMarker(in, "reconcile", "enabled", "disabled") == "disabled"

	group := in.object.ID.Group
	if strings.HasSuffix(group, ".toolkit.fluxcd.io") || group == "fluxcd.controlplane.io" {
		checkFluxDependencies(in)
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

// checkFluxDependencies warns of each part of spec.dependsOn that fluxDependencies cannot use as it is written.
func checkFluxDependencies(in *input) {
	spec, _ := value.Peel(in.object.Marked["spec"])
	marked, _ := value.Peel(value.At(spec, "dependsOn"))
	entries, isList := marked.([]any)
	if !isList && marked != nil && !value.IsUnknown(marked) {
		in.unreadable("spec.dependsOn", "it is not a list", "it orders nothing")
	}
	for i, entry := range entries {
		if value.HasUnknown(entry) {
			continue
		}
		if why, instead := fluxEntryFault(value.Plain(entry)); why != "" {
			in.unreadable(fmt.Sprintf("spec.dependsOn[%d]", i), why, instead)
		}
	}
}

// fluxEntryFault says what is wrong with an entry of spec.dependsOn and what is done about it, or returns "".
func fluxEntryFault(entry any) (why, instead string) {
	isSet := func(key string) bool { return value.At(entry, key) != nil && value.At(entry, key) != "" }
	_, versionErr := manifest.ParseAPIVersion(value.Text(entry, "apiVersion"))
	const ownKind = "the object's own kind and group are used"
	switch {
	case value.Text(entry) != "":
		// This is the form "[namespace/]name", which is left to Flux.
		return "", ""
	case value.Text(entry, "name") == "":
		return "it has no name", "it orders nothing"
	case isSet("kind") && value.Text(entry, "kind") == "":
		return "its kind is not a string", ownKind
	case isSet("namespace") && value.Text(entry, "namespace") == "":
		return "its namespace is not a string", "the object's own namespace is used"
	case isSet("apiVersion") && versionErr != nil:
		why = `its apiVersion is not of the form "v1" or "apps/v1"`
		if isSet("kind") {
			return why, "its kind is matched in any group"
		}
		return why, ownKind
	}
	return "", ""
}
