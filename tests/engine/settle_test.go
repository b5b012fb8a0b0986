package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestWhatARealKubeletDoesWithABrokenContainerFailsTheRun(t *testing.T) {
	t.Parallel()
	for name, behaviour := range map[string]testcluster.Behaviour{
		"blinks": testcluster.Blinks, "exits": testcluster.Exits, "is not found": testcluster.IsNotFound,
	} {
		t.Run(name, func(t *testing.T) {
			f := newClusterFixture(t)
			release := func(image string) {
				web := k8s.WithContainer(k8s.Deployment("web"), "image", image)
				f.Orders(M{"objects": L{web}, "onFailure": "rollback", "rules": L{M{"failAfter": "0s"}}})
			}
			release("good")
			f.Up()
			f.SetImage("bad", behaviour)
			release("bad")
			f.UpFails(`cause:   container "app"`, "Rolled back")
			f.Equal("good", f.ImageOf(k8s.Deployment("web")))
		})
	}
}

func TestDependentsDoNotWaitForSettlingAndPostHooksAndThePruneDo(t *testing.T) {
	f := newClusterFixture(t)
	old := k8s.SmallConfigMap("old")
	f.Orders(M{"objects": L{old}})
	f.Up()

	f.SetImage("web", testcluster.StartsNow)
	dependent := k8s.Annotated(k8s.Service("front"), "kubewait/depends-on", "Deployment/web")
	hook := k8s.Annotated(k8s.Job("smoke"), "helm.sh/hook", "post-upgrade")
	declare := func(settle string) {
		f.Orders(M{"objects": L{k8s.Annotated(k8s.Deployment("web"), "kubewait/settle", settle), dependent, hook}})
	}
	declare("1h")
	up := f.Start("up")
	f.Await(dependent)
	up.Says("Deployment/web (container", "has no readiness probe, and must stay up for 1h", "1/3 ready")
	f.Missing(hook)
	f.Exists(old)
	f.NoError(up.Interrupt())
	up.Fails()

	declare("1s")
	f.Up()
	f.Exists(hook)
	f.Missing(old)
}

func TestAWorkloadThatIsOnlyObservedSettlesToo(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("web", testcluster.StartsNow)
	f.Create(k8s.Deployment("web"))
	f.Waits(M{"target": k8s.TargetOf(k8s.Deployment("web")), "settle": "1h"})
	up := f.Start("up")
	up.Says("must stay up for 1h")
	f.NoError(up.Interrupt())
	up.Fails()

	f.Waits(M{"target": k8s.TargetOf(k8s.Deployment("web")), "settle": "0s"})
	f.Up()
	f.Start("refresh", "--expect-no-changes").Succeeds()
}

func TestAReadyWorkloadWithProbesCostsNoLookAtItsPods(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("web", testcluster.StartsNow)
	web := k8s.WithContainer(k8s.Deployment("web"), "readinessProbe", M{"tcpSocket": M{"port": 80}})
	for trigger := range 2 {
		f.Proxy.Reset()
		f.Orders(M{"objects": L{web}, "rules": L{M{"settle": "1h"}}, "triggers": L{trigger}})
		f.Up()
	}
	want := testcluster.RequestCounts{Discovery: 1, Reads: 1, ForRecord: 5}
	f.Equal(want, testcluster.CountRequests(f.Proxy.Requests()))
}

func TestAStatusWithNoGenerationIsNoEvidenceForANewSpec(t *testing.T) {
	f := newFixture(t)
	db := k8s.Widget("db")
	update := func(size int, settle string) *harness.Command {
		f.Waits(M{"manifest": tree.With(db, size, "spec", "size"), "settle": settle})
		return f.Start("up")
	}
	up := update(1, "1h")
	f.SetStatus(db, M{"phase": "Ready"})
	up.Succeeds("kubewait has no rule for Widget." + k8s.TestGroup)

	up = update(2, "1h")
	up.Says("its status is from before this update")
	f.SetStatus(db, M{"phase": "Ready", "size": 2})
	f.NotContains(up.Succeeds(), "did not react")

	update(3, "1s").Succeeds("its operator did not react to the change within 1s")
}

func TestAWaitForAnObjectToGoFailsOnAKindThatIsOnlyMisspelt(t *testing.T) {
	f := newFixture(t)
	for kind, meant := range map[string]string{"Configmap": "ConfigMap", "ConfigMaps": "ConfigMap"} {
		f.Waits(M{"target": M{"apiVersion": "v1", "kind": kind, "name": "lock"}, "absent": true})
		f.UpFails("did you mean " + meant + "?")
	}
}

func TestAJobThatFailsBesideALiveWorkloadSuggestsPredeploy(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("migrate", testcluster.Crashes)
	f.Orders(M{"objects": L{k8s.Job("migrate")}})
	f.NotContains(f.UpFails(), "predeploy")
	f.Orders(M{"objects": L{k8s.Job("migrate"), k8s.Deployment("web")}})
	f.UpFails("Deployment " + f.NS + "/web did not wait for this Job; a rule with `predeploy: true`")
}
