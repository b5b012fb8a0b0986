package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestASetMayDeclareTheDefaultAccountOfItsOwnNamespace(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	namespace := k8s.Namespace(f.NS + "-new")
	f.Orders(M{"objects": L{namespace}})
	f.Up()
	account := k8s.Object("v1", "ServiceAccount", "default", M{"imagePullSecrets": L{M{"name": "registry"}}})
	account = k8s.InNamespace(f.NS+"-new", account)
	f.Await(account)

	f.Orders(M{"objects": L{namespace, account}})
	f.Up()
	f.Equal("registry", f.Get(account, "imagePullSecrets", 0, "name"))
}

func TestARenamedServiceIsToldWhichOneHoldsItsPort(t *testing.T) {
	f := newClusterFixture(t)
	former := tree.With(k8s.Service("former"), "NodePort", "spec", "type")
	f.Orders(M{"objects": L{former}})
	f.Up()
	port := f.Get(former, "spec", "ports", 0, "nodePort")
	latter := tree.With(tree.With(former, "latter", "metadata", "name"), port, "spec", "ports", 0, "nodePort")
	f.Orders(M{"objects": L{latter}})
	f.UpFails("already allocated", "Service "+f.NS+"/former has it")
}

func TestARenameThatAQuotaRefusesIsToldOfTheSetsOwnObject(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	quota := k8s.Object("v1", "ResourceQuota", "one", M{"spec": M{"hard": M{"count/services": 1}}})
	f.Create(quota)
	f.AwaitThat(quota, func(live M) bool { return tree.At(live, "status", "used") != nil })
	f.Orders(M{"objects": L{k8s.Service("former")}})
	f.Up()
	for _, objects := range []L{{k8s.Service("latter")}, {k8s.Service("latter"), k8s.SmallConfigMap("validated")}} {
		f.Orders(M{"objects": objects})
		f.UpFails("exceeded quota", "the set's own Service "+f.NS+"/former may be in the way")
	}
}
