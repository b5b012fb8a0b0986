package e2e

import (
	"os"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// imports runs `pulumi import`, and makes the program what that has generated. It returns the manifest.
func imports(f *harness.Fixture, id string) M {
	f.Proxy.Reset()
	f.Start("import", "kubewait:index:WaitForResource", "wait", id, "--protect=false", "--out", "code.yaml").Succeeds()
	f.WroteNothing()
	code, err := os.ReadFile(f.Path("code.yaml"))
	f.NoError(err)
	var generated struct{ Resources M }
	f.NoError(yaml.Unmarshal(code, &generated))
	f.Program(generated.Resources)
	return tree.At(generated.Resources, "wait", "properties", "manifest").(M)
}

func TestAnImportedObjectIsNoChangeAndIsOwnedFromThenOn(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
	web := k8s.WithContainer(k8s.Deployment("web"), "env", L{M{"name": "DEBUG", "value": "all"}})
	f.Create(web)
	f.AwaitThat(web, func(live M) bool { return tree.At(live, "status", "availableReplicas") != nil })
	manifest := imports(f, "apps/v1/Deployment/"+f.NS+"/web")
	f.Equal(M{"name": "web", "namespace": f.NS}, manifest["metadata"])
	f.Nil(manifest["status"])
	f.Equal(f.UID(web), f.OutputsOf("wait")["uid"])
	f.UpChangesNothing()
	f.Refresh()
	f.UpChangesNothing()

	container := tree.At(manifest, "spec", "template", "spec", "containers", 0).(M)
	delete(container, "env")
	container["image"] = "web:2"
	f.Waits(M{"manifest": manifest})
	f.Up()
	f.Equal("web:2", f.ImageOf(web))
	f.Nil(f.Get(web, "spec", "template", "spec", "containers", 0, "env"))
	f.Destroy()
	f.Missing(web)
}

func TestAnImportedSecretStaysOutOfTheState(t *testing.T) {
	f := harness.New(t)
	login := k8s.Secret("login", M{"password": "hunter2"})
	f.WriteFile("login.json", tree.JSON(login))
	f.Tool("kubectl", "apply", "--validate=false", "--filename", "login.json")
	output := f.Start("import", "kubewait:index:WaitForResource", "wait", "v1/Secret/"+f.NS+"/login",
		"--generate-code=false").Succeeds()
	for _, secret := range []string{"hunter2", "aHVudGVyMg"} {
		f.NotContains(output+f.State(), secret)
	}
	f.Equal(harness.ShownSecret{Value: M{"password": "hunter2"}}, f.OutputsOf("wait")["secretData"])
}

func TestAnImportThatCannotBeMadeSaysWhy(t *testing.T) {
	f := harness.New(t)
	f.Create(k8s.Annotated(k8s.SmallConfigMap("theirs"), "kubewait/owner", "abc", "kubewait/stack", "other/prod"))
	for id, cause := range map[string]string{
		"web":                              "is not of the form APIVERSION/KIND/NAMESPACE/NAME",
		"v1/ConfigMap/theirs":              "is in a namespace",
		"v1/ConfigMap/" + f.NS + "/none":   "does not exist",
		"v1/ConfigMap/" + f.NS + "/theirs": "it belongs to stack other/prod",
	} {
		f.Start("import", "kubewait:index:WaitForResource", "wait", id).Fails(cause)
	}
	f.Start("import", "kubewait:index:OrderedManifest", "app", "app").Fails("`adopt: true`")
	f.Equal(f.NS, k8s.NameOf(imports(f, "v1/Namespace//"+f.NS)))
}
