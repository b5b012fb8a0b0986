package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

func rendersChart(f *harness.Fixture, greeting string) {
	sandbox.NeedsControllerManager(f.TB)
	f.WriteFile(
		"chart.yaml",
		f.Tool(
			"helm",
			"template",
			"shop",
			checkout.Path("tests", "e2e", "testdata", "chart"),
			"--set",
			"greeting="+greeting,
		),
	)
}

func TestAHelmChartInstallsUpgradesAndIsDestroyed(t *testing.T) {
	f := harness.New(t)
	settings := k8s.ConfigMap("settings", nil)
	rendersChart(f, "hello")
	f.Orders(M{"files": L{"chart.yaml"}})
	f.SetImage("migrate", testcluster.Hangs)
	up := f.Start("up")
	up.Says("Job/migrate (")
	f.Missing(settings)
	f.SetImage("migrate", testcluster.Works)
	up.Succeeds()
	f.WroteInOrder(
		"PATCH jobs/prepare",
		"PATCH jobs/migrate",
		"PATCH configmaps/settings",
		"PATCH jobs/announce",
		"DELETE jobs/announce",
	)
	f.Len(f.Writes(), 6, "with the kept ConfigMap, and no other hook")
	f.Refresh()
	f.UpChangesNothing()

	rendersChart(f, "welcome")
	f.Preview("Job " + f.NS + "/migrate")
	f.Up()
	f.Equal(
		[]string{"DELETE jobs/migrate", "PATCH jobs/migrate", "PATCH configmaps/settings", "PATCH jobs/reindex"},
		f.Writes(),
	)

	f.Proxy.Reset()
	f.Destroy()
	f.WroteInOrder("PATCH jobs/drain", "DELETE configmaps/settings", "PATCH jobs/farewell")
	f.NotContains(f.Writes(), "PATCH jobs/probe")
	f.NotContains(f.Writes(), "PATCH jobs/undo")
	f.Missing(
		settings, k8s.Job("prepare"), k8s.Job("migrate"), k8s.Job("reindex"), k8s.Job("drain"), k8s.Job("farewell"),
	)
	f.Exists(k8s.ConfigMap("history", nil))
}

func TestAFailedHelmHookStopsTheReleaseAndARenameRunsNoDeleteHook(t *testing.T) {
	f := harness.New(t)
	rendersChart(f, "hello")
	f.Orders(M{"files": L{"chart.yaml"}})
	f.SetImage("migrate", testcluster.Crashes)
	f.UpFails("Job "+f.NS+"/migrate failed", "ConfigMap "+f.NS+"/settings")
	f.SetImage("migrate", testcluster.Works)
	f.Proxy.Reset()
	f.Up()
	f.Contains(f.Writes(), "PATCH jobs/announce", "it is still the install")
	f.NotContains(f.Writes(), "PATCH jobs/prepare", "it has succeeded already")

	f.Program(M{"renamed": resource.Ordered(M{"files": L{"chart.yaml"}})})
	f.Up("the delete hooks are not run")
	f.NotContains(f.Writes(), "PATCH jobs/drain")
	f.Exists(k8s.ConfigMap("settings", nil))
}
