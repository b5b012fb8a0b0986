package source

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const (
	first  = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: first\ndata:\n  text: |\n    café\n    two\n"
	second = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: second\n"

	firstJSON = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "first"}, ` +
		`"data": {"text": "café\ntwo\n"}}`
	secondJSON = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "second"}}`
)

func writeFiles(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, contents := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		require.NoError(t, os.WriteFile(name, []byte(contents), 0o600))
	}
}

func readSaved(t *testing.T, saved string) Set {
	writeFiles(t, map[string]string{"app.yaml": saved})
	var set Set
	set.AddFiles(t.Context(), []string{"app.yaml"}, false)
	return set
}

func contents(set Set) (all []map[string]any) {
	for _, object := range set.Objects {
		all = append(all, object.Content.Object)
	}
	return all
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	const plain = first + "---\n" + second
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	require.NoError(t, err)
	expected := contents(readSaved(t, plain))
	require.Len(t, expected, 2)
	require.Equal(t, "café\ntwo\n", value.Text(expected[0], "data", "text"))

	for name, saved := range map[string]string{
		"a byte-order mark": "\ufeff" + plain,
		"joined marks":      "\ufeff" + first + "\ufeff---\n" + second,
		"UTF-16":            utf16,
		"CRLF":              strings.ReplaceAll(plain, "\n", "\r\n"),
		"no last newline":   strings.TrimSpace(plain),
		"an end marker":     first + "...\n" + second + "...\n",
		"a directive":       "%YAML 1.1\n---\n" + plain,
		"empty documents": "---\n# Source: chart\n---\n" + first + "--- # next\n\n---\nnull\n---\n" +
			second + "---\n",
		"CR": strings.ReplaceAll(plain, "\n", "\r"),
		"a merge and an override": first + "---\n<<: {apiVersion: v1, kind: Secret}\n" +
			"kind: ConfigMap\nmetadata: {name: second}\n",
		"nested Lists": `{"kind": "List", "items": [` + firstJSON + `, ` +
			`{"kind": "ConfigMapList", "items": [` + secondJSON + `]}]}`,
		"a typed List": `{"apiVersion": "v1", "kind": "ConfigMapList", "items": [` + firstJSON + `, ` +
			`{"metadata": {"name": "second"}}]}`,
		"a last line of 4,096 bytes": first + "---\n" + fmt.Sprintf("%4096s", secondJSON),
		"one line of 8,192 bytes":    fmt.Sprintf("%8192s", firstJSON+secondJSON),
		"JSON Lines":                 firstJSON + "\n" + secondJSON + "\n",
		"JSON with tabs": strings.ReplaceAll(
			`{"kind": "List", "items": [`+firstJSON+`, `+secondJSON+`]}`, ", ", ",\n\t"),
		"kubectl get -o yaml": plain + "  uid: 6f1c\n  resourceVersion: '7'\n" +
			"  creationTimestamp: '2026-01-01T00:00:00Z'\n" +
			"  managedFields: [{manager: kubectl}]\nstatus: {phase: Active}\n",
	} {
		t.Run(name, func(t *testing.T) {
			set := readSaved(t, saved)
			require.Empty(t, set.Problems)
			require.Equal(t, expected, contents(set))
		})
	}
}

func TestJSONKeepsItsOwnEscapes(t *testing.T) {
	set := readSaved(t, strings.Replace(firstJSON, "café", `\ud83d\ude00 a\/b`, 1))
	require.Empty(t, set.Problems)
	require.Equal(t, "😀 a/b\ntwo\n", value.Text(contents(set)[0], "data", "text"))
}

func TestAFaultNamesItsFileDocumentAndLineAndQuotesNoValue(t *testing.T) {
	for _, test := range []struct{ saved, expected string }{
		{second + second, `document 1, line 5: the key "apiVersion" appears twice; is a "---" missing`},
		{first + "---\n" + second + "  labels: {on: true}\n", "document 2, line 10: ConfigMap second: metadata.labels"},
		{second + "data: {port: 8080}\n", "data.port must be a string, not a number; quote it"},
		{second + "data:\n  key: {{ .Values.hunter2 }}\n", "an unquoted {{ template }}"},
		{second + "data:\n  key: *hunter2\n", "has an alias"},
		{second + "data:\n\tkey: hunter2\n", "document 1, line 6: is not valid YAML: the line is indented with a tab"},
		{second + "data:\n  key: hunter2\xe9\n", "UTF-8"},
		{"# caf\xe9 hunter2\n" + second, "such as Latin-1, so save it as UTF-8"},
		{strings.Join(strings.Split(second+"# hunter2", ""), "\x00"), "UTF-16 with no byte-order mark"},
		{second + "binaryData: {key: hunter2!}\n", "binaryData.key is not base64"},
		{"{a: b}\n" + secondJSON, `separate objects with "---"`},
		{first + "--- " + secondJSON, "more than a comment on its line"},
		{strings.Replace(second, "kind: ", "kind:\u00a0", 1), "no-break space"},
		{strings.Replace(second, "ConfigMap", "ConfigMap.", 1), "is not a kind"},
		{`{"kind": "list", "apiVersion": "v1", "items": []}`, "the kind of a list of objects is List"},
		{`{"kind": "List", "items": [], "items": []}`, `the key "items" appears twice`},
		{strings.Replace(firstJSON, "é", "\xe9", 1), "invalid trailing UTF-8"},
		{strings.Replace(second, "ConfigMap", "configmap", 1), "kind must be spelt ConfigMap"},
		{"```yaml\n" + second + "```\n", "Markdown fence"},
		{"// hunter2\n" + strings.Replace(secondJSON, "{", "{\n", 1), "a // comment"},
		{"hunter2\n", "must be an object with apiVersion, kind and metadata, not a string"},
		{"apiVersion: apps\\v1\nkind: X\nmetadata: {name: a}\n", "apiVersion:"},
		{"apiVersion: v1\nkind: Pod\nmetadata: {name: 123}\n", "metadata.name must be a string, not a number"},
		{"apiVersion: v1\nkind: Pod\nmetadata: {name: a/b}\n", "metadata.name:"},
	} {
		t.Run(test.expected, func(t *testing.T) {
			err := manifest.Join(readSaved(t, test.saved).Problems)
			require.ErrorContains(t, err, "app.yaml, document")
			require.ErrorContains(t, err, test.expected)
			require.NotContains(t, err.Error(), "hunter2")
		})
	}
}

func TestFoldersAndGlobsReadEachManifestOnce(t *testing.T) {
	writeFiles(t, map[string]string{
		"k8s [prod]/first.YAML": first, "k8s [prod]/deep/second.json": secondJSON,
		"k8s [prod]/README.md": "notes", "k8s [prod]/.first.yaml.swp": "x", "k8s [prod]/._first.yaml": "\x00\x05",
	})
	require.NoError(t, os.Symlink("deep", "k8s [prod]/current"))
	var set Set
	set.AddFiles(t.Context(), []string{"k8s [prod]", "**/*.json", "./k8s [prod]/first.YAML"}, false)
	require.Empty(t, set.Problems)
	require.Len(t, set.Objects, 2)

	set.AddFiles(t.Context(), []string{"*.yml", "gone.yaml"}, true)
	require.Len(t, set.Problems, 1, "allowEmpty covers a glob, and not a missing file")
	require.ErrorContains(t, set.Problems[0], "gone.yaml: no such file")
}

func TestALinkThatLeadsNowhereIsAFaultOrAnEmptySource(t *testing.T) {
	writeFiles(t, map[string]string{"k8s/first.yaml": first})
	require.NoError(t, os.Symlink("../missing", "k8s/second.yaml"))
	require.NoError(t, os.Symlink("../missing", "k8s/vendor"))
	folder, err := filepath.Abs("k8s")
	require.NoError(t, err)
	var set Set
	set.AddFiles(t.Context(), []string{folder}, false)
	require.ErrorContains(t, manifest.Join(set.Problems), "k8s/second.yaml: no such file")
	require.Equal(t, []string{"k8s/vendor"}, set.Empty)
}
