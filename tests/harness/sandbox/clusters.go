package sandbox

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

// Main runs a package's tests, stops the clusters that they shared, and exits. A leaked goroutine fails the run.
func Main(m interface{ Run() int }) {
	before := goleak.IgnoreCurrent()
	code := m.Run()
	if err := errors.Join(StopSharedClusters(), goleak.Find(before)); err != nil {
		fmt.Println(err)
		code = 1
	}
	os.Exit(code)
}

// shared is a cluster that starts when a test first asks for it.
type shared struct {
	start   func() (*testcluster.Cluster, error)
	once    sync.Once
	cluster *testcluster.Cluster
	err     error
}

var (
	withControllers = &shared{start: testcluster.Start}
	bare            = &shared{start: testcluster.StartBare}
)

func (s *shared) get(t testing.TB) *testcluster.Cluster {
	s.once.Do(func() {
		s.cluster, s.err = s.start()
		if s.err != nil {
			return
		}
		s.err = s.cluster.InstallCRDs(
			k8s.CRD(k8s.TestGroup, "Widget"),
			k8s.WithoutStatus(k8s.CRD(k8s.TestGroup, "Note")),
			k8s.ClusterScoped(k8s.CRD(k8s.TestGroup, "Planet")),
		)
	})
	require.NoError(t, s.err)
	return s.cluster
}

// SharedCluster returns the cluster of every test that can keep to a namespace and an API group of its own.
// It serves the kinds Widget, Note and Planet of k8s.TestGroup.
func SharedCluster(t testing.TB) *testcluster.Cluster { return withControllers.get(t) }

// SharedBareCluster is SharedCluster with no controller, so that objects change only as the test says.
func SharedBareCluster(t testing.TB) *testcluster.Cluster { return bare.get(t) }

// StopSharedClusters stops those that a test has started.
func StopSharedClusters() (err error) {
	for _, s := range []*shared{withControllers, bare} {
		if s.cluster != nil {
			err = errors.Join(err, s.cluster.Stop())
		}
	}
	return err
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
