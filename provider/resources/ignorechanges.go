package resources

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// IgnoredPaths are those of the ignoreChanges option. Before Check, Pulumi gives each the value that it has in the old
// checked inputs. This file has what that leaves to the provider.
type IgnoredPaths []resource.PropertyPath

// ParseIgnored passes over a path that cannot be read, as Pulumi does.
func ParseIgnored(texts []string) (paths IgnoredPaths) {
	for _, text := range texts {
		if path, err := resource.ParsePropertyPath(text); err == nil && len(path) > 0 {
			paths = append(paths, path)
		}
	}
	return paths
}

// Check refuses an edit to the objects of an OrderedManifest that Pulumi was asked to ignore, and could not.
func (paths IgnoredPaths) Check(before, after tree) error {
	if len(paths) == 0 {
		return nil
	}
	was := stored.UnpackAll(before, stored.Unsharded(before[stored.ManifestsKey]))
	is := stored.UnpackAll(after, stored.ManifestsOf(after))
	for _, path := range paths {
		root, _ := path[0].(string)
		switch {
		case root == stored.ManifestsKey && isEdited(was, is, path[1:]):
			return errors.New("the program changes a field that ignoreChanges names inside `manifests`, " +
				"where Pulumi cannot keep the old value; list the field in the `ignoreFields` of a rule instead")
		case !slices.Contains(stored.SourceKeys, root):
		case !stored.PredatesSources(before) || after[stored.KnownKey] != nil:
		case root == "bindings" && len(path) > 1 && value.At(value.Plain(before[root]), path[1]) != nil:
			// Secret bindings were always stored.
		case isEdited(was, is, nil):
			return fmt.Errorf("ignoreChanges cannot keep `%s`: %s", root, stored.SourceNotStored)
		}
	}
	return nil
}

// isEdited reports whether two trees are known to differ at a path, in which "*" stands for any key or index.
// Like Pulumi, it passes over a path whose parent was added or removed.
func isEdited(before, after any, path resource.PropertyPath) bool {
	before, _ = value.Peel(before)
	after, _ = value.Peel(after)
	switch {
	case len(path) == 0:
		return !value.HasUnknown(after) && !reflect.DeepEqual(value.Plain(before), value.Plain(after))
	case before == nil || after == nil || value.IsUnknown(after):
		return false
	}
	steps := []any{path[0]}
	if path[0] == "*" {
		steps = append(childrenOf(before), childrenOf(after)...)
	}
	return slices.ContainsFunc(steps, func(step any) bool {
		return isEdited(value.At(before, step), value.At(after, step), path[1:])
	})
}

// childrenOf returns the keys of a map, or the indexes of a list.
func childrenOf(node any) (steps []any) {
	for key := range value.Fields(node) {
		steps = append(steps, key)
	}
	for i := range value.Items(node) {
		steps = append(steps, i)
	}
	return steps
}

// keepLiveFields leaves each ignored field of the objects to whoever has changed it in the cluster, as
// pulumi-kubernetes does. pathsTo returns the paths that lead to an object in the inputs.
func (paths IgnoredPaths) keepLiveFields(
	objects []manifest.Object, pathsTo func(manifest.Object) []resource.PropertyPath,
) {
	for _, path := range paths {
		for i, object := range objects {
			for _, prefix := range pathsTo(object) {
				if len(path) <= len(prefix) || !path[:len(prefix)].Contains(prefix) {
					continue
				}
				if field, ok := liveField(object, path[len(prefix):]); ok {
					objects[i].IgnoreFields = append(objects[i].IgnoreFields, field)
				}
			}
		}
	}
}

// liveField returns the query for a path into a manifest. ok is false for a path that takes in the object's identity.
func liveField(object manifest.Object, path resource.PropertyPath) (field value.Query, ok bool) {
	path = slices.Clone(path)
	switch path[0] {
	case "*", "apiVersion", "kind":
		return field, false
	case "metadata":
		if len(path) < 2 || (path[1] != "labels" && path[1] != "annotations") {
			return field, false
		}
	case "stringData":
		if object.ID.Is(manifest.Secret) {
			path[0] = "data"
		}
	}
	field, err := value.ParseQuery(strings.ReplaceAll(value.Path(path).String(), `["*"]`, "[*]"))
	return field, err == nil
}
