package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

func TestARealExternalSecretGivesFreshDataAfterEachChange(t *testing.T) {
	f := harness.New(t)
	f.NoError(f.Cluster.StartOperator(testcluster.ExternalSecrets))
	store := k8s.FakeStore(M{"user": "alice", "password": "hunter2"})
	f.Create(store)

	// With no `keys`, only the freshness of the ExternalSecret's status stands between the wait and the old Secret.
	f.Waits(M{"manifest": k8s.ExternalSecret("db", "user"), "secret": M{"name": "db"}})
	f.Preview()
	f.Up()
	f.Equal(harness.ShownSecret{Value: M{"user": "alice"}}, f.OutputsOf("wait")["secretData"])

	f.Waits(M{"manifest": k8s.ExternalSecret("db", "user", "password"), "secret": M{"name": "db"}})
	f.Up()
	f.Equal(harness.ShownSecret{Value: M{"user": "alice", "password": "hunter2"}}, f.OutputsOf("wait")["secretData"])
}

func TestADeploymentIsWrittenOnlyAfterARealExternalSecretHasSynced(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	web := k8s.ReadingSecret(k8s.Deployment("web"))
	f := harness.New(t)
	f.NoError(f.Cluster.StartOperator(testcluster.ExternalSecrets))
	f.Orders(M{"objects": L{web, k8s.ExternalSecret("db", "password")}})
	up := f.Start("up")
	up.Says("ExternalSecret/db (", "Ready=False")
	f.Missing(web)
	f.Create(k8s.FakeStore(M{"password": "hunter2"}))
	up.Succeeds()
	f.Empty(f.Cluster.Kubelet.MissedSecrets(f.NS))
}
