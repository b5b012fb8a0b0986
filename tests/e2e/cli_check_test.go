package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestCheckJudgesEachObjectInOrderInEveryFormat(t *testing.T) {
	up := tree.With(k8s.Widget("b"), k8s.ReadyAt(1), "status")
	down := tree.With(k8s.InNamespace("shop", k8s.Widget("a")), "Starting", "status", "phase")
	for format, text := range map[string]string{
		"JSON Lines":   tree.JSON(up) + "\n" + tree.JSON(down) + "\n",
		"a List":       tree.JSON(M{"apiVersion": "v1", "kind": "List", "items": L{up, down}}),
		"from Windows": "\ufeff# saved\r\n" + tree.JSON(up) + "\r\n---\r\n" + tree.JSON(down),
	} {
		stdout, stderr, exitCode := harness.Kubewait(t, text, "check", "--json")
		require.Equal(t, `{"object":"Widget/b","state":"ready","reason":"Ready=True"}
{"object":"Widget/shop/a","state":"pending","reason":"status.phase is \"Starting\""}
`, stdout, format)
		require.Empty(t, stderr)
		require.Equal(t, 1, exitCode)
	}
}

func TestCheckTriesPredicatesOnAFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "widget.yaml")
	require.NoError(
		t, os.WriteFile(file, []byte(tree.JSON(tree.With(k8s.Widget("a"), "Starting", "status", "phase"))), 0o600),
	)
	stdout, _, exitCode := harness.Kubewait(
		t, "", "check", "--ready-when", "status.phase in ['Starting', 'Up']", "--ready-when", "spec.size == 1", file,
	)
	require.Equal(t, []any{"ready    Widget/a: readyWhen holds\n", 0}, []any{stdout, exitCode})
	stdout, _, exitCode = harness.Kubewait(
		t, "", "check", "--ready-when", "true", "--fail-when", "jsonpath={.status.phase}=Starting", file,
	)
	require.Regexp(t, "^failed   Widget/a: failWhen", stdout)
	require.Equal(t, 1, exitCode)
}

func TestCheckExitsWithTwoOnBadInput(t *testing.T) {
	for expected, input := range map[string][]string{
		"holds no object":                    {""},
		"standard input, document 2, line 3": {tree.JSON(k8s.Widget("a")) + "\n---\njust text"},
		"not valid YAML":                     {"a: ["},
		"line 1, column":                     {tree.JSON(k8s.Widget("a")), "--ready-when", "status.phase =="},
		"no such file":                       {"", "nowhere.yaml"},
	} {
		stdout, stderr, exitCode := harness.Kubewait(t, input[0], append([]string{"check"}, input[1:]...)...)
		require.Equal(t, 2, exitCode, expected)
		require.Empty(t, stdout)
		require.Contains(t, stderr, expected)
	}
}
