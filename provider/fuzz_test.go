package provider

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

func FuzzState(f *testing.F) {
	f.Add(`{"stateVersion": 1, "ready": true, "__kubewait": {"key": "k", "server": "s", "complete": true, "records": [
		{"kind": "Namespace", "name": "a", "version": "v1", "level": 3},
		{"group": "apiextensions.k8s.io", "kind": "CustomResourceDefinition", "name": "b"},
		{"kind": "Pod", "namespace": "a", "name": "c", "drift": ["spec[0]", "data.a", "[\"x"],
		 "timeoutSeconds": 1.5, "run": {"digest": "d", "outcome": "failed"}}]}}`)
	f.Add(`{"stateVersion": 4}`)
	f.Add(`{"__kubewait": {"records": [null, {}]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var held tree
		if utiljson.Unmarshal([]byte(text), &held) != nil {
			return
		}
		read, err := stored.ReadState(properties.Outputs(held))
		if err != nil {
			return
		}
		require.Nil(t, plan.Removal(read.Records.Sorted()).Graph.Cycle())
		for id := range read.Records {
			metadata := tree{"namespace": id.Namespace, "name": id.Name}
			inputs := tree{"manifest": tree{"apiVersion": id.Group + "/v1", "kind": id.Kind, "metadata": metadata}}
			resources.Types["kubewait:index:"+waiting].Compare(inputs, inputs, read.Records)
		}
		again, err := stored.ReadState(read.Properties())
		require.NoError(t, err)
		require.Equal(t, len(read.Records), len(again.Records), "no record is lost")
	})
}

func FuzzInputs(f *testing.F) {
	for typeName, texts := range everyInput {
		for _, text := range texts {
			encoded, err := json.Marshal(parseTree(f, text))
			require.NoError(f, err)
			f.Add(typeName == "WaitForResource", string(encoded))
		}
	}
	f.Fuzz(func(t *testing.T, waits bool, text string) {
		var inputs tree
		if utiljson.Unmarshal([]byte(text), &inputs) != nil || inputs[stored.ManifestsKey] != nil {
			return
		}
		// These name paths on the machine, or a repository.
		delete(inputs, "files")
		delete(inputs, "kustomize")
		typeName := map[bool]string{true: "WaitForResource", false: "OrderedManifest"}[waits]
		preview(t, typeName, parseTree(t, everyInput[typeName][0]), inputs)
	})
}

// FuzzPackedState edits what a state holds in compressed form: its records, its patch, and a large object.
func FuzzPackedState(f *testing.F) {
	f.Add(`[{"kind": "Pod", "namespace": "a", "name": "c", "version": "v1", "digest": "a.b", "run": {"digest": "d"}}]`,
		`{"kind": "ConfigMap", "name": "a", "uid": "u", "fields": [{"path": ["f:data", "k:{\"a\":1}"], "set": 1}],
		  "removed": [{"query": "q", "path": ["f:data", "i:0"], "value": [1]}]}`,
		`{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}`)
	f.Fuzz(func(t *testing.T, records, patched, object string) {
		inputs := tree{
			stored.ManifestsKey: tree{"ConfigMap/a": tree{"$packed": "1 KiB"}},
			stored.PackedKey:    tree{"ConfigMap/a": value.Compress([]byte(object))},
		}
		spec := offlineProvider(t).readSpec(resources.Types["kubewait:index:OrderedManifest"], inputs)
		require.True(t, spec.Plan != nil || spec.Err() != nil, "an object is whole, or else an error")

		read, err := stored.ReadState(properties.Outputs(tree{"stateVersion": int64(3), "__kubewait": tree{
			"key": "k", "packed": value.Compress([]byte(records)), "patched": patched,
		}}))
		if err != nil {
			return
		}
		again, err := stored.ReadState(read.Properties())
		require.NoError(t, err)
		require.Len(t, again.Records, len(read.Records), "no record is lost")
		require.Equal(t, read.Patched == nil, again.Patched == nil)
	})
}
