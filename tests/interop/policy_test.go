package interop

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// storedForms are sets with a Deployment in each form that the state has for one.
func storedForms(web M) map[string][]M {
	large := k8s.WithContainer(web, "args", L{strings.Repeat("a", 40<<10)})
	return map[string][]M{
		"plain": {web}, "packed": {large}, "sharded": append(k8s.Numbered(1001, k8s.SmallConfigMap), large),
	}
}

func TestThePolicyPackRefusesADeploymentInEachStoredForm(t *testing.T) {
	t.Parallel()
	for form := range storedForms(k8s.Deployment("web")) {
		t.Run(form, func(t *testing.T) {
			t.Parallel()
			f := harness.NewOn(t, sandbox.SharedCluster(t), func(f *harness.Fixture) {
				useExample(f, "policy")
				f.Stack.Program = nil
				f.Program(M{})
			})
			// The Node language plugin is no Go module, so this starts the pack as that would.
			f.WriteFile("pack", "#!/bin/sh\nexec node "+
				checkout.Path("node_modules", "@pulumi", "pulumi", "cmd", "run-policy-pack")+" \"$1\" .\n")
			f.NoError(os.Chmod(f.Path("pack"), 0o700))
			preview := func(image string) *harness.Command {
				web := k8s.WithContainer(k8s.Deployment("web"), "image", image)
				f.WriteFile("all.yaml", k8s.Documents(storedForms(web)[form]...))
				f.Orders(M{"files": L{"all.yaml"}})
				return f.Start("preview", "--policy-pack", f.Path("pack"))
			}
			preview("web:latest").Fails("Deployment web runs web:latest, which is not pinned.")
			preview("web:1").Succeeds("kubewait-images")
		})
	}
}

func TestPythonsObjectsOfReadsEachStoredForm(t *testing.T) {
	f := harness.New(t)
	web := tree.With(k8s.Deployment("web"), 2, "spec", "replicas")
	const script = "import json, sys, pulumi_kubewait as kubewait\n" +
		"props = json.load(open(sys.argv[1]), object_hook=lambda node: json.loads(node['plaintext']) " +
		"if 'plaintext' in node else node)['deployment']['resources'][-1]['inputs']\n" +
		"print(json.dumps([o['spec'] for o in kubewait.objects_of(props) if o['kind'] == 'Deployment']))"
	for _, form := range []string{"plain", "packed", "sharded"} {
		objects := storedForms(web)[form]
		f.WriteFile("all.yaml", k8s.Documents(objects...))
		f.Orders(M{"files": L{"all.yaml"}, "wait": false, "validate": false})
		f.Up()
		f.WriteFile("state.json", f.Pulumi("stack", "export", "--show-secrets"))
		python := exec.CommandContext(f.Ctx, checkout.Path(".tools", "venv", "bin", "python"),
			"-c", script, f.Path("state.json"))
		python.Env = f.Stack.Environment()
		output, err := python.CombinedOutput()
		f.NoError(err, "%s", output)
		f.JSONEq(tree.JSON(L{objects[len(objects)-1]["spec"]}), string(output), form)
	}
}
