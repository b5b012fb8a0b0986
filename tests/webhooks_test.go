package tests

import (
	"crypto/tls"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

// webhook is an admission server behind the Service "admission". It denies objects named "forbidden".
type webhook struct {
	*fixture
	port             int
	certificate, key []byte
}

func (f *fixture) newWebhook() *webhook {
	w := &webhook{fixture: f}
	var err error
	w.certificate, w.key, err = cert.GenerateSelfSignedCertKey("admission."+f.ns+".svc", nil, nil)
	f.NoError(err)
	w.port, err = testcluster.FreePort()
	f.NoError(err)
	return w
}

func (w *webhook) listen() {
	pair, err := tls.X509KeyPair(w.certificate, w.key)
	w.NoError(err)
	listener, err := tls.Listen("tcp", "127.0.0.1:"+strconv.Itoa(w.port), &tls.Config{Certificates: []tls.Certificate{pair}})
	w.NoError(err)
	server := &http.Server{Handler: w, ReadHeaderTimeout: time.Minute, ErrorLog: log.New(io.Discard, "", 0)}
	// Serve ends with an error at Close.
	go func() { _ = server.Serve(listener) }()
	w.Cleanup(func() { w.NoError(server.Close()) })
}

func (w *webhook) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	var review M
	if err := json.NewDecoder(request.Body).Decode(&review); err != nil {
		refuse(response, http.StatusBadRequest, err.Error())
		return
	}
	review["response"] = M{
		"uid": at(review, "request", "uid"), "allowed": at(review, "request", "name") != "forbidden", "status": M{"message": "that name is reserved"},
	}
	// The API server may have gone.
	_ = json.NewEncoder(response).Encode(review)
}

// service is an ExternalName, which makes the API server dial the loopback address.
func (w *webhook) service() M {
	return object("v1", "Service", "admission", M{"spec": M{"type": "ExternalName", "externalName": "127.0.0.1", "selector": M{"app": "backend"}}})
}

func (w *webhook) configuration(authority []byte) M {
	return object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", w.ns, M{"webhooks": L{M{
		"name": "widgets." + w.group(), "failurePolicy": "Fail", "sideEffects": "None", "admissionReviewVersions": L{"v1"},
		"rules":        L{M{"apiGroups": L{w.group()}, "apiVersions": L{"*"}, "resources": L{"widgets"}, "operations": L{"CREATE", "UPDATE"}}},
		"clientConfig": M{"service": M{"namespace": w.ns, "name": "admission", "port": w.port}, "caBundle": authority},
	}}})
}

func TestAWebhookThatIsNotUpIsRetriedAndADenialIsNot(t *testing.T) {
	f := newFixture(t)
	hook, db := f.newWebhook(), widgetIn(f.group(), "db")
	f.install(crdOf(db))
	f.create(hook.service(), hook.configuration(f.cluster.Config.CAData))
	// No event says when the API server has loaded a webhook.
	f.Eventually(func() bool {
		err := f.cluster.Client.Create(f.ctx, f.place(db), client.DryRunAll)
		return err != nil && strings.Contains(err.Error(), "connection refused")
	}, hangLimit, 10*time.Millisecond)

	f.orders(M{"objects": L{db}})
	up := f.start("up")
	up.says("failed calling webhook", "connection refused")
	hook.listen()
	up.says("failed calling webhook", "certificate")
	f.edit(hook.configuration(nil), hook.configuration(hook.certificate))
	f.report(db, readyAt(1))
	up.succeeds()

	f.proxy.Reset()
	f.orders(M{"objects": L{db, widgetIn(f.group(), "forbidden")}})
	f.upFails("denied the request: that name is reserved")
	f.Equal([]string{"PATCH widgets/forbidden"}, f.writes())
}

func TestAWebhookComesAfterItsBackendAndBeforeItsCustomResources(t *testing.T) {
	f := newFixture(t)
	f.image("backend", testcluster.Hangs)
	hook, db := f.newWebhook(), widgetIn(f.group(), "db")
	configuration := hook.configuration(hook.certificate)
	f.orders(M{"objects": L{db, configuration, crdOf(db), hook.service(), deployment("backend")}})

	up := f.start("up")
	up.says("2/5 ready; waiting for Deployment/backend")
	f.missing(configuration, db)
	hook.listen()
	f.image("backend", testcluster.Works)
	f.report(db, readyAt(1))
	up.succeeds()
	f.wroteInOrder("PATCH deployments/backend", "PATCH validatingwebhookconfigurations/"+f.ns, "PATCH widgets/db")

	f.destroy()
	f.wroteInOrder("DELETE widgets/db", "DELETE validatingwebhookconfigurations/"+f.ns, "DELETE deployments/backend")
}
