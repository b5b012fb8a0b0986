package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// Pulumi YAML refuses a null itself, so this takes a language that lets one through.
func TestANullInAListFailsInPreview(t *testing.T) {
	t.Parallel()
	f := harness.NewOn(t, sandbox.SharedCluster(t), func(f *harness.Fixture) {
		useExample(f, "eck-password/typescript")
		f.WriteFile("index.ts", `import * as kubewait from "pulumi-kubewait";
			new kubewait.WaitForResource("wait", { target: `+tree.JSON(k8s.TargetOf(k8s.Widget(
			"db",
		)))+`, readyWhen: ["true", null] });`)
	})
	f.Start("preview").Fails("readyWhen[1]: must be a string, not null")
}
