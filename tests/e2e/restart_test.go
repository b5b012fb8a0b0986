package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func revisionOf(f *harness.Fixture, name string) any {
	return f.Get(k8s.Deployment(name), "metadata", "annotations", "deployment.kubernetes.io/revision")
}

func TestPodsRollWhenWhatTheyReadChanges(t *testing.T) {
	f := harness.New(t)
	sandbox.NeedsControllerManager(t)
	operators := k8s.Secret("login", M{"password": marker + "one", "unread": "one"})
	f.Create(operators)
	reading := func(name string) M {
		password := M{"secretKeyRef": M{"name": "login", "key": "password"}}
		workload := k8s.WithContainer(k8s.Deployment(name), "envFrom", L{M{"configMapRef": M{"name": "settings"}}})
		return k8s.WithContainer(workload, "env", L{M{"name": "PASSWORD", "valueFrom": password}})
	}
	program := func(level string) {
		f.Orders(M{
			"objects": L{
				k8s.ConfigMap("settings", M{"level": level}), reading("web"), reading("unset"), reading("off"),
			},
			"rules": L{
				M{"match": M{"name": "web"}, "restartOnChange": true},
				M{"match": M{"name": "off"}, "restartOnChange": false},
			},
		})
	}
	program("info")
	f.Up()

	program("debug")
	f.Preview("will restart Deployment "+f.NS+"/web: ConfigMap "+f.NS+"/settings changes",
		"will restart Deployment "+f.NS+"/unset")
	f.Up()
	f.ElementsMatch(
		[]string{"PATCH configmaps/settings", "PATCH deployments/web", "PATCH deployments/unset"}, f.Writes(),
	)
	f.Equal("2", revisionOf(f, "web"))

	f.Patch(operators, M{"stringData": M{"unread": "two"}})
	f.Start("refresh", "--expect-no-changes").Succeeds()
	f.Patch(operators, M{"stringData": M{"password": marker + "two"}})
	output := f.Start("up", "--refresh").Succeeds()
	f.Equal("3", revisionOf(f, "web"))
	f.Equal("2", revisionOf(f, "unset"), "by default, only a change that the run makes counts")
	noLeak(f, output, f.State(), tree.JSON(f.Find(k8s.Deployment("web"))))
}
