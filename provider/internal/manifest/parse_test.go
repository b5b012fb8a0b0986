package manifest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func treeOf(t *testing.T, text string) map[string]any {
	documents, problems := Documents("yaml", text)
	require.Empty(t, problems)
	return value.Fields(documents[0].Tree)
}

func TestParseGivesTheFormThatIsApplied(t *testing.T) {
	const (
		secret  = "apiVersion: v1\nkind: Secret\n"
		role    = "apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\n"
		service = "apiVersion: apiregistration.k8s.io/v1\nkind: APIService\n"
		named   = "metadata: {name: a}\n"
	)
	for _, test := range []struct{ written, applied string }{
		{secret + "metadata: {name: a, uid: b, resourceVersion: '7'}\nstatus: {}", secret + named},
		{secret + named + "data: {a: YQ==}\nstringData: {b: b}", secret + named + "data: {a: YQ==, b: Yg==}"},
		{secret + named + "data: {a: }\nstringData: {b: }", secret + named + "data: {a: '', b: ''}"},
		{secret + "metadata: {name: a, labels: {b: }}", secret + "metadata: {name: a, labels: {b: ''}}"},
		{role + named + "aggregationRule: {}\nrules: []", role + named + "aggregationRule: {}"},
		{service + named + "spec: {caBundle: Cg==}", service + named + "spec: {}"},
	} {
		object, identified, problems := Parse(Origin{}, treeOf(t, test.written))
		require.Empty(t, problems)
		require.True(t, identified)
		require.Equal(t, treeOf(t, test.applied), object.Content.Object)
	}
}

func TestParseNamesTheFieldThatIsWrong(t *testing.T) {
	for _, test := range []struct{ fields, expected string }{
		{"metadata: {name: a}", "kind is missing"},
		{"kind: pod, metadata: {name: a}", "kind must be spelt Pod"},
		{"kind: Pod, metadata: {}", "metadata.name is missing"},
		{"kind: Pod, metadata: {name: a, namespace: A}", `metadata.namespace: "A" is not valid`},
		{"kind: Pod, metadata: {name: a, labels: []}", "Pod a: metadata.labels must be a map, not a list"},
		{"kind: Secret, metadata: {name: a}, data: {b: '!'}", "Secret a: data.b is not base64"},
	} {
		object, _, problems := Parse(Origin{}, treeOf(t, "{apiVersion: v1, "+test.fields+"}"))
		require.ErrorContains(t, Join(problems), test.expected)
		require.Nil(t, object.Content)
	}
}

func TestParseMarksTheValuesOfASecret(t *testing.T) {
	secret := treeOf(t, "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {b: c}}")
	object, _, _ := Parse(Origin{}, secret)
	require.Equal(t, value.Hidden{Value: "c"}, value.At(object.Marked, "stringData", "b"))
}

func TestAValueThatWasMeantForASecretIsSecretWhereverItIs(t *testing.T) {
	for text, secret := range map[string]bool{
		"apiVersion: v1, kind: Secret, metadata: {name: a}, stringdata: {b: hunter2}":       true,
		"apiVersion: v1, kind: Secret, metadata: {name: a}, spec: {data: {b: hunter2}}":     true,
		"apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: null, b: hunter2":   true,
		"apiVersion: v1, kind: Secret, metadata: {name: a, stringData: {b: hunter2}}":       true,
		"apiVersion: v1, kind: Secrets, metadata: {name: a}, data: {b: hunter2}":            true,
		"apiVersion: core/v1, kind: Sercet, metadata: {name: a}, Data: {b: hunter2}":        true,
		"apiVersion: v1, kind: ConfigMap, metadata: {name: a}, stringData: {b: hunter2}":    true,
		"apiVersion: v1, kind: Secret, metadata: {name: a, labels: {b: hunter2}}":           false,
		"apiVersion: v1, kind: Service, metadata: {name: a}, spec: {b: hunter2}":            false,
		"apiVersion: aws.example/v1, kind: Secret, metadata: {name: a}, spec: {b: hunter2}": false,
	} {
		object, _, problems := Parse(Origin{}, treeOf(t, "{"+text+"}"))
		require.Empty(t, problems)
		require.Equal(t, secret, redact.New(object.Marked).Finds("hunter2"), text)
	}
}

func TestAnIdentityMayBeGeneratedOrUnknown(t *testing.T) {
	job := treeOf(t, "{apiVersion: batch/v1, kind: Job, metadata: {generateName: migrate-}}")
	object, _, _ := Parse(Origin{}, job)
	require.True(t, object.IsGenerated())
	require.Equal(t, ID{Group: "batch", Kind: "Job", Name: "migrate-*"}, object.ID)

	job["metadata"] = map[string]any{"name": value.Unknown{}}
	_, identified, problems := Parse(Origin{}, job)
	require.False(t, identified)
	require.Empty(t, problems)
}
