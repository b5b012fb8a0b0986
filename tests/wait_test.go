package tests

import (
	"net/http"
	"strings"
	"testing"
)

func TestOneUpGivesTheSecretThatComesAfterReadiness(t *testing.T) {
	f := newFixture(t)
	db, copied := widget("db"), secret("copy", M{"password": `${db.secretData["password"]}`})
	f.programWithOutputs(M{
		"db":   waitFor(M{"manifest": db, "secret": M{"name": "db-auth", "keys": L{"password"}}}),
		"copy": waitFor(M{"manifest": copied}),
	}, M{"password": `${db.secretData["password"]}`})
	f.preview("password: [unknown]")

	up := f.start("up")
	up.says("waiting for Widget/db", "no status yet", f.proxy.URL())
	f.report(db, readyAt(1))
	up.says("Secret "+f.ns+"/db-auth", "does not exist yet")
	f.create(secret("db-auth", M{"password": ""}))
	up.says("empty key password")
	f.missing(copied)
	f.edit(secret("db-auth", nil), M{"stringData": M{"password": "hunter2-w1"}, "data": M{"keystore": "/w=="}})
	f.NotContains(up.succeeds("password: [secret]"), "hunter2")

	f.Equal("hunter2-w1", f.secretValue("copy", "password"))
	f.NotContains(f.state(), "hunter2")
	outputs := f.outputsOf("db")
	f.Equal(shownSecret{M{"password": "hunter2-w1"}}, outputs["secretData"])
	f.Equal(shownSecret{M{"keystore": "/w=="}}, outputs["secretBinaryData"])
	f.Subset(outputs, M{
		"ready": true, "readyId": f.ns + "/db", "name": "db", "namespace": f.ns, "uid": f.uid(db),
		"secretId": f.ns + "/db-auth", "secretName": "db-auth",
	})
	f.Equal("True", at(outputs, "status", "conditions", 0, "status"))
	f.Equal(shownSecret{M{"password": "hunter2-w1"}}, f.outputsOf("copy")["secretData"])
	f.upChangesNothing()
}

func TestAStatusFromAnOlderGenerationBlocks(t *testing.T) {
	onCondition := func(generation int) M {
		return M{"conditions": L{with(condition("Ready", "True"), generation, "observedGeneration")}}
	}
	for name, test := range map[string]struct {
		status    func(int) M
		readyWhen L
	}{
		"at the top, with the built-in rule": {readyAt, L{}},
		"on the condition, with CEL":         {onCondition, L{"status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			db := widget("db")
			f.waits(M{"manifest": db, "readyWhen": test.readyWhen})
			up := f.start("up")
			f.report(db, test.status(1))
			up.succeeds()

			f.waits(M{"manifest": resized(db), "readyWhen": test.readyWhen})
			up = f.start("up")
			up.says("from generation 1, and the object is at 2")
			f.report(db, test.status(2))
			up.succeeds()
		})
	}
}

func TestNoStatusIsNeverReady(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	f.program(M{"db": waitFor(M{"manifest": db}), "note": waitFor(M{"manifest": object(testGroup+"/v1", "Note", "note")})})
	up := f.start("up")
	up.says("has no status yet", "set readyWhen")
	f.report(db, M{})
	up.says("status is empty")
	f.report(db, M{"conditions": L{condition("Ready", "False")}})
	up.says("Ready=False")
	f.report(db, M{"conditions": L{condition("Ready", "True")}})
	up.succeeds()
	f.Equal(true, f.outputsOf("note")["ready"])
}

func TestOneWaitCoversNamespaceCRDAndObject(t *testing.T) {
	f := newFixture(t)
	late := f.ns + "-late"
	db := inNamespace(late, widgetIn(f.group(), "db"))
	f.waits(M{"target": with(targetOf(db), late, "namespace")})
	f.preview()
	up := f.start("up")
	up.says("Namespace " + late + " does not exist yet")
	f.create(namespace(late))
	up.says("(kind Widget in " + f.group() + "/v1 is not served yet")
	f.install(crdOf(db))
	up.says("Widget/db (does not exist yet")
	f.create(db)
	f.report(db, readyAt(1))
	up.succeeds()

	f.destroy()
	f.exists(db)
	f.Empty(f.writes())
}

func TestFailWhenEndsTheWaitWithTheStatusMessage(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	f.waits(M{"manifest": db, "timeout": "10m", "readyWhen": L{"true"}, "failWhen": L{"status.phase == 'Invalid'"}, "secret": M{"name": "never"}})
	up := f.start("up")
	up.says("waiting for Secret")
	f.report(db, M{"phase": "Invalid", "message": "size must be even"})
	up.fails("Widget "+f.ns+"/db failed after", f.proxy.URL(), "failWhen `status.phase == 'Invalid'` holds", "size must be even")

	f.destroy()
	f.missing(db)
}

func TestPassingAndOldFailuresDoNotCount(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	failWhen := L{"status.phase == 'Invalid'"}
	f.waits(M{"manifest": db, "failWhen": failWhen})
	up := f.start("up")
	f.report(db, M{"observedGeneration": 1, "conditions": L{condition("Ready", "False")}})
	up.says("Ready=False")
	f.report(db, readyAt(1))
	up.succeeds()

	f.report(db, M{"observedGeneration": 1, "phase": "Invalid", "conditions": L{condition("Stalled", "True")}})
	f.waits(M{"manifest": resized(db), "failWhen": failWhen})
	up = f.start("up")
	up.says("from generation 1")
	f.report(db, readyAt(2))
	up.succeeds()
}

func TestAMistakeInAPredicateIsExplained(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	f.create(db)
	f.report(db, M{"phase": "Ready", "nodes": 3})

	f.waits(M{"target": targetOf(db), "readyWhen": L{"status.phsae == 'Ready'"}, "timeout": briefTimeout})
	f.upFails("timed out", "status.phsae is missing (status has: nodes, phase)")

	f.waits(M{"manifest": widget("other"), "readyWhen": L{"status.phase == ", "size(status.phase)"}})
	f.start("preview").fails("readyWhen[0]: at line 1, column 16: Syntax error", "readyWhen[1]: at line 1, column 1: the result is int, not a boolean")
	f.Empty(f.writes())

	f.waits(M{"target": targetOf(db), "readyWhen": L{"status.phase == 'Ready'"}, "failWhen": L{"status.error.code == 7"}})
	f.up()
}

func TestTheSecretIsReadOnlyAfterItsProducerIsReady(t *testing.T) {
	f := newFixture(t)
	db, auth := widget("db"), secret("db-auth", M{"password": "stale"})
	f.create(auth)
	f.waits(M{"manifest": db, "secret": M{"name": "db-auth", "keys": L{"password"}}})
	up := f.start("up")
	up.says("no status yet")
	for _, request := range f.proxy.Requests() {
		f.NotContains(request.Path, "secrets")
	}
	f.edit(auth, M{"stringData": M{"password": "fresh"}})
	f.report(db, readyAt(1))
	up.succeeds()
	f.Equal(shownSecret{M{"password": "fresh"}}, f.outputsOf("wait")["secretData"])
}

func TestALoadBalancerAddressIsPlainAndNeverEmpty(t *testing.T) {
	for field, address := range map[string]string{"hostname": "lb.example.com", "ip": "203.0.113.7"} {
		t.Run(field, func(t *testing.T) {
			f := newFixture(t)
			ingress := object("networking.k8s.io/v1", "Ingress", "web", M{"spec": M{"defaultBackend": M{"service": M{"name": "web", "port": M{"number": 80}}}}})
			f.waits(M{"manifest": ingress, "extract": M{"address": "loadBalancerAddress()"}})
			up := f.start("up")
			up.says("no load balancer address yet")
			// The watch delivers every version in order, so an empty address would end the wait first.
			for _, entries := range []L{{}, {M{}}, {M{field: address}}} {
				f.report(ingress, M{"loadBalancer": M{"ingress": entries}})
			}
			up.succeeds()
			f.Equal(M{"address": address}, f.outputsOf("wait")["values"])
		})
	}
}

func TestASelectorNeedsEnoughObjectsAndAllOfThemReady(t *testing.T) {
	f := newFixture(t)
	member := func(name string) M { return with(widget(name), M{"pool": "a"}, "metadata", "labels") }
	f.create(widget("outsider"))
	f.report(widget("outsider"), readyAt(1))
	f.waits(M{"target": M{"apiVersion": testGroup + "/v1", "kind": "Widget", "selector": M{"pool": "a"}, "minCount": 2}})
	up := f.start("up")
	up.says("0 of 2 ready; only 0 match")
	f.create(member("one"), member("unready"))
	f.report(member("one"), readyAt(1))
	up.says("1 of 2 ready; unready:")
	f.remove(member("unready"))
	up.says("1 of 2 ready; only 1 match")
	f.create(member("two"))
	f.report(member("two"), readyAt(1))
	up.succeeds()
	f.Equal("one", f.outputsOf("wait")["name"])
}

func TestATimedOutWaitRunsAgain(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	f.programWithOutputs(M{"wait": waitFor(M{"manifest": db, "timeout": briefTimeout})}, M{"id": "${wait.readyId}"})
	f.upFails("timed out", "has no status yet")
	f.Equal(false, f.outputsOf("wait")["ready"])
	f.preview("id: [unknown]")
	f.upFails("timed out")

	f.refresh()
	f.preview("id: [unknown]")
	f.upFails("timed out")

	f.report(db, readyAt(1))
	f.up()
	f.Equal(M{"id": f.ns + "/db"}, f.stackOutputs())
}

func TestAbsentWaitsUntilTheTargetHasGone(t *testing.T) {
	f := newFixture(t)
	db := with(widget("db"), L{"example.com/backup"}, "metadata", "finalizers")
	f.create(db)
	f.waits(M{"target": targetOf(db), "absent": true})
	up := f.start("up")
	up.says("still exists")
	f.remove(db)
	up.says("held by finalizer example.com/backup")
	f.edit(db, M{"metadata": M{"finalizers": nil}})
	up.succeeds()
	f.Empty(f.writes())

	f.waits(M{"target": M{"apiVersion": testGroup + "/v1", "kind": "Widgit", "name": "db"}, "absent": true})
	f.up("the cluster has no such kind")
}

func TestFailAfterNeedsAnUnbrokenFailure(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	properties := M{"manifest": db, "failWhen": L{"condition=Degraded"}, "readyWhen": L{"jsonpath={.status.phase}=Up"}, "failAfter": "1h"}
	degraded := M{"phase": "Up", "conditions": L{condition("Degraded", "True")}}
	f.waits(properties)
	up := f.start("up")
	f.report(db, degraded)
	up.says("fails if that lasts 1h")
	f.report(db, M{"phase": "Up"})
	up.succeeds()

	f.report(db, degraded)
	f.waits(with(with(properties, "1s", "failAfter"), L{1}, "triggers"))
	f.upFails("failed after", "failWhen `condition=Degraded` holds")
}

func TestOnlyInputsThatMatterRunTheWaitAgain(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	f.create(db)
	f.report(db, with(readyAt(1), "a", "host"))
	properties := M{"target": targetOf(db), "extract": M{"host": "status.host"}, "triggers": L{1}}
	program := func(properties M) {
		f.program(M{"wait": waitFor(properties), "reader": waitFor(M{"manifest": configMap("reader", M{"host": "${wait.values.host}"})})})
	}
	program(properties)
	f.up()
	f.report(db, with(readyAt(1), "b", "host"))

	program(with(with(properties, "3m", "timeout"), "5s", "failAfter"))
	f.NotContains(f.preview("timeout"), "[unknown]")
	f.up()
	f.Empty(f.proxy.Requests())
	f.Equal(M{"host": "a"}, f.get(configMap("reader", nil), "data"))

	program(with(properties, L{2}, "triggers"))
	f.preview("[unknown]")
	f.up()
	f.Equal(M{"host": "b"}, f.get(configMap("reader", nil), "data"))
}

func TestCustomTimeoutsWinsOverTheInput(t *testing.T) {
	f := newFixture(t)
	f.program(M{"wait": option(waitFor(M{"target": targetOf(widget("never")), "timeout": "1h"}), "customTimeouts", M{"create": briefTimeout})})
	f.upFails("timed out", "does not exist yet")
}

func TestAWaitWatchesAndDoesNotPoll(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	f.waits(M{"manifest": db, "readyWhen": L{"status.step == 3"}})
	up := f.start("up")
	for step := range 3 {
		f.report(db, M{"step": step})
		up.says("status.step is " + toJSON(step))
	}
	f.proxy.Reset()
	f.report(db, M{"step": 3})
	up.succeeds()
	// The periodic re-read may fall in this window, with its list and its new watch.
	f.LessOrEqual(len(f.proxy.Requests()), 2)
}

func TestRefreshFindsARotatedSecretAndABrokenObject(t *testing.T) {
	f := newFixture(t)
	db, auth := widget("db"), secret("db-auth", M{"password": "first"})
	f.create(auth)
	f.program(M{
		"wait":     waitFor(M{"manifest": db, "secret": M{"name": "db-auth"}}),
		"unstored": waitFor(M{"target": targetOf(auth), "secret": M{"name": "db-auth", "store": false}}),
	})
	up := f.start("up")
	f.report(db, readyAt(1))
	up.succeeds()
	revision := f.outputsOf("wait")["secretRevision"]
	f.NotEmpty(revision)
	f.Equal(shownSecret{M{}}, f.outputsOf("unstored")["secretData"])

	f.edit(auth, M{"metadata": M{"labels": M{"touched": "yes"}}})
	f.start("refresh", "--expect-no-changes").succeeds()
	f.Equal(revision, f.outputsOf("wait")["secretRevision"])

	f.edit(auth, M{"stringData": M{"password": "second"}})
	f.refresh()
	outputs := f.outputsOf("wait")
	f.Equal(shownSecret{M{"password": "second"}}, outputs["secretData"])
	f.NotEqual(revision, outputs["secretRevision"])

	f.report(db, M{"conditions": L{condition("Ready", "False")}})
	f.refresh("no longer passes its wait: Ready=False")
	f.Equal(false, f.outputsOf("wait")["ready"])

	f.remove(db)
	f.refresh("is missing")
	up = f.start("up")
	f.report(db, readyAt(1))
	up.succeeds()
}

func TestANewNameAppliesTheNewObjectAndThenPrunesTheOld(t *testing.T) {
	f := newFixture(t)
	f.waits(M{"manifest": configMap("old", M{})})
	f.up()
	f.waits(M{"manifest": configMap("new", M{})})
	f.NotContains(f.preview("will prune ConfigMap "+f.ns+"/old"), "replace")
	f.up()
	f.Equal([]string{"PATCH configmaps/new", "DELETE configmaps/old"}, f.writes())
}

func TestAClusterScopedCustomResourceHasNoNamespaceInItsID(t *testing.T) {
	f := newFixture(t)
	planet := object(testGroup+"/v1", "Planet", f.ns)
	f.waits(M{"manifest": planet, "readyWhen": L{"true"}})
	f.up()
	f.Subset(f.outputsOf("wait"), M{"readyId": f.ns, "namespace": ""})
	f.start("refresh", "--expect-no-changes").succeeds()
	f.waits(M{"manifest": resized(planet), "readyWhen": L{"true"}})
	f.NotContains(f.preview(), "prune")
	f.up()
	f.Equal([]string{"PATCH planets/" + f.ns}, f.writes())
	f.destroy()
	f.missing(planet)
}

func TestAUserWhoMayOnlyGetOneObjectCanWaitForIt(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	f.actAsUser(M{"apiGroups": L{testGroup}, "resources": L{"widgets"}, "resourceNames": L{"db"}, "verbs": L{"get"}})
	f.waits(M{"target": targetOf(db)})
	up := f.start("up")
	up.says("does not exist yet")
	f.create(db)
	f.report(db, readyAt(1))
	up.succeeds()

	f.waits(M{"target": targetOf(widget("other"))})
	f.upFails(`cannot get resource "widgets"`)
}

func TestAWaitOutlastsRefusedWatchesAndADroppedConnection(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	codes := make(chan int, 3)
	for _, code := range []int{http.StatusGone, http.StatusTooManyRequests, http.StatusServiceUnavailable} {
		codes <- code
	}
	close(codes)
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.Contains(r.URL.RawQuery, "watch") {
			if code, ok := <-codes; ok {
				refuse(w, code, "injected")
				return
			}
		}
		next.ServeHTTP(w, r)
	})
	f.waits(M{"manifest": db})
	up := f.start("up")
	up.says("no status yet")
	f.NoError(f.proxy.Close())
	up.says("connection refused")
	f.report(db, readyAt(1))
	f.NoError(f.proxy.Listen())
	up.succeeds()
}

func TestAnObjectDeletedDuringItsWaitFailsIt(t *testing.T) {
	f := newFixture(t)
	db := widget("db")
	f.waits(M{"manifest": db})
	up := f.start("up")
	up.says("no status yet")
	f.remove(db)
	f.create(db)
	f.report(db, readyAt(1))
	up.fails("deleted while being waited for")
}
