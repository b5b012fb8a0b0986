package fields

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func TestNormalizingKeepsWhatAPodWouldGet(t *testing.T) {
	for name, test := range map[string]struct{ written, sent string }{
		"a repeated variable": {
			`containers: [{env: [{name: A, value: x}, {name: B, value: y}, {name: A, value: z}]}]`,
			`containers: [{env: [{name: B, value: y}, {name: A, value: z}]}]`,
		},
		"one that expands itself": {
			`containers: [{env: [{name: P, value: /bin}, {name: P, value: "$(P):$$(P)"}, {name: Q, value: $(P)}]}]`,
			`containers: [{env: [{name: P__0, value: /bin}, {name: P, value: "$(P__0):$$(P)"},
				{name: Q, value: $(P)}]}]`,
		},
		"identical items": {
			`imagePullSecrets: [{name: a}, {name: a}], containers: [{ports: [{containerPort: 1}, {containerPort: 1}]}]`,
			`imagePullSecrets: [{name: a}], containers: [{ports: [{containerPort: 1}]}]`,
		},
		"one address twice": {
			`containers: [], hostAliases: [{ip: "::1", hostnames: [a]}, {ip: "::1", hostnames: [b]}]`,
			`containers: [], hostAliases: [{ip: "::1", hostnames: [a, b]}]`,
		},
		"nulls": {`containers: [{env: null}], nodeSelector: null`, `containers: [{}]`},
	} {
		pod := parse(t, `{apiVersion: v1, kind: Pod, spec: {`+test.written+`}}`)
		Normalize(pod)
		require.Equal(t, parse(t, `{apiVersion: v1, kind: Pod, spec: {`+test.sent+`}}`), pod, name)
	}
}

func TestAnEditIsDiscardedOnlyIfTheServerKeptTheEarlierDeclaredValue(t *testing.T) {
	for name, test := range map[string]struct {
		previous, desired, stored any
		discarded                 bool
	}{
		"ignored":                  {"a", "b", "a", true},
		"rewritten, and as before": {"b", "b", "mirror/b", false},
		"a canonical form":         {"1", "1000m", "1", false},
		"a duration":               {"1h0m0s", "60m", "1h0m0s", false},
		"back to the default":      {"Always", "", "Always", false},
		"a switch":                 {true, false, true, true},
	} {
		object := func(field any) *unstructured.Unstructured {
			return &unstructured.Unstructured{Object: map[string]any{"field": field}}
		}
		previous := func(value.Path) any { return test.previous }
		names := DiscardedEdits(object(test.desired), object(test.stored), object(test.stored), previous)
		require.Equal(t, test.discarded, len(names) > 0, name)
	}
}

func TestAQuotaMustHaveRoomOnlyForWhatAReplacementAdds(t *testing.T) {
	claim := func(class, size string) *unstructured.Unstructured {
		return parse(t, `{apiVersion: v1, kind: PersistentVolumeClaim,
			spec: {storageClassName: `+class+`, resources: {requests: {storage: `+size+`}}}}`)
	}
	quota := parse(t, `{metadata: {name: q}, status: {used: {requests.storage: 2Gi},
		hard: {requests.storage: 3Gi, gold.storageclass.storage.k8s.io/persistentvolumeclaims: "0"}}}`)
	old := claim("slow", "2Gi")
	require.Empty(t, Growth(claim("slow", "1Gi"), old))
	require.Empty(t, Growth(claim("fast", "3Gi"), old).Exceeds(quota))
	require.Equal(t, "requests.storage in quota q", Growth(claim("fast", "4Gi"), old).Exceeds(quota))
	require.Contains(t, Growth(claim("gold", "1Gi"), old).Exceeds(quota), "gold.storageclass")
}
