package plan

import (
	"encoding/json"
	"strings"
	"unicode"

	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const annotationPrefix = "kubewait/"

// annotationFor turns readyWhen into kubewait/ready-when.
func annotationFor(field string) string {
	name := []rune(annotationPrefix)
	for _, letter := range field {
		if unicode.IsUpper(letter) {
			name = append(name, '-')
		}
		name = append(name, unicode.ToLower(letter))
	}
	return string(name)
}

// readAnnotations gives the annotations the shape of a rule, so that one reader serves both.
func readAnnotations(object manifest.Object) (Settings, []manifest.Problem) {
	fields := map[string]any{}
	for name, marked := range settingsIn(object) {
		node, hidden := value.Peel(marked)
		if text, known := node.(string); known && strings.HasPrefix(name, annotationPrefix) {
			fields[name] = value.HideIf(hidden, annotationValue(name, text))
		}
	}
	if len(fields) == 0 {
		return Settings{}, nil
	}
	r := value.NewReader(fields, "metadata", "annotations")
	settings := readSettings(r, annotationFor)
	settings.DependsOn = value.ReadList(r, annotationFor("dependsOn"), value.Parsing(parseDependency))
	r.RejectOthers()

	var problems []manifest.Problem
	for _, problem := range r.Problems() {
		problems = append(problems, object.Problemf("%v", problem))
	}
	return settings, problems
}

func annotationValue(name, text string) any {
	var list []any
	switch strings.TrimPrefix(name, annotationPrefix) {
	case "ready-when", "fail-when":
		if json.Unmarshal([]byte(text), &list) != nil {
			return []any{text}
		}
		return list
	case "depends-on", "ignore-fields":
		if json.Unmarshal([]byte(text), &list) == nil {
			return list
		}
		for _, entry := range splitList(text) {
			list = append(list, entry)
		}
		return list
	case "extract":
		var fields map[string]any
		if yaml.Unmarshal([]byte(text), &fields) == nil {
			return fields
		}
	}
	return text
}

// HasUnknownSettings reports whether an unknown value could change an object's settings, or the rules that match it.
func HasUnknownSettings(object manifest.Object) bool {
	annotations, _ := value.Peel(value.At(object.Marked, "metadata", "annotations"))
	return value.IsUnknown(annotations) || value.HasUnknown(settingsIn(object)) || value.HasUnknown(value.At(object.Marked, "metadata", "labels"))
}
