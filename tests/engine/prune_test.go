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

func TestTheOldObjectStaysUntilItsSuccessorIsReady(t *testing.T) {
	f := newClusterFixture(t)
	old := k8s.ConfigMap("old", M{})
	successor := k8s.Widget("new")
	f.Orders(M{"objects": L{old}})
	f.Up()

	f.Orders(M{"objects": L{successor}, "timeout": sandbox.BriefTimeout})
	f.Preview("will prune ConfigMap " + f.NS + "/old")
	f.UpFails("timed out")
	f.Exists(old)

	f.SetStatus(successor, k8s.ReadyAt(1))
	f.Preview("will prune ConfigMap " + f.NS + "/old")
	f.Up()
	f.Missing(old)
}

func TestANamespaceOrCRDWithSomeoneElsesObjectsIsKept(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	visited := k8s.Namespace(f.NS + "-visited")
	ours := k8s.Namespace(f.NS + "-ours")
	theirs := k8s.WidgetIn(f.Group(), "theirs")
	guest := k8s.InNamespace(k8s.NameOf(visited), k8s.ConfigMap("guest", M{}))
	stays := k8s.ConfigMap("stays", M{})
	f.Orders(M{"objects": L{
		stays,
		visited,
		k8s.CRDOf(theirs),
		ours,
		k8s.InNamespace(k8s.NameOf(ours), k8s.Deployment("web")),
		k8s.InNamespace(k8s.NameOf(ours), k8s.Service("web")),
	}})
	f.Up()
	f.Create(guest, theirs)

	f.Orders(M{"objects": L{stays}})
	f.Up("Namespace "+k8s.NameOf(visited)+" is kept: it holds ConfigMap "+k8s.NameOf(visited)+"/guest",
		k8s.NameOf(k8s.CRDOf(theirs))+" is kept: it holds Widget "+f.NS+"/theirs")
	f.Exists(visited, guest, k8s.CRDOf(theirs), theirs)
	f.Missing(ours)
	f.UpChangesNothing()

	f.Delete(theirs)
	f.Destroy("Namespace " + k8s.NameOf(visited) + " is kept")
	f.Missing(k8s.CRDOf(theirs))
	f.Exists(visited, guest)
}

func TestAnEmptySetIsRefusedUnlessAllowed(t *testing.T) {
	f := newClusterFixture(t)
	settings := k8s.ConfigMap("settings", M{})
	f.WriteFile("k8s/settings.yaml", tree.JSON(settings))
	f.Orders(M{"files": L{f.Path("k8s/*.yaml")}})
	f.Up()

	f.Orders(M{"files": L{f.Path("k8s/*.yml")}})
	f.UpFails("k8s/*.yml: matches no manifest")
	f.Orders(M{"yaml": "# nothing was rendered\n"})
	f.UpFails("hold no object")
	f.Exists(settings)

	f.Orders(M{"files": L{f.Path("k8s/*.yml")}, "allowEmpty": true})
	f.Up()
	f.Missing(settings)
}

func TestANamespaceThatIsStillInUseOrBelongsToKubernetesIsNotPruned(t *testing.T) {
	f := newClusterFixture(t)
	home := k8s.Namespace(f.NS + "-home")
	settings := k8s.InNamespace(k8s.NameOf(home), k8s.ConfigMap("settings", M{}))
	f.Orders(M{"objects": L{home, settings, k8s.Namespace("kube-" + f.NS)}})
	f.Up()
	f.Orders(M{"objects": L{settings}})
	f.Up("which is still declared", "it belongs to Kubernetes")
	f.Exists(home, settings, k8s.Namespace("kube-"+f.NS))
}

func TestADestroyFailsOrKeepsANamespaceWhoseContentsStayUnreadable(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	blip := k8s.Namespace(f.NS + "-blip")
	outage := k8s.Namespace(f.NS + "-outage")
	f.Orders(M{"objects": L{blip, outage}})
	f.Up()
	var blipped, forbidden atomic.Bool
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, "-outage/secrets") && forbidden.Load() {
			testcluster.Refuse(w, http.StatusForbidden, "injected")
			return
		}
		if strings.HasSuffix(r.URL.Path, "-outage/secrets") ||
			(strings.HasSuffix(r.URL.Path, "-blip/secrets") && !blipped.Swap(true)) {
			testcluster.Refuse(w, http.StatusServiceUnavailable, "injected")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.Start("destroy").Fails("Namespace "+k8s.NameOf(outage)+" was not deleted", "injected")
	f.NotNil(f.OutputsOf("app"), "an outage passes, so the next destroy can try again")

	forbidden.Store(true)
	f.Destroy("Namespace " + k8s.NameOf(outage) + " is kept: its contents cannot be checked: injected")
	f.Exists(outage)
	f.Missing(blip)
}

func TestPruneFalseLeavesObjectsForALaterPrune(t *testing.T) {
	f := newClusterFixture(t)
	stays := k8s.ConfigMap("stays", M{})
	dropped := k8s.ConfigMap("dropped", M{})
	f.Orders(M{"objects": L{stays, dropped}})
	f.Up()
	f.Orders(M{"objects": L{stays}, "prune": false})
	f.Preview("will leave ConfigMap " + f.NS + "/dropped: prune is false")
	f.Up()
	f.Exists(dropped)
	f.Orders(M{"objects": L{stays}})
	f.Up()
	f.Missing(dropped)
}

func TestANewAPIVersionIsTheSameObject(t *testing.T) {
	f := newClusterFixture(t)
	scaler := func(version string) M {
		return k8s.Object("autoscaling/"+version, "HorizontalPodAutoscaler", "web", M{
			"spec": M{"maxReplicas": 3, "scaleTargetRef": k8s.TargetOf(k8s.Deployment("web"))},
		})
	}
	f.Orders(M{"objects": L{scaler("v1")}, "wait": false})
	f.Up()
	f.Orders(M{"objects": L{scaler("v2")}, "wait": false})
	f.NotContains(f.Preview(), "prune")
	f.Up()
	f.Equal([]string{"PATCH horizontalpodautoscalers/web"}, f.Writes())
}
