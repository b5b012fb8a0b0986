package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestARenamedStackMarksItsObjectsAgain(t *testing.T) {
	f := harness.New(t)
	settings := k8s.SmallConfigMap("settings")
	f.Orders(M{"objects": L{settings}})
	f.Up()
	f.Pulumi("stack", "rename", "prod")
	f.Preview("the stack has a new name")
	f.Up()
	f.Equal(f.NS+"/prod", f.Get(settings, "metadata", "annotations", "kubewait/stack"))
	f.UpChangesNothing()
}

func TestTwoProvidersForOneClusterKnowWhatTheOtherDeclares(t *testing.T) {
	f := harness.New(t)
	data := k8s.SmallConfigMap("data")
	// The second provider has another address, so only the object itself shows that the cluster is the same.
	program := func(first, second M) {
		f.Program(M{
			"other": resource.Provider(M{"kubeconfig": f.DirectKubeconfig()}),
			"old":   resource.Ordered(first),
			"new":   resource.WithOption(resource.Ordered(second), "provider", "${other}"),
		})
	}
	after := func(name, awaited string) L {
		dependency := M{"apiVersion": "v1", "kind": "ConfigMap", "name": awaited, "external": true}
		return L{M{"match": M{"name": name}, "wave": 1, "dependsOn": L{dependency}}}
	}
	rest, begun := k8s.SmallConfigMap("rest"), k8s.SmallConfigMap("begun")
	program(M{"objects": L{rest, data}}, M{"allowEmpty": true})
	f.Up()
	uid := f.UID(data)

	program(
		M{"objects": L{rest}, "rules": after("rest", "begun")},
		M{"objects": L{begun, data}, "rules": after("data", "proceed")},
	)
	up := f.Start("up")
	up.Says("OrderedManifest old updated")
	f.Create(k8s.SmallConfigMap("proceed"))
	up.Succeeds()
	f.Equal(uid, f.UID(data))

	// The old owner declares it again, and reaches it once the other has been checked.
	program(
		M{"objects": L{rest, data}, "rules": after("data", "checked")},
		M{"objects": L{begun, data, k8s.SmallConfigMap("checked")}},
	)
	f.UpFails("also declared by a resource of another provider")
}

func TestContinueOnErrorDeletesNothingThatASkippedResourceMayDeclare(t *testing.T) {
	f := harness.New(t)
	f.Program(M{"old": resource.Ordered(M{"objects": L{k8s.SmallConfigMap("data")}})})
	f.Up()
	f.Program(M{
		"failing": resource.WaitFor(M{"manifest": k8s.SmallConfigMap("failing"), "failWhen": L{"true"}}),
		"new":     resource.Ordered(M{"objects": L{k8s.ConfigMap("data", M{"run": "${failing.uid}"})}}),
	})
	f.Start("up", "--continue-on-error").Fails("nothing is deleted, since another resource has failed")
	f.Exists(k8s.SmallConfigMap("data"))
}

func TestAnAdoptionAndAReleaseOverAnEditSayWhatTheyDisplace(t *testing.T) {
	f := harness.New(t)
	dns := func(corefile string) M { return k8s.ConfigMap("dns", M{"Corefile": corefile}) }
	f.WriteFile("dns.yaml", tree.JSON(tree.With(dns("a"), "b", "data", "hosts")))
	f.Tool("kubectl", "apply", "--validate=false", "--filename", "dns.yaml")
	f.Orders(M{"objects": L{dns("a")}, "adopt": true})
	f.Up("/dns: adopting it has removed or reset data.hosts, which the manifest lacks")

	f.Patch(dns(""), M{"data": M{"Corefile": "hotfix"}})
	f.Orders(M{"objects": L{dns("c")}})
	f.Up("/dns: overwriting data.Corefile, changed in the cluster")
	f.Equal(M{"Corefile": "c"}, f.Get(dns(""), "data"))
}
