package manifest

import (
	"k8s.io/apimachinery/pkg/labels"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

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

// ReadLabels reads the map of labels at key.
func ReadLabels(r *value.Reader, key string) map[string]string {
	set := value.ReadMap(r, key, value.AnyText)
	if err := CheckLabels(set); err != nil {
		r.Problemf(key, "is not a set of labels: %v", err)
	}
	return set
}
