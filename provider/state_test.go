package provider

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

// fromExport reads the values of `pulumi stack export --show-secrets`.
func fromExport(t *testing.T, node any) any {
	if plaintext, isSecret := value.At(node, "plaintext").(string); isSecret {
		var revealed any
		require.NoError(t, json.Unmarshal([]byte(plaintext), &revealed))
		return value.Hidden{Value: revealed}
	}
	for key, field := range value.Fields(node) {
		value.Fields(node)[key] = fromExport(t, field)
	}
	return node
}

// Each file is what a release wrote. Add one for a new format, and never edit one.
func TestReleasedStatesOpenWholeAndUnchanged(t *testing.T) {
	files, err := filepath.Glob("testdata/state-*.json")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		var resources []struct {
			URN             resource.URN
			ID              string
			Inputs, Outputs tree
		}
		require.NoError(t, json.Unmarshal(text, &resources))
		for _, recorded := range resources {
			t.Run(file+" "+recorded.URN.Name(), func(t *testing.T) {
				inputs := properties.Inputs(fromExport(t, recorded.Inputs).(tree))
				outputs := properties.Outputs(fromExport(t, recorded.Outputs).(tree))
				o, err := offlineProvider(t).begin(t.Context(), recorded.URN, recorded.ID, inputs, outputs)
				require.NoError(t, err)
				require.NoError(t, o.spec.Err())
				require.Equal(t, properties.Tree(outputs), properties.Tree(o.state.properties()), "nothing is lost")
				require.Empty(t, offlineProvider(t).changes(o.kind, properties.Tree(inputs), o.spec.checked, o.state))
				o.engine.Follow(engine.Previous{Spec: func() *engine.Spec { return o.engine.Spec }})
				found, err := o.engine.Diff(t.Context(), false)
				require.NoError(t, err)
				require.Empty(t, found.Changes, "nothing is run again, or pruned")
				owner := inventory.Owner{Key: o.state.Key}
				for _, item := range o.spec.Plan.Items {
					require.Equal(t, o.state.Records[item.ID].Digests.String(), owner.Digest(item.Content.Object),
						"%s is not written again", item.ID)
				}
			})
		}
	}
}

func TestAStateMayHaveNewFieldsButNotANewVersion(t *testing.T) {
	stored := parseTree(t, `{stateVersion: 1, __kubewait: {novel: 1, records: [{kind: Secret, name: a, novel: true}]}}`)
	read, err := readState(properties.Outputs(stored))
	require.NoError(t, err)
	require.Contains(t, read.Records, manifest.ID{Kind: "Secret", Name: "a"})

	stored["stateVersion"] = int64(stateVersion + 1)
	_, err = readState(properties.Outputs(stored))
	require.ErrorContains(t, err, "upgrade the kubewait provider")
}

func TestAStateThatAnOlderReleaseWouldTakeForEmptyHasANewerVersion(t *testing.T) {
	withRecords := func(count int) state {
		filled := newState()
		for i := range count {
			id := manifest.ID{Kind: "ConfigMap", Namespace: "shop", Name: fmt.Sprint("settings-", i)}
			filled.Records[id] = inventory.Record{ID: id, Version: "v1"}
		}
		return filled
	}
	patched := newState()
	patched.Patched = &patch.Record{}
	for name, test := range map[string]struct {
		stored   property.Map
		expected int64
	}{
		"a list of records":      {withRecords(mostReadableRecords).properties(), 1},
		"too many for a list":    {withRecords(mostReadableRecords + 1).properties(), 2},
		"packed after a failure": {withRecords(1).packedProperties(), 2},
		"a patch":                {patched.properties(), 2},
	} {
		require.Equal(t, test.expected, properties.Tree(test.stored)["stateVersion"], name)
		read, err := readState(test.stored)
		require.NoError(t, err, name)
		require.True(t, read.HasWritten(), name)
	}
}

func TestAPanicWhileWritingOutputsKeepsTheRecords(t *testing.T) {
	stored := parseTree(t, `{stateVersion: 1, ready: true, __kubewait: {records: [{kind: Secret, name: a}]}}`)
	inputs := properties.Inputs(tree{"allowEmpty": true})
	urn := urnOf("OrderedManifest")
	o, err := offlineProvider(t).begin(t.Context(), urn, "token", inputs, properties.Outputs(stored))
	require.NoError(t, err)
	o.spec.outputs = func(state, []engine.Evidence) tree { panic("injected") }
	err = o.apply(t.Context())
	require.ErrorContains(t, err, "internal error in kubewait: injected")

	saved, err := readState(o.state.properties())
	require.NoError(t, err)
	require.Len(t, saved.Records, 1)
	require.False(t, saved.ready())
}

func TestAFailedRunKeepsEveryRecordHoweverLargeItsState(t *testing.T) {
	large := newState()
	large.outputs = tree{"ready": false, "values": strings.Repeat("x", 100_000), "readyIds": tree{"a": "b"}}
	for i := range 500 {
		id := manifest.ID{Kind: "ConfigMap", Namespace: "shop", Name: fmt.Sprint("settings-", i)}
		large.Records[id] = inventory.Record{ID: id, Version: "v1"}
	}
	for limit, expected := range map[int][]string{200_000: nil, 100_000: {"values"}, 10_000: {"values"}} {
		saved, dropped := large.fitted(limit)
		require.Equal(t, expected, dropped)
		require.LessOrEqual(t, wireSize(property.New(saved)), limit)
		read, err := readState(saved)
		require.NoError(t, err)
		require.Equal(t, large.Records, read.Records)
		require.Equal(t, large.Key, read.Key)
	}
}
