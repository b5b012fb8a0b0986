package cluster_test

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

func TestMain(m *testing.M) { sandbox.Main(m) }

func newClient(f *sandbox.Sandbox) *cluster.Client {
	endpoint, err := cluster.Access{Kubeconfig: new(f.ProxyKubeconfig())}.Load()
	f.NoError(err)
	client, err := cluster.New(endpoint.Config, 1)
	f.NoError(err)
	return client
}

var widgetKind = manifest.Target{ID: manifest.ID{Group: "test.kubewait.dev", Kind: "Widget"}, Version: "v1"}

func TestCallersThatComeAsDiscoveryEndsDoNotAskAgain(t *testing.T) {
	f := sandbox.NewBare(t)
	const clients = 100
	for range clients {
		client := newClient(f)
		var callers errgroup.Group
		var answered atomic.Bool
		callers.SetLimit(500)
		for !answered.Load() {
			callers.Go(func() error {
				defer answered.Store(true)
				_, err := client.Kind(f.Ctx, widgetKind)
				return err
			})
		}
		f.NoError(callers.Wait())
	}
	f.Len(f.Proxy.Requests(), clients)
}

// A destroy takes a kind that is not served for proof that its objects are gone.
func TestAServedKindIsNeverMissingWhileItsNeighbourIsWithdrawn(t *testing.T) {
	f := sandbox.NewBare(t)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.Contains(r.URL.Path, "/gadgets/") {
			http.NotFound(w, r)
			return
		}
		next.ServeHTTP(w, r)
	})
	client := newClient(f)
	withdrawn, err := client.Kind(f.Ctx, widgetKind)
	f.NoError(err)
	withdrawn.Resource.Resource = "gadgets"

	var callers errgroup.Group
	for range 50 {
		callers.Go(func() error {
			for range 30 {
				_, err := client.Get(f.Ctx, withdrawn, manifest.ID{Name: "any"})
				if !cluster.Is(err, cluster.KindWithdrawn) {
					t.Errorf("the neighbour is not withdrawn: %v", err)
				}
				if _, err := client.Kind(f.Ctx, widgetKind); err != nil {
					return err
				}
			}
			return nil
		})
	}
	f.NoError(callers.Wait())
}

func TestAKindIsNotMissingOnTheWordOfAnEarlierRequest(t *testing.T) {
	f := sandbox.NewBare(t)
	var requests atomic.Int32
	held := make(chan struct{})
	released := make(chan struct{})
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if requests.Add(1) > 1 {
			next.ServeHTTP(w, r)
			return
		}
		close(held)
		<-released
		// The client may have gone.
		_, _ = w.Write([]byte(`{"kind": "APIResourceList", "resources": []}`))
	})
	client := newClient(f)
	early := make(chan error)
	go func() {
		_, err := client.Kind(f.Ctx, widgetKind)
		early <- err
	}()
	sandbox.Receive(f, held)
	_, err := client.Kind(watchedContext{f.Ctx, sync.OnceFunc(func() { close(released) })}, widgetKind)
	f.NoError(err)
	f.True(cluster.IsNoKind(sandbox.Receive(f, early)))
}

// watchedContext tells when its caller begins to wait.
type watchedContext struct {
	context.Context
	waiting func()
}

func (c watchedContext) Done() <-chan struct{} {
	c.waiting()
	return c.Context.Done()
}
