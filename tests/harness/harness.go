// Package harness runs the built provider through the real Pulumi CLI, against a real control plane.
// It imports nothing of the product. A package that uses a Fixture calls Main from its TestMain.
package harness

import (
	"log"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

var (
	shared        *testcluster.Cluster
	keyServiceURL string
)

// Main runs a package's tests, stops what they shared, and exits.
func Main(m *testing.M) {
	keyService := pulumicli.StartKeyService()
	keyServiceURL = keyService.URL
	code := m.Run()
	keyService.Close()
	if shared != nil {
		if err := shared.Stop(); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(code)
}

var startShared = sync.OnceValue(func() (err error) {
	shared, err = testcluster.Start()
	if err != nil {
		return err
	}
	return shared.InstallCRDs(
		k8s.CRD(k8s.TestGroup, "Widget"),
		k8s.WithoutStatus(k8s.CRD(k8s.TestGroup, "Note")),
		k8s.ClusterScoped(k8s.CRD(k8s.TestGroup, "Planet")),
	)
})

// SharedCluster returns the cluster of every test that can keep to a namespace and an API group of its own.
// The first call starts it.
func SharedCluster(t testing.TB) *testcluster.Cluster {
	require.NoError(t, startShared())
	return shared
}

// StartCluster starts a cluster for one test, and stops it when the test ends.
func StartCluster(t testing.TB) *testcluster.Cluster { return startForTest(t, testcluster.Start) }

// StartBareCluster is StartCluster with no controller manager, which costs less.
func StartBareCluster(t testing.TB) *testcluster.Cluster {
	return startForTest(t, testcluster.StartBare)
}

func startForTest(t testing.TB, start func() (*testcluster.Cluster, error)) *testcluster.Cluster {
	cluster, err := start()
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, cluster.Stop()) })
	return cluster
}

// SkipOutsideCI skips a test for want of a tool that only conda-forge has. With CI set, it fails the test.
func SkipOutsideCI(t testing.TB, missing string) {
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", missing)
	}
	t.Skipf("needs %s; install micromamba, mamba or conda, and run make again", missing)
}

// NeedsControllerManager calls SkipOutsideCI where nothing would make Pods or collect garbage.
func NeedsControllerManager(t testing.TB) {
	if !testcluster.HasControllerManager() {
		SkipOutsideCI(t, "kube-controller-manager")
	}
}

// ReadFile returns the text of a file, by its path from the root of the repository.
func ReadFile(t testing.TB, path ...string) string {
	text, err := os.ReadFile(checkout.Path(path...))
	require.NoError(t, err)
	return string(text)
}
