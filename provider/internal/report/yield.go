package report

import (
	"fmt"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Yielded is the warning of a run that has given up a preferred edge.
func Yielded(stalled, released manifest.ID, after time.Duration) string {
	dependency := fmt.Sprintf("kind: %q, name: %q", stalled.Kind, stalled.Name)
	if stalled.Namespace != "" && stalled.Namespace != released.Namespace {
		dependency += fmt.Sprintf(", namespace: %q", stalled.Namespace)
	}
	return fmt.Sprintf("nothing has finished for %s, so %s is created without waiting for %s, "+
		"as is whatever else only a guess holds back; to keep that order, give it `dependsOn: [{ %s }]`",
		after, released, stalled, dependency)
}
