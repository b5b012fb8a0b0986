// Package tests drives the built provider through the real Pulumi CLI, against a real control plane.
// Of the product it imports only the version.
package tests

import (
	"log"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

// shared serves every test that can keep to a namespace and an API group of its own.
var shared *testcluster.Cluster

var keyServiceURL string

var (
	startECK             = sync.OnceValue(func() error { return shared.StartOperator(testcluster.ECK) })
	startExternalSecrets = sync.OnceValue(func() error { return shared.StartOperator(testcluster.ExternalSecrets) })
)

func TestMain(m *testing.M) {
	var err error
	if shared, err = testcluster.Start(); err != nil {
		log.Fatal(err)
	}
	err = installCRDs(shared, crd(testGroup, "Widget"), withoutStatus(crd(testGroup, "Note")), clusterScoped(crd(testGroup, "Planet")))
	code := 1
	if err == nil {
		keyService := pulumicli.StartKeyService()
		keyServiceURL = keyService.URL
		code = m.Run()
		keyService.Close()
	} else {
		log.Print(err)
	}
	if err := shared.Stop(); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

func startCluster(t testing.TB) *testcluster.Cluster {
	cluster, err := testcluster.Start()
	return stopAtEnd(t, cluster, err)
}

func stopAtEnd(t testing.TB, cluster *testcluster.Cluster, startErr error) *testcluster.Cluster {
	require.NoError(t, startErr)
	t.Cleanup(func() { require.NoError(t, cluster.Stop()) })
	return cluster
}

// skipOutsideCI is for the tools that only conda-forge has.
func skipOutsideCI(t testing.TB, missing string) {
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", missing)
	}
	t.Skipf("needs %s; install micromamba, mamba or conda, and run `make tools`", missing)
}

func needsControllerManager(t testing.TB) {
	if !testcluster.HasControllerManager() {
		skipOutsideCI(t, "kube-controller-manager")
	}
}
