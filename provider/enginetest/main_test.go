package enginetest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

// M and L are JSON.
type (
	M = map[string]any
	L = []any
)

// hangLimit only ends a test that is stuck.
const hangLimit = 2 * time.Minute

var server *testcluster.Cluster

func TestMain(m *testing.M) {
	// With no engine, the provider's status lines go to the default logger.
	slog.SetDefault(slog.New(slog.DiscardHandler))
	before, code := goleak.IgnoreCurrent(), 1
	var err error
	if server, err = testcluster.StartBare(); err == nil {
		_, err = envtest.InstallCRDs(server.Config, envtest.CRDInstallOptions{Paths: []string{"testdata"}, MaxTime: hangLimit})
		if err == nil {
			code = m.Run()
		}
		err = errors.Join(err, server.Stop(), goleak.Find(before))
	}
	if err != nil {
		fmt.Println(err)
		code = 1
	}
	os.Exit(code)
}

// fixture is a stack with a namespace of its own, which reaches the cluster through a proxy.
type fixture struct {
	*require.Assertions
	*stack
	ctx   context.Context
	proxy *testcluster.Proxy
	ns    string
}

var fixtures atomic.Int32

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), hangLimit)
	t.Cleanup(cancel)
	f := &fixture{Assertions: require.New(t), ctx: ctx, ns: fmt.Sprint("e", fixtures.Add(1))}
	var err error
	f.proxy, err = server.NewProxy()
	f.NoError(err)
	t.Cleanup(func() { f.NoError(f.proxy.Close()) })
	kubeconfig, err := testcluster.Kubeconfig(f.proxy.URL(), f.ns, "")
	f.NoError(err)
	f.stack = &stack{kubeconfig: kubeconfig, saved: map[string]saved{}}
	f.NoError(server.Client.Create(ctx, f.place(M{"apiVersion": "v1", "kind": "Namespace", "metadata": M{"name": f.ns}})))
	return f
}

func widget(name string) M {
	return M{"apiVersion": "test.kubewait.dev/v1", "kind": "Widget", "metadata": M{"name": name}, "spec": M{"version": "1"}}
}

func configMap(name string) M {
	return M{"apiVersion": "v1", "kind": "ConfigMap", "metadata": M{"name": name}, "data": M{"version": "1"}}
}

func toJSON(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}

func (f *fixture) place(manifest M) *unstructured.Unstructured {
	placed := &unstructured.Unstructured{}
	if err := placed.UnmarshalJSON(toJSON(manifest)); err != nil {
		panic(err)
	}
	placed.SetNamespace(f.ns)
	return placed
}

// find returns nil for an object that does not exist.
func (f *fixture) find(manifest M) (*unstructured.Unstructured, error) {
	live := f.place(manifest)
	err := server.Client.Get(f.ctx, client.ObjectKeyFromObject(live), live)
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return live, err
}

func (f *fixture) report(manifest, status M) error {
	return server.Client.Status().Patch(f.ctx, f.place(manifest), client.RawPatch(types.MergePatchType, toJSON(M{"status": status})))
}

// start runs `up` while the test goes on.
func (f *fixture) start(program program) <-chan error {
	ended := make(chan error, 1)
	go func() { ended <- f.up(f.ctx, program) }()
	return ended
}

// receive fails the test, and does not hang it, when a signal never comes.
func receive[T any](f *fixture, signal <-chan T) (value T) {
	select {
	case value = <-signal:
	case <-f.ctx.Done():
		f.FailNow("the test is stuck")
	}
	return value
}
