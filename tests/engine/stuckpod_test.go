package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// brokenStatefulSet returns a fixture whose last `up` has left the Pod db-0 crashing, and the fix.
func brokenStatefulSet(t *testing.T) (_ *fixture, fixed M) {
	f := newClusterFixture(t)
	db := k8s.Workload("StatefulSet", "db")
	f.SetImage("db", testcluster.Crashes)
	f.Waits(M{"manifest": db, "failAfter": "0s"})
	f.UpFails("CrashLoopBackOff")
	return f, k8s.WithContainer(db, "image", "db:2")
}

func TestAStatefulSetsFixGetsPastThePodOfTheFailedRevision(t *testing.T) {
	f, fixed := brokenStatefulSet(t)
	f.Waits(M{"manifest": fixed})
	f.Up("deleted Pod " + f.NS + "/db-0")
	f.Equal("db:2", tree.At(f.Pods()[0], "spec", "containers", 0, "image"))
}

func TestAStatefulSetThatAnOldPodHoldsSaysWhichToDeleteIfItMayNot(t *testing.T) {
	f, fixed := brokenStatefulSet(t)
	f.ActAsUser(
		M{"apiGroups": L{"apps"}, "resources": L{"statefulsets"}, "verbs": L{"*"}},
		M{"apiGroups": L{""}, "resources": L{"pods"}, "verbs": L{"list", "watch"}},
	)
	f.Waits(M{"manifest": fixed, "failAfter": "0s"})
	f.UpFails("Pod db-0 has an older template", "kubectl delete pod db-0 --namespace "+f.NS)
}

func TestAWaitThatOnlyObservesAStatefulSetDeletesNoPod(t *testing.T) {
	f, fixed := brokenStatefulSet(t)
	f.Patch(fixed, M{"spec": fixed["spec"]})
	observer := newFixtureOn(t, f.Cluster)
	observer.Waits(M{"target": tree.With(k8s.TargetOf(fixed), f.NS, "namespace"), "failAfter": "0s"})
	observer.UpFails("Pod db-0 has an older template")
	f.Empty(observer.Writes())
}

func TestAnOldPodThatIsOnlySlowIsWaitedFor(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Workload("StatefulSet", "db")
	f.SetImage("db", testcluster.Hangs)
	f.Waits(M{"manifest": db, "readyWhen": L{"status.replicas == 1"}})
	f.Up()

	f.Waits(M{"manifest": k8s.WithContainer(db, "image", "db:2"), "failAfter": "0s", "timeout": sandbox.BriefTimeout})
	f.UpFails("timed out")
	f.NotContains(f.Writes(), "DELETE pods/db-0")
}
