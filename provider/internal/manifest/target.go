package manifest

// Target points at one object, or with Labels at several.
type Target struct {
	ID
	Version string
	// AnyVersion falls back on another served version, so that a retired one does not look like "gone".
	AnyVersion bool
	// AnyGroup leaves the group to discovery.
	AnyGroup bool
	// Labels stand for the name.
	Labels map[string]string
}

func (t Target) String() string {
	if t.Name != "" {
		return t.ID.String()
	}
	text := t.Kind + " matching " + FormatLabels(t.Labels)
	if t.Namespace != "" {
		text += " in " + t.Namespace
	}
	return text
}
