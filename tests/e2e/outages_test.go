package e2e

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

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
