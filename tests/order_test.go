package tests

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

func TestADeploymentIsWrittenOnlyAfterItsSecretExists(t *testing.T) {
	needsControllerManager(t)
	t.Parallel()
	web := readingSecret(deployment("web"))

	t.Run("from the real External Secrets operator", func(t *testing.T) {
		f := newFixture(t)
		f.NoError(startExternalSecrets())
		f.orders(M{"objects": L{web, externalSecret("db", "password")}})
		up := f.start("up")
		up.says("waiting for ExternalSecret/db", "Ready=False")
		f.missing(web)
		f.create(fakeStore(M{"password": "hunter2"}))
		up.succeeds()
		f.Empty(f.cluster.Kubelet.MissedSecrets(f.ns))
	})

	t.Run("from an unknown operator", func(t *testing.T) {
		f := newFixture(t)
		f.orders(M{"objects": L{web, widget("db")}})
		up := f.start("up")
		f.report(widget("db"), readyAt(1))
		up.says("Deployment/web", "needs Secret "+f.ns+"/db, which does not exist yet")
		f.missing(web)
		f.create(secret("db", M{"password": "hunter2"}))
		up.succeeds()
		f.Empty(f.cluster.Kubelet.MissedSecrets(f.ns))
	})

	t.Run("and with inference off, the kubelet does miss it", func(t *testing.T) {
		f := newFixture(t)
		f.orders(M{"objects": L{web}, "inferDependencies": false, "timeout": briefTimeout})
		f.upFails("timed out", `secret "db" not found`)
		f.NotEmpty(f.cluster.Kubelet.MissedSecrets(f.ns))
	})
}

func TestEachPhaseGatesTheNext(t *testing.T) {
	f := newFixture(t)
	f.image("redis", testcluster.Hangs)
	f.image("migrate", testcluster.Hangs)
	predeployed := func(manifest M) M { return annotated(manifest, "kubewait/predeploy", "true") }
	db, redis, migrate, web := widget("db"), predeployed(deployment("redis")), predeployed(job("migrate")), deployment("web")
	f.orders(M{"objects": L{web, migrate, predeployed(service("redis")), db, configMap("settings", M{}), redis, object("v1", "ServiceAccount", "app")}})

	up := f.start("up")
	up.says("2/7 ready; waiting for Widget/db")
	f.missing(redis, service("redis"), migrate, web)
	f.report(db, readyAt(1))
	up.says("4/7 ready; waiting for Deployment/redis")
	f.missing(migrate, web)
	f.image("redis", testcluster.Works)
	up.says("5/7 ready; waiting for Job/migrate")
	f.missing(web)
	f.image("migrate", testcluster.Works)
	up.succeeds()
	f.wroteInOrder("PATCH serviceaccounts/app", "PATCH widgets/db")
	f.wroteInOrder("PATCH configmaps/settings", "PATCH widgets/db")
	f.upChangesNothing()
}

func TestDependenciesHoldOnTheFirstRunAndOnAnUpdate(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	db, web, licence := widget("db"), deployment("web"), secret("licence", M{"key": "abc"})
	rules := L{
		M{"match": ref(web), "dependsOn": L{ref(db)}},
		M{"match": ref(db), "dependsOn": L{with(ref(licence), true, "external")}},
	}
	f.orders(M{"objects": L{web, db}, "rules": rules, "ordering": "dependencies"})
	up := f.start("up")
	up.says("waits for Secret " + f.ns + "/licence: does not exist yet")
	f.missing(db, web)
	f.create(licence)
	up.says("Widget/db", "no status yet")
	f.missing(web)
	f.report(db, readyAt(1))
	up.succeeds()

	f.orders(M{"objects": L{withContainer(web, "image", "web:2"), resized(db)}, "rules": rules, "ordering": "dependencies"})
	up = f.start("up")
	up.says("from generation 1, and the object is at 2")
	f.EqualValues(1, f.get(web, "metadata", "generation"))
	f.report(db, readyAt(2))
	up.succeeds()
	f.Equal("web:2", f.imageOf(web))

	f.destroy()
	f.exists(licence)
}

func TestAnImpossibleOrderFailsBeforeAnyWrite(t *testing.T) {
	f := newFixture(t)
	after := func(name, dependency string) M {
		return annotated(configMap(name, M{}), "kubewait/depends-on", dependency)
	}
	named := func(name string) string { return "ConfigMap " + f.ns + "/" + name }

	f.orders(M{"objects": L{after("a", "ConfigMap/b"), after("b", "ConfigMap/c"), after("c", "ConfigMap/a")}})
	f.upFails("the order has a cycle", named("a")+" waits for "+named("b")+": dependsOn",
		named("b")+" waits for "+named("c"), named("c")+" waits for "+named("a"))

	f.orders(M{"objects": L{after("early", "ConfigMap/late"), annotated(configMap("late", M{}), "kubewait/wave", "1")}})
	f.upFails(named("early")+" waits for "+named("late"), named("late")+" waits for wave 0: it is in wave 1")

	f.orders(M{"objects": L{after("web", "ConfigMap/setings"), configMap("settings", M{}), configMap("other", M{})}})
	f.upFails("which is not in this set. The nearest is "+named("settings"), "external: true")
	f.Empty(f.proxy.Requests())
}

func TestAnObjectWaitsForItsKindToBeServed(t *testing.T) {
	t.Parallel()
	t.Run("has its CRD and Namespace later in the file", func(t *testing.T) {
		f := newFixture(t)
		db := inNamespace(f.ns+"-new", widgetIn(f.group(), "db"))
		f.writeFile("all.yaml", toJSON(db)+"\n---\n"+toJSON(crdOf(db))+"\n---\n"+toJSON(namespace(f.ns+"-new")))
		f.orders(M{"files": L{"all.yaml"}, "rules": L{M{"match": ref(db), "readyWhen": L{"true"}}}})
		f.preview()
		f.up()
		f.exists(db)
		f.Len(f.writes(), 3, "nothing should have needed a second try")
	})

	t.Run("gets its CRD from someone else", func(t *testing.T) {
		f := newFixture(t)
		db := widgetIn(f.group(), "db")
		f.orders(M{"objects": L{db}})
		f.preview()
		up := f.start("up")
		up.says("is not served yet")
		f.install(crdOf(db))
		f.report(db, readyAt(1))
		up.succeeds()
	})

	t.Run("is misspelt", func(t *testing.T) {
		f := newFixture(t)
		f.orders(M{"objects": L{with(widget("db"), "Widgit", "kind")}, "timeout": briefTimeout})
		f.upFails("Widgit "+f.ns+"/db timed out", "kind never appeared")
		f.orders(M{"objects": L{with(deployment("web"), "Deploymnet", "kind")}})
		f.upFails("kind never appeared: Kubernetes has no Deploymnet in apps/v1")
	})
}

func TestAClaimThatWaitsForItsConsumerDoesNotDeadlock(t *testing.T) {
	needsControllerManager(t)
	t.Parallel()
	claim := object("v1", "PersistentVolumeClaim", "data", M{"spec": M{"accessModes": L{"ReadWriteOnce"}, "resources": M{"requests": M{"storage": "1Gi"}}}})
	web := with(deployment("web"), L{M{"name": "data", "persistentVolumeClaim": M{"claimName": "data"}}}, "spec", "template", "spec", "volumes")
	class := func(name, binding string) M {
		return object("storage.k8s.io/v1", "StorageClass", name, M{"provisioner": "example.com/none", "volumeBindingMode": binding})
	}
	comesUp := func(f *fixture, claim M) {
		f.orders(M{"objects": L{web, claim}})
		f.up()
		f.Equal([]string{"PATCH persistentvolumeclaims/data", "PATCH deployments/web"}, f.writes())
	}

	t.Run("with a named class", func(t *testing.T) {
		f := newFixture(t)
		f.create(class(f.ns, "WaitForFirstConsumer"))
		comesUp(f, with(claim, f.ns, "spec", "storageClassName"))
	})
	t.Run("with the default class", func(t *testing.T) {
		f := newFixture(t)
		f.create(annotated(class(f.ns, "WaitForFirstConsumer"), "storageclass.kubernetes.io/is-default-class", "true"))
		comesUp(f, claim)
	})
	t.Run("when classes cannot be read", func(t *testing.T) {
		f := newFixture(t)
		f.create(class(f.ns, "WaitForFirstConsumer"))
		f.actAsUser(M{"apiGroups": L{"", "apps"}, "resources": L{"persistentvolumeclaims", "deployments"}, "verbs": L{"*"}})
		comesUp(f, with(claim, f.ns, "spec", "storageClassName"))
	})
	t.Run("but one that binds at once is awaited", func(t *testing.T) {
		f := newFixture(t)
		f.create(class(f.ns, "Immediate"))
		f.orders(M{"objects": L{web, with(claim, f.ns, "spec", "storageClassName")}, "timeout": briefTimeout})
		f.upFails("is not bound to a volume", "blocked: Deployment")
	})
}

func TestCustomResourcesThatNameTheApplicationDoNotDeadlock(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	scaler := object("keda.sh/v1alpha1", "ScaledObject", "scaler", M{"spec": M{"scaleTargetRef": M{"name": "web"}}})
	route := object("gateway.networking.k8s.io/v1", "HTTPRoute", "route", M{"spec": M{
		"parentRefs": L{M{"name": "edge"}}, "rules": L{M{"backendRefs": L{M{"name": "web", "port": 80}}}},
	}})
	monitor := object("monitoring.coreos.com/v1", "ServiceMonitor", "monitor", M{"spec": M{"selector": M{"matchLabels": M{"app": "web"}}}})
	f.install(crdOf(scaler), crdOf(monitor), annotated(crdOf(route), "api-approved.kubernetes.io", "unapproved, for a test"))
	f.orders(M{"objects": L{scaler, route, monitor, deployment("web"), service("web")}})

	// Like the real controllers, these report only once what they name exists.
	up := f.start("up")
	f.await(deployment("web"))
	f.await(service("web"))
	f.report(scaler, M{"conditions": L{condition("Ready", "True")}})
	f.report(route, M{"parents": L{M{"conditions": L{condition("Accepted", "True"), condition("ResolvedRefs", "True")}}}})
	up.succeeds()
	f.wroteInOrder("PATCH deployments/web", "PATCH scaledobjects/scaler")
	f.wroteInOrder("PATCH services/web", "PATCH httproutes/route")
}

func TestAnObjectStartsAsSoonAsItsOwnPredecessorsAllow(t *testing.T) {
	f := newFixture(t)
	slow, fast, afterSlow, afterFast := widget("slow"), widget("fast"), service("after-slow"), service("after-fast")
	f.orders(M{"ordering": "dependencies", "objects": L{slow, fast, afterSlow, afterFast}, "rules": L{
		M{"match": ref(slow), "failWhen": L{"status.phase == 'Broken'"}},
		M{"match": ref(afterSlow), "dependsOn": L{ref(slow)}},
		M{"match": ref(afterFast), "dependsOn": L{with(ref(fast), L{"status.primary != ''"}, "readyWhen")}},
	}})
	up := f.start("up")
	f.report(fast, M{"primary": "fast-0"})
	f.await(afterFast)
	f.missing(afterSlow)

	// A failure holds back its dependents alone, and the other branch goes on to its end.
	f.report(slow, M{"phase": "Broken"})
	up.says("1/4 ready; failed: Widget/slow", "waiting for Widget/fast")
	f.report(fast, readyAt(1))
	up.fails("Widget "+f.ns+"/slow failed", "blocked: Service "+f.ns+"/after-slow", "2 of 4 objects are ready")
	f.missing(afterSlow)
}

func TestAWaveStartsWhenAllLowerOnesAreReady(t *testing.T) {
	f := newFixture(t)
	inWave := func(wave string, manifest M) M { return annotated(manifest, "kubewait/wave", wave) }
	first, second, third := inWave("-5", widget("first")), widget("second"), inWave("-9", configMap("third", M{}))
	f.orders(M{"objects": L{third, second, first}, "rules": L{M{"match": ref(third), "wave": 10}}})
	up := f.start("up")
	up.says("waiting for Widget/first")
	f.missing(second, third)
	f.report(first, readyAt(1))
	up.says("waiting for Widget/second")
	f.missing(third)
	f.report(second, with(readyAt(1), "db.internal", "host"))
	up.succeeds()

	f.proxy.Reset()
	f.destroy()
	f.Equal([]string{"DELETE configmaps/third", "DELETE widgets/second", "DELETE widgets/first"}, f.writes())
}

func TestAnUpdateWritesWhatChangedAndStillGatesOnTheRest(t *testing.T) {
	f := newFixture(t)
	db, web := widget("db"), service("web")
	rules := L{M{"match": ref(db), "extract": M{"host": "status.host"}}}
	f.orders(M{"objects": L{db, web, configMap("settings", M{})}, "rules": rules})
	up := f.start("up")
	f.report(db, with(readyAt(1), "db.internal", "host"))
	up.succeeds()
	outputs := f.outputsOf("app")
	f.Equal(M{"host": "db.internal"}, outputs["values"])
	f.Equal(M{"Widget/" + f.ns + "/db": f.ns + "/db", "Service/" + f.ns + "/web": f.ns + "/web", "ConfigMap/" + f.ns + "/settings": f.ns + "/settings"}, outputs["readyIds"])
	f.Contains(outputs["inventory"], M{"apiVersion": testGroup + "/v1", "kind": "Widget", "namespace": f.ns, "name": "db", "uid": f.uid(db)})

	f.report(db, M{"conditions": L{condition("Ready", "False")}})
	f.orders(M{"objects": L{db, with(web, 8080, "spec", "ports", 0, "port"), configMap("settings", M{})}, "rules": rules})
	f.preview("Service/"+f.ns+"/web", "port: 80 => 8080")
	up = f.start("up")
	up.says("Widget/db", "Ready=False")
	f.Empty(f.writes())
	f.report(db, with(readyAt(1), "db.internal", "host"))
	up.succeeds()
	f.Equal([]string{"PATCH services/web"}, f.writes())
}

func TestWaitFalseSkipsOnlyTheWaitsThatNothingDependsOn(t *testing.T) {
	f := newFixture(t)
	needed, last := widget("needed"), annotated(widget("last"), "kubewait/depends-on", "Widget/needed")
	f.orders(M{"objects": L{needed, last}, "wait": false})
	up := f.start("up")
	up.says("waiting for Widget/needed")
	f.missing(last)
	f.report(needed, readyAt(1))
	up.succeeds()
	f.Nil(f.get(last, "status"))
}

func TestEachObjectCanHaveItsOwnTimeout(t *testing.T) {
	f := newFixture(t)
	f.orders(M{"objects": L{annotated(widget("db"), "kubewait/timeout", briefTimeout), service("web")}})
	f.upFails("Widget "+f.ns+"/db timed out", "has no status yet", "blocked: Service "+f.ns+"/web")
}

func TestThrottlingIsRetriedAndAnInvalidObjectIsNot(t *testing.T) {
	f := newFixture(t)
	var patches atomic.Int32
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch && patches.Add(1) <= 3 {
			refuse(w, http.StatusTooManyRequests, "slow down")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.orders(M{"objects": L{configMap("settings", M{})}})
	f.up()
	f.exists(configMap("settings", nil))

	f.proxy.Reset()
	f.orders(M{"objects": L{with(service("invalid"), "Sideways", "spec", "type"), with(service("misspelt"), 1, "spec", "prots")}, "validate": false})
	f.upFails("Sideways", "prots", "field not declared in schema")
	f.ElementsMatch([]string{"PATCH services/invalid", "PATCH services/misspelt"}, f.writes())
}
