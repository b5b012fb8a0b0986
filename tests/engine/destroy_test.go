package engine

import (
	"net/http"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestTheOperatorOutlivesTheObjectsThatItMustFinalize(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	t.Parallel()
	operator := k8s.Deployment("widget-operator")
	deploy := func(t *testing.T, deleteTimeout string) (*fixture, M) {
		f := newClusterFixture(t)
		db := k8s.WidgetIn(f.Group(), "db")
		f.Program(M{
			"app": resource.WithOption(
				resource.Ordered(M{"objects": L{k8s.CRDOf(db), operator, db}}),
				"customTimeouts",
				M{"delete": deleteTimeout},
			),
		})
		up := f.Start("up")
		up.Says("Widget/db (", "no status yet")
		f.Patch(db, M{"metadata": M{"finalizers": L{"example.com/cleanup"}}})
		f.SetStatus(db, k8s.ReadyAt(1))
		up.Succeeds()
		return f, db
	}

	t.Run("when it clears the finalizer", func(t *testing.T) {
		f, db := deploy(t, "1h")
		destroy := f.Start("destroy")
		destroy.Says("held by finalizer example.com/cleanup")
		f.Exists(operator)
		f.Patch(db, M{"metadata": M{"finalizers": nil}})
		destroy.Succeeds()
		f.WroteInOrder(
			"DELETE widgets/db",
			"DELETE deployments/widget-operator",
			"DELETE customresourcedefinitions/"+k8s.NameOf(k8s.CRDOf(db)),
		)
	})

	t.Run("when it never does", func(t *testing.T) {
		f, db := deploy(t, sandbox.BriefTimeout)
		f.Start("destroy").Fails(
			"Widget "+f.NS+"/db was not deleted",
			"held by finalizer example.com/cleanup",
			"blocked: Deployment "+f.NS+"/widget-operator",
		)
		f.Exists(operator, k8s.CRDOf(db))
		f.Equal(L{"example.com/cleanup"}, f.Get(db, "metadata", "finalizers"))
		f.Len(f.OutputsOf("app")["inventory"], 3)
	})
}

func TestADeleteThatGetsNoAnswerBlamesNoFinalizer(t *testing.T) {
	f := newClusterFixture(t)
	settings := k8s.ConfigMap("settings", M{})
	f.Program(M{
		"app": resource.WithOption(resource.Ordered(M{"objects": L{settings}}), "customTimeouts", M{"delete": "1s"}),
	})
	f.Up()
	f.Proxy.Intercept(func(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() })
	f.NotContains(f.Start("destroy").Fails("the server had not answered", "It may only be slow"), "finalizer")
	f.Exists(settings)
}

func TestRetainKeepsAnObjectWithItsNamespaceAndCRD(t *testing.T) {
	f := newClusterFixture(t)
	home := k8s.Namespace(f.NS + "-home")
	data := k8s.InNamespace(k8s.NameOf(home), k8s.WidgetIn(f.Group(), "data"))
	scratch := k8s.InNamespace(k8s.NameOf(home), k8s.ConfigMap("scratch", M{}))
	f.Orders(M{
		"objects": L{home, k8s.WithoutStatus(k8s.CRDOf(data)), k8s.Annotated(data, "kubewait/retain", "true"), scratch},
	})
	f.Up()
	f.Destroy("Namespace "+k8s.NameOf(home)+" is kept", k8s.NameOf(k8s.CRDOf(data))+" is kept")
	f.Exists(home, k8s.CRDOf(data), data)
	f.Missing(scratch)
}

func TestADestroyLeavesWhatAPodUsesUntilThePodHasGone(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	credentials := k8s.Secret("db", M{"key": "value"})
	web := tree.With(k8s.ReadingSecret(k8s.Deployment("web")), L{"example.com/draining"},
		"spec", "template", "metadata", "finalizers")
	f.Orders(M{"objects": L{credentials, web}})
	f.Up()
	pod := f.Pods()[0]

	destroy := f.Start("destroy")
	destroy.Says("Deployment/web", "its Pods")
	f.Exists(credentials)
	f.Patch(pod, M{"metadata": M{"finalizers": nil}})
	destroy.Succeeds()
	f.Missing(pod, web, credentials)
}

func TestAnUpAfterAFailedDestroyRestoresWhatWasDeleted(t *testing.T) {
	f := newClusterFixture(t)
	gone, held := k8s.SmallConfigMap("gone"), k8s.SmallConfigMap("held")
	f.Orders(M{"objects": L{gone, held}})
	f.Up()
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodDelete && strings.HasSuffix(r.URL.Path, "/held") {
			testcluster.Refuse(w, http.StatusBadRequest, "injected")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.Start("destroy").Fails("injected", "run `pulumi up`, which restores")
	f.Missing(gone)
	f.Up()
	f.Exists(gone, held)
	f.UpChangesNothing()
}
