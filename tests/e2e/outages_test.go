package e2e

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestOneUpOutlastsARestartOfTheAPIServer(t *testing.T) {
	t.Parallel()
	cluster := sandbox.StartBareCluster(t)
	f := harness.NewOn(t, cluster, nil)
	first, second, third := k8s.ThreeWaves()
	f.InstallCRDs(k8s.CRDOf(second))
	f.BypassProxy()
	f.Orders(M{"objects": L{first, second, third}})
	up := f.Start("up")
	up.Says("waiting for Widget/second")
	f.NoError(cluster.WithoutAPIServer(func() { up.Says("connection refused") }))
	up.Says("no status yet")
	f.Missing(third)
	f.SetStatus(second, k8s.ReadyAt(1))
	up.Succeeds()
	f.Exists(third)
}

func TestAnUpConvergesThoughAnAnswerIsLost(t *testing.T) {
	f := harness.New(t)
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
	for _, code := range []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusServiceUnavailable} {
		t.Run(strconv.Itoa(code), func(t *testing.T) {
			f := harness.New(t)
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

func TestATokenThatExpiresDuringAWaitIsRenewed(t *testing.T) {
	f := harness.New(t)
	var valid atomic.Value
	issue := func(token string) {
		f.WriteFile("credential.json", tree.JSON(M{
			"apiVersion": "client.authentication.k8s.io/v1",
			"kind":       "ExecCredential",
			"status":     M{"token": token},
		}))
		valid.Store("Bearer " + token)
	}
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Header.Get("Authorization") != valid.Load() {
			testcluster.Refuse(w, http.StatusUnauthorized, "Unauthorized")
			return
		}
		r.Header.Del("Authorization")
		next.ServeHTTP(w, r)
	})
	secure := usesCredentialPlugin(f, "cat", "credential.json")

	issue("first")
	f.Waits(M{"manifest": k8s.Widget("db")})
	up := f.Start("up")
	up.Says("no status yet")
	issue("second")
	secure.CloseClientConnections()
	f.SetStatus(k8s.Widget("db"), k8s.ReadyAt(1))
	up.Succeeds()
}

func TestAWaitOutlastsRefusedWatchesAndADroppedConnection(t *testing.T) {
	f := harness.New(t)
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

func TestUnreachableNeverMeansGone(t *testing.T) {
	f := harness.New(t)
	owned := k8s.ConfigMap("owned", M{})
	program := func(deleteUnreachable bool) {
		f.Program(M{
			"k8s": resource.Provider(M{"deleteUnreachable": deleteUnreachable, "parallelism": 2}),
			"owner": resource.WithOption(
				resource.WaitFor(M{"manifest": owned, "timeout": sandbox.BriefTimeout}), "provider", "${k8s}",
			),
			"observer": resource.WithOption(resource.WaitFor(M{"target": k8s.TargetOf(owned)}), "provider", "${k8s}"),
		})
	}
	program(false)
	f.Up()
	f.NoError(f.Proxy.Close())
	f.Start("refresh").Fails("connection refused")
	f.Start("destroy").Fails("connection refused")
	f.NotNil(f.OutputsOf("owner"))
	f.Nil(f.OutputsOf("observer"), "an observer needs no cluster to be destroyed")

	f.NoError(f.Proxy.Listen())
	program(true)
	f.Up()
	f.Proxy.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		testcluster.Refuse(w, http.StatusUnauthorized, "token expired")
	})
	f.Start("destroy").Fails("token expired")
	f.NotNil(f.OutputsOf("owner"))

	f.NoError(f.Proxy.Close())
	f.Destroy("deleteUnreachable")
	f.Nil(f.OutputsOf("owner"))
	f.Exists(owned)
}

func TestThrottlingIsRetriedAndAnInvalidObjectIsNot(t *testing.T) {
	f := harness.New(t)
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
	f := harness.New(t)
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
