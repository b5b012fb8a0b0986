package provider

import (
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// plainKey is the one key of a wrapper: a secret map that stands for a value which was given in plain text.
//
// The sources stay in the checked inputs, since Pulumi takes from there what ignoreChanges keeps. One that may hold
// a Secret's value must be a secret in the state, and yet read back with the marks that the program gave it.
const plainKey = "$plain"

// wrapSources wraps, in place, each part of the sources that may hold a Secret's value. What it wraps depends on no
// other input, so a saved plan finds the same marks that its preview had.
func wrapSources(inputs tree) {
	for _, key := range []string{"yaml", "bindings"} {
		if given, ok := inputs[key]; ok {
			inputs[key] = wrapLeaves(given)
		}
	}
	objects, isList := inputs["objects"].([]any)
	if !isList {
		return
	}
	objects = slices.Clone(objects)
	for i, object := range objects {
		switch {
		case value.HasUnknown(object):
			// It may yet turn out to be a Secret.
			objects[i] = value.Unknown{}
		case manifest.MayHoldSecret(object):
			objects[i] = wrapLeaves(object)
		}
	}
	inputs["objects"] = objects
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

// unwrapSources returns a copy of the inputs with the sources as the program gave them.
func unwrapSources(inputs tree) tree {
	unwrapped := tree{}
	maps.Copy(unwrapped, inputs)
	for _, key := range sourceKeys {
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
