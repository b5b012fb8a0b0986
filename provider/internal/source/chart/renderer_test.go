package chart

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func crd(group string) string {
	return "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: " + group + "},\n" +
		" spec: {group: " + group + ", names: {kind: Widget}, versions: [{name: v1, served: true}]}}\n"
}

func TestAChartRendersAsHelmInstallsIt(t *testing.T) {
	p := newProject(t, map[string]string{
		"Chart.yaml": "{apiVersion: v2, name: app, version: 1.0.0, kubeVersion: '>=1.30', dependencies: " +
			"[{name: db, version: 1.0.0, condition: db.enabled}, " +
			"{name: cache, version: 1.0.0, condition: cache.enabled}]}",
		"values.yaml": "{db: {enabled: true}, cache: {enabled: true}, " +
			"dropped: x, motto: '{{ .Release.Name }}!'}",
		"banner.txt":          "hello",
		"templates/NOTES.txt": "not: [yaml",
		"templates/app.yaml": configMap("app",
			`file: {{ .Files.Get "banner.txt" }}`, `motto: {{ tpl .Values.motto . }}`,
			`dropped: "{{ .Values.dropped }}"`,
			`kinds: {{ kindOf .Values.small }} {{ .Values.large }}`, `kube: {{ .Capabilities.KubeVersion.Version }}`,
			`twice: first`, `twice: second`) + "{{- \"\" }}\n---{{ \"\" -}}\n" +
			configMap("glued") + "  last: |\n    line",
		"charts/db/Chart.yaml":          "{apiVersion: v2, name: db, version: 1.0.0}",
		"charts/db/templates/db.yaml":   configMap("db", "size: {{ .Values.size }}"),
		"charts/cache/Chart.yaml":       "{apiVersion: v2, name: cache, version: 1.0.0}",
		"charts/cache/crds/crd.yaml":    crd("cache.example"),
		"charts/cache/templates/c.yaml": configMap("cache"),
	})
	p.release.Values = value.Fields(AsInValuesFile(fields{
		"db": fields{"size": "1Gi"}, "cache": fields{"enabled": false}, "dropped": nil,
		"small": int64(3), "large": int64(1000680000),
	}))
	objects := p.render()
	p.Equal([]string{"app", "db", "glued"}, slices.Sorted(maps.Keys(objects)))
	p.Equal(map[string]string{
		"file": "hello", "motto": "shop!", "dropped": "", "kinds": "float64 1000680000", "kube": "v1.33.4-gke.1",
		"twice": "second",
	}, dataOf(objects, "app"))
	p.Equal("line\n", dataOf(objects, "glued")["last"])
	p.Equal("1Gi", dataOf(objects, "db")["size"])
	p.True(isOf(p.release, objects["db"]))
	p.Equal("Helm", value.At(objects["db"], "metadata", "labels", managedByLabel))
}

func TestAFaultNamesTheTemplateAndItsLine(t *testing.T) {
	for name, test := range map[string]struct{ file, text, expected string }{
		"a missing field": {"templates/a.yaml", "\n\n{{ .Values.a.b }}", "app/templates/a.yaml:3"},
		"required": {
			"templates/a.yaml", "\n{{ required \"set a\" .Values.a }}", "(app/templates/a.yaml:2:3): set a",
		},
		"bad syntax": {"templates/a.yaml", "\n{{ if }}", "app/templates/a.yaml:2"},
		"bad YAML":   {"templates/a.yaml", "a: b\n c: d", "app/templates/a.yaml: document 1 of what it renders"},
		"the schema": {"values.schema.json", `{"required": ["size"]}`, "missing property 'size'"},
		"kubeVersion": {
			"Chart.yaml", "{apiVersion: v2, name: app, version: 1.0.0, kubeVersion: <1.20}",
			"asks for kubeVersion <1.20, and Kubernetes is v1.33.4-gke.1",
		},
		"an include that never ends": {
			"templates/a.yaml", `{{ define "x" }}{{ include "x" . }}{{ end }}{{ include "x" . }}`,
			"app/templates/a.yaml",
		},
		"a list that fills the memory": {
			"templates/a.yaml", `{{ range until 2000000000 }}x{{ end }}`,
			"app/templates/a.yaml: needs more than the limit of 1024 MiB",
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, map[string]string{test.file: test.text})
			result := p.try()
			p.ErrorContains(result.Err, test.expected)
			p.Less(len(result.Err.Error()), 4000)
			p.Nil(result.Rendering)
		})
	}
}

func TestATemplateThatNeverEndsIsStopped(t *testing.T) {
	p := newProject(t, map[string]string{"templates/a.yaml": "{{ range 9000000000000000000 }}{{ end }}"})
	p.renderer.Timeout = time.Second
	p.EqualError(p.try().Err, "app/templates/a.yaml: has not ended after 1s")
}

func TestARenderingIsKeptUntilTheChartItsValuesOrTheTriggersChange(t *testing.T) {
	release := `release: "{{ .Release.Revision }} {{ .Release.IsUpgrade }}"`
	p := newProject(t, map[string]string{"templates/a.yaml": configMap("a", release, `at: "{{ now }}"`)})
	first := p.deploy()
	p.Equal("1 false", dataOf(first, "a")["release"])

	connect := p.renderer.Connect
	p.renderer.Connect = func() (Cluster, error) { panic("an unchanged chart needs no cluster") }
	p.Equal(first, p.deploy())
	p.renderer.Connect = connect

	p.Equal("2 true", dataOf(p.upgrade(), "a")["release"])
	p.release.Values = fields{"a": "b"}
	p.Equal("3 true", dataOf(p.deploy(), "a")["release"])
	p.release.Values = fields{"a": value.Hidden{Value: "b"}}
	p.Equal("4 true", dataOf(p.deploy(), "a")["release"], "a value that becomes secret must be traced")
	p.write("README.md", "edited")
	p.Equal("5 true", dataOf(p.deploy(), "a")["release"])
}

func TestCapabilitiesHaveTheKindsOfEveryCRDOfTheSet(t *testing.T) {
	var lines []string
	for _, group := range []string{"live", "file", "own", "templated", "other", "absent"} {
		lines = append(lines, group+`: "{{ .Capabilities.APIVersions.Has "`+group+`.example/v1" }}"`)
	}
	p := newProject(t, map[string]string{
		"crds/own.yaml": crd("own.example"), "templates/crd.yaml": crd("templated.example"),
		"templates/a.yaml": configMap("a", lines...) +
			`{{ if not (.Capabilities.APIVersions.Has "other.example/v1/Widget") }}{{ fail "install other" }}{{ end }}`,
		"other/Chart.yaml": "{apiVersion: v2, name: other, version: 1.0.0}",
		"other/templates/crd.yaml": `{{ if not (.Capabilities.APIVersions.Has "other.example/v1") }}` +
			crd("other.example") + "{{ end }}",
	})
	p.renderer.APIs = []string{"file.example/v1"}
	results := p.renderer.Render(t.Context(), []Release{p.release, {Name: "other", Chart: p.release.Chart + "/other"}})
	p.NoError(errors.Join(results[0].Err, results[1].Err))
	p.Equal(map[string]string{
		"live": "true", "file": "true", "own": "true", "templated": "true", "other": "true", "absent": "false",
	}, dataOf(byName(results[0].Rendering), "a"))
	p.Contains(byName(results[1].Rendering), "other.example", "a chart that adds a missing CRD still adds it")
}

func TestLookupIsLiveUnlessTheClusterDoesNotAnswer(t *testing.T) {
	p := newProject(t, map[string]string{"templates/a.yaml": configMap("a",
		`one: "{{ dig "data" "key" "none" (lookup "v1" "ConfigMap" "prod" "other") }}"`,
		`all: "{{ (lookup "v1" "ConfigMap" "" "").items | default list | len }}"`)})
	p.cluster.objects = []any{
		fields{"kind": "ConfigMap", "metadata": fields{"name": "other"}, "data": fields{"key": "x"}},
	}
	p.Equal(map[string]string{"one": "x", "all": "1"}, dataOf(p.render(), "a"))

	p.renderer.Connect = func() (Cluster, error) { return nil, errors.New("refused") }
	result := p.try()
	p.EqualError(result.Offline, "refused")
	p.Equal(map[string]string{"one": "none", "all": "0"}, dataOf(byName(result.Rendering), "a"))
}

func TestAnUpgradeHasTheCRDsThatTheFilesHaveNow(t *testing.T) {
	p := newProject(t, map[string]string{"crds/a.yaml": crd("a.example"), "templates/a.yaml": configMap("app")})
	installed := p.deploy()
	p.Equal(installed, p.upgrade())

	p.write("crds/a.yaml", crd("b.example"))
	p.Equal([]string{"app", "b.example"}, slices.Sorted(maps.Keys(p.upgrade())))
	p.release.SkipCRDs = true
	p.Len(p.upgrade(), 1)
	p.release.SkipCRDs = false
	p.Contains(p.upgrade(), "b.example")
}
