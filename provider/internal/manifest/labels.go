package manifest

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// SelectorOf returns the one that asks for some labels. Check them first, as for FormatLabels.
func SelectorOf(set map[string]string) labels.Selector { return labels.SelectorFromSet(set) }

// ParseSelector reads one as kubectl's --selector does.
func ParseSelector(text string) (labels.Selector, error) {
	selector, err := labels.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%q is not a label selector such as app=web,tier in (a,b): %w", text, err)
	}
	return selector, nil
}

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

// Selects reports whether a LabelSelector, as JSON, matches labels. An absent one matches all, and a faulty one none.
func Selects(selector any, have map[string]string) bool {
	var typed metav1.LabelSelector
	if runtime.DefaultUnstructuredConverter.FromUnstructured(value.Fields(selector), &typed) != nil {
		return false
	}
	parsed, err := metav1.LabelSelectorAsSelector(&typed)
	return err == nil && parsed.Matches(labels.Set(have))
}
