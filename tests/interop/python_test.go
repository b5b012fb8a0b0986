package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

func TestPythonTakesSnakeCaseDictsAndGivesWholeNumbers(t *testing.T) {
	t.Parallel()
	f := harness.NewOn(t, sandbox.SharedCluster(t), func(f *harness.Fixture) {
		useExample(f, "eck-password/python")
		f.WriteFile("__main__.py", harness.ReadFile(t, "tests", "interop", "testdata", "programs", "__main__.py"))
		f.WriteFile("chart/Chart.yaml", "{apiVersion: v2, name: db, version: 1.0.0}")
		f.WriteFile("chart/templates/db.yaml", `{apiVersion: v1, kind: Service, spec: {ports: [{port: 5432}]},
  metadata: {name: db, labels: {min_count: "{{ .Values.value_files }}"}}}`)
	})
	f.Up()
	f.Equal(M{"depends_on": "bound", "fail_when": "patched"}, f.Get(k8s.ConfigMap("settings", nil), "data"))
	f.Equal(M{"url": "postgres://db:5432", "next": 5433.0, "printed": "[5432] 0.5"}, f.StackOutputs())

	// With this in a getter, a Pulumi SDK before 3.231 leaves the keys of a dict untranslated.
	for _, module := range []string{"_inputs.py", "ordered_manifest.py", "wait_for_resource.py"} {
		f.NotContains(harness.ReadFile(t, "sdk", "python", "pulumi_kubewait", module), "-> pulumi.Input[Optional[")
	}
}
