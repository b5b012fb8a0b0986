package chart

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// field is a text in an object, or in a YAML or JSON file that the object holds.
type field struct {
	// name finds the field in another version of the object. It has an item of a list by that item's name.
	name string
	// path leads to the field in the object, or to the file that has it.
	path value.Path
	// texts are the field as it stands, and then as often decoded from base64 as that gives text.
	texts []string
	// isFile is set when the last of those is YAML or JSON, whose parts are fields too.
	isFile bool
}

// fieldsOf returns those of a plain object, by name.
func fieldsOf(tree any) map[string]field {
	found := fieldFinder{}
	found.walk("", nil, false, withFoldedData(tree))
	return found
}

type fieldFinder map[string]field

func (found fieldFinder) walk(name string, path value.Path, isInFile bool, node any) {
	pathTo := func(step any) value.Path {
		if isInFile {
			return path
		}
		return path.With(step)
	}
	switch node := node.(type) {
	case nil:
	case map[string]any:
		for key, child := range node {
			found.walk(name+"/"+key, pathTo(key), isInFile, child)
		}
	case []any:
		// Arguments have no names and often move, so they are like the lines of one text.
		if lines, areTexts := linesOf(node); areTexts {
			found[name] = field{name: name, path: path, texts: []string{strings.Join(lines, "\n")}}
			return
		}
		seen := map[string]int{}
		for i, item := range node {
			label := labelOf(item)
			seen[label]++
			found.walk(fmt.Sprintf("%s[%s %d]", name, label, seen[label]), pathTo(i), isInFile, item)
		}
	default:
		texts := decodingsOf(value.AsText(node))
		file := parseFile(texts[len(texts)-1])
		found[name] = field{name: name, path: path, texts: texts, isFile: file != nil}
		found.walk(name+":", path, true, file)
	}
}

func linesOf(items []any) (lines []string, areTexts bool) {
	for _, item := range items {
		text, isText := item.(string)
		if !isText {
			return nil, false
		}
		lines = append(lines, text)
	}
	return lines, true
}

// labelOf returns what an item of a list is called, or "".
func labelOf(item any) string {
	for _, key := range []string{"name", "username", "user"} {
		if label := value.Text(item, key); label != "" {
			return label
		}
	}
	return ""
}

// mostDecodings allows for a value that is encoded once for its program, and again for a Secret.
const mostDecodings = 2

func decodingsOf(text string) []string {
	texts := []string{text}
	for range mostDecodings {
		if text = decoded(text); !isReadable(text) {
			break
		}
		texts = append(texts, text)
	}
	return texts
}

func isReadable(text string) bool {
	isControl := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	return text != "" && utf8.ValidString(text) && !strings.ContainsFunc(text, isControl)
}

// parseFile returns the map or the list that a text spells, or nil.
func parseFile(text string) (tree any) {
	mayBeFile := strings.Contains(text, ":") && strings.ContainsAny(text, "\n{[")
	if !mayBeFile || yaml.Unmarshal([]byte(text), &tree) != nil {
		return nil
	}
	if value.Fields(tree) == nil && value.Items(tree) == nil {
		return nil
	}
	return tree
}

func sortedFields(fields map[string]field) []field {
	byName := func(a, b field) int { return strings.Compare(a.name, b.name) }
	return slices.SortedFunc(maps.Values(fields), byName)
}

// isPodAnnotation reports whether the field is an annotation of a Pod template.
func (f field) isPodAnnotation() bool {
	last := len(f.path) - 1
	return last >= 3 && slices.Equal(f.path[last-3:last], value.Path{"template", "metadata", "annotations"})
}

const nameField = "/metadata/name"

// withFoldedData returns a plain Secret with its stringData in its data, as a server has it. It passes all else on.
func withFoldedData(tree any) any {
	if value.Text(tree, "kind") != manifest.Secret.Kind || value.At(tree, "stringData") == nil {
		return tree
	}
	data := map[string]any{}
	for key, text := range value.Texts(tree, "stringData") {
		data[key] = base64.StdEncoding.EncodeToString([]byte(text))
	}
	folded := value.Fields(merged(tree, map[string]any{"data": data}))
	delete(folded, "stringData")
	return folded
}
