package provider

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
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
				require.Equal(t, properties.Tree(outputs), properties.Tree(o.state.Properties()), "nothing is lost")
				require.Empty(t, offlineProvider(t).changes(o.kind, properties.Tree(inputs), o.spec.Checked, o.state))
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

func TestAPanicWhileWritingOutputsKeepsTheRecords(t *testing.T) {
	held := parseTree(t, `{stateVersion: 1, ready: true, __kubewait: {records: [{kind: Secret, name: a}]}}`)
	inputs := properties.Inputs(tree{"allowEmpty": true})
	urn := urnOf("OrderedManifest")
	o, err := offlineProvider(t).begin(t.Context(), urn, "token", inputs, properties.Outputs(held))
	require.NoError(t, err)
	o.spec.Outputs = func(stored.State, []engine.Evidence) tree { panic("injected") }
	err = o.apply(t.Context())
	require.ErrorContains(t, err, "internal error in kubewait: injected")

	saved, err := stored.ReadState(o.state.Properties())
	require.NoError(t, err)
	require.Len(t, saved.Records, 1)
	require.False(t, saved.Ready())
}
