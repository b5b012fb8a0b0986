package bench

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// Helm needs this path, and the others can read any.
const manifestsFile = "chart/templates/all.yaml"

// contender is a tool with default settings.
type contender struct {
	name string
	// process is the one whose memory counts.
	process string
	// resource is the Pulumi program. Without one, process is run with deployArgs or destroyArgs.
	resource                M
	deployArgs, destroyArgs []string
	// firstArgs, if any, are those of a command that comes before that of deployArgs.
	firstArgs []string
	// env has any setting that is not the default.
	env []string
}

var (
	withDefaults = contender{
		name: "kubewait", process: "pulumi-resource-kubewait", resource: resource.Ordered(M{"files": L{manifestsFile}}),
	}
	pulumiK8s = contender{
		name: "pulumi-kubernetes 4.24", process: "pulumi-resource-kubernetes",
		resource: tree.With(withDefaults.resource, "kubernetes:yaml/v2:ConfigGroup", "type"),
	}
	kubectlApply = contender{
		name: "kubectl", process: "kubectl",
		deployArgs:  []string{"apply", "--server-side", "--filename", manifestsFile},
		destroyArgs: []string{"delete", "--wait=false", "--filename", manifestsFile},
	}
	// It does what kubewait does: it writes nothing unless the server takes every object.
	kubectlValidating = contender{
		name: "kubectl with a dry run first", process: "kubectl", deployArgs: kubectlApply.deployArgs,
		firstArgs: []string{"apply", "--server-side", "--dry-run=server", "--filename", manifestsFile},
	}
	helmUpgrade = contender{
		name: "Helm", process: "helm",
		deployArgs:  []string{"upgrade", "--install", "--wait", "app", "./chart"},
		destroyArgs: []string{"uninstall", "--wait", "app"},
	}
	everyContender = []contender{withDefaults, pulumiK8s, kubectlApply, helmUpgrade}
)

func (c contender) deploy(f *harness.Fixture) {
	if c.firstArgs != nil {
		f.Tool(c.process, c.firstArgs...)
	}
	if c.resource == nil {
		f.Tool(c.process, c.deployArgs...)
		return
	}
	f.Up()
}

func (c contender) destroy(f *harness.Fixture) {
	if c.resource == nil {
		f.Tool(c.process, c.destroyArgs...)
		return
	}
	f.Destroy()
}

func (contender) preview(f *harness.Fixture) { f.Start("preview").Succeeds() }
