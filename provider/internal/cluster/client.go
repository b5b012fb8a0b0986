// Package cluster is the only code that talks to Kubernetes.
//
// Each call makes its requests once. RetryLimit says for how long a caller should repeat one that failed.
package cluster

import (
	"cmp"
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

const (
	// An admission webhook may take 30 seconds.
	writeTimeout = 45 * time.Second
	readTimeout  = 20 * time.Second
)

// Client makes the requests for one cluster. It is safe for concurrent use.
type Client struct {
	server        string
	rest          rest.Interface
	dynamic       dynamic.Interface
	metadata      metadata.Interface
	discovery     *discovery.DiscoveryClient
	reads, writes *limiter
	contact       contact

	catalogs   syncMap[schema.GroupVersion, catalog]
	lastSerial atomic.Int64
	fetching   singleflight.Group
	// kindLocks let one caller at a time watch for a kind.
	kindLocks     syncMap[schema.GroupVersionKind, *semaphore.Weighted]
	scopes        syncMap[scopeKey, *scope]
	metadataLists syncMap[scopeKey, *metadataList]
}

// New returns a client. It makes no request. With 0 for writesInFlight, they follow the round trip.
func New(config *rest.Config, writesInFlight int) (*Client, error) {
	client := &Client{server: Endpoint{Config: config}.Server()}
	client.contact.tried, client.contact.setTried = context.WithCancel(context.Background())
	client.reads = newLimiter(func() int { return readsInFlight }, readTimeout)
	client.writes = newLimiter(func() int {
		return cmp.Or(writesInFlight, writesFor(client.contact.roundTrip()))
	}, writeTimeout)
	config = rest.CopyConfig(config)
	config.UserAgent = manifest.FieldManager
	// The limiters and the server's own fairness bound the load; client-go's limiter would only add delay.
	config.QPS = -1
	config.WarningHandlerWithContext = contextWarnings{}
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return contactRecorder{next, client} })

	newHTTPClient := rest.HTTPClientFor
	if config.ExecProvider != nil {
		newHTTPClient = httpClientWithLogin
	}
	httpClient, err := newHTTPClient(config)
	if err != nil {
		return nil, err
	}
	client.rest, err = rest.UnversionedRESTClientForConfigAndClient(dynamic.ConfigFor(config), httpClient)
	if err != nil {
		return nil, err
	}
	client.dynamic = dynamic.New(client.rest)
	if client.metadata, err = metadata.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	client.discovery, err = discovery.NewDiscoveryClientForConfigAndClient(config, httpClient)
	return client, err
}

// Server is the API server's URL.
func (c *Client) Server() string { return c.server }

func (c *Client) read(ctx context.Context, request func(context.Context) error) error {
	return c.reads.run(ctx, request)
}

func (c *Client) write(ctx context.Context, request func(context.Context) error) error {
	return c.writes.run(ctx, request)
}

type contextWarnings struct{}

// WithWarnings sends the server's warnings about requests made with the context to warn.
func WithWarnings(ctx context.Context, warn func(string)) context.Context {
	return context.WithValue(ctx, contextWarnings{}, warn)
}

func (contextWarnings) HandleWarningHeaderWithContext(ctx context.Context, _ int, _, text string) {
	if warn, ok := ctx.Value(contextWarnings{}).(func(string)); ok {
		warn(text)
	}
}
