package plan

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func FuzzReference(f *testing.F) {
	for _, seed := range []string{"Secret/db", "Cluster.postgresql.cnpg.io/data/db", "a//b", "."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if dependency, err := parseDependency(text); err == nil {
			require.NotEmpty(t, dependency.Kind)
			require.True(t, strings.HasPrefix(text, dependency.Kind) && strings.HasSuffix(text, "/"+dependency.Name))
		}
	})
}

func FuzzKraneDuration(f *testing.F) {
	for _, seed := range []string{"45s", "PT0.25H", "P999999999W", "1,5m"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if duration, err := parseKraneDuration(text); err == nil {
			require.Positive(t, *duration)
		}
	})
}

func FuzzFieldPath(f *testing.F) {
	for _, seed := range []string{"spec.replicas", "spec.hooks[*].url", `$.data["a.b"]`, "spec.hooks[-1]"} {
		f.Add(seed)
	}
	tree := map[string]any{"spec": map[string]any{"replicas": 1.0, "hooks": []any{map[string]any{"url": "a"}}}, "data": map[string]any{"a.b": "c"}}
	f.Fuzz(func(t *testing.T, text string) {
		if field, err := value.ParseQuery(text); err == nil {
			for _, path := range field.Find(tree) {
				require.NotEmpty(t, path)
				require.NotNil(t, value.At(tree, path...))
			}
		}
	})
}

// FuzzAnnotations starts from each annotation of the golden plans.
func FuzzAnnotations(f *testing.F) {
	files, err := filepath.Glob("testdata/*.yaml")
	require.NoError(f, err)
	var golden source.Set
	golden.AddFiles(files, false)
	for _, object := range golden.Objects {
		for name, node := range object.Content.GetAnnotations() {
			f.Add(name, node, "kubewait/extract", "a: status.phase")
		}
	}
	f.Fuzz(func(t *testing.T, name, node, otherName, otherValue string) {
		var set source.Set
		for apiVersion, kind := range map[string]string{"apps/v1": "Deployment", "apiextensions.k8s.io/v1": "CustomResourceDefinition", "batch/v1": "Job"} {
			annotations := map[string]any{name: node}
			if kind == "Job" {
				annotations[otherName] = otherValue
			}
			set.Add(manifest.Origin{}, map[string]any{"apiVersion": apiVersion, "kind": kind, "metadata": map[string]any{"name": "a", "annotations": annotations}})
		}
		set.Place(manifest.KnownScopes(nil), "shop")
		p, problems := Build(set.Objects, nil, Options{})
		if require.Equal(t, p == nil, len(problems) > 0); p != nil {
			require.Nil(t, p.Graph.Cycle())
			require.ElementsMatch(t, manifest.IDs(set.Objects), p.Declared())
			p.CheckEvents()
		}
	})
}
