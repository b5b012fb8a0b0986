package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/pulumicli"
)

// useExample makes the project an unedited copy of an example, in a tree where its relative paths still hold.
func (f *fixture) useExample(name string) {
	root, source := f.TempDir(), checkout.Path("examples", name)
	f.stack.Project = filepath.Join(root, "examples", name)
	for _, pattern := range []string{"Pulumi.yaml", "*.json", "*.ts", "*.py", "k8s/*"} {
		files, err := filepath.Glob(filepath.Join(source, pattern))
		f.NoError(err)
		for _, file := range files {
			contents, err := os.ReadFile(file)
			f.NoError(err)
			f.writeFile(file[len(source):], string(contents))
		}
	}
	for _, link := range []string{"bin", "node_modules", "examples/node_modules"} {
		f.NoError(os.Symlink(checkout.Path(link), filepath.Join(root, link)))
	}
	for file, program := range map[string]pulumicli.Program{
		"index.ts": pulumicli.Node, "__main__.py": pulumicli.Python, "main.go": pulumicli.Executable(checkout.Path(".tools", "examples", name)),
	} {
		if _, err := os.Stat(filepath.Join(source, file)); err == nil {
			f.stack.Program = program
		}
	}
}

func newExample(t *testing.T, name string) *fixture {
	t.Parallel()
	return newFixtureOn(t, shared, func(f *fixture) { f.useExample(name) })
}

func TestExampleECKPassword(t *testing.T) {
	for _, language := range []string{"go", "typescript", "python", "yaml"} {
		t.Run(language, func(t *testing.T) {
			newExample(t, "eck-password/"+language).readsECKPassword(language != "yaml")
		})
	}
	t.Run("typescript on Pulumi 3.125", func(t *testing.T) {
		t.Parallel()
		oldCLI, err := exec.LookPath(checkout.Path(".tools", "old-pulumi", "bin", "pulumi"))
		if err != nil {
			skipOutsideCI(t, "Pulumi 3.125")
		}
		f := newFixtureOn(t, shared, func(f *fixture) {
			f.useExample("eck-password/typescript")
			f.stack.CLI = oldCLI
		})
		f.Contains(f.command("version"), "3.125")
		f.readsECKPassword(true)
	})
}

func (f *fixture) readsECKPassword(feedsASecret bool) {
	if feedsASecret {
		// pulumi-kubernetes deletes in the foreground, which takes the garbage collector.
		needsControllerManager(f.TB)
	}
	f.NoError(startECK())
	es, copied := object("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", "logs"), secret("app-credentials", nil)
	f.preview()
	f.missing(es)

	output := f.up()
	password := f.secretValue("logs-es-elastic-user", "elastic")
	f.NotEmpty(password)
	f.Equal(M{"password": password}, f.stackOutputs())
	f.NotContains(output+f.state(), password)
	if feedsASecret {
		f.Equal(password, f.secretValue("app-credentials", "password"))
	}
	f.upChangesNothing()
	f.destroy()
	f.missing(es, copied)
}

func TestExampleExternalSecret(t *testing.T) {
	needsControllerManager(t)
	f := newExample(t, "external-secret")
	f.NoError(startExternalSecrets())
	f.preview()
	f.up()
	f.wroteInOrder("PATCH secretstores/demo", "PATCH externalsecrets/web", "PATCH deployments/web")
	f.Equal("not-a-real-token", f.secretValue("web-credentials", "API_TOKEN"))
	f.Empty(f.cluster.Kubelet.MissedSecrets(f.ns))
	f.Equal(f.ns+"/web", at(f.stackOutputs(), "objects", "Deployment/"+f.ns+"/web"))
	f.upChangesNothing()
	f.destroy()
	f.missing(deployment("web"), externalSecret("web"))
}

func TestExampleOperatorDatabaseApp(t *testing.T) {
	needsControllerManager(t)
	f := newExample(t, "operator-database-app")
	orders := inNamespace("shop", object("example.com/v1", "Database", "orders"))
	f.preview()

	up := f.start("up")
	up.says("waiting for Database/orders", "no status yet")
	f.missing(inNamespace("shop", job("migrate")), inNamespace("shop", deployment("web")))
	f.report(orders, with(readyAt(1), "orders.shop.svc", "host"))
	up.says("Job/migrate", "needs Secret shop/orders-credentials")
	f.create(f.ownedBy(orders, inNamespace("shop", secret("orders-credentials", M{"PASSWORD": "played"}))))
	up.succeeds()
	f.wroteInOrder("PATCH customresourcedefinitions/databases.example.com", "PATCH deployments/database-operator",
		"PATCH databases/orders", "PATCH jobs/migrate", "PATCH deployments/web")
	f.Equal(M{"databaseHost": "orders.shop.svc"}, f.stackOutputs())
	f.Empty(f.cluster.Kubelet.MissedSecrets("shop"))

	f.upChangesNothing()
	f.NotContains(f.destroy(), "is kept")
	f.missing(namespace("shop"), crdOf(orders))
}

func TestExampleFluxHelmRelease(t *testing.T) {
	f := newExample(t, "flux-helm-release")
	repository := object("source.toolkit.fluxcd.io/v1", "GitRepository", "platform")
	kustomization := object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "infrastructure")
	release := object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "shop")
	f.install(crdOf(repository), crdOf(kustomization), crdOf(release))
	f.preview()

	up := f.start("up")
	f.report(repository, readyAt(1))
	f.report(kustomization, M{"observedGeneration": 1, "conditions": L{condition("Reconciling", "True"), condition("Ready", "Unknown")}})
	up.says("Kustomization/infrastructure", "Reconciling=True")
	f.missing(release)
	f.report(kustomization, readyAt(1))
	f.report(release, with(readyAt(1), "1.4.2", "lastAttemptedRevision"))
	up.succeeds()
	f.Equal(M{"chartVersion": "1.4.2"}, f.stackOutputs())

	f.upChangesNothing()
	f.destroy()
	f.Equal([]string{"DELETE helmreleases/shop", "DELETE kustomizations/infrastructure", "DELETE gitrepositories/platform"}, f.writes())
}

func TestExampleOperatorSecret(t *testing.T) {
	needsControllerManager(t)
	for _, language := range []string{"go", "typescript", "python", "yaml"} {
		t.Run(language, func(t *testing.T) {
			f := newExample(t, "operator-secret/"+language)
			f.NoError(startExternalSecrets())
			f.create(fakeStore(M{"token": "from-the-store"}))
			output := f.start("preview").succeeds("kubernetes:external-secrets.io/v1:ExternalSecret") + f.up()
			f.Equal(M{"token": "from-the-store"}, f.stackOutputs())
			f.NotContains(output+f.state(), "from-the-store")
			f.upChangesNothing()
			f.destroy()
			f.missing(externalSecret("web"))
		})
	}
}

func TestExampleNewCluster(t *testing.T) {
	needsControllerManager(t)
	f := newExample(t, "new-cluster")
	cluster, edge := object("cluster.x-k8s.io/v1beta2", "Cluster", "edge"), f.newProxy()
	f.install(crdOf(cluster))
	f.start("preview").succeeds("kubewait:index:WaitForResource web")

	up := f.start("up")
	f.report(cluster, M{"observedGeneration": 1, "phase": "Provisioned", "conditions": L{condition("Available", "True")}})
	f.create(secret("edge-kubeconfig", M{"value": f.kubeconfig(edge.URL(), "")}))
	f.report(service("web"), M{"loadBalancer": M{"ingress": L{M{"ip": "203.0.113.7"}}}})
	up.succeeds()
	f.Equal(M{"address": "203.0.113.7"}, f.stackOutputs())
	f.NotContains(f.writes(), "PATCH services/web", "the Service went to the management cluster")
	f.upChangesNothing()
	f.destroy()
	f.missing(cluster, service("web"))
}
