package resources

import (
	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// CheckFailures converts problems for the engine. It names the property in the reason: given as Property, the engine
// would print its whole value too, a manifest with its Secrets, and on older CLIs even what is marked secret.
func CheckFailures(problems []manifest.Problem, safe func(string) string) (failures []p.CheckFailure) {
	for _, problem := range manifest.Abridged(problems) {
		reason := problem.Error()
		if safe != nil {
			reason = safe(reason)
		}
		failures = append(failures, p.CheckFailure{Reason: reason})
	}
	return failures
}
