package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

const (
	shopImage       = "example.com/shop:"
	migrationsImage = "example.com/shop-migrations:"
	databaseHost    = "orders.shop.svc"
	firstPassword   = "first-password-of-orders"
	rotatedPassword = "rotated-password-of-orders"
)

// shop is the example operator-database-app, whose operator the test plays.
type shop struct {
	*harness.Fixture
	orders, credentials, settings, migrate, web M
}

func TestExampleOperatorDatabaseApp(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	s := shop{
		Fixture:     newExample(t, "operator-database-app"),
		orders:      k8s.InNamespace("shop", k8s.Object("example.com/v1", "Database", "orders")),
		credentials: k8s.InNamespace("shop", k8s.Secret("orders-credentials", M{"PASSWORD": firstPassword})),
		settings:    k8s.InNamespace("shop", k8s.ConfigMap("settings", nil)),
		migrate:     k8s.InNamespace("shop", k8s.Job("migrate")),
		web:         k8s.InNamespace("shop", k8s.Deployment("web")),
	}
	output := s.installs()
	output += s.releasesANewVersion()
	output += s.rollsOnARotatedPassword()
	output += s.rollsBackABadImage()
	output += s.triesTheBadReleaseAgain()
	s.NotRegexp(firstPassword+"|"+rotatedPassword, output+s.Pulumi("stack", "export", "--show-secrets"))

	s.UpChangesNothing()
	s.NotContains(s.Destroy(), "is kept")
	s.Missing(k8s.Namespace("shop"), k8s.CRDOf(s.orders))
}

// reportLag writes the status of a database that is ready.
func (s shop) reportLag(lag int) {
	status := k8s.ReadyAt(1)
	status["host"] = databaseHost
	status["replicationLag"] = lag
	s.SetStatus(s.orders, status)
}

// previewOfAPullRequest runs what the example's workflow does.
func (s shop) previewOfAPullRequest(saying ...string) string {
	s.Helper()
	s.Proxy.Reset()
	output := s.Start("preview", "--refresh").Succeeds(saying...)
	s.Empty(s.Writes())
	return output
}

func (s shop) installs() string {
	s.Cluster.Kubelet.Prints("shop", migrationsImage+"1.4.2", "logged in with "+firstPassword+"\n")
	output := s.previewOfAPullRequest("will create Database shop/orders", "will create Deployment shop/web")

	up := s.Start("up")
	up.Says("Database/orders (", "no status yet")
	s.Missing(s.settings, s.migrate, s.web)
	s.reportLag(0)
	up.Says("Job/migrate", "needs Secret shop/orders-credentials")
	s.Create(s.OwnedBy(s.orders, s.credentials))
	output += up.Succeeds("/migrate] logged in with [secret]")

	s.WroteInOrder("PATCH customresourcedefinitions/databases.example.com", "PATCH deployments/database-operator",
		"PATCH databases/orders", "PATCH configmaps/settings", "PATCH jobs/migrate", "PATCH deployments/web")
	s.Equal(M{"DATABASE_HOST": databaseHost}, s.Get(s.settings, "data"))
	s.Equal(M{"databaseHost": databaseHost}, s.StackOutputs())
	s.Empty(s.Cluster.Kubelet.MissedSecrets("shop"))
	return output
}

func (s shop) releasesANewVersion() string {
	s.Cluster.Kubelet.Prints("shop", migrationsImage+"1.5.0", "adding the column orders.coupon\n")
	s.Cluster.Kubelet.Set("shop", migrationsImage+"1.5.0", testcluster.Hangs)
	s.Pulumi("config", "set", "version", "1.5.0")
	output := s.previewOfAPullRequest("will rerun Job shop/migrate: its spec changed\n",
		"will update Deployment shop/web: spec.template.spec.containers[0].image\n")

	up := s.Start("up")
	up.Says("/migrate] adding the column orders.coupon")
	s.Equal(shopImage+"1.4.2", s.ImageOf(s.web), "the migration is still running")
	s.reportLag(7)
	s.Cluster.Kubelet.Set("shop", migrationsImage+"1.5.0", testcluster.Works)
	up.Says("replicas", "Database/orders (", "status.replicationLag")
	s.Equal(shopImage+"1.5.0", s.ImageOf(s.web))
	s.reportLag(0)
	return output + up.Succeeds()
}

func (s shop) rollsOnARotatedPassword() string {
	s.Equal("2", revisionOf(s.Fixture, s.web))
	s.Patch(s.credentials, M{"stringData": M{"PASSWORD": rotatedPassword}})
	output := s.previewOfAPullRequest(
		"will restart Deployment shop/web: a Secret or ConfigMap that it uses has changed",
	)

	output += s.Start("up", "--refresh").Succeeds()
	s.Equal([]string{"PATCH deployments/web"}, s.Writes())
	s.Equal("3", revisionOf(s.Fixture, s.web))
	return output + tree.JSON(s.Find(s.web))
}

func (s shop) rollsBackABadImage() string {
	s.Cluster.Kubelet.Set("shop", shopImage+"1.6.0", testcluster.CannotBePulled)
	s.Pulumi("config", "set", "version", "1.6.0")
	spec, lastCheck := s.Get(s.web, "spec"), s.OutputsOf("replicas")["runId"]

	output := s.UpFails("Deployment shop/web failed", "ErrImagePull", "Rolled back to the last successful update",
		"restored: Deployment shop/web\n", "left:     Job shop/migrate\n")
	s.Equal(spec, s.Get(s.web, "spec"))
	s.EqualValues(1, s.Get(s.web, "status", "availableReplicas"))
	s.Equal(migrationsImage+"1.6.0", s.ImageOf(s.migrate))
	s.Equal(lastCheck, s.OutputsOf("replicas")["runId"], "a failed release is not checked")
	return output
}

func (s shop) triesTheBadReleaseAgain() string {
	// The refresh finds no drift, and the state knows that the migration has run and that the Deployment went back.
	output := s.previewOfAPullRequest("will update Deployment shop/web: spec.template.spec.containers[0].image\n")
	s.NotRegexp("warning:|will rerun|will repair", output)

	s.Cluster.Kubelet.Set("shop", shopImage+"1.6.0", testcluster.Works)
	output += s.Up()
	s.Equal([]string{"PATCH deployments/web"}, s.Writes())
	s.Equal(shopImage+"1.6.0", s.ImageOf(s.web))
	return output
}

// revisionOf returns how many times a live Deployment has rolled, as text.
func revisionOf(f *harness.Fixture, deployment M) any {
	return f.Get(deployment, "metadata", "annotations", "deployment.kubernetes.io/revision")
}
