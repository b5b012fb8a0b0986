package tests

import (
	"os"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

func TestARealExternalSecretGivesFreshDataAfterEachChange(t *testing.T) {
	f := newFixture(t)
	f.NoError(startExternalSecrets())
	store := fakeStore(M{"user": "alice", "password": "hunter2"})
	f.create(store)

	// With no `keys`, only the freshness of the ExternalSecret's status stands between the wait and the old Secret.
	f.waits(M{"manifest": externalSecret("db", "user"), "secret": M{"name": "db"}})
	f.preview()
	f.up()
	f.Equal(shownSecret{M{"user": "alice"}}, f.outputsOf("wait")["secretData"])

	f.waits(M{"manifest": externalSecret("db", "user", "password"), "secret": M{"name": "db"}})
	f.up()
	f.Equal(shownSecret{M{"user": "alice", "password": "hunter2"}}, f.outputsOf("wait")["secretData"])
}

func TestRealCRDBundlesInstallStayAndGo(t *testing.T) {
	t.Parallel()
	// The shared cluster may have these CRDs already, with an operator running.
	cluster := startCluster(t)
	for name, operator := range map[string]testcluster.Operator{"ECK": testcluster.ECK, "External Secrets": testcluster.ExternalSecrets} {
		t.Run(name, func(t *testing.T) {
			f := newFixtureOn(t, cluster, nil)
			bundle, err := os.ReadFile(operator.CRDs())
			f.NoError(err)
			f.orders(M{"files": L{operator.CRDs()}})
			f.up()

			var installed []M
			for _, entry := range f.outputsOf("app")["inventory"].(L) {
				installed = append(installed, object("apiextensions.k8s.io/v1", "CustomResourceDefinition", at(entry, "name").(string)))
			}
			f.Len(installed, strings.Count(string(bundle), "\nkind: CustomResourceDefinition"))
			f.exists(installed...)

			f.start("refresh", "--expect-no-changes").succeeds()
			f.upChangesNothing()
			f.orders(M{"files": L{operator.CRDs()}, "triggers": L{1}})
			f.up("1 updated")
			f.Empty(f.writes())

			f.destroy()
			f.missing(installed...)
		})
	}
}
