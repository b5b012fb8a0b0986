package dialect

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

// readOwnAnnotations reads the kubewait/ annotations. It gives them the shape of a rule, so that one reader serves
// both.
func readOwnAnnotations(object manifest.Object) (Settings, []manifest.Problem) {
	fields := map[string]any{}
	for name, marked := range settingsIn(object) {
		plain, hidden := value.Peel(marked)
		if text, known := plain.(string); known && strings.HasPrefix(name, annotationPrefix) {
			fields[name] = value.HideIf(hidden, annotationValue(name, text))
		}
	}
	if len(fields) == 0 {
		return Settings{}, nil
	}
	r := value.NewReader(fields, "metadata", "annotations")
	settings := readSettings(r, annotationFor)
	settings.DependsOn = value.ReadList(r, annotationFor("dependsOn"), value.Parsing(parseDependency))
	// Package source has acted on these.
	r.Raw(manifest.RegeneratedAnnotation)
	r.Bool(annotationFor("skip"))
	r.RejectOthers()
	return settings, problemsOf(object, r)
}

// annotationValue turns an annotation's text into the list, map or string that a rule has for that field.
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
