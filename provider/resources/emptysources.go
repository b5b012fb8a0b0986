package resources

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// CheckEmptiedValues refuses any change that follows from a values file that has lost its values. The chart would go
// back to its defaults, for its passwords too.
func CheckEmptiedValues(before, after tree) error {
	empty, areSecret := stored.EmptySources(after)
	emptied := sets.New(stored.TextsAt(before, stored.FilledKey)...).Intersection(sets.New(empty...))
	if len(emptied) == 0 || len(compareManifests(before, after, nil)) == 0 {
		return nil
	}
	return fmt.Errorf("no value is left in %s, and this update would go back to the chart's defaults; "+
		"if that is intended, write {} there, or remove it from valueFiles. Nothing was written",
		strings.Join(NewlyEmpty(before, sets.List(emptied), areSecret), ", "))
}

// EmptySourceError refuses a prune that follows from empty sources.
func EmptySourceError(empty, pruned []string) error {
	return fmt.Errorf("no object is left in %s, and this update would prune %s; "+
		"if that is intended, remove what is empty from the inputs, or set allowEmpty",
		strings.Join(empty, ", "), strings.Join(pruned, ", "))
}

const secretSource = "a source whose path is secret"

// NewlyEmpty names the empty sources that were not empty in old checked inputs.
func NewlyEmpty(before tree, empty []string, areSecret bool) []string {
	names := sets.List(sets.New(empty...).Delete(stored.TextsAt(before, stored.EmptyKey)...))
	if len(names) > 0 && areSecret {
		return []string{secretSource}
	}
	return names
}
