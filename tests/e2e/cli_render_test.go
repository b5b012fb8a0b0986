package e2e

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/web"
)

func savedAs(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func kubewaitSays(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	stdout, stderr, exitCode := harness.Kubewait(t, stdin, args...)
	require.Zero(t, exitCode, stderr)
	require.Empty(t, stderr)
	return stdout
}

func renderedItems(t *testing.T, args ...string) L {
	t.Helper()
	var list M
	encoded := kubewaitSays(t, "", append([]string{"render", "--format", "json"}, args...)...)
	require.NoError(t, json.Unmarshal([]byte(encoded), &list))
	require.Equal(t, "List", list["kind"])
	return list["items"].(L)
}

func TestRenderPrintsPatchedObjectsThatReadBackTheSame(t *testing.T) {
	location := web.Start(t).Put("/a.yaml", k8s.Documents(k8s.Secret("db", M{"pw": "on"}), k8s.SmallConfigMap("extra")))
	rules := savedAs(t, "rules.yaml", `
- {match: {kind: Note}, patch: {spec: {patched: "1.0"}}}
- {match: {name: extra}, skip: true}
- {match: {name: nothing}, skip: true}
`)
	const note = "{apiVersion: a.b/v1, kind: Note, metadata: {name: todo}, spec: {big: 9007199254740993}}"
	stdout, stderr, exitCode := harness.Kubewait(t, note, "render", "-n", "shop", "--rules", rules, "-", location)
	require.Zero(t, exitCode)
	require.Equal(t, "warning: rules[2] matches no object\n", stderr)
	require.Equal(t, `---
apiVersion: a.b/v1
kind: Note
metadata:
  name: todo
  namespace: shop
spec:
  big: 9007199254740993
  patched: "1.0"
---
apiVersion: v1
kind: Secret
metadata:
  name: db
  namespace: shop
stringData:
  pw: "on"
`, stdout)
	require.Equal(t, stdout, kubewaitSays(t, kubewaitSays(t, stdout, "render", "--format", "json", "-"), "render", "-"))
}

func TestRenderGivesAChartEachOfItsFlags(t *testing.T) {
	files := web.Chart("1.0.0")
	files["shop/crds/note.yaml"] = tree.JSON(k8s.CRD("example.com", "Note"))
	files["shop/templates/settings.yaml"] += `  kube: {{ quote .Capabilities.KubeVersion.Version }}
  sizes: {{ toJson .Values.sizes | quote }}
`
	server := web.Start(t)
	server.Put("/shop-1.0.0.tgz", web.Archive(files))
	server.Put("/index.yaml", tree.JSON(M{"apiVersion": "v1", "entries": M{"shop": L{
		M{"name": "shop", "version": "2.0.0", "urls": L{"missing.tgz"}},
		M{"name": "shop", "version": "1.0.0", "urls": L{"shop-1.0.0.tgz"}},
	}}}))

	items := renderedItems(t, "--chart", savedAs(t, "shop.tgz", web.Archive(files)))
	require.Len(t, items, 2)
	require.Equal(t, "release-name", tree.At(items, 0, "metadata", "name"))

	items = renderedItems(t, "--chart", "shop", "--repo", server.URL, "--version", "~1", "--release", "web",
		"--namespace", "shop", "--kube-version", "1.30.2", "--skip-crds",
		"--values", savedAs(t, "values.yaml", "{colour: green, sizes: {a: 1, b: 1, c: 1}}"),
		"--values", server.Put("/values.yaml", "sizes: {b: 2, c: 2}"),
		"--set", "sizes.c=3,sizes.d={x,y}", "--set", "sizes.e=10000000",
		"--rules", savedAs(t, "rules.yaml", "[{match: {chart: web}, patch: {data: {patched: here}}}]"))
	require.Len(t, items, 1)
	require.Equal(t, "web", tree.At(items, 0, "metadata", "name"))
	require.Equal(t, "shop", tree.At(items, 0, "metadata", "namespace"))
	require.Equal(t, M{
		"version": "1.0.0", "colour": "green", "kube": "v1.30.2", "patched": "here",
		"sizes": `{"a":1,"b":2,"c":3,"d":["x","y"],"e":10000000}`,
	}, tree.At(items, 0, "data"))
}

func TestPlanTakesTheSourcesAndRulesOfRender(t *testing.T) {
	server := web.Start(t)
	plan := kubewaitSays(t, tree.JSON(k8s.SmallConfigMap("piped")), "plan", "-",
		server.Put("/a.yaml", tree.JSON(k8s.SmallConfigMap("served"))),
		"--chart", server.Put("/shop.tgz", web.Archive(web.Chart("1.0.0"))), "--release", "shop",
		"--rules", savedAs(t, "rules.yaml", "[{match: {name: piped}, wave: 2}, {match: {chart: shop}, wave: 1}]"))
	require.Regexp(t, "(?s)Step 1\n  ConfigMap/default/served.*Step 2\n  ConfigMap/default/shop.*"+
		"Step 3\n  ConfigMap/default/piped", plan)
}

func TestRenderExitsWithTwoOnBadInput(t *testing.T) {
	t.Parallel()
	chart := savedAs(t, "shop.tgz", web.Archive(web.Chart("1.0.0")))
	withRules := func(text string) []string { return []string{"--rules", savedAs(t, "rules.yaml", text), "k8s"} }
	for expected, args := range map[string][]string{
		"name a PATH":                 {},
		"hold no object":              {"-"},
		"unknown flag":                {"--nothing", "k8s"},
		"--format must be":            {"--format", "xml", "k8s"},
		"--set needs --chart":         {"--set", "a=1", "k8s"},
		"--release":                   {"--chart", chart, "--release", "Not Valid"},
		"--set:":                      {"--chart", chart, "--set", "a"},
		"--values: nowhere":           {"--chart", chart, "--values", "nowhere"},
		"not a version of Kubernetes": {"--chart", chart, "--kube-version", "newest"},
		"no folder or archive":        {"--chart", "nowhere"},
		"404 Not Found":               {web.Start(t).URL + "/a.yaml?token=" + marker},
		"--rules:":                    {"--rules", "nowhere", "k8s"},
		"rules[0].skipp":              withRules("[{skipp: true}]"),
		"must hold one list":          withRules(""),
		"each one is skipped":         withRules(`{"rules": [{"skip": true}]}`),
		"must be a list":              withRules("skip: true"),
		"cannot be patched by rule":   withRules("[{jsonPatch: [{op: remove, path: /nothing}]}]"),
	} {
		t.Run(expected, func(t *testing.T) {
			stdout, stderr, exitCode := harness.Kubewait(t, "", append([]string{"render"}, args...)...)
			require.Contains(t, stderr, expected)
			require.Equal(t, 2, exitCode)
			require.Empty(t, stdout)
			require.NotContains(t, stderr, marker)
		})
	}
}

func TestRenderMasksASecretOnlyOnATerminal(t *testing.T) {
	file := savedAs(t, "login.json", tree.JSON(k8s.Secret("login", M{"password": marker})))
	require.Contains(t, kubewaitSays(t, "", "render", file), marker)

	terminal, err := pty.Start(exec.CommandContext(t.Context(), checkout.Path("bin", "kubewait"), "render", file))
	require.NoError(t, err)
	// Reading ends with an error once the command has closed the terminal.
	shown, _ := io.ReadAll(terminal)
	require.NoError(t, terminal.Close())
	require.Contains(t, string(shown), "password: '[secret]'")
	require.NotContains(t, string(shown), marker)
}
