package engine

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAWorkloadThatCannotStartFailsLongBeforeItsTimeout(t *testing.T) {
	f := newClusterFixture(t)
	var objects L
	var expected []string
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet", "Job", "Pod"} {
		crashing := "crashing-" + strings.ToLower(kind)
		misspelt := "misspelt-" + strings.ToLower(kind)
		f.SetImage(crashing, testcluster.Crashes)
		f.SetImage(misspelt, testcluster.CannotBePulled)
		workload := k8s.Workload(kind, crashing)
		if kind == "Job" {
			// The stand-in's container has restarted three times, so this is its last try.
			workload = tree.With(workload, 4, "spec", "backoffLimit")
		}
		objects = append(objects, workload, k8s.Workload(kind, misspelt))
		expected = append(
			expected, kind+" "+f.NS+"/"+crashing+" failed after", kind+" "+f.NS+"/"+misspelt+" failed after",
		)
	}
	f.Orders(M{"objects": objects, "ordering": "dependencies"})
	output := f.UpFails(append(expected, "If it only needs more than 25s to recover", "Critical path: ")...)
	f.Contains(output, `is in ErrImagePull: failed to resolve reference "misspelt-job": not found`)
	f.NotContains(output, "timed out")
}

func TestAMissingSecretFailsAWorkloadThatNoGateHolds(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	f.Waits(M{"manifest": k8s.ReadingSecret(k8s.Deployment("web")), "failAfter": "0s"})
	f.UpFails(`is in CreateContainerConfigError: secret "db" not found`)
}

func TestAWorkloadThatRecoversInsideItsGraceSucceeds(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("web", testcluster.Crashes)
	f.Waits(M{"manifest": k8s.Deployment("web"), "failAfter": "5m"})
	up := f.Start("up")
	up.Says("CrashLoopBackOff", "fails if that lasts 5m0s")
	f.SetImage("web", testcluster.Works)
	up.Succeeds()
}

func TestThePodsOfAnOldRevisionNeverFailANewOne(t *testing.T) {
	t.Parallel()
	for kind, spec := range map[string]M{
		"Deployment":  {},
		"StatefulSet": {"updateStrategy": M{"type": "OnDelete"}},
		"DaemonSet":   {"updateStrategy": M{"type": "OnDelete"}},
	} {
		t.Run(kind, func(t *testing.T) {
			f := newClusterFixture(t)
			web := k8s.Workload(kind, "web")
			for field, value := range spec {
				web = tree.With(web, value, "spec", field)
			}
			f.SetImage("web", testcluster.Crashes)
			f.Waits(M{"manifest": web, "failAfter": "0s"})
			f.UpFails("failed after", "CrashLoopBackOff")

			// The old Pod goes on crashing, with no grace, for as long as the new wait lasts.
			f.SetImage("web:2", testcluster.Hangs)
			f.Waits(M{
				"manifest":  k8s.WithContainer(web, "image", "web:2"),
				"failAfter": "0s",
				"timeout":   sandbox.BriefTimeout,
			})
			f.NotContains(f.UpFails("timed out after"), "failed after")
		})
	}
}

func TestAConditionFromBeforeAnUpdateNeverFailsIt(t *testing.T) {
	f := newClusterFixture(t)
	f.Waits(M{"manifest": k8s.Widget("a")})
	up := f.Start("up")
	f.SetStatus(k8s.Widget("a"), M{"conditions": L{k8s.Condition("Stalled", "True")}})
	up.Fails("Stalled=True")

	f.Waits(M{"manifest": k8s.Resized(k8s.Widget("a"))})
	up = f.Start("up")
	up.Says("from before this update")
	f.SetStatus(k8s.Widget("a"), k8s.ReadyAt(2))
	up.Succeeds()
}

func TestAReportWaitsForTheLogOfAContainerThatWasJustReplaced(t *testing.T) {
	f := newClusterFixture(t)
	f.Crashes("web", "no such table\n")
	var asked atomic.Int32
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/log") && asked.Add(1) <= 4 {
			respond(w, http.StatusOK, "text/plain", "unable to retrieve container logs for containerd://ec1b")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.Waits(M{"manifest": k8s.Deployment("web"), "failAfter": "0s"})
	f.UpFails("log:     no such table")
}
