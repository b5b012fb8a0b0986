package testcluster

import (
	"encoding/json"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path"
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
	// IsForRecord is as IsForRecord reports.
	IsForRecord bool
}

// IsForRecord reports whether a request is for a set's record, for a revision, or for the quotas that bound them.
func IsForRecord(r *http.Request) bool {
	name := path.Base(r.URL.Path)
	return strings.HasPrefix(name, "kubewait.") || strings.HasPrefix(r.URL.Query().Get("labelSelector"), "kubewait/") ||
		(name == "resourcequotas" && r.URL.RawQuery == "")
}

// Interceptor answers a request itself, or passes it to next.
type Interceptor func(w http.ResponseWriter, r *http.Request, next http.Handler)

// Proxy stands in front of the API server, to record requests and to inject faults.
type Proxy struct {
	port *Port
	next http.Handler

	mu        sync.Mutex
	server    *http.Server
	requests  []Request
	intercept Interceptor
}

// NewProxy starts a proxy that forwards as an administrator. The caller must Stop it.
func (c *Cluster) NewProxy() (*Proxy, error) {
	transport, err := rest.TransportFor(c.Config)
	if err != nil {
		return nil, err
	}
	target, err := url.Parse(c.Config.Host)
	if err != nil {
		return nil, err
	}
	port, err := ReservePort()
	if err != nil {
		return nil, err
	}
	proxy := &Proxy{port: port, next: &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport:     transport,
		FlushInterval: -1,
		ErrorLog:      log.New(io.Discard, "", 0),
	}}
	proxy.serve(port.Listener)
	return proxy, nil
}

// Listen accepts connections again after a Close, on the same port.
func (p *Proxy) Listen() error {
	listener, err := net.Listen("tcp", p.port.Address())
	if err != nil {
		return err
	}
	p.serve(listener)
	return nil
}

func (p *Proxy) serve(listener net.Listener) {
	p.mu.Lock()
	defer p.mu.Unlock()
	server := &http.Server{Handler: p, ReadHeaderTimeout: time.Minute}
	p.server = server
	// Serve ends with an error at Close.
	go func() { _ = server.Serve(listener) }()
}

// Close drops every connection and refuses new ones.
func (p *Proxy) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.server.Close()
}

// Stop closes the proxy for good, and gives up its port.
func (p *Proxy) Stop() error { return errors.Join(p.Close(), p.port.Release()) }

// URL is the proxy's address.
func (p *Proxy) URL() string { return "http://" + p.port.Address() }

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

// Reset forgets the requests so far. A watch that an in-process run has just cancelled may still arrive.
func (p *Proxy) Reset() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requests = nil
}

// ServeHTTP records a request, and gives it to the interceptor or the API server.
func (p *Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	p.requests = append(p.requests, Request{
		r.Method, r.URL.Path, r.URL.Query().Has("dryRun"), r.URL.Query().Has("watch"), IsForRecord(r),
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
type RequestCounts struct{ Discovery, Reads, Watches, DryRuns, Writes, ForRecord int }

// CountRequests sorts requests and counts them.
func CountRequests(requests []Request) (counts RequestCounts) {
	for _, request := range requests {
		switch {
		case request.IsForRecord:
			counts.ForRecord++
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

// Total is the number of all requests.
func (c RequestCounts) Total() int {
	return c.Discovery + c.Reads + c.Watches + c.DryRuns + c.Writes + c.ForRecord
}
