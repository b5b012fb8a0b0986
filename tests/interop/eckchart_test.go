package interop

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// serveECKChart serves ECK's own chart as a repository on 127.0.0.1, and returns its URL.
func serveECKChart(t *testing.T) string {
	helm, err := checkout.Tool("helm")
	if err != nil {
		sandbox.SkipOutsideCI(t, "helm")
	}
	chart, err := testcluster.ECKChart()
	require.NoError(t, err)
	folder := t.TempDir()
	for _, args := range [][]string{{"package", chart, "--destination", folder}, {"repo", "index", folder}} {
		command := exec.CommandContext(t.Context(), helm, args...)
		command.Env = []string{"HOME=" + t.TempDir()}
		output, err := command.CombinedOutput()
		require.NoError(t, err, string(output))
	}
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	t.Cleanup(server.Close)
	return server.URL
}

func newECKChartExample(t *testing.T, cluster *testcluster.Cluster, language, repo string) *harness.Fixture {
	return harness.NewOn(t, cluster, func(f *harness.Fixture) {
		useExample(f, "eck-chart/"+language)
		f.WriteFile("Pulumi."+pulumicli.StackName+".yaml", tree.JSON(M{"config": M{"chartRepo": repo}}))
		// A program that missed the setting fails at this server, which is no proxy, and never reaches Elastic's.
		f.Stack.Env = append(f.Stack.Env, "HTTPS_PROXY="+repo)
	})
}

// Each language has an empty cluster. Starting one takes less time than a destroy, which would leave ECK's CRDs.
func TestExampleECKChart(t *testing.T) {
	t.Parallel()
	repo := serveECKChart(t)
	t.Run("yaml", func(t *testing.T) {
		t.Parallel()
		sandbox.NeedsControllerManager(t)
		f := newECKChartExample(t, sandbox.StartCluster(t), "yaml", repo)
		f.Preview("StatefulSet/elastic-system/elastic-operator")
		installsECKAndReadsItsPassword(f)
	})
	// The preview and the Pods are the same in every language, so these do without.
	for _, language := range []string{"go", "typescript", "python"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			installsECKAndReadsItsPassword(newECKChartExample(t, sandbox.StartBareCluster(t), language, repo))
		})
	}
}

func installsECKAndReadsItsPassword(f *harness.Fixture) {
	operator := k8s.InNamespace("elastic-system", k8s.Object("apps/v1", "StatefulSet", "elastic-operator"))
	settings := k8s.InNamespace("elastic-system", k8s.ConfigMap("elastic-operator", nil))

	up := f.Start("up")
	if f.Cluster.Kubelet == nil {
		up.Says("StatefulSet/elastic-operator (")
		f.SetStatus(operator, M{
			"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "readyReplicas": 1, "availableReplicas": 1,
		})
	}
	// By then the example has created the CRDs, which the real operator needs to start.
	up.Says("Elasticsearch/logs (")
	f.NoError(f.Cluster.RunOperator(testcluster.ECK))
	output := up.Succeeds()
	f.EqualValues(3, f.Get(operator, "spec", "revisionHistoryLimit"))
	f.Contains(f.Get(settings, "data", "eck.yaml"), "enable-webhook: false")

	password := f.SecretValue("logs-es-elastic-user", "elastic")
	f.NotEmpty(password)
	f.Equal(M{"password": password}, f.StackOutputs())
	f.NotContains(output+f.State(), password)
	f.UpChangesNothing()
}
