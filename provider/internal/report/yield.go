package report

import (
	"fmt"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// namedInYield is how many released objects a warning names.
const namedInYield = 3

// Yielded is the warning of a run that has given up preferred edges.
func Yielded(stalled manifest.ID, released []manifest.ID, after time.Duration) Own {
	var names []string
	for _, id := range released {
		names = append(names, id.String())
	}
	dependency := fmt.Sprintf("kind: %q, name: %q", stalled.Kind, stalled.Name)
	if stalled.Namespace != "" && stalled.Namespace != released[0].Namespace {
		dependency += fmt.Sprintf(", namespace: %q", stalled.Namespace)
	}
	return Own(fmt.Sprintf("nothing has finished for %s, so the run goes on without waiting for %s, and creates %s; "+
		"what must wait for it needs `dependsOn: [{ %s }]`", after, stalled, List(names, namedInYield), dependency))
}
