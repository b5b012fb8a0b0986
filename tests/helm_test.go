package tests

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

func (f *fixture) rendersChart(greeting string) {
	needsControllerManager(f.TB)
	f.writeFile("chart.yaml", f.tool("helm", "template", "shop", checkout.Path("tests", "testdata", "chart"), "--set", "greeting="+greeting))
}

func TestAHelmChartInstallsUpgradesAndIsDestroyed(t *testing.T) {
	f := newFixture(t)
	settings := configMap("settings", nil)
	f.rendersChart("hello")
	f.orders(M{"files": L{"chart.yaml"}})
	f.image("migrate", testcluster.Hangs)
	up := f.start("up")
	up.says("waiting for Job/migrate")
	f.missing(settings)
	f.image("migrate", testcluster.Works)
	up.succeeds()
	f.wroteInOrder("PATCH jobs/prepare", "PATCH jobs/migrate", "PATCH configmaps/settings", "PATCH jobs/announce", "DELETE jobs/announce")
	f.Len(f.writes(), 6, "with the kept ConfigMap, and no other hook")
	f.refresh()
	f.upChangesNothing()

	f.rendersChart("welcome")
	f.preview("Job " + f.ns + "/migrate")
	f.up()
	f.Equal([]string{"DELETE jobs/migrate", "PATCH jobs/migrate", "PATCH configmaps/settings", "PATCH jobs/reindex"}, f.writes())

	f.proxy.Reset()
	f.destroy()
	f.wroteInOrder("PATCH jobs/drain", "DELETE configmaps/settings", "PATCH jobs/farewell")
	f.NotContains(f.writes(), "PATCH jobs/probe")
	f.NotContains(f.writes(), "PATCH jobs/undo")
	f.missing(settings, job("prepare"), job("migrate"), job("reindex"), job("drain"), job("farewell"))
	f.exists(configMap("history", nil))
}

func TestAFailedHelmHookStopsTheReleaseAndARenameRunsNoDeleteHook(t *testing.T) {
	f := newFixture(t)
	f.rendersChart("hello")
	f.orders(M{"files": L{"chart.yaml"}})
	f.image("migrate", testcluster.Crashes)
	f.upFails("Job "+f.ns+"/migrate failed", "ConfigMap "+f.ns+"/settings")
	f.image("migrate", testcluster.Works)
	f.proxy.Reset()
	f.up()
	f.Contains(f.writes(), "PATCH jobs/announce", "it is still the install")
	f.NotContains(f.writes(), "PATCH jobs/prepare", "it has succeeded already")

	f.program(M{"renamed": ordered(M{"files": L{"chart.yaml"}})})
	f.up("the delete hooks are not run")
	f.NotContains(f.writes(), "PATCH jobs/drain")
	f.exists(configMap("settings", nil))
}
