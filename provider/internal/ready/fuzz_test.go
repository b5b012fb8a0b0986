package ready

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

const fuzzedObject = `{"apiVersion": "apps/v1", "kind": "Deployment",
	"metadata": {"generation": 2}, "spec": {"replicas": 1},
	"status": {"observedGeneration": 2, "phase": "Up", "nodes": [{"up": true}],
		"conditions": [{"type": "Ready", "status": "True"}]}}`

func FuzzPredicate(f *testing.F) {
	for _, seed := range []string{
		"condition=Ready=False",
		"jsonpath={.status.nodes[?(@.up == true)].up}=true",
		"status.nodes.all(n, n.up) && condition('Ready')",
		"self.?status.phase.orValue('') == loadBalancerAddress()",
		"data['a'].size() > status.nodes[3]",
	} {
		f.Add(seed)
	}
	var object, secret unstructured.Unstructured
	require.NoError(f, object.UnmarshalJSON([]byte(fuzzedObject)))
	const secretJSON = `{"apiVersion": "v1", "kind": "Secret", "data": {"a": "zq7hidden"}}`
	require.NoError(f, secret.UnmarshalJSON([]byte(secretJSON)))
	f.Fuzz(func(t *testing.T, text string) {
		predicate, err := ParsePredicate(text)
		if err != nil {
			return
		}
		check := Check{ReadyWhen: []Predicate{predicate}}
		require.NotEmpty(t, check.Judge(&object, Facts{}).Reason)
		require.NotContains(t, check.Judge(&secret, Facts{}).Reason, "zq7hidden")
	})
}

func FuzzStatus(f *testing.F) {
	f.Add(fuzzedObject)
	f.Add(`{"apiVersion": "v1", "kind": "Pod", ` +
		`"status": {"containerStatuses": [{"state": {"waiting": {"reason": "CrashLoopBackOff"}}}]}}`)
	f.Add(`{"apiVersion": "external-secrets.io/v1", "kind": "ExternalSecret", ` +
		`"status": {"syncedResourceVersion": "1-a", "conditions": {}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var object unstructured.Unstructured
		if utiljson.Unmarshal([]byte(text), &object.Object) != nil {
			return
		}
		for _, builtIn := range []bool{true, false} {
			verdict := Check{}.Judge(&object, Facts{BuiltIn: builtIn, StatusSubresource: true})
			require.False(t, verdict.State == Failed && len(verdict.Failures) == 0, "a failure has a ground")
		}
	})
}
