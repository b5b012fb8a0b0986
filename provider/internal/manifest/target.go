package manifest

import "k8s.io/apimachinery/pkg/labels"

// Target points at one object, or with no name at several.
type Target struct {
	ID
	Version string
	// AnyVersion falls back on another served version, so that a retired one does not look like "gone".
	AnyVersion bool
	// AnyGroup leaves the group to discovery.
	AnyGroup bool
	// Selector stands for the name. Nil selects every object.
	Selector labels.Selector
}

// SelectorText returns the selector as the server reads it.
func (t Target) SelectorText() string {
	if t.Selector == nil {
		return ""
	}
	return t.Selector.String()
}

// Selects reports whether the selector matches some labels.
func (t Target) Selects(have map[string]string) bool {
	return t.Selector == nil || t.Selector.Matches(labels.Set(have))
}

func (t Target) String() string {
	if t.Name != "" {
		return t.ID.String()
	}
	text := "every " + t.Kind
	if selector := t.SelectorText(); selector != "" {
		text = t.Kind + " matching " + selector
	}
	if t.Namespace != "" {
		text += " in " + t.Namespace
	}
	return text
}
