package e2e

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func kubewaitPlan(t *testing.T, args ...string) (stdout, stderr string, exitCode int) {
	return harness.Kubewait(t, "", append([]string{"plan"}, args...)...)
}

func TestPlanShowsTheOrderAndItsReasons(t *testing.T) {
	text, _, exitCode := kubewaitPlan(t, "--namespace", "shop", "k8s")
	require.Zero(t, exitCode)
	require.Equal(t, `Step 1
  SecretStore/shop/demo
Step 2
  ExternalSecret/shop/web
      after SecretStore/shop/demo: names it in secretStoreRef (preferred)
Step 3
  Deployment/shop/web
      after ExternalSecret/shop/web: produces Secret shop/web-credentials (preferred)
      after wave 0, phase 2 (custom resources): it is in phase 6 (main) (preferred)
      once Secret/shop/web-credentials exists
`, text)

	diagram, _, _ := kubewaitPlan(t, "--format", "mermaid", "k8s")
	require.Contains(
		t, diagram, "flowchart TD\n  n0[\"SecretStore/default/demo\"]\n  n1[\"ExternalSecret/default/web\"]\n",
	)
	require.Contains(t, diagram, `n0 -.->|"names it in secretStoreRef"| n1`)

	encoded, _, _ := kubewaitPlan(t, "--format", "json", "k8s/*.yaml")
	var view M
	require.NoError(t, json.Unmarshal([]byte(encoded), &view))
	require.Equal(t, M{
		"id": "Deployment/default/web", "step": 3.0, "wave": 0.0, "phase": 6.0,
		"source": "k8s/web.yaml, document 1, line 1", "needs": L{"Secret/default/web-credentials"},
	}, tree.At(view, "objects", 2))
	require.Equal(
		t,
		M{
			"from":     "SecretStore/default/demo",
			"to":       "ExternalSecret/default/web",
			"reason":   "names it in secretStoreRef",
			"strength": "preferred",
			"until":    "ready",
		},
		tree.At(view, "edges", 0),
	)
}

func TestPlanExitsWithTwoOnBadInput(t *testing.T) {
	for expected, args := range map[string][]string{
		"Pulumi.yaml, document 1, line 1: apiVersion is missing": {"Pulumi.yaml"},
		"nowhere: no such file":                                  {"nowhere"},
		"--format must be":                                       {"--format", "dot", "k8s"},
		"--namespace":                                            {"--namespace", "Not Valid", "k8s"},
	} {
		stdout, stderr, exitCode := kubewaitPlan(t, args...)
		require.Equal(t, 2, exitCode)
		require.Empty(t, stdout)
		require.Contains(t, stderr, expected)
	}
}
