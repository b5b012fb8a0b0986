package plan

import (
	"strings"

	"sigs.k8s.io/cli-utils/pkg/object/dependson"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// translateKpt reads the annotations of cli-utils, on which kpt is built.
func translateKpt(t *translation) {
	for _, target := range value.Read(t.Reader, dependson.Annotation, value.Parsing(func(text string) (dependson.DependencySet, error) {
		return dependson.ParseDependencySet(strings.TrimSpace(text))
	})) {
		t.DependsOn = append(t.DependsOn, Dependency{
			Match:  Match{Group: &target.GroupKind.Group, Kind: target.GroupKind.Kind, Namespace: target.Namespace, Name: target.Name},
			reason: dependson.Annotation,
		})
		if target.GroupKind.Kind == "" || target.Name == "" {
			t.Problemf(dependson.Annotation, "has an entry with no kind or no name")
		}
	}
	if t.word("cli-utils.sigs.k8s.io/on-remove", "keep")+t.word("client.lifecycle.config.k8s.io/deletion", "detach") != "" {
		t.keep()
	}
	if t.word("client.lifecycle.config.k8s.io/mutation", "ignore") != "" {
		t.neverUpdate()
	}
	const localConfig = "config.kubernetes.io/local-config"
	if t.Has(localConfig) && value.Read(t.Reader, localConfig, value.AnyText) != "false" {
		t.skipped = true
	}
	t.declineIfSet("config.kubernetes.io/apply-time-mutation", "the object is applied as written; pass another resource's `values` in `bindings`")
}
