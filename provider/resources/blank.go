package resources

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// CheckEmptiedValues refuses any change that follows from a values file that has lost its values. The chart would go
// back to its defaults, for its passwords too.
func CheckEmptiedValues(before, after tree) error {
	emptied := sets.New(stored.TextsAt(before, stored.FilledKey)...).Intersection(sets.New(stored.TextsAt(after, stored.BlankKey)...))
	if len(emptied) == 0 || len(compareManifests(before, after, nil)) == 0 {
		return nil
	}
	return fmt.Errorf("no value is left in %s, and this update would go back to the chart's defaults; "+
		"if that is intended, write {} there, or remove it from valueFiles. Nothing was written",
		strings.Join(NewlyBlank(before, sets.List(emptied), value.HasHidden(after[stored.BlankKey])), ", "))
}

// BlankError refuses a prune that follows from blank sources.
func BlankError(blank, pruned []string) error {
	return fmt.Errorf("no object is left in %s, and this update would prune %s; "+
		"if that is intended, remove what is empty from the inputs, or set allowEmpty",
		strings.Join(blank, ", "), strings.Join(pruned, ", "))
}

const secretSource = "a source whose path is secret"

// NewlyBlank names the blank sources that were not blank in old checked inputs.
func NewlyBlank(before tree, blank []string, areSecret bool) []string {
	names := sets.List(sets.New(blank...).Delete(stored.TextsAt(before, stored.BlankKey)...))
	if len(names) > 0 && areSecret {
		return []string{secretSource}
	}
	return names
}
