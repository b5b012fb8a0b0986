package source

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/web"
)

func TestMain(m *testing.M) {
	ServeIfWorker()
	os.Exit(m.Run())
}

func kustomize(t *testing.T, files map[string]string) *Set {
	writeFiles(t, files)
	set := &Set{}
	set.AddKustomization(t.Context(), ".", false)
	return set
}

func inUTF16(t *testing.T, text string) string {
	encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func TestAKustomizationsFilesAreReadWholeHoweverTheyAreSaved(t *testing.T) {
	both := first + "---\n" + second
	for name, saved := range map[string]string{
		"UTF-16":            inUTF16(t, strings.ReplaceAll(both, "\n", "\r\n")),
		"a byte-order mark": "\ufeff" + first + "\ufeff---\n" + second,
		"old line ends":     strings.ReplaceAll(both, "\n", "\r"),
		"a document's end":  first + "...\n" + second,
	} {
		t.Run(name, func(t *testing.T) {
			set := kustomize(t, map[string]string{"kustomization.yaml": inUTF16(t, "resources: [all]"), "all": saved})
			require.Empty(t, set.Problems)
			require.Len(t, set.Objects, 2)
		})
	}
	set := kustomize(t, map[string]string{"kustomization.yaml": "resources: [all]", "all": inUTF16(t, both)[2:]})
	require.ErrorContains(t, manifest.Join(set.Problems), "all: is in another encoding")
}

func TestAGeneratorsFileIsTakenByteForByte(t *testing.T) {
	const saved = "\ufeffa\r\n...\r\n"
	set := kustomize(t, map[string]string{
		"kustomization.yaml": "configMapGenerator: [{name: a, files: [key=app.yaml], envs: [env]}]",
		"app.yaml":           saved, "env": inUTF16(t, "MODE=safe\r\n"),
	})
	require.Empty(t, set.Problems)
	require.Equal(t, map[string]any{"key": saved, "MODE": "safe"}, set.Objects[0].Content.Object["data"])
}

func TestAKustomizationsDownloadsHaveTheGuardsOfFiles(t *testing.T) {
	server := web.Start(t)
	for url, want := range map[string]string{
		server.Put("/empty.yaml", ""):                                    "the server's answer is empty",
		server.Put("/page.yaml", "<!DOCTYPE html><p>Log in"):             "an HTML page",
		server.Put("/bad.yaml", "not: [yaml"):                            "bad.yaml",
		server.Put("/a.yaml", first) + "#sha256=" + download.Digest(nil): "is pinned to",
		"http://example.invalid/a.yaml":                                  "anyone on the way can change",
	} {
		if !strings.Contains(url, "#") {
			url = strings.Replace(url, "://", "://user:hunter2@", 1) + "?token=hunter2"
		}
		files := map[string]string{"kustomization.yaml": "resources: ['" + url + "']"}
		err := manifest.Join(kustomize(t, files).Problems)
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "hunter2")
	}
	empty := server.Put("/blank.yaml", "# nothing")
	set := kustomize(t, map[string]string{
		"kustomization.yaml": fmt.Sprintf("resources: [%q, %q]", empty, server.Put("/b.yaml", inUTF16(t, first))),
	})
	require.Len(t, set.Objects, 1)
	require.Equal(t, []string{empty}, set.Empty)
}

func TestABuildEndsWithItsContext(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		interrupt()
		<-r.Context().Done()
	}))
	defer server.Close()
	writeFiles(t, map[string]string{"kustomization.yaml": "resources: ['" + server.URL + "/all.yaml']"})
	var set Set
	set.AddKustomization(ctx, ".", false)
	require.ErrorContains(t, manifest.Join(set.Problems), context.Canceled.Error())
}

func TestOneBuildsSchemaIsNotTheNexts(t *testing.T) {
	const deployment = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web},
		spec: {template: {spec: {containers: [{name: app, %s}]}}}}`
	files := map[string]string{
		"kustomization.yaml": "{resources: [base], patches: [{path: patch}], openapi: {path: schema.json}}",
		"schema.json":        `{"definitions": {}}`,
		"base":               fmt.Sprintf(strings.ReplaceAll(deployment, "\t", " "), "args: [kept]"),
		"patch":              fmt.Sprintf(strings.ReplaceAll(deployment, "\t", " "), "image: new"),
	}
	require.Empty(t, kustomize(t, files).Problems)
	files["kustomization.yaml"] = "{resources: [base], patches: [{path: patch}]}"
	require.Contains(t, fmt.Sprint(kustomize(t, files).Objects[0].Content), "kept")
}

func TestAFaultInAKustomizationQuotesNoValue(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  key: hunter2\n"
	for name, files := range map[string][2]string{
		"a literal with no key": {"secretGenerator: [{name: a, literals: [hunter2]}]"},
		"a repeated literal":    {"secretGenerator: [{name: a, literals: [a=hunter2, a=hunter2]}]"},
		"a bad env file":        {"secretGenerator: [{name: a, envs: [file]}]", "key=hunter2\xff"},
		"a missing name":        {"resources: [file]", strings.Replace(secret, "name: a", "", 1)},
		"an alias":              {"resources: [file]", strings.Replace(secret, "hunter2", "*hunter2", 1)},
		"a template":            {"resources: [file]", strings.Replace(secret, "hunter2", "{{ hunter2 }}", 1)},
		"a bad tag":             {"resources: [file]", strings.Replace(secret, "hunter2", "!!int hunter2", 1)},
		"bare text":             {"resources: [file]", "hunter2"},
		"a patch of nothing":    {"patches: [{path: file}]", secret},
		"a bad inline patch":    {"patches: [{patch: 'key hunter2'}]"},
		"a failed test": {
			"resources: [file]\npatches: [{target: {name: a}, patch: '[{op: test, path: /a/b, value: hunter2}]'}]",
			secret,
		},
	} {
		t.Run(name, func(t *testing.T) {
			writeFiles(t, map[string]string{"kustomization.yaml": files[0], "file": files[1]})
			var set Set
			set.AddKustomization(t.Context(), ".", false)
			require.ErrorContains(t, manifest.Join(set.Problems), "kustomize .: ")
			require.NotContains(t, manifest.Join(set.Problems).Error(), "hunter2")
		})
	}
}
