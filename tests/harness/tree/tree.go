// Package tree builds and reads JSON values, which is how the tests write manifests and programs.
package tree

import "encoding/json"

// M is a JSON object.
type M = map[string]any

// L is a JSON array.
type L = []any

// With returns a copy of a tree with a value at a path of keys and indexes.
func With(tree M, value any, path ...any) M {
	var copied M
	Convert(tree, &copied)
	var parent any = copied
	for _, element := range path[:len(path)-1] {
		if key, ok := element.(string); ok && parent.(M)[key] == nil {
			parent.(M)[key] = M{}
		}
		parent = At(parent, element)
	}
	parent.(M)[path[len(path)-1].(string)] = value
	return copied
}

// At returns the value at a path of keys and indexes, or nil if a key is missing.
func At(tree any, path ...any) any {
	for _, element := range path {
		if index, ok := element.(int); ok {
			tree = tree.(L)[index]
		} else {
			fields, _ := tree.(M)
			tree = fields[element.(string)]
		}
	}
	return tree
}

// Convert copies one value into another through JSON. It panics if they do not fit.
func Convert(from, into any) {
	if err := json.Unmarshal([]byte(JSON(from)), into); err != nil {
		panic(err)
	}
}

// JSON encodes a value. It panics if it cannot.
func JSON(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}
