package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// deployer is a tool that a set comes from, and goes back to.
type deployer struct {
	// deploy installs or upgrades the chart in ./shop, whose one template is plain YAML.
	deploy func(f *harness.Fixture)
	// forget makes the tool let go, as docs/guides/take-over.md says.
	forget func(f *harness.Fixture)
	source M
}

const shopManifests = "shop/templates/all.yaml"

func withKubectl(flag string) deployer {
	return deployer{
		deploy: func(f *harness.Fixture) { f.Tool("kubectl", "apply", flag, "--filename", shopManifests) },
		forget: func(*harness.Fixture) {},
		source: M{"files": L{shopManifests}},
	}
}

var deployers = map[string]deployer{
	"kubectl":              withKubectl("--server-side=false"),
	"kubectl, server-side": withKubectl("--server-side=true"),
	"Helm": {
		deploy: func(f *harness.Fixture) { f.Tool("helm", "upgrade", "--install", "shop", "./shop") },
		forget: func(f *harness.Fixture) { f.Tool("kubectl", "delete", "secret", "--selector", "owner=helm") },
		source: M{"charts": L{M{"name": "shop", "chart": "./shop"}}},
	},
	"kapp": {
		deploy: func(f *harness.Fixture) {
			f.Tool("kapp", "deploy", "--yes", "--app", "shop", "--file", shopManifests)
		},
		// Its record of the app has the label that the selectors keep, and so stays.
		forget: func(*harness.Fixture) {},
		source: M{"files": L{shopManifests}},
	},
}

func TestASetIsTakenOverUpdatedAndHandedBackWithNoConflictAndNoRestart(t *testing.T) {
	t.Parallel()
	sandbox.NeedsControllerManager(t)
	for name, tool := range deployers {
		t.Run(name, func(t *testing.T) {
			f := harness.New(t)
			web, settings := k8s.Deployment("web"), k8s.ConfigMap("settings", nil)
			write := func(image string, data M) {
				f.WriteFile(shopManifests, k8s.Documents(
					k8s.WithContainer(web, "image", image), k8s.Service("web"), k8s.ConfigMap("settings", data)))
			}
			f.WriteFile("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")
			write("web:1", M{"mode": "theirs", "old": "1"})
			tool.deploy(f)
			uid := f.UID(web)

			f.Orders(tree.With(tool.source, true, "adopt"))
			f.Preview("will adopt Deployment " + f.NS + "/web as it is")
			f.Up()
			tool.forget(f)
			f.Equal("1", revisionOf(f, web), "the takeover has restarted no Pod")

			write("web:2", M{"mode": "ours", "new": "1"})
			f.Orders(tree.With(tool.source, L{M{"retain": true}}, "rules"))
			f.Up()
			f.Equal(M{"mode": "ours", "new": "1"}, f.Get(settings, "data"))

			f.Destroy()
			tool.deploy(f)
			write("web:2", M{"mode": "theirs again"})
			tool.deploy(f)
			f.Equal(M{"mode": "theirs again"}, f.Get(settings, "data"))
			f.Equal("2", revisionOf(f, web), "the way back has restarted no Pod")

			write("web:3", M{})
			tool.deploy(f)
			f.Equal("web:3", f.ImageOf(web))
			f.Equal(uid, f.UID(web))
		})
	}
}
