package fields

import (
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func parse(t *testing.T, text string) *unstructured.Unstructured {
	encoded, err := yaml.YAMLToJSON([]byte(text))
	require.NoError(t, err)
	object := &unstructured.Unstructured{}
	require.NoError(t, utiljson.Unmarshal(encoded, &object.Object))
	return object
}

// manage adds a manager, which owns the fields of a FieldsV1 tree written as YAML.
func manage(t *testing.T, live *unstructured.Unstructured, entry metav1.ManagedFieldsEntry, owned string) {
	encoded, err := yaml.YAMLToJSON([]byte(owned))
	require.NoError(t, err)
	entry.FieldsType, entry.FieldsV1 = "FieldsV1", &metav1.FieldsV1{Raw: encoded}
	live.SetManagedFields(append(live.GetManagedFields(), entry))
}

var ourApply = metav1.ManagedFieldsEntry{Manager: manifest.FieldManager, Operation: metav1.ManagedFieldsOperationApply}

func TestDriftIsADifferenceInAFieldThatIsNoLongerOurs(t *testing.T) {
	const port = `{f:ports: {'k:{"port":80,"protocol":"TCP"}': {.: {}, f:port: {}}}}`
	for name, test := range map[string]struct {
		desired, live, ours string
		want                []Drift
	}{
		"a canonical form": {`{cpu: 1000m}`, `{cpu: "1"}`, `{f:cpu: {}}`, nil},
		"an added field":   {`{a: 1}`, `{a: 1, b: 2}`, `{f:a: {}}`, nil},
		"an edit":          {`{a: 1, b: 1}`, `{a: 1, b: 2}`, `{f:a: {}}`, []Drift{{value.Path{"b"}, true}}},
		"a deleted field":  {`{a: 1, b: 1}`, `{a: 1}`, `{f:a: {}}`, []Drift{{value.Path{"b"}, false}}},
		"an edit undone":   {`{a: 1, b: 1}`, `{a: 1, b: 1}`, `{f:a: {}}`, nil},
		"a defaulted key":  {`{ports: [{port: 80}]}`, `{ports: [{port: 80, protocol: TCP}]}`, port, nil},
		"an edit in a list": {
			`{ports: [{port: 80, name: web}]}`, `{ports: [{port: 80, protocol: TCP, name: www}]}`, port,
			[]Drift{{value.Path{"ports", 0, "name"}, true}},
		},
	} {
		live := parse(t, test.live)
		manage(t, live, ourApply, test.ours)
		require.ElementsMatch(t, test.want, FindDrift(parse(t, test.desired), live, ""), name)
	}
}

func TestAWriteThatTheStateNeverHeardOfIsDrift(t *testing.T) {
	live := parse(t, `{metadata: {annotations: {kubewait/digest: newer}}}`)
	require.Equal(t, []Drift{{Path: digestMark}}, FindDrift(parse(t, `{}`), live, "older"))
	require.Empty(t, FindDrift(parse(t, `{}`), live, "newer"))
}

func TestAnIgnoredFieldTakesItsLiveValue(t *testing.T) {
	var ignored []value.Query
	for _, text := range []string{"spec.replicas", "spec.gone", "spec.hooks[*].ca"} {
		query, err := value.ParseQuery(text)
		require.NoError(t, err)
		ignored = append(ignored, query)
	}
	desired := parse(t, `{spec: {replicas: 1, gone: 1, image: new, hooks: [{ca: ""}]}}`)
	KeepIgnored(desired, parse(t, `{spec: {replicas: 9, image: old, hooks: [{ca: injected}]}}`), ignored)
	require.Equal(t, parse(t, `{spec: {replicas: 9, image: new, hooks: [{ca: injected}]}}`), desired)
}
