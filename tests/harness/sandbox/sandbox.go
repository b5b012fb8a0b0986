// Package sandbox gives a test a namespace of its own on a real control plane, a recording proxy to it, and a folder.
// It imports nothing of the product or of Pulumi. A package that uses it calls Main, or StopSharedClusters.
package sandbox

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

// HangLimit only ends a test that is stuck. It is below the 10 minutes of a wait that never ends.
const HangLimit = 8 * time.Minute

// BriefTimeout is the timeout of a wait that is meant to time out. A busy server must have answered by then.
const BriefTimeout = "8s"

// HangContext returns a context that ends with the test, or at HangLimit.
func HangContext(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), HangLimit)
	t.Cleanup(cancel)
	return ctx
}

// Sandbox is one test's part of a cluster.
// Its methods fail the test on an error, and it has the assertions of testify's require.
type Sandbox struct {
	testing.TB
	*require.Assertions
	// Ctx ends with the test, or at HangLimit.
	Ctx     context.Context
	Cluster *testcluster.Cluster
	// Proxy is the way by which the product reaches the cluster.
	Proxy *testcluster.Proxy
	// NS is the default namespace, and a prefix for names that must be unique in the cluster.
	NS string
	// Folder holds the program's files.
	Folder string
}

var sandboxes atomic.Int32

// Prefix starts the name of each namespace. Tests on a cluster that outlives them set another in their TestMain.
var Prefix = "t"

// New returns a sandbox on a cluster.
func New(t testing.TB, cluster *testcluster.Cluster) *Sandbox {
	s := &Sandbox{
		TB:         t,
		Assertions: require.New(t),
		Ctx:        HangContext(t),
		Cluster:    cluster,
		NS:         fmt.Sprint(Prefix, sandboxes.Add(1)),
		Folder:     t.TempDir(),
	}
	s.Proxy = s.NewProxy()
	s.Create(k8s.Namespace(s.NS))
	return s
}

// NewBare makes the test parallel, and returns a sandbox on SharedBareCluster.
func NewBare(t *testing.T) *Sandbox {
	t.Parallel()
	return New(t, SharedBareCluster(t))
}

// ProxyKubeconfig returns the kubeconfig that leads to Proxy.
func (s *Sandbox) ProxyKubeconfig() string { return s.Kubeconfig(s.Proxy.URL(), "") }

// NewProxy starts another proxy to the cluster, which closes when the test ends.
func (s *Sandbox) NewProxy() *testcluster.Proxy {
	proxy, err := s.Cluster.NewProxy()
	s.NoError(err)
	s.Cleanup(func() { s.NoError(proxy.Stop()) })
	return proxy
}

// Kubeconfig returns a kubeconfig for a server, such as a proxy, with the sandbox's namespace.
func (s *Sandbox) Kubeconfig(server, token string) string {
	kubeconfig, err := testcluster.Kubeconfig(server, s.NS, token)
	s.NoError(err)
	return kubeconfig
}

// DirectKubeconfig returns an administrator's kubeconfig for the API server itself.
func (s *Sandbox) DirectKubeconfig() string {
	kubeconfig, err := s.Cluster.Kubeconfig(s.NS)
	s.NoError(err)
	return kubeconfig
}

// Group returns an API group that no other test uses.
func (s *Sandbox) Group() string { return s.NS + "." + k8s.TestGroup }

// Path returns the absolute path of a file in Folder.
func (s *Sandbox) Path(name string) string { return filepath.Join(s.Folder, name) }

// WriteFile writes a file in Folder.
func (s *Sandbox) WriteFile(name, contents string) {
	path := s.Path(name)
	s.NoError(os.MkdirAll(filepath.Dir(path), 0o700))
	s.NoError(os.WriteFile(path, []byte(contents), 0o600))
}

// Writes lists each write since the proxy's last reset, as "PATCH configmaps/name", but for those of records.
func (s *Sandbox) Writes() (writes []string) {
	for _, request := range s.Proxy.Requests() {
		if request.Method != http.MethodGet && !request.DryRun && !request.IsForRecord {
			writes = append(
				writes, request.Method+" "+filepath.Base(filepath.Dir(request.Path))+"/"+filepath.Base(request.Path),
			)
		}
	}
	return writes
}

// WroteNothing asserts that there has been no write since the proxy's last reset, not even of a record.
func (s *Sandbox) WroteNothing() {
	s.Helper()
	for _, request := range s.Proxy.Requests() {
		s.True(request.Method == http.MethodGet || request.DryRun, "%s %s", request.Method, request.Path)
	}
}

// WroteInOrder asserts that each of the writes was first sent after the one before it. A write may have a *.
func (s *Sandbox) WroteInOrder(expected ...string) {
	s.Helper()
	writes := s.Writes()
	last := -1
	for _, write := range expected {
		index := slices.IndexFunc(writes, func(sent string) bool {
			matches, _ := filepath.Match(write, sent)
			return matches
		})
		s.Greater(index, last, "%s is missing or early in %q", write, writes)
		last = index
	}
}

// Receive returns the next value from a channel. If none comes, it fails the test and does not hang it.
func Receive[T any](s *Sandbox, signal <-chan T) (value T) {
	select {
	case value = <-signal:
	case <-s.Ctx.Done():
		s.Assertions.FailNow("the test is stuck")
	}
	return value
}
