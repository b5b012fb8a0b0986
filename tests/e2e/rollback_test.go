package e2e

import (
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAChartsFailedUpgradeIsRolledBackAndTriedAgain(t *testing.T) {
	f := harness.New(t)
	sandbox.NeedsControllerManager(t)
	program := func(values M) {
		f.Orders(M{
			"charts":    L{testChart("login", values), testChart("chart", values)},
			"objects":   L{k8s.Annotated(k8s.Job("alert"), "argocd.argoproj.io/hook", "SyncFail")},
			"onFailure": "rollback", "rules": L{M{"failAfter": "0s"}},
		})
	}
	program(M{})
	f.NotContains(f.Up(), "SyncFail")
	web, login := f.Get(k8s.Deployment("web"), "spec"), f.Get(k8s.Secret("login", nil), "data")

	f.SetImage("next", testcluster.Crashes)
	program(M{"image": "next", "greeting": "welcome", "extra": true})
	f.Proxy.Reset()
	f.UpFails("Deployment "+f.NS+"/web failed", "Rolled back", "removed:  Secret "+f.NS+"/extra")
	f.WroteInOrder("PATCH jobs/alert", "PATCH jobs/undo", "DELETE secrets/extra")
	f.Equal(web, f.Get(k8s.Deployment("web"), "spec"))
	f.Equal(login, f.Get(k8s.Secret("login", nil), "data"))
	f.Equal("hello", f.Get(k8s.ConfigMap("settings", nil), "data", "greeting"))
	f.NotContains(f.Refresh(), "warning: Deployment", "the state matches the cluster")

	f.SetImage("next", testcluster.Works)
	f.Up()
	f.Equal("next", f.ImageOf(k8s.Deployment("web")))
	f.Equal("welcome", f.Get(k8s.ConfigMap("settings", nil), "data", "greeting"))
}

func TestARollbackHasItsOwnTimeAfterCustomTimeouts(t *testing.T) {
	f := harness.New(t)
	program := func(version string) {
		properties := M{
			"objects": L{k8s.ConfigMap("settings", M{"version": version})}, "onFailure": "rollback",
			"rules": L{M{"readyWhen": L{"data.version == '1'"}}},
		}
		timeouts := M{"update": sandbox.BriefTimeout}
		f.Program(M{"app": resource.WithOption(resource.Ordered(properties), "customTimeouts", timeouts)})
	}
	program("1")
	f.Up()
	program("2")
	f.UpFails("timed out", "restored: ConfigMap "+f.NS+"/settings")
	f.Equal("1", f.Get(k8s.ConfigMap("settings", nil), "data", "version"))
}

func TestARollbackHidesALiveValueThatOnlyTheFailedUpdateRead(t *testing.T) {
	f := harness.New(t)
	db := k8s.Widget("db")
	program := func(password string, bindings M) {
		f.Orders(M{
			"objects": L{tree.With(db, password, "spec", "password")}, "liveBindings": bindings,
			"onFailure": "rollback",
			"rules":     L{M{"readyWhen": L{"true"}, "failWhen": L{"status.phase == 'Broken'"}}},
		})
	}
	program("none", M{})
	f.Up()

	f.Create(k8s.Secret("login", M{"password": marker + "live"}))
	f.SetStatus(db, M{"phase": "Broken", "message": "bad login " + marker + "live"})
	program("$${password}",
		M{"password": M{"kind": "Secret", "name": "login", "external": true, "value": "data.password"}})
	output := f.UpFails()
	_, ofRollback, _ := strings.Cut(output, "The rollback did not finish")
	f.Contains(ofRollback, "bad login [secret]")
	noLeak(f, output, f.State())
}

const chartWithOptionalStorage = `
apiVersion: v1
kind: Secret
metadata: {name: login}
stringData:
  user: {{ .Values.user }}
  {{- if .Values.storage }}
  db.password: {{ randAlpha 20 }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  {{- end }}
`

func TestARollbackKeepsThePasswordOfStorageThatItLeaves(t *testing.T) {
	f := harness.New(t)
	f.WriteFile("app/Chart.yaml", "{apiVersion: v2, name: app, version: 1.0.0}")
	f.WriteFile("app/templates/all.yaml", chartWithOptionalStorage)
	release := func(values M, objects ...any) {
		f.Orders(M{
			"charts": L{M{"name": "app", "chart": "./app", "values": values}}, "objects": append(L{}, objects...),
			"onFailure": "rollback",
			"rules":     L{M{"readyWhen": L{"true"}}, M{"match": M{"name": "last"}, "wave": 1, "failWhen": L{"true"}}},
		})
	}
	release(M{"user": "old"})
	f.Up()
	release(M{"user": "new", "storage": true}, k8s.SmallConfigMap("last"))
	f.UpFails("Rolled back")
	f.Equal("old", f.SecretValue("login", "user"))
	password := f.SecretValue("login", "db.password")
	f.Len(password, 20)

	release(M{"user": "new", "storage": true})
	f.Up()
	f.Equal(password, f.SecretValue("login", "db.password"))
}
