package tests

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
)

func TestWhatIsNotOursIsNeitherTakenNorDeleted(t *testing.T) {
	f := newFixture(t)
	nobodys, theirs, recreated := configMap("nobodys", M{"a": "1"}), inNamespace(f.ns, configMap("theirs", M{})), configMap("recreated", M{})
	f.create(nobodys)
	other := newFixtureOn(t, shared, nil)
	other.waits(M{"manifest": theirs})
	other.up()

	f.orders(M{"objects": L{nobodys, theirs, recreated}, "validate": false})
	f.upFails("kubewait did not create it", "belongs to stack "+other.ns+"/dev", "adopt: true")
	// A copy has our marks, and is still not ours.
	annotations := f.get(recreated, "metadata", "annotations")
	f.remove(recreated)
	f.create(with(recreated, annotations, "metadata", "annotations"))
	f.destroy("ConfigMap " + f.ns + "/recreated is left alone")
	f.exists(nobodys, theirs, recreated)

	f.waits(M{"manifest": theirs, "adopt": true})
	f.up()
	other.destroy("is left alone")
	f.exists(theirs)
	f.destroy()
	f.missing(theirs)
}

func TestAdoptingFromKubectlApplyRestartsNothingAndLetsAFieldBeRemoved(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	settings, web := configMap("settings", M{"a": "1", "b": "2"}), withContainer(deployment("web"), "args", L{"--verbose"})
	f.writeFile("k8s/app.yaml", documents(settings, web, service("web")))
	f.tool("kubectl", "apply", "--validate=false", "--filename", "k8s")
	f.until(web, func(live M) bool { return at(live, "status", "availableReplicas") == int64(1) })
	uid, spec := f.uid(web), f.get(web, "spec")

	f.orders(M{"files": L{"k8s"}, "adopt": true})
	f.up()
	f.Equal(uid, f.uid(web))
	f.Equal(spec, f.get(web, "spec"))
	f.Equal("1", f.get(web, "metadata", "annotations", "deployment.kubernetes.io/revision"))

	f.writeFile("k8s/app.yaml", documents(configMap("settings", M{"a": "3"}), deployment("web"), service("web")))
	f.up()
	f.Equal(M{"a": "3"}, f.get(settings, "data"))
	f.Nil(f.get(web, "spec", "template", "spec", "containers", 0, "args"))
}

func TestTwoResourcesCannotDeclareOneObject(t *testing.T) {
	f := newFixture(t)
	twice := configMap("twice", M{})
	f.program(M{"one": waitFor(M{"manifest": twice}), "two": ordered(M{"objects": L{twice}})})
	f.start("preview").fails("ConfigMap " + f.ns + "/twice: is also declared by")
}

func TestCancelKeepsWhatWasAppliedInTheState(t *testing.T) {
	f := newFixture(t)
	first, stuck, last := configMap("first", M{}), widget("stuck"), service("last")
	f.orders(M{"objects": L{first, stuck, last}})
	up := f.start("up")
	up.says("1/3 ready; waiting for Widget/stuck")
	f.NoError(up.Interrupt())
	up.fails("Widget "+f.ns+"/stuck was cancelled", "blocked: Service "+f.ns+"/last")
	f.Len(f.outputsOf("app")["inventory"], 2)
	f.destroy()
	f.missing(first, stuck, last)
}

func TestAWriteWhoseAnswerIsLostIsStillOurs(t *testing.T) {
	f := newFixture(t)
	lost := configMap("lost", M{})
	var landed atomic.Bool
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch {
		case landed.Load():
			refuse(w, http.StatusBadRequest, "injected")
		case r.Method == http.MethodPatch:
			next.ServeHTTP(httptest.NewRecorder(), r)
			landed.Store(true)
			panic(http.ErrAbortHandler)
		default:
			next.ServeHTTP(w, r)
		}
	})
	f.waits(M{"manifest": lost})
	f.upFails("injected")
	f.exists(lost)
	f.proxy.Intercept(nil)
	f.destroy()
	f.missing(lost)
}

func TestAFailedUpdateThatIsRevertedLeavesNothingBehind(t *testing.T) {
	f := newFixture(t)
	settings, dropped, added := configMap("settings", M{"a": "1"}), configMap("dropped", M{}), configMap("added", M{})
	original := M{"objects": L{settings, dropped}}
	f.orders(original)
	f.up()
	f.orders(M{"objects": L{configMap("settings", M{"a": "2"}), added, with(service("bad"), "Sideways", "spec", "type")}, "validate": false})
	f.upFails("Sideways")
	f.exists(dropped, added)

	f.orders(original)
	f.up()
	f.Equal("1", f.get(settings, "data", "a"))
	f.exists(dropped)
	f.missing(added)
}
