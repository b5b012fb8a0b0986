package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// testChart returns an entry of `charts` for a chart in testdata. "chart" has hooks, and "login" has passwords.
func testChart(name string, values M) M {
	return M{"name": name, "chart": checkout.Path("tests", "e2e", "testdata", name), "values": values}
}

func TestAChartKeepsItsPasswordsAndItsSecretsStayHidden(t *testing.T) {
	f := harness.New(t)
	sandbox.NeedsControllerManager(t)
	f.Create(k8s.Secret("shared", M{"key": marker + "shared"}))
	values := M{"token": resource.Secret(marker + "token"), "note": marker + "plain"}
	f.Orders(M{"charts": L{testChart("login", values)}})
	output := f.Up()
	f.Equal(strings.ToUpper(marker+"shared"), f.Get(k8s.ConfigMap("release", nil), "data", "shared"))
	f.Equal("login", f.Get(k8s.Deployment("web"), "metadata", "annotations", "meta.helm.sh/release-name"))
	login := f.Get(k8s.Secret("login", nil), "data")
	f.UpChangesNothing()

	values["replicas"] = 2
	f.Orders(M{"charts": L{testChart("login", values)}})
	output += f.Preview("replicas: 1 => 2", `"1 false" => "2 true"`) + f.Up() + f.State()
	f.ElementsMatch([]string{"PATCH configmaps/release", "PATCH deployments/web"}, f.Writes())
	f.Equal(login, f.Get(k8s.Secret("login", nil), "data"))
	f.Equal("1", f.Get(k8s.Deployment("web"), "metadata", "annotations", "deployment.kubernetes.io/revision"))
	noLeak(f, output, strings.ToLower(output))
	for _, key := range []string{"remembered", "forgotten"} {
		f.NotContains(output, f.SecretValue("login", key))
		f.NotContains(output, tree.At(login, key))
	}
}

func TestAPasswordThatAFailedUpgradeMadeIsKeptByTheNextOne(t *testing.T) {
	f := harness.New(t)
	sandbox.NeedsControllerManager(t)
	rules := L{M{"failAfter": "0s"}}
	f.Orders(M{"charts": L{testChart("login", M{})}, "rules": rules})
	f.Up()
	f.SetImage("broken", testcluster.Crashes)
	f.Orders(M{"charts": L{testChart("login", M{"extra": true, "image": "broken"})}, "rules": rules})
	generated := f.SecretValue("login", "forgotten")
	f.Cluster.Kubelet.Prints(f.NS, "broken", "cannot log in with "+generated+"\n")
	f.NotContains(f.UpFails("chart login: login/templates/web.yaml", "cannot log in with [secret]"), generated)
	password := f.SecretValue("extra", "password")

	f.Orders(M{"charts": L{testChart("login", M{"extra": true})}})
	f.Up()
	f.Equal(password, f.SecretValue("extra", "password"))
}

func TestEachChartRunsItsOwnHooksAroundItsOwnObjects(t *testing.T) {
	f := harness.New(t)
	sandbox.NeedsControllerManager(t)
	jobs := func() []string {
		defer f.Proxy.Reset()
		return slices.DeleteFunc(f.Writes(), func(write string) bool {
			return !strings.HasPrefix(write, "PATCH jobs/")
		})
	}
	login := testChart("login", M{})
	f.Orders(M{"charts": L{login}})
	f.Up()

	f.SetImage("migrate", testcluster.Hangs)
	f.Orders(M{"charts": L{login, testChart("chart", M{})}, "objects": L{k8s.Deployment("other")}})
	up := f.Start("up")
	f.Await(k8s.Job("migrate"))
	f.Await(k8s.Deployment("other"))
	f.Missing(k8s.ConfigMap("settings", nil))
	f.SetImage("migrate", testcluster.Works)
	f.NotContains(up.Succeeds(), "dependsOn", "no edge had to yield")
	f.Equal([]string{"PATCH jobs/prepare", "PATCH jobs/migrate", "PATCH jobs/announce"}, jobs())

	f.Orders(M{"charts": L{login, testChart("chart", M{})}})
	f.Up()
	f.Empty(jobs(), "the chart is unchanged")

	f.Orders(M{"charts": L{login, testChart("chart", M{"greeting": "welcome"})}})
	f.Up()
	f.Equal([]string{"PATCH jobs/migrate", "PATCH jobs/reindex"}, jobs())

	f.Orders(M{"charts": L{login}})
	f.Up()
	f.WroteInOrder("PATCH jobs/drain", "DELETE configmaps/settings", "PATCH jobs/farewell")
	f.Missing(k8s.Job("migrate"), k8s.Job("farewell"))
	f.Exists(k8s.ConfigMap("history", nil), k8s.Deployment("web"))
}

func TestAReleaseOfHelmsIsTakenOverWithNoRestart(t *testing.T) {
	f := harness.New(t)
	sandbox.NeedsControllerManager(t)
	for _, name := range []string{"login", "chart"} {
		f.Tool("helm", "install", name, testChart(name, nil)["chart"].(string), "--set", "extra=true")
	}
	web, login := f.Get(k8s.Deployment("web"), "spec"), f.Get(k8s.Secret("login", nil), "data")

	f.Orders(M{"charts": L{testChart("login", M{}), testChart("chart", M{})}, "adopt": true})
	f.Proxy.Reset()
	f.Up("sh.helm.release.v1.login.v1", "no longer renders these, which are left as they are: Secret "+f.NS+"/extra")
	f.Equal(web, f.Get(k8s.Deployment("web"), "spec"))
	f.Equal(login, f.Get(k8s.Secret("login", nil), "data"))
	f.Equal("2 true", f.Get(k8s.ConfigMap("release", nil), "data", "revision"))
	f.Contains(f.Writes(), "PATCH jobs/reindex")
	f.NotContains(f.Writes(), "PATCH jobs/announce")
	f.UpChangesNothing()
}

func TestAChartsCRDsAreSharedUpgradedAndNeverDeleted(t *testing.T) {
	f := harness.New(t)
	own, others := k8s.CRD(f.Group(), "Widget"), k8s.CRD(f.Group(), "Gadget")
	f.InstallCRDs(others)
	f.WriteFile("c/Chart.yaml", "{apiVersion: v2, name: c, version: 1.0.0}")
	f.WriteFile("c/crds/all.yaml", k8s.Documents(own, others))
	f.WriteFile("c/templates/kinds.yaml", `{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Release.Name }} }, `+
		`data: {has: "{{ .Capabilities.APIVersions.Has "`+f.Group()+`/v1/Widget" }}"} }`)
	f.Program(M{
		"one": resource.Ordered(M{"charts": L{M{"name": "one", "chart": "c"}, M{"name": "two", "chart": "c"}}}),
		"two": resource.Ordered(M{"charts": L{M{"name": "three", "chart": "c"}}}),
	})
	f.Up("its crds/ are not upgraded where they are someone else's")
	f.Equal("true", f.Get(k8s.ConfigMap("three", nil), "data", "has"))
	f.Start("refresh", "--expect-no-changes").Succeeds()

	f.WriteFile("c/crds/all.yaml", k8s.Documents(k8s.Annotated(own, "edition", "2")))
	f.Up()
	f.Equal("2", f.Get(own, "metadata", "annotations", "edition"))
	f.Destroy()
	f.Exists(own, others)
	f.Nil(f.Get(others, "metadata", "annotations"))
}

func TestAnOfflineRenderingIsPreviewedAndNeverApplied(t *testing.T) {
	f := harness.New(t)
	f.Orders(M{"charts": L{testChart("login", M{})}})
	f.NoError(f.Proxy.Close())
	f.Preview("chart login is rendered offline", "Deployment/"+f.NS+"/web")
	f.UpFails("chart login was rendered offline", "Nothing was written")
}

func TestAChartThatFailsOrTurnsEmptyPrunesNothing(t *testing.T) {
	f := harness.New(t)
	f.WriteFile("c/Chart.yaml", "{apiVersion: v2, name: c, version: 1.0.0}")
	f.WriteFile("c/templates/a.yaml", k8s.Documents(k8s.SmallConfigMap("a")))
	f.Orders(M{"charts": L{M{"name": "shop", "chart": "c"}}, "objects": L{k8s.SmallConfigMap("b")}})
	f.Up()
	f.Proxy.Reset()
	for template, expected := range map[string]string{
		"\n{{ .Values.a.b }}": "chart shop: c/templates/a.yaml:2",
		"":                    "chart shop, and this update would prune ConfigMap " + f.NS + "/a",
		`{{ $_ := set .Values "t" "{{ tpl .Values.t . }}" }}{{ tpl .Values.t . }}`: "chart shop: c/templates/a.yaml: ",
	} {
		f.WriteFile("c/templates/a.yaml", template)
		f.UpFails(expected)
	}
	f.Empty(f.Writes())
}
