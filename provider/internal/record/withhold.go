package record

import (
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// withheldKey is the one key of a map that stands for a value which is not kept.
const withheldKey = "$withheld"

// IsWithheld reports whether a value stands for one that is not kept.
func IsWithheld(node any) bool { return value.At(node, withheldKey) != nil }

func withheld(what string) any { return map[string]any{withheldKey: what} }

// Masked returns a manifest for display, with "[secret]" or "[schema]" for each value that is not kept.
func Masked(public map[string]any) map[string]any {
	return value.Fields(value.Rewrite(public, func(node any) any {
		if IsWithheld(node) {
			return "[" + value.Text(node, withheldKey) + "]"
		}
		return node
	}))
}

// Withhold returns an object's manifest less its secrets, and less a CRD's schemas.
func Withhold(object manifest.Object) map[string]any {
	public := value.Fields(value.Rewrite(object.Marked, func(node any) any {
		if _, isSecret := node.(value.Hidden); isSecret {
			return withheld("secret")
		}
		return node
	}))
	switch {
	case object.ID.Is(manifest.Secret):
		// Not even the encrypted values are kept.
		delete(public, manifest.SealedField)
	case object.ID.Is(manifest.CRD):
		for _, version := range value.Items(public, "spec", "versions") {
			if value.At(version, "schema") != nil {
				value.Fields(version)["schema"] = withheld("schema")
			}
		}
	}
	return public
}

// Refill returns a manifest with the live object's value, as a secret, for each that was withheld. It leaves out and
// names those that the live object, which may be nil, lacks.
func Refill(public, live map[string]any) (marked map[string]any, lacking []value.Path) {
	var refill func(path value.Path, node, live any) any
	refill = func(path value.Path, node, live any) any {
		switch {
		case IsWithheld(node) && live == nil:
			lacking = append(lacking, path)
			return nil
		case IsWithheld(node):
			return value.Hidden{Value: value.Copy(live)}
		}
		switch node := node.(type) {
		case map[string]any:
			fields := map[string]any{}
			for _, key := range slices.Sorted(maps.Keys(node)) {
				if field := refill(path.With(key), node[key], value.At(live, key)); field != nil || node[key] == nil {
					fields[key] = field
				}
			}
			return fields
		case []any:
			items := make([]any, len(node))
			for i, item := range node {
				items[i] = refill(path.With(i), item, counterpart(node, i, value.Items(live)))
			}
			return items
		}
		return node
	}
	return value.Fields(refill(nil, public, live)), lacking
}

// counterpart returns the live item that stands for an item of a list, or nil. An item with no name has one only in a
// list that is otherwise the same: in any other, the place could be that of another secret.
func counterpart(items []any, index int, live []any) any {
	name := value.Text(items[index], "name")
	isOther := func(item any) bool { return value.Text(item, "name") != name }
	if namesakes := slices.DeleteFunc(slices.Clone(live), isOther); name != "" && len(namesakes) == 1 {
		return namesakes[0]
	}
	if len(items) != len(live) || (name != "" && isOther(live[index])) {
		return nil
	}
	// An argument is told by the flag before it.
	if before := value.Text(items, index-1); before != "" && before != value.Text(live, index-1) {
		return nil
	}
	return live[index]
}

// SecretFields lists the places at which an item's live object has a secret, or a value from another object.
func SecretFields(item *plan.Item) (paths []string) {
	if item.ID.Is(manifest.Secret) || (len(item.Bindings) == 0 && !item.Confidential()) {
		return nil
	}
	value.Compare(nil, item.Marked, value.Plain(item.Marked), func(path value.Path, _, _ any) {
		paths = append(paths, path.String())
	})
	for _, binding := range item.Bindings {
		if binding.Name == "" {
			for _, path := range binding.Mutation.To.Find(item.Content.Object) {
				paths = append(paths, path.String())
			}
			continue
		}
		value.Leaves(item.Content.Object, func(path value.Path, text string) {
			if slices.Contains(value.Placeholders(text), binding.Name) {
				paths = append(paths, path.String())
			}
		})
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// PublicSettings returns a set's inputs less their secrets. A rule loses its patches, which have been applied, and each
// field with a secret. A rule whose match has one goes whole.
func PublicSettings(marked map[string]any) map[string]any {
	settings := publicFields(marked)
	settings["liveBindings"] = publicFields(value.Fields(marked["liveBindings"]))
	var rules []any
	for _, rule := range value.Items(marked["rules"]) {
		if fields := publicFields(value.Fields(rule)); len(fields) > 0 && !value.HasHidden(value.At(rule, "match")) {
			delete(fields, "patch")
			delete(fields, "jsonPatch")
			delete(fields, "skip")
			rules = append(rules, fields)
		}
	}
	settings["rules"] = rules
	return settings
}

func publicFields(marked map[string]any) map[string]any {
	fields := map[string]any{}
	for key, field := range marked {
		if field != nil && !value.HasHidden(field) {
			fields[key] = field
		}
	}
	return fields
}
