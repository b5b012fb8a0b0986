package stored

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

func TestAStateMayHaveNewFieldsButNotANewVersion(t *testing.T) {
	record := tree{"kind": "Secret", "name": "a", "novel": true}
	stored := tree{"stateVersion": int64(1), memoryKey: tree{"novel": int64(1), "records": []any{record}}}
	read, err := ReadState(properties.Outputs(stored))
	require.NoError(t, err)
	require.Contains(t, read.Records, manifest.ID{Kind: "Secret", Name: "a"})

	stored["stateVersion"] = int64(stateVersion + 1)
	_, err = ReadState(properties.Outputs(stored))
	require.ErrorContains(t, err, "upgrade the kubewait provider")
}

func TestAStateThatAnOlderReleaseWouldTakeForEmptyHasANewerVersion(t *testing.T) {
	withRecords := func(count int) State {
		filled := NewState()
		for i := range count {
			id := manifest.ID{Kind: "ConfigMap", Namespace: "shop", Name: fmt.Sprint("settings-", i)}
			filled.Records[id] = inventory.Record{ID: id, Version: "v1"}
		}
		return filled
	}
	patched := NewState()
	patched.Patched = &patch.Record{}
	for name, test := range map[string]struct {
		stored   property.Map
		expected int64
	}{
		"a list of records":      {withRecords(mostReadableRecords).Properties(), 1},
		"too many for a list":    {withRecords(mostReadableRecords + 1).Properties(), 2},
		"packed after a failure": {withRecords(1).packedProperties(), 2},
		"a patch":                {patched.Properties(), 2},
	} {
		require.Equal(t, test.expected, properties.Tree(test.stored)["stateVersion"], name)
		read, err := ReadState(test.stored)
		require.NoError(t, err, name)
		require.True(t, read.HasWritten(), name)
	}
}

func TestAFailedRunKeepsEveryRecordHoweverLargeItsState(t *testing.T) {
	large := NewState()
	large.Outputs = tree{"ready": false, "values": strings.Repeat("x", 100_000), "readyIds": tree{"a": "b"}}
	for i := range 500 {
		id := manifest.ID{Kind: "ConfigMap", Namespace: "shop", Name: fmt.Sprint("settings-", i)}
		large.Records[id] = inventory.Record{ID: id, Version: "v1"}
	}
	for limit, expected := range map[int][]string{200_000: nil, 100_000: {"values"}, 10_000: {"values"}} {
		saved, dropped := large.Fitted(limit)
		require.Equal(t, expected, dropped)
		require.LessOrEqual(t, wireSize(property.New(saved)), limit)
		read, err := ReadState(saved)
		require.NoError(t, err)
		require.Equal(t, large.Records, read.Records)
		require.Equal(t, large.Key, read.Key)
	}
}

func TestManyRecordsArePackedAndReadBackWhole(t *testing.T) {
	var ids []manifest.ID
	for i := range mostReadableRecords + 1 {
		ids = append(ids, manifest.ID{Kind: "ConfigMap", Namespace: "default", Name: fmt.Sprint("c", i)})
	}
	written := NewState()
	for _, id := range ids {
		written.Records[id] = inventory.Record{ID: id}
	}
	unpacked := written.propertiesWith(written.memory())
	require.Less(t, wireSize(written.Properties().Get(memoryKey)), wireSize(unpacked.Get(memoryKey))/10)
	for _, stored := range []property.Map{written.Properties(), unpacked} {
		read, err := ReadState(stored)
		require.NoError(t, err)
		require.Equal(t, written.Records, read.Records)
	}
}
