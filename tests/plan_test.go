package tests

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/checkout"
)

// kubewait runs with no environment, and so with no cluster.
func kubewait(t *testing.T, stdin string, args ...string) (stdout, stderr string, exitCode int) {
	var out, problems strings.Builder
	command := exec.CommandContext(t.Context(), checkout.Path("bin", "kubewait"), args...)
	command.Dir, command.Env = checkout.Path("examples", "external-secret"), []string{}
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &out, &problems
	require.NoError(t, command.Start())
	// The exit code says all that the error would.
	_ = command.Wait()
	return out.String(), problems.String(), command.ProcessState.ExitCode()
}

func kubewaitPlan(t *testing.T, args ...string) (stdout, stderr string, exitCode int) {
	return kubewait(t, "", append([]string{"plan"}, args...)...)
}

func TestPlanShowsTheOrderAndItsReasons(t *testing.T) {
	text, _, exitCode := kubewaitPlan(t, "--namespace", "shop", "k8s")
	require.Zero(t, exitCode)
	require.Equal(t, `Step 1
  SecretStore/shop/demo
Step 2
  ExternalSecret/shop/web
      after SecretStore/shop/demo: names it in secretStoreRef
Step 3
  Deployment/shop/web
      after ExternalSecret/shop/web: produces Secret shop/web-credentials
      after wave 0, phase 2 (custom resources): it is in phase 6 (main)
      once Secret/shop/web-credentials exists
`, text)

	diagram, _, _ := kubewaitPlan(t, "--format", "mermaid", "k8s")
	require.Contains(t, diagram, "flowchart TD\n  n0[\"SecretStore/default/demo\"]\n  n1[\"ExternalSecret/default/web\"]\n")
	require.Contains(t, diagram, `n0 -->|"names it in secretStoreRef"| n1`)

	encoded, _, _ := kubewaitPlan(t, "--format", "json", "k8s/*.yaml")
	var view M
	require.NoError(t, json.Unmarshal([]byte(encoded), &view))
	require.Equal(t, M{
		"id": "Deployment/default/web", "step": 3.0, "wave": 0.0, "phase": 6.0,
		"source": "k8s/web.yaml, document 1, line 1", "needs": L{"Secret/default/web-credentials"},
	}, at(view, "objects", 2))
	require.Equal(t, M{"from": "SecretStore/default/demo", "to": "ExternalSecret/default/web", "reason": "names it in secretStoreRef"}, at(view, "edges", 0))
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
