package tests

import (
	"fmt"
	"testing"
)

func TestBadInputFailsInPreviewAndNamesTheProperty(t *testing.T) {
	db := widget("db")
	for expected, properties := range map[string]M{
		"manifest: cannot be set together with target": {"manifest": db, "target": targetOf(db)},
		"manifest: or target must be set":              {"readyWhen": L{"true"}},
		"manifest: metadata.name is missing":           {"manifest": with(db, M{}, "metadata")},
		"target.name: is missing":                      {"target": M{"apiVersion": "v1", "kind": "Secret"}},
		`timeout: must be a duration such as "90s"`:    {"manifest": db, "timeout": "ten minutes"},
		"failWhen[0]: must be condition=Type":          {"manifest": db, "failWhen": L{"condition="}},
	} {
		t.Run(expected, func(t *testing.T) {
			f := newFixture(t)
			f.waits(properties)
			f.start("preview").fails(expected)
			f.Empty(f.proxy.Requests())
		})
	}
}

// Pulumi YAML refuses a null itself, so this takes a language that lets one through.
func TestANullInAListFailsInPreview(t *testing.T) {
	t.Parallel()
	f := newFixtureOn(t, shared, func(f *fixture) {
		f.useExample("eck-password/typescript")
		f.writeFile("index.ts", `import * as kubewait from "pulumi-kubewait";
			new kubewait.WaitForResource("wait", { target: `+toJSON(targetOf(widget("db")))+`, readyWhen: ["true", null] });`)
	})
	f.start("preview").fails("readyWhen[1]: must be a string, not null")
}

func TestEveryBadManifestIsReportedAtOnceBeforeAnyWrite(t *testing.T) {
	f := newFixture(t)
	const good = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: %s\n"
	f.writeFile("k8s/a.yaml", fmt.Sprintf(good+"---\nkind: ConfigMap\nmetadata: {name: b}\n---\n"+good+"  annotations: {port: 8080}\n", "a", "c"))
	f.writeFile("k8s/deep/b.yaml", fmt.Sprintf(good+good+"---\n"+good+"  annotations: {kubewait/wave: soon}\n---\n"+good, "d", "e", "f", "a"))
	f.orders(M{"files": L{"k8s", "nowhere.yaml"}, "yaml": "kind: [", "objects": L{object("v1", "ConfigMap", "")}, "rules": L{M{"rerun": "always"}}})
	f.upFails(
		"k8s/a.yaml, document 2, line 6: apiVersion is missing",
		"k8s/a.yaml, document 3, line 9: ConfigMap c: metadata.annotations.port must be a string, not a number; quote it",
		`k8s/deep/b.yaml, document 1, line 5: the key "apiVersion" appears twice`,
		`k8s/deep/b.yaml, document 2, line 10: ConfigMap `+f.ns+`/f: metadata.annotations["kubewait/wave"]: must be a whole number`,
		"k8s/deep/b.yaml, document 3, line 16: ConfigMap "+f.ns+"/a: is declared twice; first in k8s/a.yaml, document 1",
		"nowhere.yaml: no such file",
		"yaml, document 1, line 1: is not valid YAML",
		"objects[0]: metadata.name is missing",
		"rules[0].rerun: must be one of",
	)
	f.Empty(f.proxy.Requests())
}

func TestSourcesMixAndArriveExactly(t *testing.T) {
	f := newFixture(t)
	f.writeFile("note.yaml", "\ufeffapiVersion: test.kubewait.dev/v1\r\nkind: Note\r\nmetadata: {name: exact}\r\n"+
		"spec: {big: 9007199254740993, empty: {}, none: [], __key: x, text: '${text} ${HOME}'}\r\n")
	properties := M{
		"files": L{"n*.yaml"}, "yaml": toJSON(configMap("text", M{})), "objects": L{configMap("object", M{})},
		"bindings": M{"text": "a\nkind: Secret"}, "rules": L{M{"match": M{"name": "nothing"}, "wave": 1}},
	}
	f.orders(properties)
	f.up("rules[0] matches no object")
	note := object(testGroup+"/v1", "Note", "exact")
	f.Equal(M{"big": int64(9007199254740993), "empty": M{}, "none": L{}, "__key": "x", "text": "a\nkind: Secret ${HOME}"}, f.get(note, "spec"))
	f.exists(configMap("text", nil), configMap("object", nil))
	f.upChangesNothing()

	f.writeFile("note.yaml", toJSON(with(note, 2, "spec", "big")))
	f.preview("Note/"+f.ns+"/exact", "big")
	f.up()
	f.Equal([]string{"PATCH notes/exact"}, f.writes())
}

func TestAKustomizationIsBuiltWithPluginsOff(t *testing.T) {
	f := newFixture(t)
	f.writeFile("base/kustomization.yaml", "resources: [settings.yaml]\nsecretGenerator: [{name: api, literals: [token="+marker+"], options: {disableNameSuffixHash: true}}]")
	f.writeFile("base/settings.yaml", toJSON(configMap("settings", M{"a": "1"})))
	f.writeFile("prod/kustomization.yaml", "resources: [../base]\nnamePrefix: prod-")
	f.orders(M{"kustomize": "prod"})
	f.noLeak(f.preview(), f.up(), f.state())
	f.Equal(marker, f.secretValue("prod-api", "token"))

	f.writeFile("base/settings.yaml", toJSON(configMap("settings", M{"a": "2"})))
	f.proxy.Reset()
	f.up()
	f.Equal([]string{"PATCH configmaps/prod-settings"}, f.writes())

	f.writeFile("prod/kustomization.yaml", "helmCharts: [{name: shop}]")
	f.upFails("kustomize prod:", "enable-helm")
}
