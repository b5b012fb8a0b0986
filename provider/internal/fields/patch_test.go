package fields

import (
	"encoding/json"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func patcherOf(t *testing.T, stack, secret string) Patcher {
	p, err := NewPatcher(stack, nil, secret, "")
	require.NoError(t, err)
	require.LessOrEqual(t, len(p.Manager), 128)
	return p
}

// withKey returns a ConfigMap whose data.key has a value, unless that is "", and is owned by some managers.
func withKey(text string, managers ...string) *unstructured.Unstructured {
	entries := []any{}
	for _, name := range managers {
		entries = append(entries, map[string]any{
			"manager": name, "operation": "Apply", "apiVersion": "v1", "fieldsType": "FieldsV1",
			"fieldsV1": map[string]any{"f:data": map[string]any{"f:key": map[string]any{}}},
		})
	}
	data := map[string]any{}
	if text != "" {
		data["key"] = text
	}
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "ConfigMap", "data": data,
		"metadata": map[string]any{"resourceVersion": "7", "managedFields": entries},
	}}
}

func afterJSONPatch(t *testing.T, live *unstructured.Unstructured, operations []byte) *unstructured.Unstructured {
	if operations == nil {
		return live
	}
	patch, err := jsonpatch.DecodePatch(operations)
	require.NoError(t, err)
	before, err := json.Marshal(live)
	require.NoError(t, err)
	after, err := patch.Apply(before)
	require.NoError(t, err)
	patched := &unstructured.Unstructured{}
	require.NoError(t, patched.UnmarshalJSON(after))
	return patched
}

func TestWhatAReleaseRestoresAndWhatCountsAsDrift(t *testing.T) {
	p, heir := patcherOf(t, "a/dev", "one"), patcherOf(t, "a/dev", "two")
	old := withKey("old", "addon")
	for name, test := range map[string]struct {
		before, now *unstructured.Unstructured
		want        string
		drifted     bool
	}{
		"untouched":               {old, withKey("new", p.Manager), "old", false},
		"added":                   {withKey(""), withKey("new", p.Manager), "", false},
		"edited":                  {old, withKey("edit", "kubectl"), "edit", true},
		"removed":                 {old, withKey(""), "", true},
		"declared by another too": {old, withKey("new", p.Manager, "helm"), "new", false},
		"shared with a patch":     {old, withKey("new", p.Manager, heir.Manager), "new", false},
		"managers wiped":          {old, withKey("new"), "old", false},
		"the write never landed":  {old, old, "old", true},
	} {
		t.Run(name, func(t *testing.T) {
			recorded := p.Record(nil, test.before, withKey("new", p.Manager))
			require.Equal(t, test.drifted, p.Drift(recorded, test.now) != nil)
			restored := afterJSONPatch(t, test.now, Release{Patcher: p, Fields: recorded}.RestoreValues(test.now))
			require.Equal(t, test.want, value.Text(restored.Object, "data", "key"))
		})
	}
}

func TestOnlyTheHeirCanReadTheOriginal(t *testing.T) {
	old, heir := patcherOf(t, "a/dev", "one"), patcherOf(t, "a/dev", "two")
	patched, shared := withKey("new", old.Manager), withKey("new", old.Manager, heir.Manager)
	release := Release{Patcher: old, Fields: old.Record(nil, withKey("original", "addon"), patched)}
	operations, err := release.ReturnFields(shared)
	require.NoError(t, err)
	require.NotContains(t, string(operations), "original")
	live := afterJSONPatch(t, shared, operations)

	inherited := heir.Record(nil, patched, shared)
	require.Equal(t, "original", heir.Inherit(inherited, live)[1].Value)
	stranger, err := NewPatcher("a/dev", nil, "three", heir.Manager)
	require.NoError(t, err)
	require.Equal(t, inherited, stranger.Inherit(inherited, live))
}

func TestWhoContestsAField(t *testing.T) {
	p := patcherOf(t, "a/dev", "one")
	key := []string{"data.key"}
	for owner, want := range map[string]Contest{
		"helm":                               {},
		p.Manager:                            {},
		"kubewait-patch-by-hand":             {},
		"kubewait":                           {ByManifest: key},
		patcherOf(t, "b/dev", "two").Manager: {ByOtherStack: key},
		patcherOf(t, "a/dev", "two").Manager: {ByThisStack: key},
	} {
		require.Equal(t, want, p.Contested(withKey("old", owner), withKey("new", p.Manager)), owner)
		require.Zero(t, p.Contested(withKey("new", owner), withKey("new", owner, p.Manager)), owner)
	}
}

func TestWhereTwoPatchesDisagree(t *testing.T) {
	for _, test := range []struct{ one, other, want string }{
		{"{data: {a: x}}", "{data: {a: x, b: z}}", ""},
		{"{data: {a: x}}", "{data: {a: z}}", "data.a"},
		{"{env: [{name: A, value: x}]}", "{env: [{name: B, value: z}]}", ""},
		{"{env: [{name: A, value: x}]}", "{env: [{name: B}, {name: A, value: z}]}", "env[0].value"},
		{"{mounts: [{name: a, mountPath: /x}]}", "{mounts: [{name: a, mountPath: /z}]}", ""},
		{"{finalizers: [a]}", "{finalizers: [b]}", ""},
	} {
		var one, other map[string]any
		require.NoError(t, yaml.Unmarshal([]byte(test.one), &one))
		require.NoError(t, yaml.Unmarshal([]byte(test.other), &other))
		require.Equal(t, test.want, Disagreement(one, other).String(), test)
	}
}
