package standin

import (
	"crypto/tls"
	"encoding/base64"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"net/http/httptest"

	"k8s.io/client-go/util/cert"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// backend is what answers behind every Service, from 127.0.0.1. It admits each object, converts one by changing its
// apiVersion, and serves the discovery of an aggregated API.
type backend struct {
	*httptest.Server
	// authority is the PEM that its own certificate is trusted by.
	authority []byte
}

func startBackend(bundle *Bundle) (*backend, error) {
	var hosts []string
	for _, namespace := range bundle.namespaces() {
		hosts = append(hosts, "*."+namespace+".svc")
	}
	chain, key, err := cert.GenerateSelfSignedCertKey("stand-in", nil, hosts)
	if err != nil {
		return nil, err
	}
	own, err := tls.X509KeyPair(chain, key)
	if err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /", answerReview)
	routes.HandleFunc("GET /apis/{group}/{version}", answerDiscovery)
	routes.Handle("GET /", http.NotFoundHandler())

	server := httptest.NewUnstartedServer(routes)
	// The first certificate that fits the name is served.
	server.TLS = &tls.Config{Certificates: append(bundle.certificates(), own)}
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	// With a connection for each call, the tunnel decides each time whether the Service is up.
	server.Config.SetKeepAlivesEnabled(false)
	server.StartTLS()
	return &backend{Server: server, authority: chain}, nil
}

// certificates returns those in the bundle's Secrets. A chart that generates one also declares its caBundle.
func (b *Bundle) certificates() (certificates []tls.Certificate) {
	for _, secret := range b.matching("Secret/*") {
		// What cannot be decoded is no key pair either.
		chain, _ := base64.StdEncoding.DecodeString(text(secret.Object, "data", "tls.crt"))
		key, _ := base64.StdEncoding.DecodeString(text(secret.Object, "data", "tls.key"))
		if certificate, err := tls.X509KeyPair(chain, key); err == nil {
			certificates = append(certificates, certificate)
		}
	}
	return certificates
}

// answerReview answers an AdmissionReview or a ConversionReview.
func answerReview(w http.ResponseWriter, r *http.Request) {
	var review tree.M
	if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	request := review["request"]
	response := tree.M{"uid": text(request, "uid")}
	if review["kind"] == "ConversionReview" {
		objects := list(request, "objects")
		for _, object := range objects {
			object.(tree.M)["apiVersion"] = text(request, "desiredAPIVersion")
		}
		response["convertedObjects"] = objects
		response["result"] = tree.M{"status": "Success"}
	} else {
		response["allowed"] = true
	}
	answer(w, tree.M{"apiVersion": review["apiVersion"], "kind": review["kind"], "response": response})
}

// answerDiscovery lists one resource, since clients take an empty list for a fault.
func answerDiscovery(w http.ResponseWriter, r *http.Request) {
	answer(w, tree.M{
		"apiVersion":   "v1",
		"kind":         "APIResourceList",
		"groupVersion": r.PathValue("group") + "/" + r.PathValue("version"),
		"resources":    tree.L{tree.M{"name": "standins", "kind": "StandIn", "verbs": tree.L{"get"}}},
	})
}

func answer(w http.ResponseWriter, body tree.M) {
	w.Header().Set("Content-Type", "application/json")
	// The client may have gone.
	_ = json.NewEncoder(w).Encode(body)
}
