package plan

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
)

// FuzzAnnotations starts from each annotation of the golden plans.
func FuzzAnnotations(f *testing.F) {
	files, err := filepath.Glob("testdata/*.yaml")
	require.NoError(f, err)
	var golden source.Set
	golden.AddFiles(f.Context(), files, false)
	for _, object := range golden.Objects {
		for name, text := range object.Content.GetAnnotations() {
			f.Add(name, text, "kubewait/extract", "a: status.phase")
		}
	}
	f.Fuzz(func(t *testing.T, name, text, otherName, otherText string) {
		var set source.Set
		for apiVersion, kind := range map[string]string{
			"apps/v1":                 "Deployment",
			"apiextensions.k8s.io/v1": "CustomResourceDefinition",
			"batch/v1":                "Job",
		} {
			annotations := map[string]any{name: text}
			if kind == "Job" {
				annotations[otherName] = otherText
			}
			set.Add(manifest.Origin{}, map[string]any{
				"apiVersion": apiVersion,
				"kind":       kind,
				"metadata":   map[string]any{"name": "a", "annotations": annotations},
			})
		}
		set.Place(manifest.KnownScopes(nil), "shop")
		p, problems := Build(set.Objects, nil, Options{})
		require.Equal(t, p == nil, len(problems) > 0)
		if p != nil {
			require.Nil(t, p.Graph.Cycle())
			require.ElementsMatch(t, manifest.IDs(set.Objects), p.Declared())
			p.CheckEvents()
		}
	})
}
