package engine

import (
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// mostValues is how many a preview names of one chart.
const mostValues = 30

// describeUnknown says what is known of a chart that cannot be rendered yet. It names values and quotes none, since
// only a rendering tells which of them go into a Secret.
func (c Chart) describeUnknown(previous *chart.Rendering) string {
	before, after := value.Or(previous, chart.Rendering{}).Values, chart.DigestValues(c.Values)
	if before == nil {
		// An earlier release has rendered it.
		before, after = chart.DigestValues(c.SavedValues), chart.DigestValues(c.InlineValues)
	}
	changed, unknown := before.ChangesTo(after)
	text := "chart " + c.Name + " cannot be rendered yet"
	if len(unknown) > 0 {
		text += ", without " + report.List(c.namesOf(unknown), mostValues)
	}
	if names := slices.Concat(c.ChangedSettings, c.namesOf(changed)); len(names) > 0 && previous != nil {
		text += "; these change too: " + report.List(names, mostValues)
	}
	return text
}

// namesOf stops at a map that is a secret, whose keys are secret too.
func (c Chart) namesOf(paths []value.Path) (names []string) {
	for _, path := range paths {
		for length := 0; length < len(path); length++ {
			_, isSecret := value.Peel(value.At(c.InlineValues, path[:length]...))
			_, wasSecret := value.Peel(value.At(c.SavedValues, path[:length]...))
			if isSecret || wasSecret {
				path = path[:length]
			}
		}
		names = append(names, value.Path{"values"}.With(path...).String())
	}
	return slices.Compact(names)
}
