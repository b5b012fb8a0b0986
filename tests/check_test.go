package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCheckJudgesEachObjectInOrderInEveryFormat(t *testing.T) {
	up, down := with(widget("b"), readyAt(1), "status"), with(inNamespace("shop", widget("a")), "Starting", "status", "phase")
	for format, text := range map[string]string{
		"JSON Lines":   toJSON(up) + "\n" + toJSON(down) + "\n",
		"a List":       toJSON(M{"apiVersion": "v1", "kind": "List", "items": L{up, down}}),
		"from Windows": "\ufeff# saved\r\n" + toJSON(up) + "\r\n---\r\n" + toJSON(down),
	} {
		stdout, stderr, exitCode := kubewait(t, text, "check", "--json")
		require.Equal(t, `{"object":"Widget/b","state":"ready","reason":"Ready=True"}
{"object":"Widget/shop/a","state":"pending","reason":"status.phase is \"Starting\""}
`, stdout, format)
		require.Empty(t, stderr)
		require.Equal(t, 1, exitCode)
	}
}

func TestCheckTriesPredicatesOnAFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "widget.yaml")
	require.NoError(t, os.WriteFile(file, []byte(toJSON(with(widget("a"), "Starting", "status", "phase"))), 0o600))
	stdout, _, exitCode := kubewait(t, "", "check", "--ready-when", "status.phase in ['Starting', 'Up']", "--ready-when", "spec.size == 1", file)
	require.Equal(t, []any{"ready    Widget/a: readyWhen holds\n", 0}, []any{stdout, exitCode})
	stdout, _, exitCode = kubewait(t, "", "check", "--ready-when", "true", "--fail-when", "jsonpath={.status.phase}=Starting", file)
	require.Regexp(t, "^failed   Widget/a: failWhen", stdout)
	require.Equal(t, 1, exitCode)
}

func TestCheckExitsWithTwoOnBadInput(t *testing.T) {
	for expected, input := range map[string][]string{
		"holds no object":                    {""},
		"standard input, document 2, line 3": {toJSON(widget("a")) + "\n---\njust text"},
		"not valid YAML":                     {"a: ["},
		"line 1, column":                     {toJSON(widget("a")), "--ready-when", "status.phase =="},
		"no such file":                       {"", "nowhere.yaml"},
	} {
		stdout, stderr, exitCode := kubewait(t, input[0], append([]string{"check"}, input[1:]...)...)
		require.Equal(t, 2, exitCode, expected)
		require.Empty(t, stdout)
		require.Contains(t, stderr, expected)
	}
}

// Each row of the cookbook has a predicate, fields for which it holds, and fields for which it does not.
func TestEachRowOfTheCookbookHolds(t *testing.T) {
	_, cookbook, _ := strings.Cut(readDoc(t, "docs", "readiness.md"), "## Cookbook")
	cookbook, _, _ = strings.Cut(cookbook, "\n## ")
	rows := regexp.MustCompile("(?m)^\\| [^|]+ \\| `(.+)` \\| `(.+)` \\| `(.+)` \\|$").FindAllStringSubmatch(cookbook, -1)
	require.Len(t, rows, strings.Count(cookbook, "\n|")-2)
	for _, row := range rows {
		for fields, state := range map[string]string{row[2]: "ready", row[3]: "pending"} {
			stdout, stderr, _ := kubewait(t, "{apiVersion: example.com/v1, kind: Widget, "+fields+"}", "check", "--ready-when", strings.ReplaceAll(row[1], `\|`, "|"))
			require.Regexp(t, "^"+state, stdout, "%s on %s: %s", row[1], fields, stderr)
		}
	}
}
