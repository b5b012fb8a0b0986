package provider

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// numberedSet returns a program of ConfigMaps, of which the first has a text of its own.
func numberedSet(count int, first string) tree {
	documents := []string{configMap("c0", first)}
	for i := 1; i < count; i++ {
		documents = append(documents, configMap(fmt.Sprint("c", i), "same"))
	}
	return tree{"yaml": strings.Join(documents, "\n---\n")}
}

func TestALargeSetIsShardedAndStillDiffsByObjectAndField(t *testing.T) {
	const first, last = "ConfigMap/default/c0", "ConfigMap/default/c1000"
	large := checked(t, ordered, nil, numberedSet(stored.MostUnsharded+1, "a"))
	require.Len(t, large[stored.ManifestsKey], stored.ShardCount)
	read := offlineProvider(t).readSpec(resources.Types["kubewait:index:"+ordered], large)
	require.Len(t, read.Plan.Items, stored.MostUnsharded+1)

	// This is how releases before shards stored it.
	flat := maps.Clone(large)
	flat[stored.ManifestsKey] = stored.ManifestsOf(large)
	small := checked(t, ordered, nil, numberedSet(stored.MostUnsharded, "a"))
	shrunk := checked(t, ordered, large, numberedSet(stored.MostUnsharded, "a"))
	require.Len(t, shrunk[stored.ManifestsKey], stored.ShardCount)
	edited := checked(t, ordered, large, numberedSet(stored.MostUnsharded+1, "b"))
	pathOf := func(key string, more ...any) string {
		return stored.PathOf(large, key).With(more...).String()
	}
	for name, test := range map[string]struct {
		before, after tree
		paths         []string
	}{
		"an stored.Unsharded state": {flat, large, nil},
		"an edit":                   {large, edited, []string{pathOf(first, "data", "key"), "yaml"}},
		"growing into them":         {small, large, []string{pathOf(last), "yaml"}},
		"shrinking":                 {large, shrunk, []string{pathOf(last), "yaml"}},
	} {
		found, err := diffOf(t, ordered, test.before, test.after, readyState())
		require.NoError(t, err, name)
		require.Equal(t, test.paths, slices.Sorted(maps.Keys(found)), name)
	}

	_, err := diffOf(t, ordered, large, edited, readyState(), `manifests["`+first+`"].data.key`)
	require.ErrorContains(t, err, "ignoreChanges names inside `manifests`")
}

func TestIgnoringManifestsKeepsALargeObjectWhole(t *testing.T) {
	old := checked(t, ordered, nil, numberedSet(1, strings.Repeat("x", stored.LargestShown)))
	frozen := checked(t, ordered, old, numberedSet(1, "edited"), stored.ManifestsKey)
	require.Equal(t, old[stored.ManifestsKey], frozen[stored.ManifestsKey])
	require.Equal(t, old[stored.PackedKey], frozen[stored.PackedKey])
}
