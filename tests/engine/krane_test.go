package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

const krane = "krane.shopify.io/"

func TestKranePredeploysAndRunsItsTasks(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	db := k8s.WidgetIn(f.Group(), "db")
	monitor := k8s.Object(f.Group()+"/v1", "Monitor", "web")
	f.InstallCRDs(k8s.Annotated(k8s.CRDOf(db), krane+"instance-rollout-conditions", `{
		"success_conditions": [{"path": "$.status.nodes", "value": 3}],
		"failure_conditions": [{"path": "$.status.phase", "value": "Lost", "custom_error_msg": "the disk is gone"}]}`),
		k8s.Annotated(k8s.WithoutStatus(k8s.CRDOf(monitor)), krane+"predeployed", "false"))
	redis := k8s.Annotated(k8s.Deployment("redis"), krane+"predeployed", "true")
	task := k8s.Generated(tree.With(k8s.Workload("Pod", "task"), "Never", "spec", "restartPolicy"))
	web := k8s.Annotated(k8s.Deployment("web"), krane+"required-rollout", "none")
	once := func(value string) M {
		return k8s.Annotated(
			k8s.ConfigMap("once", M{"a": value}), krane+"deploy-method-override", "create", krane+"priority", "1",
		)
	}
	f.SetImage("web", testcluster.Hangs)
	f.WriteFile("k8s/app.yml", k8s.Documents(web, monitor, task, redis, db, once("1")))
	f.Orders(M{"files": L{f.Path("k8s")}})

	up := f.Start("up")
	f.SetStatus(db, M{"phase": "Lost"})
	up.Fails("the disk is gone")
	f.Missing(redis, monitor)
	f.SetStatus(db, M{"nodes": 3})
	f.Up()
	f.WroteInOrder("PATCH deployments/redis", "PATCH pods/task-*", "PATCH deployments/web", "PATCH configmaps/once")
	f.WroteInOrder("PATCH pods/task-*", "PATCH monitors/web")
	f.UpChangesNothing()

	f.WriteFile("k8s/app.yml", k8s.Documents(web, monitor, task, redis, db, once("2")))
	f.Up()
	f.WroteInOrder("PATCH pods/task-*", "DELETE pods/task-*")
	f.Equal("1", f.Get(once(""), "data", "a"))
}

func TestKraneTimeoutsOnAnObjectAndOnItsCRD(t *testing.T) {
	f := newClusterFixture(t)
	plain := k8s.WidgetIn(f.Group(), "plain")
	own := k8s.Annotated(k8s.WidgetIn(f.Group(), "own"), krane+"timeout-override", "PT1S")
	f.Orders(M{"objects": L{k8s.Annotated(k8s.CRDOf(plain), krane+"instance-timeout", "3s"), plain, own}})
	f.UpFails("Widget "+f.NS+"/own timed out", "Widget "+f.NS+"/plain timed out")
}

func TestKraneSelectorAndProtectedNamespaces(t *testing.T) {
	f := newClusterFixture(t)
	labelled := func(name string) M {
		return tree.With(k8s.ConfigMap(name, M{}), M{"app": "shop"}, "metadata", "labels")
	}
	properties := M{
		"objects":             L{labelled("old"), k8s.ConfigMap("stray", M{})},
		"selector":            M{"app": "shop"},
		"protectedNamespaces": L{f.NS},
	}
	f.Orders(properties)
	f.UpFails("ConfigMap stray: does not have the labels of `selector`")
	properties["selectorAsFilter"] = true
	f.Orders(properties)
	f.Up()
	f.Equal([]string{"PATCH configmaps/old"}, f.Writes())

	f.Proxy.Reset()
	f.Orders(tree.With(properties, L{labelled("new")}, "objects"))
	f.UpFails("would prune ConfigMap " + f.NS + "/old, in protectedNamespaces")
	f.Empty(f.Writes())
}
