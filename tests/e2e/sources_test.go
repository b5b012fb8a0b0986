package e2e

import (
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestSourcesMixAndArriveExactly(t *testing.T) {
	f := harness.New(t)
	f.WriteFile("note.yaml", "\ufeffapiVersion: test.kubewait.dev/v1\r\nkind: Note\r\nmetadata: {name: exact}\r\n"+
		"spec: {big: 9007199254740993, empty: {}, none: [], __key: x, text: '${text} ${HOME}'}\r\n")
	properties := M{
		"files":    L{"n*.yaml"},
		"yaml":     tree.JSON(k8s.ConfigMap("text", M{})),
		"objects":  L{k8s.ConfigMap("object", M{})},
		"bindings": M{"text": "a\nkind: Secret"}, "rules": L{M{"match": M{"name": "nothing"}, "wave": 1}},
	}
	f.Orders(properties)
	f.Up("rules[0] matches no object")
	note := k8s.Object(k8s.TestGroup+"/v1", "Note", "exact")
	f.Equal(
		M{"big": int64(9007199254740993), "empty": M{}, "none": L{}, "__key": "x", "text": "a\nkind: Secret ${HOME}"},
		f.Get(note, "spec"),
	)
	f.Exists(k8s.ConfigMap("text", nil), k8s.ConfigMap("object", nil))
	f.UpChangesNothing()

	f.WriteFile("note.yaml", tree.JSON(tree.With(note, 2, "spec", "big")))
	f.Preview("Note/"+f.NS+"/exact", "big")
	f.Up()
	f.Equal([]string{"PATCH notes/exact"}, f.Writes())
}

func TestAKustomizationIsBuiltWithPluginsOff(t *testing.T) {
	f := harness.New(t)
	f.WriteFile(
		"base/kustomization.yaml",
		"resources: [settings.yaml]\n"+
			"secretGenerator: [{name: api, literals: [token="+marker+"], options: {disableNameSuffixHash: true}}]",
	)
	f.WriteFile("base/settings.yaml", tree.JSON(k8s.ConfigMap("settings", M{"a": "1"})))
	f.WriteFile("prod/kustomization.yaml", "resources: [../base]\nnamePrefix: prod-")
	f.Orders(M{"kustomize": "prod"})
	noLeak(f, f.Preview(), f.Up(), f.State())
	f.Equal(marker, f.SecretValue("prod-api", "token"))

	f.WriteFile("base/settings.yaml", tree.JSON(k8s.ConfigMap("settings", M{"a": "2"})))
	f.Proxy.Reset()
	f.Up()
	f.Equal([]string{"PATCH configmaps/prod-settings"}, f.Writes())

	f.WriteFile("prod/kustomization.yaml", "helmCharts: [{name: shop}]")
	f.UpFails("kustomize prod:", "enable-helm")
}

func TestAFileAsPeopleSaveItLosesNoObject(t *testing.T) {
	f := harness.New(t)
	f.Create(k8s.ConfigMap("pasted", M{"a": "1"}))
	pasted := f.Tool("kubectl", "get", "configmap", "pasted", "--output", "yaml", "--show-managed-fields")
	f.Delete(k8s.ConfigMap("pasted", nil))
	nested := M{"kind": "List", "items": L{M{"kind": "ConfigMapList", "items": L{k8s.ConfigMap("nested", M{})}}}}
	f.WriteFile("all.yaml", "\ufeff"+strings.ReplaceAll(pasted+"...\n"+tree.JSON(nested)+`
---
<<: {apiVersion: v1, kind: Secret}
kind: ConfigMap
metadata: {name: merged}
`, "\n", "\r\n"))
	f.Orders(M{"files": L{"all.yaml"}})
	f.Up()
	f.ElementsMatch(
		[]string{"PATCH configmaps/pasted", "PATCH configmaps/nested", "PATCH configmaps/merged"}, f.Writes(),
	)
}
