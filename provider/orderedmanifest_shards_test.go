package provider

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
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
	large := checked(t, ordered, nil, numberedSet(mostUnsharded+1, "a"))
	require.Len(t, large[manifestsKey], shardCount)
	require.Len(t, offlineProvider(t).readSpec(orderedManifest{}, large).Plan.Items, mostUnsharded+1)

	// This is how releases before shards stored it.
	flat := maps.Clone(large)
	flat[manifestsKey] = manifestsOf(large)
	small := checked(t, ordered, nil, numberedSet(mostUnsharded, "a"))
	shrunk := checked(t, ordered, large, numberedSet(mostUnsharded, "a"))
	require.Len(t, shrunk[manifestsKey], shardCount)
	edited := checked(t, ordered, large, numberedSet(mostUnsharded+1, "b"))
	pathOf := func(key string, more ...any) string {
		return value.Path{manifestsKey, shardOf(key), key}.With(more...).String()
	}
	for name, test := range map[string]struct {
		before, after tree
		paths         []string
	}{
		"an unsharded state": {flat, large, nil},
		"an edit":            {large, edited, []string{pathOf(first, "data", "key"), "yaml"}},
		"growing into them":  {small, large, []string{pathOf(last), "yaml"}},
		"shrinking":          {large, shrunk, []string{pathOf(last), "yaml"}},
	} {
		found, err := diffOf(t, ordered, test.before, test.after, readyState())
		require.NoError(t, err, name)
		require.Equal(t, test.paths, slices.Sorted(maps.Keys(found)), name)
	}

	_, err := diffOf(t, ordered, large, edited, readyState(), `manifests["`+first+`"].data.key`)
	require.ErrorContains(t, err, "ignoreChanges names inside `manifests`")
}

func TestIgnoringManifestsKeepsALargeObjectWhole(t *testing.T) {
	old := checked(t, ordered, nil, numberedSet(1, strings.Repeat("x", largestShown)))
	frozen := checked(t, ordered, old, numberedSet(1, "edited"), manifestsKey)
	require.Equal(t, old[manifestsKey], frozen[manifestsKey])
	require.Equal(t, old[packedKey], frozen[packedKey])
}

func TestManyRecordsArePackedAndReadBackWhole(t *testing.T) {
	var ids []manifest.ID
	for i := range mostReadableRecords + 1 {
		ids = append(ids, manifest.ID{Kind: "ConfigMap", Namespace: "default", Name: fmt.Sprint("c", i)})
	}
	written := readyState(ids...)
	unpacked := written.propertiesWith(written.memory())
	require.Less(t, wireSize(written.properties().Get(memoryKey)), wireSize(unpacked.Get(memoryKey))/10)
	for _, stored := range []property.Map{written.properties(), unpacked} {
		read, err := readState(stored)
		require.NoError(t, err)
		require.Equal(t, written.Records, read.Records)
	}
}
