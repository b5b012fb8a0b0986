package enginetest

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
)

var widgetKind = manifest.Target{ID: manifest.ID{Group: "test.kubewait.dev", Kind: "Widget"}, Version: "v1"}

func (f *fixture) newClient() *cluster.Client {
	endpoint, err := cluster.Access{Kubeconfig: &f.kubeconfig}.Load()
	f.NoError(err)
	client, err := cluster.New(endpoint, 1)
	f.NoError(err)
	return client
}

func TestCallersThatComeAsDiscoveryEndsDoNotAskAgain(t *testing.T) {
	f := newFixture(t)
	const clients = 100
	for range clients {
		client := f.newClient()
		var callers errgroup.Group
		var answered atomic.Bool
		callers.SetLimit(500)
		for !answered.Load() {
			callers.Go(func() error {
				defer answered.Store(true)
				_, err := client.Kind(f.ctx, widgetKind)
				return err
			})
		}
		f.NoError(callers.Wait())
	}
	f.Len(f.proxy.Requests(), clients)
}

// A destroy takes a kind that is not served for proof that its objects are gone.
func TestAServedKindIsNeverMissingWhileItsNeighbourIsWithdrawn(t *testing.T) {
	f := newFixture(t)
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.Contains(r.URL.Path, "/gadgets/") {
			http.NotFound(w, r)
			return
		}
		next.ServeHTTP(w, r)
	})
	client := f.newClient()
	withdrawn, err := client.Kind(f.ctx, widgetKind)
	f.NoError(err)
	withdrawn.Resource.Resource = "gadgets"

	var callers errgroup.Group
	for range 50 {
		callers.Go(func() error {
			for range 30 {
				if _, err := client.Get(f.ctx, withdrawn, manifest.ID{Name: "any"}); !cluster.IsKindWithdrawn(err) {
					t.Errorf("the neighbour is not withdrawn: %v", err)
				}
				if _, err := client.Kind(f.ctx, widgetKind); err != nil {
					return err
				}
			}
			return nil
		})
	}
	f.NoError(callers.Wait())
}

func TestAKindIsNotMissingOnTheWordOfAnEarlierRequest(t *testing.T) {
	f := newFixture(t)
	var requests atomic.Int32
	held, released := make(chan struct{}), make(chan struct{})
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if requests.Add(1) > 1 {
			next.ServeHTTP(w, r)
			return
		}
		close(held)
		<-released
		http.NotFound(w, r)
	})
	client, early := f.newClient(), make(chan error)
	go func() {
		_, err := client.Kind(f.ctx, widgetKind)
		early <- err
	}()
	receive(f, held)
	_, err := client.Kind(watchedContext{f.ctx, sync.OnceFunc(func() { close(released) })}, widgetKind)
	f.NoError(err)
	f.True(cluster.IsNoKind(receive(f, early)))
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
