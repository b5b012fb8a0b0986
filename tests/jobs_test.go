package tests

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

func newJobFixture(t *testing.T) *fixture {
	needsControllerManager(t)
	return newFixture(t)
}

func TestAJobBlocksUntilItEndsAndAFailureStopsItsDependents(t *testing.T) {
	f := newFixture(t)
	// The controller manager leaves the status of this Job to the test.
	migrate := with(with(job("migrate"), "example.com/played", "spec", "managedBy"), 3, "spec", "backoffLimit")
	web := annotated(deployment("web"), "kubewait/depends-on", "Job/migrate")
	const started = "2026-01-01T00:00:00Z"
	f.orders(M{"objects": L{migrate, web}})

	up := f.start("up")
	f.report(migrate, M{"startTime": started, "active": 1})
	up.says("Job/migrate (1 active")
	f.report(migrate, M{"startTime": started, "active": 1, "failed": 1})
	up.says("Job/migrate (1 active, 1 failed")
	f.missing(web)
	failed := with(condition("Failed", "True"), "BackoffLimitExceeded", "reason")
	f.report(migrate, M{"startTime": started, "failed": 4, "conditions": L{with(failed, "FailureTarget", "type"), failed}})
	up.fails("Job "+f.ns+"/migrate failed after", "BackoffLimitExceeded", "blocked: Deployment "+f.ns+"/web")
	f.Equal([]string{"PATCH jobs/migrate"}, f.writes())
}

func TestOnlyAValidChangeToAJobRecreatesIt(t *testing.T) {
	f := newJobFixture(t)
	migrate, db := job("migrate"), with(deployment("db"), "StatefulSet", "kind")
	f.orders(M{"objects": L{migrate, db}})
	f.up()
	first := f.uid(migrate)

	f.image("migrate:2", testcluster.Hangs)
	migrate = withContainer(migrate, "image", "migrate:2")
	f.orders(M{"objects": L{migrate, db}})
	f.preview("will rerun Job " + f.ns + "/migrate: its spec changed")
	up := f.start("up")
	up.says("Job/migrate (1 active")
	f.NotEqual(first, f.uid(migrate))
	f.image("migrate:2", testcluster.Works)
	up.succeeds()

	relabelled := with(with(db, M{"app": "new"}, "spec", "selector", "matchLabels"), M{"app": "new"}, "spec", "template", "metadata", "labels")
	f.proxy.Reset()
	f.orders(M{"objects": L{withContainer(migrate, "name", "Not A Name"), relabelled}, "validate": false})
	f.upFails("Job "+f.ns+"/migrate failed", "Not A Name", "StatefulSet "+f.ns+"/db failed", "`recreate` would delete the object")
	f.ElementsMatch([]string{"PATCH jobs/migrate", "PATCH statefulsets/db"}, f.writes())

	f.orders(M{"objects": L{migrate, annotated(relabelled, "kubewait/recreate", "true")}})
	f.up()
	f.Contains(f.writes(), "DELETE statefulsets/db")
	f.NotContains(f.writes(), "DELETE jobs/migrate")
	f.Equal(M{"app": "new"}, f.get(db, "spec", "selector", "matchLabels"))
}

func TestAFailedJobRunsAgainOnce(t *testing.T) {
	f := newFixture(t)
	f.image("migrate", testcluster.Crashes)
	migrate := job("migrate")
	f.orders(M{"objects": L{migrate}})
	f.upFails("BackoffLimitExceeded", "has failed (exit 1)")
	failed := f.uid(migrate)

	f.image("migrate", testcluster.Works)
	f.preview("will rerun Job " + f.ns + "/migrate: it failed")
	f.up()
	f.NotEqual(failed, f.uid(migrate))
	f.upChangesNothing()
}

func TestAJobThatIsStillActiveIsAwaitedAndNeverKilled(t *testing.T) {
	f := newFixture(t)
	f.image("migrate", testcluster.Hangs)
	f.orders(M{"objects": L{job("migrate")}, "timeout": briefTimeout})
	f.upFails("timed out")

	f.orders(M{"objects": L{job("migrate")}})
	f.NotContains(f.preview(), "rerun")
	up := f.start("up")
	up.says("Job/migrate (1 active")
	f.image("migrate", testcluster.Works)
	up.succeeds()
	f.Empty(f.writes())
}

func TestAFinishedJobIsNotRunAgainByAnotherEditOrItsTTL(t *testing.T) {
	f := newJobFixture(t)
	kept, expiring := job("kept"), with(job("expiring"), 0, "spec", "ttlSecondsAfterFinished")
	rules := L{M{"match": ref(expiring), "extract": M{"succeeded": "status.succeeded"}}}
	f.orders(M{"objects": L{kept, expiring, configMap("settings", M{"a": "1"})}, "rules": rules})
	f.up()
	f.awaitGone(expiring)
	f.start("refresh", "--expect-no-changes").succeeds()

	labelled := func(manifest M) M { return with(manifest, M{"release": "2"}, "metadata", "labels") }
	f.orders(M{"objects": L{labelled(kept), labelled(expiring), configMap("settings", M{"a": "2"})}, "rules": rules})
	f.NotContains(f.preview(), "rerun")
	f.up()
	f.Equal([]string{"PATCH configmaps/settings", "PATCH jobs/kept"}, f.writes())
	f.Equal(M{"succeeded": 1.0}, f.outputsOf("app")["values"])

	f.orders(M{"objects": L{withContainer(expiring, "image", "expiring:2")}})
	f.preview("will rerun Job " + f.ns + "/expiring")
	f.up()
	f.Contains(f.writes(), "PATCH jobs/expiring")
}

func TestAJobRunsAgainInARebuiltNamespace(t *testing.T) {
	f := newJobFixture(t)
	home := namespace(f.ns + "-home")
	f.orders(M{"namespace": nameOf(home), "objects": L{home, job("migrate")}})
	f.up()
	f.remove(home)
	f.awaitGone(home)
	f.refresh("/migrate is missing")
	f.up()
	f.exists(inNamespace(nameOf(home), job("migrate")))
}

func TestAChangedJobStartsOnlyWhenTheOldOnesPodsAreGone(t *testing.T) {
	f := newFixture(t)
	f.image("migrate", testcluster.Hangs)
	migrate := with(job("migrate"), L{"example.com/slow-to-stop"}, "spec", "template", "metadata", "finalizers")
	f.orders(M{"objects": L{migrate}, "rules": L{M{"readyWhen": L{"status.active == 1"}}}})
	f.up()
	var pods corev1.PodList
	f.NoError(f.cluster.Client.List(f.ctx, &pods, client.InNamespace(f.ns)))
	f.Len(pods.Items, 1)

	f.orders(M{"objects": L{withContainer(job("migrate"), "image", "migrate:2")}})
	up := f.start("up")
	up.says("waits for Pod matching", "example.com/slow-to-stop")
	f.missing(migrate)
	f.edit(object("v1", "Pod", pods.Items[0].Name), M{"metadata": M{"finalizers": nil}})
	up.succeeds()
	f.Equal("migrate:2", f.imageOf(migrate))
}

func TestRerunEveryUpdateAndOnChange(t *testing.T) {
	f := newJobFixture(t)
	always, careful := annotated(job("always"), "kubewait/rerun", "everyUpdate"), annotated(job("careful"), "kubewait/rerun", "onChange")
	f.orders(M{"objects": L{always}})
	f.up()
	first := f.uid(always)
	f.upChangesNothing()
	f.orders(M{"objects": L{always}, "triggers": L{2}})
	f.preview("will rerun Job " + f.ns + "/always: rerun is everyUpdate")
	f.up()
	f.NotEqual(first, f.uid(always))

	f.image("careful", testcluster.Crashes)
	f.orders(M{"objects": L{careful}})
	f.upFails("BackoffLimitExceeded")
	f.image("careful", testcluster.Works)
	f.NotContains(f.preview(), "rerun Job")
	f.upFails("BackoffLimitExceeded")
	f.Empty(f.writes())
	f.orders(M{"objects": L{withContainer(careful, "args", L{"--fixed"})}})
	f.up()
}

func TestARunOncePodIsAwaitedRetriedAndRecreated(t *testing.T) {
	f := newFixture(t)
	f.image("seed", testcluster.Crashes)
	seed, web := object("v1", "Pod", "seed", M{"spec": podTemplate("seed", "Never")["spec"]}), service("web")
	f.orders(M{"objects": L{web, seed}})
	f.upFails("Pod "+f.ns+"/seed failed", "has failed (exit 1)", "blocked: Service")

	f.image("seed", testcluster.Works)
	f.up()
	f.Equal("Succeeded", f.get(seed, "status", "phase"))
	second := f.uid(seed)
	f.upChangesNothing()

	f.orders(M{"objects": L{web, with(seed, "seed:2", "spec", "containers", 0, "image")}})
	f.up()
	f.NotEqual(second, f.uid(seed))
	f.Equal("Succeeded", f.get(seed, "status", "phase"))
}
