package tests

import (
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

func TestAWorkloadThatCannotStartFailsLongBeforeItsTimeout(t *testing.T) {
	f := newFixture(t)
	var objects L
	var expected []string
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet", "Job", "Pod"} {
		crashing, misspelt := "crashing-"+strings.ToLower(kind), "misspelt-"+strings.ToLower(kind)
		f.image(crashing, testcluster.Crashes)
		f.image(misspelt, testcluster.CannotBePulled)
		objects = append(objects, workload(kind, crashing), workload(kind, misspelt))
		expected = append(expected, kind+" "+f.ns+"/"+crashing+" failed after", kind+" "+f.ns+"/"+misspelt+" failed after")
	}
	f.orders(M{"objects": objects, "ordering": "dependencies"})
	output := f.upFails(append(expected, "If it only needs more than 25s to recover", "Critical path: ")...)
	f.Contains(output, `is in ErrImagePull: failed to resolve reference "misspelt-job": not found`)
	f.NotContains(output, "timed out")
}

func TestAMissingSecretFailsAWorkloadThatNoGateHolds(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	f.waits(M{"manifest": readingSecret(deployment("web")), "failAfter": "0s"})
	f.upFails(`is in CreateContainerConfigError: secret "db" not found`)
}

func TestAWorkloadThatRecoversInsideItsGraceSucceeds(t *testing.T) {
	f := newFixture(t)
	f.image("web", testcluster.Crashes)
	f.waits(M{"manifest": deployment("web"), "failAfter": "5m"})
	up := f.start("up")
	up.says("CrashLoopBackOff", "fails if that lasts 5m0s")
	f.image("web", testcluster.Works)
	up.succeeds()
}

func TestThePodsOfAnOldRevisionNeverFailANewOne(t *testing.T) {
	for kind, spec := range map[string]M{
		"Deployment":  {},
		"StatefulSet": {"updateStrategy": M{"type": "OnDelete"}},
		"DaemonSet":   {"updateStrategy": M{"type": "OnDelete"}},
	} {
		t.Run(kind, func(t *testing.T) {
			f := newFixture(t)
			web := workload(kind, "web")
			for field, value := range spec {
				web = with(web, value, "spec", field)
			}
			f.image("web", testcluster.Crashes)
			f.waits(M{"manifest": web, "failAfter": "0s"})
			f.upFails("failed after", "CrashLoopBackOff")

			// The old Pod goes on crashing, with no grace, for as long as the new wait lasts.
			f.image("web:2", testcluster.Hangs)
			f.waits(M{"manifest": withContainer(web, "image", "web:2"), "failAfter": "0s", "timeout": briefTimeout})
			f.NotContains(f.upFails("timed out after"), "failed after")
		})
	}
}

func TestAConditionFromBeforeAnUpdateNeverFailsIt(t *testing.T) {
	f := newFixture(t)
	f.waits(M{"manifest": widget("a")})
	up := f.start("up")
	f.report(widget("a"), M{"conditions": L{condition("Stalled", "True")}})
	up.fails("Stalled=True")

	f.waits(M{"manifest": resized(widget("a"))})
	up = f.start("up")
	up.says("from before this update")
	f.report(widget("a"), readyAt(2))
	up.succeeds()
}
