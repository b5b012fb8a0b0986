package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestWhatIsNotOursIsNeitherTakenNorDeleted(t *testing.T) {
	f := harness.New(t)
	nobodys := k8s.ConfigMap("nobodys", M{"a": "1"})
	theirs := k8s.InNamespace(f.NS, k8s.ConfigMap("theirs", M{}))
	recreated := k8s.ConfigMap("recreated", M{})
	f.Create(nobodys)
	other := harness.NewOn(t, sandbox.SharedCluster(t), nil)
	other.Waits(M{"manifest": theirs})
	other.Up()

	f.Orders(M{"objects": L{nobodys, theirs, recreated}, "validate": false})
	f.UpFails("kubewait did not create it", "belongs to stack "+other.NS+"/dev", "adopt: true")
	// A copy has our marks, and is still not ours.
	annotations := f.Get(recreated, "metadata", "annotations")
	f.Delete(recreated)
	f.Create(tree.With(recreated, annotations, "metadata", "annotations"))
	f.Destroy("ConfigMap " + f.NS + "/recreated is left alone")
	f.Exists(nobodys, theirs, recreated)

	f.Waits(M{"manifest": theirs, "adopt": true})
	f.Up()
	other.Destroy("is left alone")
	f.Exists(theirs)
	f.Destroy()
	f.Missing(theirs)
}

func TestAdoptingFromKubectlApplyRestartsNothingAndLetsAFieldBeRemoved(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
	settings := k8s.ConfigMap("settings", M{"a": "1", "b": "2"})
	web := k8s.WithContainer(k8s.Deployment("web"), "args", L{"--verbose"})
	f.WriteFile("k8s/app.yaml", k8s.Documents(settings, web, k8s.Service("web")))
	f.Tool("kubectl", "apply", "--validate=false", "--filename", "k8s")
	f.AwaitThat(web, func(live M) bool { return tree.At(live, "status", "availableReplicas") == int64(1) })
	uid := f.UID(web)
	spec := f.Get(web, "spec")

	f.Orders(M{"files": L{"k8s"}, "adopt": true})
	f.Up()
	f.Equal(uid, f.UID(web))
	f.Equal(spec, f.Get(web, "spec"))
	f.Equal("1", f.Get(web, "metadata", "annotations", "deployment.kubernetes.io/revision"))

	f.WriteFile(
		"k8s/app.yaml",
		k8s.Documents(k8s.ConfigMap("settings", M{"a": "3"}), k8s.Deployment("web"), k8s.Service("web")),
	)
	f.Up()
	f.Equal(M{"a": "3"}, f.Get(settings, "data"))
	f.Nil(f.Get(web, "spec", "template", "spec", "containers", 0, "args"))
}

func TestTwoResourcesCannotDeclareOneObject(t *testing.T) {
	f := harness.New(t)
	twice := k8s.ConfigMap("twice", M{})
	f.Program(M{"one": resource.WaitFor(M{"manifest": twice}), "two": resource.Ordered(M{"objects": L{twice}})})
	f.Start("preview").Fails("ConfigMap " + f.NS + "/twice: is also declared by")
}
