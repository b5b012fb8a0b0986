package manifest

import "regexp"

var placeholder = regexp.MustCompile(`\$\{[^${}]+\}`)

func boundName(placeholder string) string { return placeholder[2 : len(placeholder)-1] }

// bind replaces ${name} in string values, in one pass, so that a bound value stays text.
// A string takes on the marks of the values that go into it.
func bind(tree any, bindings map[string]any) any {
	return rewrite(tree, func(value any) any {
		text, ok := value.(string)
		if !ok || len(bindings) == 0 {
			return value
		}
		var secret, unknown bool
		text = placeholder.ReplaceAllStringFunc(text, func(match string) string {
			marked, isBound := bindings[boundName(match)]
			if !isBound {
				return match
			}
			bound, hidden := Peel(marked)
			secret, unknown = secret || hidden, unknown || IsUnknown(bound)
			return Text(bound)
		})
		if unknown {
			return HideIf(secret, Unknown{})
		}
		return HideIf(secret, text)
	})
}
