package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAJobBlocksUntilItEndsAndAFailureStopsItsDependents(t *testing.T) {
	f := newClusterFixture(t)
	// The controller manager leaves the status of this Job to the test.
	migrate := tree.With(
		tree.With(k8s.Job("migrate"), "example.com/played", "spec", "managedBy"), 3, "spec", "backoffLimit",
	)
	web := k8s.Annotated(k8s.Deployment("web"), "kubewait/depends-on", "Job/migrate")
	const started = "2026-01-01T00:00:00Z"
	f.Orders(M{"objects": L{migrate, web}})

	up := f.Start("up")
	f.SetStatus(migrate, M{"startTime": started, "active": 1})
	up.Says("Job/migrate (1 active")
	f.SetStatus(migrate, M{"startTime": started, "active": 1, "failed": 1})
	up.Says("Job/migrate (1 active, 1 failed")
	f.Missing(web)
	failed := tree.With(k8s.Condition("Failed", "True"), "BackoffLimitExceeded", "reason")
	f.SetStatus(migrate, M{
		"startTime":  started,
		"failed":     4,
		"conditions": L{tree.With(failed, "FailureTarget", "type"), failed},
	})
	up.Fails("Job "+f.NS+"/migrate failed after", "BackoffLimitExceeded", "blocked: Deployment "+f.NS+"/web")
	f.Equal([]string{"PATCH jobs/migrate"}, f.Writes())
}

func TestOnlyAValidChangeToAJobRecreatesIt(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	migrate := k8s.Job("migrate")
	db := tree.With(k8s.Deployment("db"), "StatefulSet", "kind")
	f.Orders(M{"objects": L{migrate, db}})
	f.Up()
	first := f.UID(migrate)

	f.SetImage("migrate:2", testcluster.Hangs)
	migrate = k8s.WithContainer(migrate, "image", "migrate:2")
	f.Orders(M{"objects": L{migrate, db}})
	f.Preview("will rerun Job " + f.NS + "/migrate: its spec changed")
	up := f.Start("up")
	up.Says("Job/migrate (1 active")
	f.NotEqual(first, f.UID(migrate))
	f.SetImage("migrate:2", testcluster.Works)
	up.Succeeds()

	relabelled := tree.With(
		tree.With(db, M{"app": "new"}, "spec", "selector", "matchLabels"),
		M{"app": "new"},
		"spec",
		"template",
		"metadata",
		"labels",
	)
	f.Proxy.Reset()
	f.Orders(M{"objects": L{k8s.WithContainer(migrate, "name", "Not A Name"), relabelled}, "validate": false})
	f.UpFails(
		"Job "+f.NS+"/migrate failed",
		"Not A Name",
		"StatefulSet "+f.NS+"/db failed",
		"`recreate` would delete the object",
	)
	f.ElementsMatch([]string{"PATCH jobs/migrate", "PATCH statefulsets/db"}, f.Writes())

	f.Orders(M{"objects": L{migrate, k8s.Annotated(relabelled, "kubewait/recreate", "true")}})
	f.Up()
	f.Contains(f.Writes(), "DELETE statefulsets/db")
	f.NotContains(f.Writes(), "DELETE jobs/migrate")
	f.Equal(M{"app": "new"}, f.Get(db, "spec", "selector", "matchLabels"))
}

func TestAFailedJobRunsAgainOnce(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("migrate", testcluster.Crashes)
	migrate := k8s.Job("migrate")
	f.Orders(M{"objects": L{migrate}})
	f.UpFails("BackoffLimitExceeded", "has failed (exit 1)")
	failed := f.UID(migrate)

	f.SetImage("migrate", testcluster.Works)
	f.Preview("will rerun Job " + f.NS + "/migrate: it failed")
	f.Up()
	f.NotEqual(failed, f.UID(migrate))
	f.UpChangesNothing()
}

func TestAJobThatIsStillActiveIsAwaitedAndNeverKilled(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("migrate", testcluster.Hangs)
	f.Orders(M{"objects": L{k8s.Job("migrate")}, "timeout": sandbox.BriefTimeout})
	f.UpFails("timed out")

	f.Orders(M{"objects": L{k8s.Job("migrate")}})
	f.NotContains(f.Preview(), "rerun")
	up := f.Start("up")
	up.Says("Job/migrate (1 active")
	f.SetImage("migrate", testcluster.Works)
	up.Succeeds()
	f.Empty(f.Writes())
}

func TestAFinishedJobIsNotRunAgainByAnotherEditOrItsTTL(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	kept := k8s.Job("kept")
	expiring := tree.With(k8s.Job("expiring"), 0, "spec", "ttlSecondsAfterFinished")
	rules := L{M{"match": k8s.Ref(expiring), "extract": M{"succeeded": "status.succeeded"}}}
	f.Orders(M{"objects": L{kept, expiring, k8s.ConfigMap("settings", M{"a": "1"})}, "rules": rules})
	f.Up()
	f.AwaitGone(expiring)
	f.Start("refresh", "--expect-no-changes").Succeeds()

	labelled := func(manifest M) M { return tree.With(manifest, M{"release": "2"}, "metadata", "labels") }
	f.Orders(M{
		"objects": L{labelled(kept), labelled(expiring), k8s.ConfigMap("settings", M{"a": "2"})},
		"rules":   rules,
	})
	f.NotContains(f.Preview(), "rerun")
	f.Up()
	f.Equal([]string{"PATCH configmaps/settings", "PATCH jobs/kept"}, f.Writes())
	f.Equal(M{"succeeded": 1.0}, f.OutputsOf("app")["values"])

	f.Orders(M{"objects": L{k8s.WithContainer(expiring, "image", "expiring:2")}})
	f.Preview("will rerun Job " + f.NS + "/expiring")
	f.Up()
	f.Contains(f.Writes(), "PATCH jobs/expiring")
}

func TestAJobRunsAgainInARebuiltNamespace(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	home := k8s.Namespace(f.NS + "-home")
	f.Orders(M{"namespace": k8s.NameOf(home), "objects": L{home, k8s.Job("migrate")}})
	f.Up()
	f.Delete(home)
	f.AwaitGone(home)
	f.Refresh("/migrate is missing")
	f.Up()
	f.Exists(k8s.InNamespace(k8s.NameOf(home), k8s.Job("migrate")))
}

func TestAChangedJobStartsOnlyWhenTheOldOnesPodsAreGone(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("migrate", testcluster.Hangs)
	migrate := tree.With(
		k8s.Job("migrate"), L{"example.com/slow-to-stop"}, "spec", "template", "metadata", "finalizers",
	)
	f.Orders(M{"objects": L{migrate}, "rules": L{M{"readyWhen": L{"status.active == 1"}}}})
	f.Up()
	pods := f.Pods()
	f.Len(pods, 1)

	f.Orders(M{"objects": L{k8s.WithContainer(k8s.Job("migrate"), "image", "migrate:2")}})
	up := f.Start("up")
	up.Says("waits for Pod matching", "example.com/slow-to-stop")
	f.Missing(migrate)
	f.Patch(pods[0], M{"metadata": M{"finalizers": nil}})
	up.Succeeds()
	f.Equal("migrate:2", f.ImageOf(migrate))
}

func TestRerunEveryUpdateAndOnChange(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	always := k8s.Annotated(k8s.Job("always"), "kubewait/rerun", "everyUpdate")
	careful := k8s.Annotated(k8s.Job("careful"), "kubewait/rerun", "onChange")
	f.Orders(M{"objects": L{always}})
	f.Up()
	first := f.UID(always)
	f.UpChangesNothing()
	f.Orders(M{"objects": L{always}, "triggers": L{2}})
	f.Preview("will rerun Job " + f.NS + "/always: rerun is everyUpdate")
	f.Up()
	f.NotEqual(first, f.UID(always))

	f.SetImage("careful", testcluster.Crashes)
	f.Orders(M{"objects": L{careful}})
	f.UpFails("BackoffLimitExceeded")
	f.SetImage("careful", testcluster.Works)
	f.NotContains(f.Preview(), "rerun Job")
	f.UpFails("BackoffLimitExceeded")
	f.Empty(f.Writes())
	f.Orders(M{"objects": L{k8s.WithContainer(careful, "args", L{"--fixed"})}})
	f.Up()
}

func TestARunOncePodIsAwaitedRetriedAndRecreated(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("seed", testcluster.Crashes)
	seed := k8s.Object("v1", "Pod", "seed", M{"spec": k8s.PodTemplate("seed", "Never")["spec"]})
	web := k8s.Service("web")
	f.Orders(M{"objects": L{web, seed}})
	f.UpFails("Pod "+f.NS+"/seed failed", "has failed (exit 1)", "blocked: Service")

	f.SetImage("seed", testcluster.Works)
	f.Up()
	f.Equal("Succeeded", f.Get(seed, "status", "phase"))
	second := f.UID(seed)
	f.UpChangesNothing()

	f.Orders(M{"objects": L{web, tree.With(seed, "seed:2", "spec", "containers", 0, "image")}})
	f.Up()
	f.NotEqual(second, f.UID(seed))
	f.Equal("Succeeded", f.Get(seed, "status", "phase"))
}

func TestAJobThatIsRemovedAsItEndsIsSeenToSucceedWithoutAWatch(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	f.ActAsUser(M{"apiGroups": L{"batch"}, "resources": L{"jobs"}, "verbs": L{"get", "create", "patch"}})
	fleeting := tree.With(k8s.Job("migrate"), 0, "spec", "ttlSecondsAfterFinished")
	f.Orders(M{"objects": L{fleeting}})
	f.Up()
	f.AwaitGone(fleeting)
	f.Refresh()
	f.UpChangesNothing()
}

func TestARetriedInstallDoesNotRepeatAHookThatWasCleanedUp(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	seed := k8s.Annotated(k8s.Job("seed"),
		"helm.sh/hook", "pre-install", "helm.sh/hook-delete-policy", "hook-succeeded")
	f.Orders(M{"objects": L{seed, k8s.Job("main")}})
	f.SetImage("main", testcluster.Crashes)
	f.UpFails("/main failed")
	f.Missing(seed)

	f.SetImage("main", testcluster.Works)
	f.Proxy.Reset()
	f.Up()
	f.NotContains(f.Writes(), "PATCH jobs/seed")
	f.Len(f.OutputsOf("app")["inventory"], 1)
}

func TestARetainedJobThatFailedRunsAgainOnceSomeoneHasDeletedIt(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	job := k8s.Annotated(tree.With(k8s.Job("seed"), 0, "spec", "backoffLimit"), "kubewait/retain", "true")
	f.SetImage("seed", testcluster.Crashes)
	f.Orders(M{"objects": L{job}})
	f.UpFails("BackoffLimitExceeded")

	f.Delete(job)
	f.AwaitGone(job)
	f.SetImage("seed", testcluster.Works)
	f.Up()
	f.Exists(job)
}
