package value

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Path leads into a JSON tree. Its elements are string keys and int indexes.
type Path []any

var plainKey = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// String writes the path as Pulumi does: spec.ports[0], metadata.labels["app.kubernetes.io/name"].
func (p Path) String() string {
	var text strings.Builder
	for _, element := range p {
		switch key, isKey := element.(string); {
		case !isKey:
			fmt.Fprintf(&text, "[%d]", element)
		case plainKey.MatchString(key):
			text.WriteString("." + key)
		default:
			text.WriteString("[" + strconv.Quote(key) + "]")
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

var pathElement = regexp.MustCompile(`\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|([^.\[]+)`)

// ParsePath reads what Path.String has written.
func ParsePath(text string) (path Path) {
	for _, element := range pathElement.FindAllStringSubmatch(text, -1) {
		if index, err := strconv.Atoi(element[1]); err == nil {
			path = append(path, index)
		} else if key, err := strconv.Unquote(element[2]); err == nil {
			path = append(path, key)
		} else {
			path = append(path, element[3])
		}
	}
	return path
}

// HasPrefix reports whether the path is, or leads into, another.
func (p Path) HasPrefix(other Path) bool {
	return len(p) >= len(other) && slices.Equal(p[:len(other)], other)
}

// With returns a longer path that shares no memory with p.
func (p Path) With(elements ...any) Path { return append(p[:len(p):len(p)], elements...) }

// At returns the value at a path, or nil.
func At(tree any, path ...any) any {
	for _, element := range path {
		switch element := element.(type) {
		case string:
			fields, _ := tree.(map[string]any)
			tree = fields[element]
		case int:
			items, _ := tree.([]any)
			if element < 0 || element >= len(items) {
				return nil
			}
			tree = items[element]
		}
	}
	return tree
}

// Text returns the string at a path, or "".
func Text(tree any, path ...any) string {
	text, _ := At(tree, path...).(string)
	return text
}

// Items returns the list at a path, or nil.
func Items(tree any, path ...any) []any {
	items, _ := At(tree, path...).([]any)
	return items
}

// Fields returns the map at a path, or nil.
func Fields(tree any, path ...any) map[string]any {
	fields, _ := At(tree, path...).(map[string]any)
	return fields
}

// Texts returns the strings of the map at a path.
func Texts(tree any, path ...any) map[string]string {
	texts := map[string]string{}
	for key, value := range Fields(tree, path...) {
		if text, ok := value.(string); ok {
			texts[key] = text
		}
	}
	return texts
}

// List returns strings as a JSON list.
func List(texts []string) (items []any) {
	for _, text := range texts {
		items = append(items, text)
	}
	return items
}

// Size returns the length of a marked tree as JSON.
func Size(tree any) int {
	// With no marks, it holds only JSON values.
	encoded, _ := json.Marshal(Plain(tree))
	return len(encoded)
}

// TypeName says what a JSON value is, without showing it.
func TypeName(value any) string {
	switch value.(type) {
	case nil:
		return "null"
	case string:
		return "a string"
	case bool:
		return "a boolean"
	case []any:
		return "a list"
	case map[string]any:
		return "a map"
	}
	return "a number"
}
