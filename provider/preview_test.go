package provider

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// history is an OrderedManifest that has been updated with no cluster.
type history struct {
	t     *testing.T
	state stored.State
	saved *engine.Spec
}

func (h *history) begin(program string) *operation {
	inputs := value.Fields(value.Rewrite(parseTree(h.t, program), func(node any) any {
		if node == "unknown" {
			return value.Unknown{}
		}
		return node
	}))
	held := properties.Inputs(checked(h.t, ordered, nil, inputs))
	o, err := offlineProvider(h.t).begin(h.t.Context(), urnOf(ordered), "token", held, h.state.Properties())
	require.NoError(h.t, err)
	return o
}

// applies leaves the records that a run does.
func (h *history) applies(program string) *operation {
	o := h.begin(program)
	for _, object := range o.spec.Objects {
		digests := inventory.Digests{Manifest: inventory.Owner{Key: o.state.Key}.Digest(object.Content.Object)}
		o.state.Records[object.ID] = inventory.Record{ID: object.ID, Digests: digests}
	}
	h.state = o.state
	return o
}

func (h *history) preview(program string) []string {
	o := h.begin(program)
	o.engine.Follow(engine.Previous{Recording: &engine.Recording{}, Spec: func() *engine.Spec { return h.saved }})
	found, err := o.engine.Diff(h.t.Context(), false)
	require.NoError(h.t, err)
	return append(diff.Lines(found.Changes, o.kind.DeleteDataInput), found.StalePods...)
}

// fails leaves the records of an update that fails after its last write. With no cluster, its Apply fails at once.
func (h *history) fails(program string) {
	o := h.applies(program)
	o.engine.Follow(engine.Previous{Recording: &engine.Recording{}, Spec: func() *engine.Spec { return h.saved }})
	require.Error(h.t, o.apply(h.t.Context()))
}

func objects(manifests ...string) string { return "objects: [" + strings.Join(manifests, ", ") + "]\n" }

func volumeClaim(class, size string) string {
	return "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, " +
		"spec: {storageClassName: " + class + ", resources: {requests: {storage: " + size + "}}}}"
}

func web(image, key string) string {
	return "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: " +
		"[{image: " + image + ", env: [{valueFrom: {configMapKeyRef: {name: a, key: " + key + "}}}]}]}}}}"
}

func TestAPreviewHasALineForEachChange(t *testing.T) {
	const recreate, image = "rules: [{recreate: true}]", "spec.template.spec.containers[0].image"
	a1, a2 := configMap("a", "1"), configMap("a", "2")
	for name, test := range map[string]struct {
		succeeded, failed, next string
		expected                []string
	}{
		"create, update and prune": {
			objects(a1, configMap("old", "1")), "", objects(a2, configMap("new", "1")),
			[]string{
				"will prune ConfigMap default/old", "will update ConfigMap default/a: data.key",
				"will create ConfigMap default/new",
			},
		},
		"an unknown value": {
			objects(a1), "", objects(configMap("a", "unknown")), []string{"may update ConfigMap default/a: data.key"},
		},
		"a claim that is recreated": {
			objects(volumeClaim("slow", "1Gi")), "", objects(volumeClaim("fast", "1Gi")) + recreate,
			[]string{"will recreate PersistentVolumeClaim default/data, and lose its data: spec.storageClassName"},
		},
		"a claim that may be": {
			objects(volumeClaim("slow", "1Gi")), "", objects(volumeClaim("unknown", "2Gi")) + recreate,
			[]string{"may recreate PersistentVolumeClaim default/data, and lose its data: " +
				"spec.resources.requests.storage, spec.storageClassName"},
		},
		"a claim whose whole spec is unknown": {
			objects(volumeClaim("slow", "1Gi")), "",
			objects("{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: unknown}") + recreate,
			[]string{"may recreate PersistentVolumeClaim default/data, and lose its data: spec"},
		},
		"a claim that a failed update has created": {
			objects(a1), objects(a1, volumeClaim("slow", "1Gi")), objects(a1, volumeClaim("fast", "1Gi")) + recreate,
			[]string{"may recreate PersistentVolumeClaim default/data, and lose its data: " +
				"the last update left it in doubt"},
		},
		"a claim that grows": {
			objects(volumeClaim("slow", "1Gi")), "", objects(volumeClaim("slow", "2Gi")) + recreate,
			[]string{"will update PersistentVolumeClaim default/data: spec.resources.requests.storage"},
		},
		"an immutable field with no recreate": {
			objects(volumeClaim("slow", "1Gi")), "", objects(volumeClaim("fast", "1Gi")),
			[]string{"will update PersistentVolumeClaim default/data: spec.storageClassName " +
				"(spec.storageClassName is immutable, and a new object would not have the data)"},
		},
		"a revert after a failure": {
			objects(a1), objects(a2, configMap("new", "1")), objects(a1),
			[]string{"will prune ConfigMap default/new", "will update ConfigMap default/a: data.key"},
		},
		"a fix after a failure": {
			objects(a1, web("v1", "key")), objects(a2, web("v2", "other")), objects(a2, web("v3", "other")),
			[]string{"will update Deployment default/web: " + image},
		},
		"Pods that roll anyway get no note": {
			objects(a1, web("v1", "key")), "", objects(a2, web("v2", "key")),
			[]string{"will update ConfigMap default/a: data.key", "will update Deployment default/web: " + image},
		},
		"nor do those that read another key": {
			objects(a1, web("v1", "other")), "", objects(a2, web("v1", "other")),
			[]string{"will update ConfigMap default/a: data.key"},
		},
		"turning restarts on": {
			objects(web("v1", "key")), "", objects(web("v1", "key")) + "rules: [{restartOnChange: true}]",
			[]string{"will restart Deployment default/web: restartOnChange changes its Pod template"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := &history{t: t, state: stored.NewState()}
			h.saved = h.applies(test.succeeded).engine.Spec
			if test.failed != "" {
				h.fails(test.failed)
			}
			require.Equal(t, test.expected, h.preview(test.next))
		})
	}
}

func TestAPreviewSaysWhatAChangedLiveValueSetsOff(t *testing.T) {
	const (
		binding  = "liveBindings: {host: {apiVersion: v1, kind: Secret, name: db, external: true, value: data.host}}\n"
		restarts = "rules: [{match: {kind: Deployment}, restartOnChange: true}]"
		changed  = ": a value that it takes from the cluster has changed"
		job      = "{apiVersion: batch/v1, kind: Job, metadata: {name: a}, " +
			"spec: {template: {spec: {containers: [{args: ['${host}']}]}}}}"
	)
	for name, test := range map[string]struct {
		program, outdated string
		expected          []string
	}{
		"the Pods that read it": {
			objects(configMap("a", "${host}"), web("v1", "key")) + restarts, "ConfigMap",
			[]string{
				"may restart Deployment default/web: ConfigMap default/a changes",
				"will update ConfigMap default/a" + changed,
			},
		},
		"a workload that takes it, and reads a ConfigMap": {
			objects(web("'${host}'", "key")) + restarts, "Deployment",
			[]string{"may restart Deployment default/web: a value that it takes from the cluster, " +
				"or a Secret or ConfigMap that it uses, has changed"},
		},
		"a Job": {objects(job), "Job", []string{"may rerun Job default/a" + changed}},
		"a claim": {
			objects(volumeClaim("'${host}'", "1Gi")) + "rules: [{recreate: true}]", "PersistentVolumeClaim",
			[]string{"will update PersistentVolumeClaim default/data" + changed +
				" (or may recreate it, if that is immutable)"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := &history{t: t, state: stored.NewState()}
			h.saved = h.applies(binding + test.program).engine.Spec
			for id, record := range h.state.Records {
				record.Outdated = id.Kind == test.outdated
				if id.Kind == "Deployment" {
					record.Digests.Bindings, record.Digests.Configuration = "bound", "configuration"
				}
				h.state.Records[id] = record
			}
			require.Equal(t, test.expected, h.preview(binding+test.program))
		})
	}
}

func TestAPreviewCountsWhatIsBeyondFortyLinesAndNamesTheGravestFirst(t *testing.T) {
	h := &history{t: t, state: stored.NewState()}
	h.saved = h.applies(objects(configMap("zz", "1"))).engine.Spec
	many := []string{volumeClaim("slow", "1Gi")}
	for i := range 50 {
		many = append(many, configMap(fmt.Sprint("c", i), "1"))
	}
	lines := h.preview(objects(many...))
	require.Len(t, lines, 41)
	require.Equal(t, "will prune ConfigMap default/zz", lines[0])
	require.Equal(t, "will create more: 11 ConfigMap, 1 PersistentVolumeClaim", lines[40])
}

func TestALargeObjectThatAnEarlierReleaseStoredWholeIsNoChange(t *testing.T) {
	program := parseTree(t, "yaml: |\n  "+configMap("large", strings.Repeat("x", stored.LargestShown)))
	packed := checked(t, ordered, nil, program)
	require.Nil(t, value.At(value.At(packed, stored.ManifestsKey, "ConfigMap/default/large"), "data"))

	whole := value.Fields(value.Copy(packed))
	whole[stored.ManifestsKey] = stored.UnpackAll(packed, packed[stored.ManifestsKey])
	delete(whole, stored.PackedKey)
	found, err := diffOf(t, ordered, whole, packed, readyState())
	require.NoError(t, err)
	require.Empty(t, found)
}
