package tests

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

func TestTheOldObjectStaysUntilItsSuccessorIsReady(t *testing.T) {
	f := newFixture(t)
	old, successor := configMap("old", M{}), widget("new")
	f.orders(M{"objects": L{old}})
	f.up()

	f.orders(M{"objects": L{successor}, "timeout": briefTimeout})
	f.preview("will prune ConfigMap " + f.ns + "/old")
	f.upFails("timed out")
	f.exists(old)

	f.report(successor, readyAt(1))
	f.preview("will prune ConfigMap " + f.ns + "/old")
	f.up()
	f.missing(old)
}

func TestAnObjectMovesBetweenTwoResources(t *testing.T) {
	t.Parallel()
	moved := configMap("moved", M{})
	for name, test := range map[string]struct {
		first, second string
		retain        bool
		keepsUID      bool
	}{
		"the new owner runs first":                     {first: "to", second: "from", keepsUID: true},
		"the old owner runs first":                     {first: "from", second: "to"},
		"the old owner runs first, and it is retained": {first: "from", second: "to", retain: true, keepsUID: true},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			program := func(holder string, retain bool) {
				resources := M{}
				for _, name := range []string{"from", "to"} {
					properties := M{"objects": L{configMap(name, M{})}}
					if name == holder {
						properties = M{"objects": L{configMap(name, M{}), moved}, "rules": L{M{"match": ref(moved), "retain": retain}}}
					}
					resources[name] = ordered(properties)
				}
				f.program(with(resources, L{"${" + test.first + "}"}, test.second, "options", "dependsOn"))
			}
			program("from", test.retain)
			f.up()
			uid := f.uid(moved)

			program("to", false)
			f.up()
			f.Equal(test.keepsUID, uid == f.uid(moved))
			f.Len(f.outputsOf("from")["inventory"], 1)
			f.upChangesNothing()
			f.destroy()
			f.missing(moved)
		})
	}
}

func TestANamespaceOrCRDWithSomeoneElsesObjectsIsKept(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	visited, ours, theirs := namespace(f.ns+"-visited"), namespace(f.ns+"-ours"), widgetIn(f.group(), "theirs")
	guest, stays := inNamespace(nameOf(visited), configMap("guest", M{})), configMap("stays", M{})
	f.orders(M{"objects": L{
		stays, visited, crdOf(theirs), ours, inNamespace(nameOf(ours), deployment("web")), inNamespace(nameOf(ours), service("web")),
	}})
	f.up()
	f.create(guest, theirs)

	f.orders(M{"objects": L{stays}})
	f.up("Namespace "+nameOf(visited)+" is kept: it holds ConfigMap "+nameOf(visited)+"/guest",
		nameOf(crdOf(theirs))+" is kept: it holds Widget "+f.ns+"/theirs")
	f.exists(visited, guest, crdOf(theirs), theirs)
	f.missing(ours)
	f.upChangesNothing()

	f.remove(theirs)
	f.destroy("Namespace " + nameOf(visited) + " is kept")
	f.missing(crdOf(theirs))
	f.exists(visited, guest)
}

func TestAnEmptySetIsRefusedUnlessAllowed(t *testing.T) {
	f := newFixture(t)
	settings := configMap("settings", M{})
	f.writeFile("k8s/settings.yaml", toJSON(settings))
	f.orders(M{"files": L{"k8s/*.yaml"}})
	f.up()

	f.orders(M{"files": L{"k8s/*.yml"}})
	f.upFails("k8s/*.yml: matches no manifest")
	f.orders(M{"yaml": "# nothing was rendered\n"})
	f.upFails("hold no object")
	f.exists(settings)

	f.orders(M{"files": L{"k8s/*.yml"}, "allowEmpty": true})
	f.up()
	f.missing(settings)
}

func TestTheOperatorOutlivesTheObjectsThatItMustFinalize(t *testing.T) {
	needsControllerManager(t)
	t.Parallel()
	operator := deployment("widget-operator")
	deploy := func(t *testing.T, deleteTimeout string) (*fixture, M) {
		f := newFixture(t)
		db := widgetIn(f.group(), "db")
		f.program(M{"app": option(ordered(M{"objects": L{crdOf(db), operator, db}}), "customTimeouts", M{"delete": deleteTimeout})})
		up := f.start("up")
		up.says("waiting for Widget/db", "no status yet")
		f.edit(db, M{"metadata": M{"finalizers": L{"example.com/cleanup"}}})
		f.report(db, readyAt(1))
		up.succeeds()
		return f, db
	}

	t.Run("when it clears the finalizer", func(t *testing.T) {
		f, db := deploy(t, "1h")
		destroy := f.start("destroy")
		destroy.says("held by finalizer example.com/cleanup")
		f.exists(operator)
		f.edit(db, M{"metadata": M{"finalizers": nil}})
		destroy.succeeds()
		f.wroteInOrder("DELETE widgets/db", "DELETE deployments/widget-operator", "DELETE customresourcedefinitions/"+nameOf(crdOf(db)))
	})

	t.Run("when it never does", func(t *testing.T) {
		f, db := deploy(t, briefTimeout)
		f.start("destroy").fails("Widget "+f.ns+"/db was not deleted", "held by finalizer example.com/cleanup", "blocked: Deployment "+f.ns+"/widget-operator")
		f.exists(operator, crdOf(db))
		f.Equal(L{"example.com/cleanup"}, f.get(db, "metadata", "finalizers"))
		f.Len(f.outputsOf("app")["inventory"], 3)
	})
}

func TestADeleteThatGetsNoAnswerBlamesNoFinalizer(t *testing.T) {
	f := newFixture(t)
	settings := configMap("settings", M{})
	f.program(M{"app": option(ordered(M{"objects": L{settings}}), "customTimeouts", M{"delete": "1s"})})
	f.up()
	f.proxy.Intercept(func(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() })
	f.NotContains(f.start("destroy").fails("the server had not answered", "It may only be slow"), "finalizer")
	f.exists(settings)
}

func TestRetainKeepsAnObjectWithItsNamespaceAndCRD(t *testing.T) {
	f := newFixture(t)
	home := namespace(f.ns + "-home")
	data, scratch := inNamespace(nameOf(home), widgetIn(f.group(), "data")), inNamespace(nameOf(home), configMap("scratch", M{}))
	f.orders(M{"objects": L{home, withoutStatus(crdOf(data)), annotated(data, "kubewait/retain", "true"), scratch}})
	f.up()
	f.destroy("Namespace "+nameOf(home)+" is kept", nameOf(crdOf(data))+" is kept")
	f.exists(home, crdOf(data), data)
	f.missing(scratch)
}

func TestANamespaceThatIsStillInUseOrBelongsToKubernetesIsNotPruned(t *testing.T) {
	f := newFixture(t)
	home := namespace(f.ns + "-home")
	settings := inNamespace(nameOf(home), configMap("settings", M{}))
	f.orders(M{"objects": L{home, settings, namespace("kube-" + f.ns)}})
	f.up()
	f.orders(M{"objects": L{settings}})
	f.up("which is still declared", "it belongs to Kubernetes")
	f.exists(home, settings, namespace("kube-"+f.ns))
}

func TestANamespaceIsKeptOnlyIfItsContentsStayUnreadable(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	blip, outage := namespace(f.ns+"-blip"), namespace(f.ns+"-outage")
	f.orders(M{"objects": L{blip, outage}})
	f.up()
	var blipped atomic.Bool
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, "-outage/secrets") || (strings.HasSuffix(r.URL.Path, "-blip/secrets") && !blipped.Swap(true)) {
			refuse(w, http.StatusServiceUnavailable, "injected")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.destroy("Namespace " + nameOf(outage) + " is kept: its contents cannot be checked: injected")
	f.exists(outage)
	f.missing(blip)
}

func TestPruneFalseLeavesObjectsForALaterPrune(t *testing.T) {
	f := newFixture(t)
	stays, dropped := configMap("stays", M{}), configMap("dropped", M{})
	f.orders(M{"objects": L{stays, dropped}})
	f.up()
	f.orders(M{"objects": L{stays}, "prune": false})
	f.preview("will leave ConfigMap " + f.ns + "/dropped: prune is false")
	f.up()
	f.exists(dropped)
	f.orders(M{"objects": L{stays}})
	f.up()
	f.missing(dropped)
}

func TestANewAPIVersionIsTheSameObject(t *testing.T) {
	f := newFixture(t)
	scaler := func(version string) M {
		return object("autoscaling/"+version, "HorizontalPodAutoscaler", "web", M{"spec": M{"maxReplicas": 3, "scaleTargetRef": targetOf(deployment("web"))}})
	}
	f.orders(M{"objects": L{scaler("v1")}})
	f.up()
	f.orders(M{"objects": L{scaler("v2")}})
	f.NotContains(f.preview(), "prune")
	f.up()
	f.Equal([]string{"PATCH horizontalpodautoscalers/web"}, f.writes())
}
