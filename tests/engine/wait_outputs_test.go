package engine

import (
	"fmt"
	"maps"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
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

func TestASelectorAcrossNamespacesGivesAnItemForEachMatch(t *testing.T) {
	f := newFixture(t)
	other := f.NS + "-other"
	member := func(namespace, name, pool string) M {
		object := k8s.InNamespace(namespace, k8s.ConfigMap(name, M{"zone": namespace + " " + name}))
		return tree.With(object, M{f.NS: pool}, "metadata", "labels")
	}
	first, namesake, late := member(f.NS, "a", "one"), member(other, "a", "two"), member(other, "b", "one")
	f.Create(k8s.Namespace(other), first, namesake, member(f.NS, "left-out", "three"))
	// More than a few waits share one watch.
	waits := M{}
	for i := range 5 {
		waits[fmt.Sprint("wait", i)] = resource.WaitFor(M{"extract": M{"zone": "data.zone"}, "target": M{
			"apiVersion": "v1", "kind": "ConfigMap", "allNamespaces": true, "minCount": 3,
			"labelSelector": f.NS + " in (one, two)",
		}})
	}
	f.Program(waits)
	up := f.Start("up")
	up.Says("only 2 match")
	f.Create(late)
	up.Succeeds()

	var items L
	for _, object := range []M{first, namesake, late} {
		items = append(items, M{
			"namespace": f.Get(object, "metadata", "namespace"), "name": k8s.NameOf(object), "uid": f.UID(object),
			"values": f.Get(object, "data"),
		})
	}
	f.Equal(items, f.OutputsOf("wait4")["items"])
	f.Refresh()
	f.Equal(items, f.OutputsOf("wait4")["items"], "a list gives the order that a watch does")
	f.UpChangesNothing()
}

func TestAnEmptyLabelSelectorMatchesAllAndItemsOfSecretsAreSecret(t *testing.T) {
	f := newFixture(t)
	f.Create(k8s.Secret("a", M{"key": "first"}), k8s.Secret("b", M{"key": "second"}))
	f.Waits(M{"target": M{"apiVersion": "v1", "kind": "Secret", "labelSelector": ""}, "extract": M{"key": "data.key"}})
	f.Up()
	f.Len(f.OutputsOf("wait")["items"].(harness.ShownSecret).Value, 2)
}

func TestASelectionThatContradictsItselfIsRefused(t *testing.T) {
	f := newFixture(t)
	for problem, fields := range map[string]M{
		"is not a label selector":                  {"labelSelector": "pool in a"},
		"cannot be set together with namespace":    {"labelSelector": "", "allNamespaces": true, "namespace": "a"},
		"allNamespaces: needs selector":            {"name": "a", "allNamespaces": true},
		"name: cannot be set together with":        {"name": "a", "labelSelector": ""},
		"selector: cannot be set together with la": {"selector": M{"a": "b"}, "labelSelector": "a"},
	} {
		maps.Copy(fields, M{"apiVersion": "v1", "kind": "Pod"})
		f.Waits(M{"target": fields})
		f.UpFails(problem)
	}
}
