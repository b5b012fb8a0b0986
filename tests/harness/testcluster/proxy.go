package testcluster

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// Request is one request that went through a Proxy.
type Request struct {
	Method, Path  string
	DryRun, Watch bool
}

// Interceptor answers a request itself, or passes it to next.
type Interceptor func(w http.ResponseWriter, r *http.Request, next http.Handler)

// Proxy stands in front of the API server, to record requests and to inject faults.
type Proxy struct {
	address string
	next    http.Handler

	mu        sync.Mutex
	server    *http.Server
	requests  []Request
	intercept Interceptor
}

// NewProxy starts a proxy that forwards as an administrator. The caller must Close it.
func (c *Cluster) NewProxy() (*Proxy, error) {
	transport, err := rest.TransportFor(c.Config)
	if err != nil {
		return nil, err
	}
	target, err := url.Parse(c.Config.Host)
	if err != nil {
		return nil, err
	}
	port, err := FreePort()
	if err != nil {
		return nil, err
	}
	proxy := &Proxy{address: fmt.Sprint("127.0.0.1:", port), next: &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport:     transport,
		FlushInterval: -1,
		ErrorLog:      log.New(io.Discard, "", 0),
	}}
	return proxy, proxy.Listen()
}

// Listen accepts connections, on the same port as before a Close.
func (p *Proxy) Listen() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	listener, err := net.Listen("tcp", p.address)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: p, ReadHeaderTimeout: time.Minute}
	p.server = server
	// Serve ends with an error at Close.
	go func() { _ = server.Serve(listener) }()
	return nil
}

// Close drops every connection and refuses new ones.
func (p *Proxy) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.server.Close()
}

// URL is the proxy's address.
func (p *Proxy) URL() string { return "http://" + p.address }

// Intercept replaces the interceptor. Nil forwards everything.
func (p *Proxy) Intercept(intercept Interceptor) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.intercept = intercept
}

// Requests returns what has arrived since the last Reset.
func (p *Proxy) Requests() []Request {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.requests)
}

// Reset forgets the requests so far.
func (p *Proxy) Reset() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requests = nil
}

// ServeHTTP records a request, and gives it to the interceptor or the API server.
func (p *Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	p.requests = append(p.requests, Request{
		r.Method, r.URL.Path, r.URL.Query().Has("dryRun"), r.URL.Query().Has("watch"),
	})
	intercept := p.intercept
	p.mu.Unlock()
	if intercept == nil {
		p.next.ServeHTTP(w, r)
		return
	}
	intercept(w, r, p.next)
}

// Refuse answers with a Status, as the API server does.
func Refuse(w http.ResponseWriter, code int, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	// The client may have gone.
	_ = json.NewEncoder(w).Encode(map[string]any{
		"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": code,
		"reason": strings.ReplaceAll(http.StatusText(code), " ", ""), "message": message,
	})
}

// Kubeconfig returns a kubeconfig for a server with no TLS, such as a Proxy.
func Kubeconfig(server, namespace, token string) (string, error) {
	written, err := clientcmd.Write(clientcmdapi.Config{
		CurrentContext: "test",
		Contexts: map[string]*clientcmdapi.Context{
			"test": {Cluster: "test", AuthInfo: "test", Namespace: namespace},
		},
		Clusters:  map[string]*clientcmdapi.Cluster{"test": {Server: server}},
		AuthInfos: map[string]*clientcmdapi.AuthInfo{"test": {Token: token}},
	})
	return string(written), err
}

// RequestCounts is how many requests there were of each sort.
type RequestCounts struct{ Discovery, Reads, Watches, DryRuns, Writes int }

// CountRequests sorts requests and counts them.
func CountRequests(requests []Request) (counts RequestCounts) {
	for _, request := range requests {
		switch {
		case request.DryRun:
			counts.DryRuns++
		case request.Method != http.MethodGet:
			counts.Writes++
		case request.Watch:
			counts.Watches++
		case strings.Contains(request.Path, "/namespaces") ||
			strings.Contains(request.Path, "/customresourcedefinitions"):
			counts.Reads++
		default:
			counts.Discovery++
		}
	}
	return counts
}
