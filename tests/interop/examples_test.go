package interop

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// useExample makes the project an unedited copy of an example, in a tree where its relative paths still hold.
func useExample(f *harness.Fixture, name string) {
	root := f.TempDir()
	source := checkout.Path("examples", name)
	f.Folder = filepath.Join(root, "examples", name)
	f.Stack.Project = f.Folder
	for _, pattern := range []string{"Pulumi.yaml", "*.json", "*.ts", "*.py", "k8s/*"} {
		files, err := filepath.Glob(filepath.Join(source, pattern))
		f.NoError(err)
		for _, file := range files {
			contents, err := os.ReadFile(file)
			f.NoError(err)
			f.WriteFile(file[len(source):], string(contents))
		}
	}
	for _, link := range []string{"bin", "node_modules", "examples/node_modules"} {
		f.NoError(os.Symlink(checkout.Path(link), filepath.Join(root, link)))
	}
	for file, program := range map[string]pulumicli.Program{
		"index.ts":    pulumicli.Node,
		"__main__.py": pulumicli.Python,
		"main.go":     pulumicli.Executable(checkout.Path(".tools", "examples", name)),
	} {
		if _, err := os.Stat(filepath.Join(source, file)); err == nil {
			f.Stack.Program = program
		}
	}
}

func newExample(t *testing.T, name string) *harness.Fixture {
	t.Parallel()
	return harness.NewOn(t, sandbox.SharedCluster(t), func(f *harness.Fixture) { useExample(f, name) })
}

func TestExampleECKPassword(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"go", "typescript", "python", "yaml"} {
		t.Run(language, func(t *testing.T) {
			f := newExample(t, "eck-password/"+language)
			readsECKPassword(f, language != "yaml")
		})
	}
	t.Run("typescript on Pulumi 3.125", func(t *testing.T) {
		t.Parallel()
		oldCLI, err := exec.LookPath(checkout.Path(".tools", "old-pulumi", "bin", "pulumi"))
		if err != nil {
			sandbox.SkipOutsideCI(t, "Pulumi 3.125")
		}
		f := harness.NewOn(t, sandbox.SharedCluster(t), func(f *harness.Fixture) {
			useExample(f, "eck-password/typescript")
			f.Stack.CLI = oldCLI
		})
		f.Contains(f.Pulumi("version"), "3.125")
		readsECKPassword(f, true)
	})
}

func readsECKPassword(f *harness.Fixture, feedsASecret bool) {
	if feedsASecret {
		// pulumi-kubernetes deletes in the foreground, which takes the garbage collector.
		sandbox.NeedsControllerManager(f.TB)
	}
	f.NoError(f.Cluster.StartOperator(testcluster.ECK))
	es := k8s.Object("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", "logs")
	copied := k8s.Secret("app-credentials", nil)
	f.Preview()
	f.Missing(es)

	output := f.Up()
	password := f.SecretValue("logs-es-elastic-user", "elastic")
	f.NotEmpty(password)
	f.Equal(M{"password": password}, f.StackOutputs())
	f.NotContains(output+f.State(), password)
	if feedsASecret {
		f.Equal(password, f.SecretValue("app-credentials", "password"))
	}
	f.UpChangesNothing()
	f.Destroy()
	f.Missing(es, copied)
}

func TestExampleTutorial(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	t.Parallel()
	for _, language := range []string{"go", "typescript", "python"} {
		t.Run(language, func(t *testing.T) {
			f := newExample(t, "tutorial/"+language)
			f.NoError(os.Symlink(checkout.Path("examples", "tutorial", "chart"), f.Path("../chart")))
			f.NoError(f.Cluster.StartOperator(testcluster.ECK))
			f.Up()
			f.Equal(f.SecretValue("logs-es-elastic-user", "elastic"), f.SecretValue("shop", "SEARCH_PASSWORD"))

			f.Crashes("example.com/shop:v2-broken", "unknown setting")
			f.Pulumi("config", "set", "tag", "v2-broken")
			f.UpFails("unknown setting", "more than 3s")
		})
	}
}

func TestExampleExternalSecret(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newExample(t, "external-secret")
	f.NoError(f.Cluster.StartOperator(testcluster.ExternalSecrets))
	f.Preview()
	f.Up()
	f.WroteInOrder("PATCH secretstores/demo", "PATCH externalsecrets/web", "PATCH deployments/web")
	f.Equal("not-a-real-token", f.SecretValue("web-credentials", "API_TOKEN"))
	f.Empty(f.Cluster.Kubelet.MissedSecrets(f.NS))
	f.Equal(f.NS+"/web", tree.At(f.StackOutputs(), "objects", "Deployment/"+f.NS+"/web"))
	f.UpChangesNothing()
	f.Destroy()
	f.Missing(k8s.Deployment("web"), k8s.ExternalSecret("web"))
}

func TestExampleFluxHelmRelease(t *testing.T) {
	f := newExample(t, "flux-helm-release")
	repository := k8s.Object("source.toolkit.fluxcd.io/v1", "GitRepository", "platform")
	kustomization := k8s.Object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "infrastructure")
	release := k8s.Object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "shop")
	f.InstallCRDs(k8s.CRDOf(repository), k8s.CRDOf(kustomization), k8s.CRDOf(release))
	f.Preview()

	up := f.Start("up")
	f.SetStatus(repository, k8s.ReadyAt(1))
	f.SetStatus(kustomization, M{
		"observedGeneration": 1,
		"conditions":         L{k8s.Condition("Reconciling", "True"), k8s.Condition("Ready", "Unknown")},
	})
	up.Says("Kustomization/infrastructure", "Reconciling=True")
	f.Missing(release)
	f.SetStatus(kustomization, k8s.ReadyAt(1))
	f.SetStatus(release, tree.With(k8s.ReadyAt(1), "1.4.2", "lastAttemptedRevision"))
	up.Succeeds()
	f.Equal(M{"chartVersion": "1.4.2"}, f.StackOutputs())

	f.UpChangesNothing()
	f.Destroy()
	f.Equal(
		[]string{"DELETE helmreleases/shop", "DELETE kustomizations/infrastructure", "DELETE gitrepositories/platform"},
		f.Writes(),
	)
}

func TestExampleOperatorSecret(t *testing.T) {
	t.Parallel()
	sandbox.NeedsControllerManager(t)
	for _, language := range []string{"go", "typescript", "python", "yaml"} {
		t.Run(language, func(t *testing.T) {
			f := newExample(t, "operator-secret/"+language)
			f.NoError(f.Cluster.StartOperator(testcluster.ExternalSecrets))
			f.Create(k8s.FakeStore(M{"token": "from-the-store"}))
			output := f.Start("preview").Succeeds("kubernetes:external-secrets.io/v1:ExternalSecret") + f.Up()
			f.Equal(M{"token": "from-the-store"}, f.StackOutputs())
			f.NotContains(output+f.State(), "from-the-store")
			f.UpChangesNothing()
			f.Destroy()
			f.Missing(k8s.ExternalSecret("web"))
		})
	}
}

func TestExampleNewCluster(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newExample(t, "new-cluster")
	cluster := k8s.Object("cluster.x-k8s.io/v1beta2", "Cluster", "edge")
	edge := f.NewProxy()
	f.InstallCRDs(k8s.CRDOf(cluster))
	f.Start("preview").Succeeds("kubewait:index:WaitForResource web")

	up := f.Start("up")
	f.SetStatus(cluster, M{
		"observedGeneration": 1,
		"phase":              "Provisioned",
		"conditions":         L{k8s.Condition("Available", "True")},
	})
	f.Create(k8s.Secret("edge-kubeconfig", M{"value": f.Kubeconfig(edge.URL(), "")}))
	f.SetStatus(k8s.Service("web"), M{"loadBalancer": M{"ingress": L{M{"ip": "203.0.113.7"}}}})
	up.Succeeds()
	f.Equal(M{"address": "203.0.113.7"}, f.StackOutputs())
	f.NotContains(f.Writes(), "PATCH services/web", "the Service went to the management cluster")
	f.UpChangesNothing()
	f.Destroy()
	f.Missing(cluster, k8s.Service("web"))
}
