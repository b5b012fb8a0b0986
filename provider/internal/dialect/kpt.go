package dialect

import (
	"strings"

	"sigs.k8s.io/cli-utils/pkg/object/dependson"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

var kptPrefixes = []string{"config.kubernetes.io/", "cli-utils.sigs.k8s.io/", "client.lifecycle.config.k8s.io/"}

// translateKpt reads the annotations of cli-utils, on which kpt is built.
func translateKpt(in *input, t translation) translation {
	t.settings.DependsOn = append(t.settings.DependsOn, readKptDependencies(in)...)
	onRemove := in.word("cli-utils.sigs.k8s.io/on-remove", "keep")
	deletion := in.word("client.lifecycle.config.k8s.io/deletion", "detach")
	if onRemove != "" || deletion != "" {
		t.traits.keep()
	}
	const mutation = "client.lifecycle.config.k8s.io/mutation"
	if in.word(mutation, "ignore") != "" {
		t.settings.IgnoreFields = in.bodyFields(mutation)
	}
	const localConfig = "config.kubernetes.io/local-config"
	if in.has(localConfig) && in.text(localConfig) != "false" {
		t.traits.Skipped = true
		if in.known(localConfig) && in.text(localConfig) != "true" {
			in.unreadable(localConfig, `it is neither "true" nor "false"`, "the object is not applied")
		}
	}
	in.unsupportedIfSet("config.kubernetes.io/apply-time-mutation",
		"the object is applied as written; pass another resource's `values` in `bindings`")
	return t
}

func readKptDependencies(in *input) (dependencies []Dependency) {
	parse := func(text string, _ bool) (dependson.DependencySet, error) {
		return dependson.ParseDependencySet(strings.TrimSpace(text))
	}
	for _, target := range value.Read(in.annotations, dependson.Annotation, parse) {
		kind := target.GroupKind
		if kind.Kind == "" || target.Name == "" {
			in.annotations.Problemf(dependson.Annotation, "has an entry with no kind or no name")
		}
		dependencies = append(dependencies, Dependency{
			Match:  Match{Group: &kind.Group, Kind: kind.Kind, Namespace: target.Namespace, Name: target.Name},
			Reason: dependson.Annotation,
		})
	}
	return dependencies
}
