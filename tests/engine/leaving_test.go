package engine

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// tool runs helm or kubectl in the sandbox's folder and namespace, and returns what it prints.
func (f *fixture) tool(name string, arguments ...string) string {
	f.Helper()
	path, err := checkout.Tool(name)
	if err != nil {
		sandbox.SkipOutsideCI(f.TB, name)
	}
	f.WriteFile("kubeconfig", f.DirectKubeconfig())
	command := exec.CommandContext(f.Ctx, path, arguments...)
	command.Dir, command.Env = f.Folder, []string{"HOME=" + f.Folder, "KUBECONFIG=" + f.Path("kubeconfig")}
	output, err := command.CombinedOutput()
	f.NoError(err, "%s", output)
	return string(output)
}

var retainAll = L{M{"retain": true}}

func TestADestroyLetsGoOfWhatItRetains(t *testing.T) {
	f := newFixture(t)
	namespace := k8s.Namespace(f.NS + "-new")
	kept := k8s.InNamespace(f.NS+"-new", k8s.ConfigMap("kept", M{"a": "1", "b": "2"}))
	annotated := k8s.SmallConfigMap("annotated")
	f.Orders(M{"objects": L{namespace, kept, annotated}, "rules": L{M{"match": M{"name": "kept"}, "retain": true}}})
	f.Up()
	f.Patch(annotated, M{"metadata": M{"annotations": M{"helm.sh/resource-policy": "keep"}}})
	f.Destroy()
	for _, object := range []M{namespace, kept, annotated} {
		f.NotContains(tree.JSON(f.Get(object, "metadata")), "kubewait")
	}

	// Neither ours nor the server's "before-first-apply" stands in the way.
	for _, data := range []M{{"a": "1", "b": "other"}, {"a": "1"}} {
		f.WriteFile("kept.json", tree.JSON(tree.With(kept, data, "data")))
		f.tool("kubectl", "apply", "--server-side", "--filename", "kept.json")
		f.Equal(data, f.Get(kept, "data"))
	}
	f.Orders(M{"objects": L{kept}})
	f.UpFails("kubewait did not create it")
}

func TestOnlyItsOwnStackTakesARetainedObjectBackWithoutAdopt(t *testing.T) {
	f := newFixture(t)
	kept := k8s.ConfigMap("kept", M{"a": "1", "b": "2"})
	f.Orders(M{"objects": L{kept}, "rules": retainAll})
	f.Up()
	uid := f.UID(kept)
	f.Destroy()

	f.Orders(M{"objects": L{k8s.ConfigMap("kept", M{"a": "3"})}})
	f.ErrorContains(f.stackIn("second").up(f.Ctx, f.declared), "adopt: true")
	f.Up()
	f.Equal(uid, f.UID(kept))
	f.Equal(M{"a": "3"}, f.Get(kept, "data"), "the field that the manifest has lost meanwhile is gone")
	f.Len(f.Get(kept, "metadata", "managedFields"), 1)
}

func TestARetainedObjectStaysItsStacksAfterARefusedTakeover(t *testing.T) {
	f := newFixture(t)
	kept := tree.With(k8s.ConfigMap("kept", M{"a": "1"}), true, "immutable")
	f.Orders(M{"objects": L{k8s.Annotated(kept, "kubewait/retain", "true")}})
	f.Up()
	f.Destroy()

	changed := tree.With(kept, "2", "data", "a")
	f.Orders(M{"objects": L{changed}, "validate": false})
	f.UpFails("field is immutable")
	f.ErrorContains(f.stackIn("second").up(f.Ctx, f.declared), "adopt: true")
	f.Orders(M{"objects": L{kept}})
	f.Up()
	f.NotContains(tree.JSON(f.Get(kept, "metadata")), "retain")
}

func TestARetainedObjectIsRecreatedOnceItsManifestNoLongerRetainsIt(t *testing.T) {
	t.Parallel()
	for _, validate := range []bool{true, false} {
		t.Run(fmt.Sprint("validate ", validate), func(t *testing.T) {
			f := newFixture(t)
			kept := tree.With(k8s.ConfigMap("kept", M{"a": "1"}), true, "immutable")
			f.Orders(M{"objects": L{k8s.Annotated(kept, "kubewait/retain", "true")}})
			f.Up()
			f.Destroy()

			changed := k8s.Annotated(tree.With(kept, "2", "data", "a"), "kubewait/recreate", "true")
			f.Orders(M{"objects": L{changed}, "validate": validate})
			f.NotContains(f.Up(), "changed in the cluster")
			f.Equal("2", f.Get(kept, "data", "a"))
		})
	}
}

func TestAPruneLetsGoOfARetainedObjectButNotOfOneThatHasMoved(t *testing.T) {
	f := newFixture(t)
	dropped, moved, rest := k8s.SmallConfigMap("dropped"), k8s.SmallConfigMap("moved"), k8s.SmallConfigMap("rest")
	f.Orders(M{"objects": L{dropped, moved, rest}, "rules": retainAll})
	f.Up()
	f.Program(M{
		"app":   resource.Ordered(M{"objects": L{rest}, "rules": retainAll}),
		"other": resource.Ordered(M{"objects": L{moved}}),
	})
	f.Up()
	f.Nil(f.Get(dropped, "metadata", "annotations"))
	f.NotNil(f.Get(moved, "metadata", "annotations", "kubewait/owner"))
}

func TestADestroyThatMayNotPatchRetainsAllTheSame(t *testing.T) {
	f := newFixture(t)
	kept := k8s.SmallConfigMap("kept")
	f.Orders(M{"objects": L{kept}, "rules": retainAll, "record": false})
	f.Up()
	f.ActAsUser(M{"apiGroups": L{""}, "resources": L{"configmaps"}, "verbs": L{"get"}})
	f.Destroy("/kept keeps kubewait's marks")
	f.Exists(kept)
}

// chartWithHookAndCRD returns one with a delete hook, and its CRD.
func chartWithHookAndCRD(t *testing.T) (_ localChart, hook, definition M) {
	hook = k8s.Annotated(k8s.SmallConfigMap("farewell"), "helm.sh/hook", "pre-delete")
	c := newChart(t, hook)
	definition = k8s.CRD(c.Group(), "Gadget")
	c.NoError(os.Mkdir(filepath.Join(c.folder, "crds"), 0o700))
	c.write("crds/gadget.yaml", tree.JSON(definition))
	return c, hook, definition
}

func TestADestroyLeavesAReleaseThatHelmHasInstalledSince(t *testing.T) {
	for name, serverSide := range map[string]string{"Helm 4": "true", "as Helm 3 applies": "false"} {
		t.Run(name, func(t *testing.T) {
			c, hook, definition := chartWithHookAndCRD(t)
			settings := k8s.SmallConfigMap("settings")
			c.installs(nil, nil)
			c.tool("helm", "install", "shop", c.folder, "--server-side="+serverSide)
			c.Destroy("the delete hooks are not run", "Helm has since installed release "+c.NS+"/shop")
			c.Exists(settings, definition)
			c.Missing(hook)
			c.tool("helm", "upgrade", "shop", c.folder, "--set", "one=more")
			c.Equal("1", c.Get(settings, "data", "of"))
		})
	}
}

func TestADestroyDeletesATakenOverReleaseWhoseSecretsWereLeft(t *testing.T) {
	c := newChart(t)
	c.tool("helm", "install", "shop", c.folder)
	c.installs(nil, M{"adopt": true})
	c.Destroy()
	c.Missing(k8s.SmallConfigMap("settings"))
}
