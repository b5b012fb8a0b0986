package value

import "slices"

// Hidden holds a secret value.
type Hidden struct{ Value any }

// Mask stands for a secret in a message, as it does in Pulumi's own.
const Mask = "[secret]"

// Unknown stands for a value that exists only after the preview.
type Unknown struct{}

// Peel returns a value without its own Hidden mark, and whether it had one.
func Peel(value any) (any, bool) {
	if hidden, ok := value.(Hidden); ok {
		inner, _ := Peel(hidden.Value)
		return inner, true
	}
	return value, false
}

// HideIf marks a value as secret when secret is true.
func HideIf(secret bool, value any) any {
	if _, hidden := value.(Hidden); hidden || !secret {
		return value
	}
	return Hidden{value}
}

// IsUnknown reports whether the value itself is unknown.
func IsUnknown(value any) bool {
	value, _ = Peel(value)
	_, unknown := value.(Unknown)
	return unknown
}

// HasUnknown reports whether any part of a tree is unknown.
func HasUnknown(tree any) bool { return Contains[Unknown](tree) }

// UnknownPaths leads to each part of a tree that is unknown.
func UnknownPaths(tree any) (paths []Path) {
	peeled := Rewrite(tree, func(node any) any {
		node, _ = Peel(node)
		return node
	})
	Compare(nil, Plain(tree), peeled, func(path Path, _, _ any) { paths = append(paths, path) })
	return paths
}

// HasHidden reports whether any part of a tree is secret.
func HasHidden(tree any) bool { return Contains[Hidden](tree) }

// Contains reports whether any value in a tree has the given type.
func Contains[Mark any](tree any) bool {
	if _, found := tree.(Mark); found {
		return true
	}
	switch tree := tree.(type) {
	case Hidden:
		return Contains[Mark](tree.Value)
	case map[string]any:
		for _, value := range tree {
			if Contains[Mark](value) {
				return true
			}
		}
	case []any:
		for _, value := range tree {
			if Contains[Mark](value) {
				return true
			}
		}
	}
	return false
}

// Plain copies a tree without its marks. Unknown values become null.
func Plain(tree any) any {
	return Rewrite(tree, func(value any) any {
		value, _ = Peel(value)
		if IsUnknown(value) {
			return nil
		}
		return value
	})
}

// Copy copies a tree with its marks.
func Copy(tree any) any { return Rewrite(tree, func(value any) any { return value }) }

// Rewrite copies a tree, passing each value through change after its children.
func Rewrite(tree any, change func(any) any) any {
	switch tree := tree.(type) {
	case Hidden:
		return change(HideIf(true, Rewrite(tree.Value, change)))
	case map[string]any:
		fields := make(map[string]any, len(tree))
		for key, value := range tree {
			fields[key] = Rewrite(value, change)
		}
		return change(fields)
	case []any:
		items := make([]any, len(tree))
		for i, value := range tree {
			items[i] = Rewrite(value, change)
		}
		return change(items)
	}
	return change(tree)
}

// HideFields moves a map's own Hidden mark onto its values, in place, except for the keys that stay readable.
func HideFields(value any, readable ...string) any {
	value, hidden := Peel(value)
	fields := Fields(value)
	for key, field := range fields {
		fields[key] = HideIf(hidden && !slices.Contains(readable, key), field)
	}
	return value
}
