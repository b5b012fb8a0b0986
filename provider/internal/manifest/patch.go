package manifest

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// MarkPatch returns a copy of the fields to set in a target, with a Secret's values marked as they are in a manifest.
// A kind that is not known yet may be Secret.
func MarkPatch(target Target, patch any) any {
	marked := value.Copy(patch)
	fields := value.Fields(marked)
	if fields == nil {
		return marked
	}
	object := maps.Clone(fields)
	object["apiVersion"] = target.apiVersion()
	object["kind"] = target.Kind
	if target.Kind == "" {
		hideEntries(object, "data")
	}
	hideSecretValues(object)
	for key := range fields {
		fields[key] = object[key]
	}
	return fields
}

func (t Target) apiVersion() string {
	return schema.GroupVersion{Group: t.Group, Version: t.Version}.String()
}

// CheckPatch returns what is wrong with the fields to set in a target. It quotes no value.
func CheckPatch(marked any) (faults []string) {
	bare, hidden := value.Peel(marked)
	if value.IsUnknown(bare) {
		return nil
	}
	if value.Fields(bare) == nil {
		return []string{"must be a map of the fields to set, not " + value.TypeName(bare)}
	}
	patch := value.Rewrite(bare, func(node any) any {
		node, _ = value.Peel(node)
		return node
	})
	for _, path := range unpatchable() {
		if value.At(patch, path...) != nil {
			faults = append(faults, "cannot set "+path.String())
		}
	}
	if null := firstNull(nil, patch); null != nil {
		place := null.String()
		if hidden || value.HasHidden(value.At(bare, null[0])) {
			place = "a field"
		}
		faults = append(faults, place+" is null; a patch sets fields, and `remove` removes them")
	}
	return faults
}

// unpatchable returns the paths that are the target's to say, the server's, or an owner's.
func unpatchable() []value.Path {
	paths := []value.Path{{"apiVersion"}, {"kind"}, {"status"}}
	for _, field := range slices.Concat([]string{"name", "generateName", "namespace"}, serverMetadata) {
		paths = append(paths, value.Path{"metadata", field})
	}
	for _, name := range []string{OwnerAnnotation, StackAnnotation, DigestAnnotation} {
		paths = append(paths, value.Path{"metadata", "annotations", name})
	}
	return paths
}

// endsInIndex matches a query whose last step is a position, or a range of them.
var endsInIndex = regexp.MustCompile(`\[[-\d:, ]+\]$`)

// ParseRemoval reads an entry of `remove`.
func ParseRemoval(text string) (value.Query, error) {
	query, err := value.ParseQuery(text)
	if err != nil {
		return query, err
	}
	if endsInIndex.MatchString(text) {
		return query, errors.New(`ends in an index, and so would take another item in each run; ` +
			`select the item by a filter, as in env[?@.name == "DEBUG"] or args[?@ == "--debug"]`)
	}
	start := value.ParsePath(strings.TrimPrefix(text, "$"))
	for _, path := range unpatchable() {
		if start.HasPrefix(path) || slices.Equal(start, value.Path{"metadata"}) {
			return query, errors.New("cannot remove " + path.String())
		}
	}
	return query, nil
}

// CheckRemovable says what an entry of `remove` must not take from a live object, or returns "".
func CheckRemovable(query value.Query, live map[string]any) (fault string) {
	for _, selected := range query.Find(live) {
		for _, path := range unpatchable() {
			if value.At(live, path...) != nil && (selected.HasPrefix(path) || path.HasPrefix(selected)) {
				return "cannot remove " + path.String()
			}
		}
	}
	return ""
}

func firstNull(path value.Path, tree any) value.Path {
	if tree == nil {
		return path
	}
	for _, key := range slices.Sorted(maps.Keys(value.Fields(tree))) {
		if found := firstNull(path.With(key), value.At(tree, key)); found != nil {
			return found
		}
	}
	for i, item := range value.Items(tree) {
		if found := firstNull(path.With(i), item); found != nil {
			return found
		}
	}
	return nil
}

// PatchContent returns the fields to set in a target as an object to apply, less the name and the namespace.
func PatchContent(target Target, marked any) *unstructured.Unstructured {
	content := &unstructured.Unstructured{Object: value.Fields(value.Plain(marked))}
	content.SetAPIVersion(target.apiVersion())
	content.SetKind(target.Kind)
	if target.Is(Secret) {
		foldStringData(content.Object)
	}
	return content
}
