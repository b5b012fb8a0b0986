package stored

import (
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// plainKey is the one key of a wrapper: a secret map that stands for a value which was given in plain text.
//
// The sources stay in the checked inputs, since Pulumi takes from there what ignoreChanges keeps. One that may hold
// a Secret's value must be a secret in the state, and yet read back with the marks that the program gave it.
const plainKey = "$plain"

// WrapSources wraps, in place, each part of the sources and patches that may hold a Secret's value or a login. What it
// wraps depends on no other input, so a saved plan finds the same marks that its preview had.
func WrapSources(inputs tree) {
	wrapFields(inputs, wrapLeaves, "yaml", "bindings")
	wrapFields(inputs, eachItem(wrapObject), "objects")
	wrapFields(inputs, eachItem(wrapURL), "files")
	wrapFields(inputs, eachItem(wrapChart), "charts")
	wrapFields(inputs, eachItem(wrapPatches), "rules")
}

// wrapFields wraps, in place, those of the fields that are set.
func wrapFields(fields tree, wrap func(any) any, keys ...string) {
	for _, key := range keys {
		if given, ok := fields[key]; ok {
			fields[key] = wrap(given)
		}
	}
}

// eachItem returns a function that copies a list with each item wrapped. It passes a secret list on.
func eachItem(wrap func(any) any) func(any) any {
	return func(list any) any {
		items, isList := list.([]any)
		if !isList {
			return list
		}
		wrapped := make([]any, len(items))
		for i, item := range items {
			wrapped[i] = wrap(item)
		}
		return wrapped
	}
}

func wrapObject(object any) any {
	switch {
	case value.HasUnknown(object):
		// It may yet turn out to be a Secret.
		return value.Unknown{}
	case manifest.MayHoldSecret(object):
		return wrapLeaves(object)
	}
	return object
}

func wrapURL(location any) any {
	if download.MayHoldCredentials(value.Text(location)) {
		return wrapLeaves(location)
	}
	return location
}

func wrapChart(entry any) any {
	fields := maps.Clone(value.Fields(entry))
	if fields == nil {
		return entry
	}
	wrapFields(fields, wrapLeaves, "values", "username", "password")
	wrapFields(fields, wrapURL, "chart", "repo")
	wrapFields(fields, eachItem(wrapURL), "valueFiles")
	return fields
}

// wrapPatches wraps those of a rule that may match a Secret, or make one.
func wrapPatches(rule any) any {
	fields := maps.Clone(value.Fields(rule))
	kind := value.Text(rule, "match", "kind")
	setsKind := func(operation any) bool { return value.Text(value.Plain(operation), "path") == "/kind" }
	mayHoldSecret := kind == "" || manifest.MayHoldSecret(tree{"kind": kind}) ||
		manifest.MayHoldSecret(fields["patch"]) || slices.ContainsFunc(value.Items(fields["jsonPatch"]), setsKind)
	if fields == nil || !mayHoldSecret {
		return rule
	}
	wrapFields(fields, wrapLeaves, "patch", "jsonPatch")
	return fields
}

// wrapLeaves copies a tree with each string and number wrapped. Its shape stays, so that every path still leads
// somewhere.
func wrapLeaves(node any) any {
	switch node := node.(type) {
	case tree:
		fields := make(tree, len(node))
		for key, field := range node {
			fields[key] = wrapLeaves(field)
		}
		return fields
	case []any:
		items := make([]any, len(node))
		for i, item := range node {
			items[i] = wrapLeaves(item)
		}
		return items
	case string, int64, float64:
		return value.Hidden{Value: tree{plainKey: node}}
	}
	return node
}

// UnwrapSources returns a copy of the inputs with the sources and patches as the program gave them.
func UnwrapSources(inputs tree) map[string]any {
	unwrapped := tree{}
	maps.Copy(unwrapped, inputs)
	for _, key := range append([]string{"rules"}, SourceKeys...) {
		if stored, ok := inputs[key]; ok {
			unwrapped[key] = value.Rewrite(stored, unwrap)
		}
	}
	return unwrapped
}

func unwrap(node any) any {
	bare, hidden := value.Peel(node)
	if given := value.At(bare, plainKey); hidden && given != nil && len(value.Fields(bare)) == 1 {
		return given
	}
	return node
}
