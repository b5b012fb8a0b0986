package engine

import (
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

const yielded = "goes on without waiting for"

func TestAStalledRunCreatesWhatOnlyAGuessHoldsBack(t *testing.T) {
	f := newClusterFixture(t)
	login, db, cache, job := k8s.Widget("login"), k8s.Service("db"), k8s.Service("cache"), k8s.Job("seed")
	strict := k8s.Annotated(k8s.Service("front"), "kubewait/depends-on", "Widget/login")
	f.Orders(M{"objects": L{login, db, cache, strict, job}, "yieldAfter": "1s"})

	up := f.Start("up")
	f.Await(db)
	f.Await(cache)
	up.Says(yielded+" Widget "+f.NS+"/login", `dependsOn: [{ kind: "Widget", name: "login" }]`)
	f.Missing(strict, job)
	f.SetStatus(login, k8s.ReadyAt(1))
	f.Equal(1, strings.Count(up.Succeeds(), yielded))
	f.Exists(strict, job)
}

func TestAnObjectThatExistsIsNeverChangedEarly(t *testing.T) {
	f := newClusterFixture(t)
	ours, adopted, added := k8s.Service("ours"), k8s.Service("adopted"), k8s.Service("added")
	f.Orders(M{"objects": L{ours}})
	f.Up()
	f.Create(adopted)

	slow := k8s.Widget("slow")
	edit := func(service M) M { return tree.With(service, "2", "metadata", "labels", "edition") }
	f.Orders(M{"objects": L{slow, edit(ours), edit(adopted), added}, "adopt": true, "yieldAfter": "1s"})
	up := f.Start("up")
	f.Await(added)
	up.Says("Service/adopted (waits for the objects before it")
	f.Nil(f.Get(ours, "metadata", "labels"))
	f.Nil(f.Get(adopted, "metadata", "labels"))
	f.SetStatus(slow, k8s.ReadyAt(1))
	up.Succeeds()
	f.Equal("2", f.Get(adopted, "metadata", "labels", "edition"))
}

func TestAnEarlyStartFailsNoRunThatWouldHavePassedInOrder(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	app := k8s.Annotated(k8s.Widget("app"),
		"kubewait/predeploy", "false", "kubewait/fail-when", "status.phase == 'Broken'")
	f.Orders(M{"objects": L{db, app}, "yieldAfter": "1s"})

	up := f.Start("up")
	f.Await(app)
	f.SetStatus(app, M{"phase": "Broken"})
	up.Says("Widget/app (waits for the objects before it")
	f.SetStatus(app, k8s.ReadyAt(1))
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()
}

func TestAFailureEndsTheWaitOfWhatWasReleasedPastIt(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Annotated(k8s.Widget("db"), "kubewait/fail-when", "status.phase == 'Broken'")
	app := k8s.Annotated(k8s.Widget("app"), "kubewait/predeploy", "false")
	f.Orders(M{"objects": L{db, app}, "yieldAfter": "1s"})

	up := f.Start("up")
	f.Await(app)
	f.SetStatus(db, M{"phase": "Broken"})
	output := up.Fails("Widget " + f.NS + "/db failed after")
	f.NotContains(output, "timed out")
	f.NotContains(output, "blocked:")
}

func TestAReleaseThatNeedsItsPostInstallHookGetsIt(t *testing.T) {
	f := newClusterFixture(t)
	db, setUp := k8s.Widget("db"), k8s.Annotated(k8s.Job("init"), "helm.sh/hook", "post-install")
	f.Orders(M{"objects": L{db, setUp}, "yieldAfter": "1s"})

	up := f.Start("up")
	f.Await(setUp)
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds(yielded)
}

func TestACrashDoesNotCountWhileAnotherObjectIsOnItsWay(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("web", testcluster.Crashes)
	f.SetImage("db", testcluster.Hangs)
	f.Orders(M{"objects": L{k8s.Deployment("web"), k8s.Deployment("db")}, "rules": L{M{"failAfter": "0s"}}})

	up := f.Start("up")
	up.Says("the objects that are still to come may fix that")
	f.SetImage("db", testcluster.Works)
	up.Fails("Deployment "+f.NS+"/web failed after", "1 of 2 objects are ready")
}
