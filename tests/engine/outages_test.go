package engine

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestOneUpOutlastsARestartOfTheAPIServer(t *testing.T) {
	t.Parallel()
	cluster := sandbox.StartBareCluster(t)
	f := newFixtureOn(t, cluster)
	first, second, third := k8s.ThreeWaves()
	f.InstallCRDs(k8s.CRDOf(second))
	f.kubeconfig = f.DirectKubeconfig()
	f.Orders(M{"objects": L{first, second, third}})
	up := f.Start("up")
	up.Says("Widget/second (")
	f.NoError(cluster.WithoutAPIServer(func() { up.Says("connection refused") }))
	up.Says("no status yet")
	f.Missing(third)
	f.SetStatus(second, k8s.ReadyAt(1))
	up.Succeeds()
	f.Exists(third)
}

func TestAnUpConvergesThoughAnAnswerIsLost(t *testing.T) {
	f := newClusterFixture(t)
	var lost atomic.Bool
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch && !lost.Swap(true) {
			next.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		next.ServeHTTP(w, r)
	})
	f.Orders(M{"objects": L{k8s.ConfigMap("lost", M{})}})
	f.Up()
	f.Equal(f.UID(k8s.ConfigMap("lost", nil)), tree.At(f.OutputsOf("app"), "inventory", 0, "uid"))
}

func TestRefreshAndDestroyKeepTheStateWhenTheServerRefuses(t *testing.T) {
	t.Parallel()
	for _, code := range []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusServiceUnavailable} {
		t.Run(strconv.Itoa(code), func(t *testing.T) {
			f := newClusterFixture(t)
			f.Orders(M{"objects": L{k8s.ConfigMap("owned", M{})}})
			f.Up()
			before := f.OutputsOf("app")
			f.Proxy.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
				testcluster.Refuse(w, code, "injected")
			})
			f.Start("refresh").Fails("injected")
			f.Start("destroy").Fails("injected")
			f.Equal(before, f.OutputsOf("app"))
		})
	}
}

func TestAWaitOutlastsRefusedWatchesAndADroppedConnection(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	codes := make(chan int, 3)
	for _, code := range []int{http.StatusGone, http.StatusTooManyRequests, http.StatusServiceUnavailable} {
		codes <- code
	}
	close(codes)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.Contains(r.URL.RawQuery, "watch") {
			if code, ok := <-codes; ok {
				testcluster.Refuse(w, code, "injected")
				return
			}
		}
		next.ServeHTTP(w, r)
	})
	f.Waits(M{"manifest": db})
	up := f.Start("up")
	up.Says("no status yet")
	f.NoError(f.Proxy.Close())
	up.Says("connection refused")
	f.SetStatus(db, k8s.ReadyAt(1))
	f.NoError(f.Proxy.Listen())
	up.Succeeds()
}

func TestThrottlingIsRetriedAndAnInvalidObjectIsNot(t *testing.T) {
	f := newClusterFixture(t)
	var patches atomic.Int32
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch && patches.Add(1) <= 3 {
			testcluster.Refuse(w, http.StatusTooManyRequests, "slow down")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.Orders(M{"objects": L{k8s.ConfigMap("settings", M{})}})
	f.Up()
	f.Exists(k8s.ConfigMap("settings", nil))

	f.Proxy.Reset()
	f.Orders(M{
		"objects": L{
			tree.With(k8s.Service("invalid"), "Sideways", "spec", "type"),
			tree.With(k8s.Service("misspelt"), 1, "spec", "prots"),
		},
		"validate": false,
	})
	f.UpFails("Sideways", "prots", "field not declared in schema")
	f.ElementsMatch([]string{"PATCH services/invalid", "PATCH services/misspelt"}, f.Writes())
}

func TestAWriteWhoseAnswerIsLostIsStillOurs(t *testing.T) {
	f := newClusterFixture(t)
	lost := k8s.ConfigMap("lost", M{})
	var landed atomic.Bool
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch {
		case landed.Load():
			testcluster.Refuse(w, http.StatusBadRequest, "injected")
		case r.Method == http.MethodPatch:
			next.ServeHTTP(httptest.NewRecorder(), r)
			landed.Store(true)
			panic(http.ErrAbortHandler)
		default:
			next.ServeHTTP(w, r)
		}
	})
	f.Waits(M{"manifest": lost})
	f.UpFails("injected")
	f.Exists(lost)
	f.Proxy.Intercept(nil)
	f.Destroy()
	f.Missing(lost)
}
