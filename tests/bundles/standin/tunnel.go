package standin

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// tunnel is the cluster's network, as the API server sees it: an egress proxy on a Unix socket. It connects a Service
// that has a ready endpoint to the backend, and refuses all else. So no manifest can make the server dial out.
type tunnel struct {
	folder   string
	listener net.Listener
	server   *http.Server
}

func newTunnel() (*tunnel, error) {
	folder, err := os.MkdirTemp("", "kubewait-tunnel-")
	if err != nil {
		return nil, err
	}
	t := &tunnel{folder: folder, server: &http.Server{ReadHeaderTimeout: time.Minute}}
	socket := filepath.Join(folder, "socket")
	connection := tree.M{"proxyProtocol": "HTTPConnect", "transport": tree.M{"uds": tree.M{"udsName": socket}}}
	config := tree.JSON(tree.M{
		"apiVersion": "apiserver.k8s.io/v1beta1",
		"kind":       "EgressSelectorConfiguration",
		"egressSelections": tree.L{
			tree.M{"name": "cluster", "connection": connection},
			tree.M{"name": "controlplane", "connection": connection},
		},
	})
	if err := os.WriteFile(t.configPath(), []byte(config), 0o600); err != nil {
		return nil, errors.Join(err, t.close())
	}
	t.listener, err = net.Listen("unix", socket)
	if err != nil {
		return nil, errors.Join(err, t.close())
	}
	return t, nil
}

// configPath is the file for the API server's --egress-selector-config-file.
func (t *tunnel) configPath() string { return filepath.Join(t.folder, "egress.json") }

// open starts to connect the cluster's Services to the backend.
func (t *tunnel) open(cluster client.Client, backend *backend) {
	t.server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isServed(r.Context(), cluster, r.URL.Hostname()) {
			http.Error(w, "no ready endpoint", http.StatusServiceUnavailable)
			return
		}
		connect(w, backend.Listener.Addr().String())
	})
	// Serve ends with an error at close.
	go func() { _ = t.server.Serve(t.listener) }()
}

func (t *tunnel) close() error { return errors.Join(t.server.Close(), os.RemoveAll(t.folder)) }

// connect grants a CONNECT request, and copies between the caller and an address until that hangs up.
func connect(w http.ResponseWriter, address string) {
	target, err := net.Dial("tcp", address)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	caller, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		_ = target.Close()
		return
	}
	// From here on, an error only means that one side has hung up.
	_, _ = io.WriteString(caller, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(target, caller)
		_ = target.Close()
	}()
	_, _ = io.Copy(caller, target)
	_ = caller.Close()
}

// isServed reports whether an address is that of a Service with a ready endpoint.
func isServed(ctx context.Context, cluster client.Client, address string) bool {
	var services corev1.ServiceList
	if err := cluster.List(ctx, &services); err != nil {
		return false
	}
	return slices.ContainsFunc(services.Items, func(service corev1.Service) bool {
		return service.Spec.ClusterIP == address && hasReadyEndpoint(ctx, cluster, service.Namespace, service.Name)
	})
}

func hasReadyEndpoint(ctx context.Context, cluster client.Client, namespace, service string) bool {
	var found discoveryv1.EndpointSliceList
	ofService := client.MatchingLabels{discoveryv1.LabelServiceName: service}
	if err := cluster.List(ctx, &found, client.InNamespace(namespace), ofService); err != nil {
		return false
	}
	for _, slice := range found.Items {
		for _, endpoint := range slice.Endpoints {
			if ready := endpoint.Conditions.Ready; ready != nil && *ready {
				return true
			}
		}
	}
	return false
}
