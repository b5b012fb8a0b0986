package e2e

import (
	"os"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// writeChart puts a chart with one template for each object beside the program, and returns its entry of `charts`.
func writeChart(f *harness.Fixture, objects ...M) M {
	f.NoError(os.MkdirAll(f.Path("shop/templates"), 0o700))
	f.WriteFile("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")
	for _, object := range objects {
		f.WriteFile("shop/templates/"+k8s.NameOf(object)+".yaml", tree.JSON(object))
	}
	return M{"name": "shop", "chart": f.Path("shop")}
}

func TestABrokenDeleteHookCanBeSkipped(t *testing.T) {
	f := harness.New(t)
	f.Crashes("goodbye", "it is broken")
	settings := k8s.SmallConfigMap("settings")
	hook := k8s.Annotated(tree.With(k8s.Job("goodbye"), 0, "spec", "backoffLimit"), "helm.sh/hook", "pre-delete")
	f.Orders(M{"charts": L{writeChart(f, settings, hook)}})
	f.Up()
	f.Start("destroy", "--yes", "--skip-preview").Fails("KUBEWAIT_SKIP_DELETE_HOOKS=true pulumi destroy")
	f.Exists(settings)
	f.Stack.Env = append(f.Stack.Env, "KUBEWAIT_SKIP_DELETE_HOOKS=true")
	f.Destroy()
	f.Missing(settings, hook)
}

func TestAChartKeepsItsPasswordInANewCluster(t *testing.T) {
	f := harness.New(t)
	login := k8s.Secret("login", M{"password": "{{ randAlphaNum 24 }}"})
	deployTo := func(cluster string) {
		set := tree.With(resource.Ordered(M{"charts": L{writeChart(f, login)}}), "${k}", "options", "provider")
		f.Program(M{
			"k": M{"type": "pulumi:providers:kubewait", "properties": M{"clusterIdentifier": cluster}}, "app": set,
		})
		f.Up()
	}
	deployTo("blue")
	password := f.SecretValue("login", "password")
	// One control plane stands for both.
	f.Delete(login)
	deployTo("green")
	f.Equal(password, f.SecretValue("login", "password"))
}

func TestAHookThatHelmHasLeftIsNoObstacle(t *testing.T) {
	f := harness.New(t)
	hook := k8s.Annotated(k8s.SmallConfigMap("chores"), "helm.sh/hook", "pre-install,pre-delete")
	entry := writeChart(f, k8s.SmallConfigMap("settings"), hook)
	f.Tool("helm", "install", "shop", f.Path("shop"), "--namespace", f.NS)
	for _, adopts := range []bool{true, false} {
		f.Orders(M{"charts": L{entry}, "adopt": adopts})
		f.Up()
	}
	f.Destroy()
	f.Missing(hook)
}

func TestAnInstallTakesWhatHelmHasKeptOnlyOnceHelmHasLetGo(t *testing.T) {
	f := harness.New(t)
	login := k8s.Secret("login", M{"password": "{{ randAlphaNum 24 }}"})
	login = k8s.Annotated(login, "helm.sh/resource-policy", "keep")
	f.Orders(M{"charts": L{writeChart(f, login)}})
	f.Tool("helm", "install", "shop", f.Path("shop"), "--namespace", f.NS)
	password := f.SecretValue("login", "password")
	f.UpFails("it already exists")
	f.Tool("helm", "uninstall", "shop", "--namespace", f.NS)
	f.Up()
	f.Equal(password, f.SecretValue("login", "password"))
}
