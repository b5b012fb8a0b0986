package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
)

func TestTheSecretIsReadOnlyAfterItsProducerIsReady(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	auth := k8s.Secret("db-auth", M{"password": "stale"})
	f.Create(auth)
	f.Waits(M{"manifest": db, "secret": M{"name": "db-auth", "keys": L{"password"}}})
	up := f.Start("up")
	up.Says("no status yet")
	for _, request := range f.Proxy.Requests() {
		f.NotContains(request.Path, "secrets")
	}
	f.Patch(auth, M{"stringData": M{"password": "fresh"}})
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()
	f.Equal(harness.ShownSecret{Value: M{"password": "fresh"}}, f.OutputsOf("wait")["secretData"])
}

func TestALoadBalancerAddressIsPlainAndNeverEmpty(t *testing.T) {
	t.Parallel()
	for field, address := range map[string]string{"hostname": "lb.example.com", "ip": "203.0.113.7"} {
		t.Run(field, func(t *testing.T) {
			f := newClusterFixture(t)
			ingress := k8s.Object("networking.k8s.io/v1", "Ingress", "web", M{
				"spec": M{"defaultBackend": M{"service": M{"name": "web", "port": M{"number": 80}}}},
			})
			f.Waits(M{"manifest": ingress, "extract": M{"address": "loadBalancerAddress()"}})
			up := f.Start("up")
			up.Says("no load balancer address yet")
			// The watch delivers every version in order, so an empty address would end the wait first.
			for _, entries := range []L{{}, {M{}}, {M{field: address}}} {
				f.SetStatus(ingress, M{"loadBalancer": M{"ingress": entries}})
			}
			up.Succeeds()
			f.Equal(M{"address": address}, f.OutputsOf("wait")["values"])
		})
	}
}

func TestAClusterScopedCustomResourceHasNoNamespaceInItsID(t *testing.T) {
	f := newClusterFixture(t)
	planet := k8s.Object(k8s.TestGroup+"/v1", "Planet", f.NS)
	f.Waits(M{"manifest": planet, "readyWhen": L{"true"}})
	f.Up()
	f.Subset(f.OutputsOf("wait"), M{"readyId": f.NS, "namespace": ""})
	f.Start("refresh", "--expect-no-changes").Succeeds()
	f.Waits(M{"manifest": k8s.Resized(planet), "readyWhen": L{"true"}})
	f.NotContains(f.Preview(), "prune")
	f.Up()
	f.Equal([]string{"PATCH planets/" + f.NS}, f.Writes())
	f.Destroy()
	f.Missing(planet)
}
