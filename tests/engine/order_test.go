package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestADeploymentIsWrittenOnlyAfterItsSecretExists(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	t.Parallel()
	web := k8s.ReadingSecret(k8s.Deployment("web"))

	t.Run("from an unknown operator", func(t *testing.T) {
		f := newClusterFixture(t)
		f.Orders(M{"objects": L{web, k8s.Widget("db")}})
		up := f.Start("up")
		f.SetStatus(k8s.Widget("db"), k8s.ReadyAt(1))
		up.Says("Deployment/web", "needs Secret "+f.NS+"/db, which does not exist yet")
		f.Missing(web)
		f.Create(k8s.Secret("db", M{"password": "hunter2"}))
		up.Succeeds()
		f.Empty(f.Cluster.Kubelet.MissedSecrets(f.NS))
	})

	t.Run("and with inference off, the kubelet does miss it", func(t *testing.T) {
		f := newClusterFixture(t)
		f.Orders(M{"objects": L{web}, "inferDependencies": false, "timeout": sandbox.BriefTimeout})
		f.UpFails("timed out", `secret "db" not found`)
		f.NotEmpty(f.Cluster.Kubelet.MissedSecrets(f.NS))
	})
}

func TestEachPhaseGatesTheNext(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("redis", testcluster.Hangs)
	f.SetImage("migrate", testcluster.Hangs)
	predeployed := func(manifest M) M { return k8s.Annotated(manifest, "kubewait/predeploy", "true") }
	db := k8s.Widget("db")
	redis := predeployed(k8s.Deployment("redis"))
	migrate := predeployed(k8s.Job("migrate"))
	web := k8s.Deployment("web")
	f.Orders(M{"objects": L{
		web,
		migrate,
		predeployed(k8s.Service("redis")),
		db,
		k8s.ConfigMap("settings", M{}),
		redis,
		k8s.Object("v1", "ServiceAccount", "app"),
	}})

	up := f.Start("up")
	up.Says("Widget/db (", "2/7 ready")
	f.Missing(redis, k8s.Service("redis"), migrate, web)
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Says("Deployment/redis (", "4/7 ready")
	f.Missing(migrate, web)
	f.SetImage("redis", testcluster.Works)
	up.Says("Job/migrate (", "5/7 ready")
	f.Missing(web)
	f.SetImage("migrate", testcluster.Works)
	up.Succeeds()
	f.WroteInOrder("PATCH serviceaccounts/app", "PATCH widgets/db")
	f.WroteInOrder("PATCH configmaps/settings", "PATCH widgets/db")
	f.UpChangesNothing()
}

func TestDependenciesHoldOnTheFirstRunAndOnAnUpdate(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	web := k8s.Deployment("web")
	licence := k8s.Secret("licence", M{"key": "abc"})
	rules := L{
		M{"match": k8s.Ref(web), "dependsOn": L{k8s.Ref(db)}},
		M{"match": k8s.Ref(db), "dependsOn": L{tree.With(k8s.Ref(licence), true, "external")}},
	}
	f.Orders(M{"objects": L{web, db}, "rules": rules, "ordering": "dependencies"})
	up := f.Start("up")
	up.Says("waits for Secret " + f.NS + "/licence: does not exist yet")
	f.Missing(db, web)
	f.Create(licence)
	up.Says("Widget/db", "no status yet")
	f.Missing(web)
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()

	f.Orders(M{
		"objects":  L{k8s.WithContainer(web, "image", "web:2"), k8s.Resized(db)},
		"rules":    rules,
		"ordering": "dependencies",
	})
	up = f.Start("up")
	up.Says("from generation 1, and the object is at 2")
	f.EqualValues(1, f.Get(web, "metadata", "generation"))
	f.SetStatus(db, k8s.ReadyAt(2))
	up.Succeeds()
	f.Equal("web:2", f.ImageOf(web))

	f.Destroy()
	f.Exists(licence)
}

func TestAnImpossibleOrderFailsBeforeAnyWrite(t *testing.T) {
	f := newClusterFixture(t)
	after := func(name, dependency string) M {
		return k8s.Annotated(k8s.ConfigMap(name, M{}), "kubewait/depends-on", dependency)
	}
	named := func(name string) string { return "ConfigMap " + f.NS + "/" + name }

	f.Orders(M{"objects": L{after("a", "ConfigMap/b"), after("b", "ConfigMap/c"), after("c", "ConfigMap/a")}})
	f.UpFails("the order has a cycle", named("a")+" waits for "+named("b")+": dependsOn",
		named("b")+" waits for "+named("c"), named("c")+" waits for "+named("a"))

	f.Orders(M{
		"objects": L{after("early", "ConfigMap/late"), k8s.Annotated(k8s.ConfigMap("late", M{}), "kubewait/wave", "1")},
	})
	f.UpFails(named("early")+" waits for "+named("late"), named("late")+" waits for wave 0: it is in wave 1")

	f.Orders(M{
		"objects": L{after("web", "ConfigMap/setings"), k8s.ConfigMap("settings", M{}), k8s.ConfigMap("other", M{})},
	})
	f.UpFails("which is not in this set. The nearest is "+named("settings"), "external: true")
	f.Empty(f.Proxy.Requests())
}

func TestAnObjectWaitsForItsKindToBeServed(t *testing.T) {
	t.Parallel()
	t.Run("has its CRD and Namespace later in the file", func(t *testing.T) {
		f := newClusterFixture(t)
		db := k8s.InNamespace(f.NS+"-new", k8s.WidgetIn(f.Group(), "db"))
		f.WriteFile(
			"all.yaml",
			tree.JSON(db)+"\n---\n"+tree.JSON(k8s.CRDOf(db))+"\n---\n"+tree.JSON(k8s.Namespace(f.NS+"-new")),
		)
		f.Orders(M{"files": L{f.Path("all.yaml")}, "rules": L{M{"match": k8s.Ref(db), "readyWhen": L{"true"}}}})
		f.Preview()
		f.Up()
		f.Exists(db)
		f.Len(f.Writes(), 3, "nothing should have needed a second try")
	})

	t.Run("gets its CRD from someone else", func(t *testing.T) {
		f := newClusterFixture(t)
		db := k8s.WidgetIn(f.Group(), "db")
		f.Orders(M{"objects": L{db}})
		f.Preview()
		up := f.Start("up")
		up.Says("is not served yet")
		f.InstallCRDs(k8s.CRDOf(db))
		f.SetStatus(db, k8s.ReadyAt(1))
		up.Succeeds()
	})

	t.Run("is misspelt", func(t *testing.T) {
		f := newClusterFixture(t)
		f.Orders(M{"objects": L{tree.With(k8s.Widget("db"), "Widgit", "kind")}, "timeout": sandbox.BriefTimeout})
		f.UpFails("Widgit "+f.NS+"/db timed out", "kind never appeared")
		f.Orders(M{"objects": L{tree.With(k8s.Deployment("web"), "Deploymnet", "kind")}})
		f.UpFails("kind never appeared: Kubernetes has no Deploymnet in apps/v1")
	})
}

func TestAClaimThatWaitsForItsConsumerDoesNotDeadlock(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	t.Parallel()
	claim := k8s.Object("v1", "PersistentVolumeClaim", "data", M{
		"spec": M{"accessModes": L{"ReadWriteOnce"}, "resources": M{"requests": M{"storage": "1Gi"}}},
	})
	web := tree.With(
		k8s.Deployment("web"),
		L{M{"name": "data", "persistentVolumeClaim": M{"claimName": "data"}}},
		"spec",
		"template",
		"spec",
		"volumes",
	)
	class := func(name, binding string) M {
		return k8s.Object("storage.k8s.io/v1", "StorageClass", name, M{
			"provisioner":       "example.com/none",
			"volumeBindingMode": binding,
		})
	}
	comesUp := func(f *fixture, claim M) {
		f.Orders(M{"objects": L{web, claim}})
		f.Up()
		f.Equal([]string{"PATCH persistentvolumeclaims/data", "PATCH deployments/web"}, f.Writes())
	}

	t.Run("with a named class", func(t *testing.T) {
		f := newClusterFixture(t)
		f.Create(class(f.NS, "WaitForFirstConsumer"))
		comesUp(f, tree.With(claim, f.NS, "spec", "storageClassName"))
	})
	t.Run("with the default class", func(t *testing.T) {
		f := newClusterFixture(t)
		f.Create(k8s.Annotated(
			class(f.NS, "WaitForFirstConsumer"), "storageclass.kubernetes.io/is-default-class", "true",
		))
		comesUp(f, claim)
	})
	t.Run("when classes cannot be read", func(t *testing.T) {
		f := newClusterFixture(t)
		f.Create(class(f.NS, "WaitForFirstConsumer"))
		f.ActAsUser(M{
			"apiGroups": L{"", "apps"},
			"resources": L{"persistentvolumeclaims", "deployments"},
			"verbs":     L{"*"},
		})
		comesUp(f, tree.With(claim, f.NS, "spec", "storageClassName"))
	})
	t.Run("but one that binds at once is awaited", func(t *testing.T) {
		f := newClusterFixture(t)
		f.Create(class(f.NS, "Immediate"))
		f.Orders(M{
			"objects": L{web, tree.With(claim, f.NS, "spec", "storageClassName")},
			"timeout": sandbox.BriefTimeout,
		})
		f.UpFails("is not bound to a volume", "blocked: Deployment")
	})
}

func TestCustomResourcesThatNameTheApplicationDoNotDeadlock(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	scaler := k8s.Object("keda.sh/v1alpha1", "ScaledObject", "scaler", M{"spec": M{"scaleTargetRef": M{"name": "web"}}})
	route := k8s.Object("gateway.networking.k8s.io/v1", "HTTPRoute", "route", M{"spec": M{
		"parentRefs": L{M{"name": "edge"}}, "rules": L{M{"backendRefs": L{M{"name": "web", "port": 80}}}},
	}})
	monitor := k8s.Object("monitoring.coreos.com/v1", "ServiceMonitor", "monitor", M{
		"spec": M{"selector": M{"matchLabels": M{"app": "web"}}},
	})
	f.InstallCRDs(
		k8s.CRDOf(scaler),
		k8s.CRDOf(monitor),
		k8s.Annotated(k8s.CRDOf(route), "api-approved.kubernetes.io", "unapproved, for a test"),
	)
	f.Orders(M{"objects": L{scaler, route, monitor, k8s.Deployment("web"), k8s.Service("web")}})

	// Like the real controllers, these report only once what they name exists.
	up := f.Start("up")
	f.Await(k8s.Deployment("web"))
	f.Await(k8s.Service("web"))
	f.SetStatus(scaler, M{"conditions": L{k8s.Condition("Ready", "True")}})
	f.SetStatus(route, M{
		"parents": L{M{"conditions": L{k8s.Condition("Accepted", "True"), k8s.Condition("ResolvedRefs", "True")}}},
	})
	up.Succeeds()
	f.WroteInOrder("PATCH deployments/web", "PATCH scaledobjects/scaler")
	f.WroteInOrder("PATCH services/web", "PATCH httproutes/route")
}

func TestAnObjectStartsAsSoonAsItsOwnPredecessorsAllow(t *testing.T) {
	f := newClusterFixture(t)
	slow := k8s.Widget("slow")
	fast := k8s.Widget("fast")
	afterSlow := k8s.Service("after-slow")
	afterFast := k8s.Service("after-fast")
	f.Orders(M{"ordering": "dependencies", "objects": L{slow, fast, afterSlow, afterFast}, "rules": L{
		M{"match": k8s.Ref(slow), "failWhen": L{"status.phase == 'Broken'"}},
		M{"match": k8s.Ref(afterSlow), "dependsOn": L{k8s.Ref(slow)}},
		M{
			"match":     k8s.Ref(afterFast),
			"dependsOn": L{tree.With(k8s.Ref(fast), L{"status.primary != ''"}, "readyWhen")},
		},
	}})
	up := f.Start("up")
	f.SetStatus(fast, M{"primary": "fast-0"})
	f.Await(afterFast)
	f.Missing(afterSlow)

	// A failure holds back its dependents alone, and the other branch goes on to its end.
	f.SetStatus(slow, M{"phase": "Broken"})
	up.Says("Widget/slow (failed: ", "1/4 ready", "Widget/fast (")
	f.SetStatus(fast, k8s.ReadyAt(1))
	up.Fails("Widget "+f.NS+"/slow failed", "blocked: Service "+f.NS+"/after-slow", "2 of 4 objects are ready")
	f.Missing(afterSlow)
}

func TestAWaveStartsWhenAllLowerOnesAreReady(t *testing.T) {
	f := newClusterFixture(t)
	inWave := func(wave string, manifest M) M { return k8s.Annotated(manifest, "kubewait/wave", wave) }
	first := inWave("-5", k8s.Widget("first"))
	second := k8s.Widget("second")
	third := inWave("-9", k8s.ConfigMap("third", M{}))
	f.Orders(M{"objects": L{third, second, first}, "rules": L{M{"match": k8s.Ref(third), "wave": 10}}})
	up := f.Start("up")
	up.Says("Widget/first (")
	f.Missing(second, third)
	f.SetStatus(first, k8s.ReadyAt(1))
	up.Says("Widget/second (")
	f.Missing(third)
	f.SetStatus(second, tree.With(k8s.ReadyAt(1), "db.internal", "host"))
	up.Succeeds()

	f.Proxy.Reset()
	f.Destroy()
	f.Equal([]string{"DELETE configmaps/third", "DELETE widgets/second", "DELETE widgets/first"}, f.Writes())
}

func TestWaitFalseSkipsOnlyTheWaitsThatNothingDependsOn(t *testing.T) {
	f := newClusterFixture(t)
	needed := k8s.Widget("needed")
	last := k8s.Annotated(k8s.Widget("last"), "kubewait/depends-on", "Widget/needed")
	f.Orders(M{"objects": L{needed, last}, "wait": false})
	up := f.Start("up")
	up.Says("Widget/needed (")
	f.Missing(last)
	f.SetStatus(needed, k8s.ReadyAt(1))
	up.Succeeds()
	f.Nil(f.Get(last, "status"))
}

func TestEachObjectCanHaveItsOwnTimeout(t *testing.T) {
	f := newClusterFixture(t)
	f.Orders(M{
		"objects": L{k8s.Annotated(k8s.Widget("db"), "kubewait/timeout", sandbox.BriefTimeout), k8s.Service("web")},
	})
	f.UpFails("Widget "+f.NS+"/db timed out", "has no status yet", "blocked: Service "+f.NS+"/web")
}

func TestAFailureShowsWhileOtherBranchesGoOn(t *testing.T) {
	f := newClusterFixture(t)
	f.Orders(M{"objects": L{k8s.Widget("broken"), k8s.Widget("slow")}})
	up := f.Start("up")
	f.SetStatus(k8s.Widget("broken"), M{"conditions": L{k8s.Condition("Stalled", "True")}})
	up.Says("Widget/broken (failed: Stalled=True)", "Widget/slow (")
	f.SetStatus(k8s.Widget("slow"), k8s.ReadyAt(1))
	up.Fails("1 of 2 objects are ready")
}
