package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAPreviewWhoseKubeconfigIsUnknownChecksTheObjectsAndHidesSecrets(t *testing.T) {
	f := harness.New(t)
	f.Create(k8s.Secret("cluster", M{"kubeconfig": f.ProxyKubeconfig()}))
	f.WriteFile("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0, kubeVersion: '>= 1.34.0, < 1.35.0'}")
	f.WriteFile("shop/templates/a.yaml", tree.JSON(k8s.SmallConfigMap("rendered")))
	declare := func(trigger int, objects ...any) {
		app := resource.Ordered(M{"objects": objects, "charts": L{M{"name": "shop", "chart": "shop"}}})
		f.Program(M{
			"cluster": resource.WaitFor(M{"target": k8s.TargetOf(k8s.Secret("cluster", nil)), "triggers": trigger}),
			"late":    resource.Provider(M{"kubeconfig": `${cluster.secretData["kubeconfig"]}`}),
			"app":     resource.WithOption(app, "provider", "${late}"),
		})
	}
	login := k8s.Secret("login", M{"password": marker})
	declare(1, login, k8s.SmallConfigMap("in/valid"))
	noLeak(f, f.Start("preview", "--diff").Fails("in/valid"))

	declare(1, login)
	noLeak(f, f.Preview("will create Secret"))
	f.Empty(f.Proxy.Requests())
	f.Up()
	f.Exists(login, k8s.SmallConfigMap("rendered"))
	f.UpChangesNothing()

	declare(2, login)
	preview := f.Preview("may check everything again")
	noLeak(f, preview)
	f.NotContains(preview, "replace")
	f.NotContains(preview, "will create")
}
