package manifest

import "k8s.io/apimachinery/pkg/labels"

// FormatLabels writes labels as a selector. Check them first: a comma in a value would add a clause.
func FormatLabels(set map[string]string) string { return labels.Set(set).String() }

// CheckLabels rejects keys and values that are not labels.
func CheckLabels(set map[string]string) error {
	_, err := labels.ValidatedSelectorFromSet(set)
	return err
}

// HasLabels reports whether have includes all of want.
func HasLabels(have, want map[string]string) bool {
	return labels.SelectorFromValidatedSet(want).Matches(labels.Set(have))
}
