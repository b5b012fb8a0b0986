package dialect

import (
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// isSetting reports whether kubewait or a dialect reads an annotation.
func isSetting(annotation string) bool {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(annotation, prefix) }
	return hasPrefix(annotationPrefix) ||
		slices.ContainsFunc(tools, func(t tool) bool { return slices.ContainsFunc(t.prefixes, hasPrefix) })
}

// settingsIn returns the annotations that kubewait or a dialect reads, with their marks.
func settingsIn(object manifest.Object) map[string]any {
	annotations, allHidden := value.Peel(value.At(object.Marked, "metadata", "annotations"))
	fields := map[string]any{}
	for name, marked := range value.Fields(annotations) {
		if isSetting(name) {
			fields[name] = value.HideIf(allHidden, marked)
		}
	}
	return fields
}

// HasUnknownSettings reports whether an unknown value could change an object's settings, or the rules that match it.
func HasUnknownSettings(object manifest.Object) bool {
	return value.IsUnknown(value.At(object.Marked, "metadata", "annotations")) ||
		value.HasUnknown(settingsIn(object)) ||
		value.HasUnknown(value.At(object.Marked, "metadata", "labels"))
}

// problemsOf returns what a reader of an object's annotations found wrong with them.
func problemsOf(object manifest.Object, annotations *value.Reader) (problems []manifest.Problem) {
	for _, problem := range annotations.Problems() {
		problems = append(problems, object.Problemf("%v", problem))
	}
	return problems
}

// splitList splits at commas and newlines, trims each entry, and drops the empty ones.
func splitList(text string) (entries []string) {
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		if entry = strings.TrimSpace(entry); entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}
