package e2e

import (
	"fmt"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestBadInputFailsInPreviewAndNamesTheProperty(t *testing.T) {
	t.Parallel()
	db := k8s.Widget("db")
	for expected, properties := range map[string]M{
		"manifest: cannot be set together with target": {"manifest": db, "target": k8s.TargetOf(db)},
		"manifest: or target must be set":              {"readyWhen": L{"true"}},
		"manifest: metadata.name is missing":           {"manifest": tree.With(db, M{}, "metadata")},
		"target.name: is missing":                      {"target": M{"apiVersion": "v1", "kind": "Secret"}},
		`timeout: must be a duration such as "90s"`:    {"manifest": db, "timeout": "ten minutes"},
		"failWhen[0]: must be condition=Type":          {"manifest": db, "failWhen": L{"condition="}},
	} {
		t.Run(expected, func(t *testing.T) {
			f := harness.New(t)
			f.Waits(properties)
			f.Start("preview").Fails(expected)
			f.Empty(f.Proxy.Requests())
		})
	}
}

func TestEveryBadManifestIsReportedAtOnceBeforeAnyWrite(t *testing.T) {
	f := harness.New(t)
	const good = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: %s\n"
	f.WriteFile(
		"k8s/a.yaml",
		fmt.Sprintf(
			good+"---\nkind: ConfigMap\nmetadata: {name: b}\n---\n"+good+"  annotations: {port: 8080}\n", "a", "c",
		),
	)
	f.WriteFile(
		"k8s/deep/b.yaml",
		fmt.Sprintf(good+good+"---\n"+good+"  annotations: {kubewait/wave: soon}\n---\n"+good+"data: {other: x}\n",
			"d", "e", "f", "a"),
	)
	f.Orders(M{
		"files":   L{"k8s", "nowhere.yaml"},
		"yaml":    "kind: [",
		"objects": L{k8s.Object("v1", "ConfigMap", "")},
		"rules":   L{M{"rerun": "always"}},
	})
	f.UpFails(
		"k8s/a.yaml, document 2, line 6: apiVersion is missing",
		"k8s/a.yaml, document 3, line 9: ConfigMap c: "+
			"metadata.annotations.port must be a string, not a number; quote it",
		`k8s/deep/b.yaml, document 1, line 5: the key "apiVersion" appears twice`,
		`k8s/deep/b.yaml, document 2, line 10: ConfigMap `+f.NS+`/f: `+
			`metadata.annotations["kubewait/wave"]: must be a whole number`,
		"k8s/deep/b.yaml, document 3, line 16: ConfigMap "+f.NS+"/a: "+
			"is declared twice; first in k8s/a.yaml, document 1",
		"nowhere.yaml: no such file",
		"yaml, document 1, line 1: is not valid YAML",
		"objects[0]: metadata.name is missing",
		"rules[0].rerun: must be one of",
	)
	f.Empty(f.Proxy.Requests())
}
