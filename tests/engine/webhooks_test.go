package engine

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

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// webhook is an admission server behind the Service "admission". It denies objects named "forbidden".
type webhook struct {
	*fixture
	port             int
	certificate, key []byte
}

func newWebhook(f *fixture) *webhook {
	w := &webhook{fixture: f}
	var err error
	w.certificate, w.key, err = cert.GenerateSelfSignedCertKey("admission."+f.NS+".svc", nil, nil)
	f.NoError(err)
	port, err := testcluster.ReservePort()
	f.NoError(err)
	f.Cleanup(func() { f.NoError(port.Release()) })
	w.port = port.Number()
	f.NoError(port.Listener.Close())
	return w
}

func (w *webhook) listen() {
	pair, err := tls.X509KeyPair(w.certificate, w.key)
	w.NoError(err)
	listener, err := tls.Listen("tcp", "127.0.0.1:"+strconv.Itoa(w.port), &tls.Config{
		Certificates: []tls.Certificate{pair},
	})
	w.NoError(err)
	server := &http.Server{Handler: w, ReadHeaderTimeout: time.Minute, ErrorLog: log.New(io.Discard, "", 0)}
	// Serve ends with an error at Close.
	go func() { _ = server.Serve(listener) }()
	w.Cleanup(func() { w.NoError(server.Close()) })
}

func (w *webhook) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	var review M
	if err := json.NewDecoder(request.Body).Decode(&review); err != nil {
		testcluster.Refuse(response, http.StatusBadRequest, err.Error())
		return
	}
	review["response"] = M{
		"uid":     tree.At(review, "request", "uid"),
		"allowed": tree.At(review, "request", "name") != "forbidden",
		"status":  M{"message": "that name is reserved"},
	}
	// The API server may have gone.
	_ = json.NewEncoder(response).Encode(review)
}

// service is an ExternalName, which makes the API server dial the loopback address.
func (w *webhook) service() M {
	return k8s.Object("v1", "Service", "admission", M{
		"spec": M{"type": "ExternalName", "externalName": "127.0.0.1", "selector": M{"app": "backend"}},
	})
}

func (w *webhook) configuration(authority []byte) M {
	return k8s.Object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", w.NS, M{"webhooks": L{M{
		"name":                    "widgets." + w.Group(),
		"failurePolicy":           "Fail",
		"sideEffects":             "None",
		"admissionReviewVersions": L{"v1"},
		"rules": L{M{
			"apiGroups":   L{w.Group()},
			"apiVersions": L{"*"},
			"resources":   L{"widgets"},
			"operations":  L{"CREATE", "UPDATE"},
		}},
		"clientConfig": M{"service": M{"namespace": w.NS, "name": "admission", "port": w.port}, "caBundle": authority},
	}}})
}

func TestAWebhookThatIsNotUpIsRetriedAndADenialIsNot(t *testing.T) {
	f := newClusterFixture(t)
	hook := newWebhook(f)
	db := k8s.WidgetIn(f.Group(), "db")
	f.InstallCRDs(k8s.CRDOf(db))
	f.Create(hook.service(), hook.configuration(f.Cluster.Config.CAData))
	// No event says when the API server has loaded a webhook.
	f.Eventually(func() bool {
		err := f.Cluster.Client.Create(f.Ctx, f.Place(db), client.DryRunAll)
		return err != nil && strings.Contains(err.Error(), "connection refused")
	}, sandbox.HangLimit, 10*time.Millisecond)

	f.Orders(M{"objects": L{db}})
	up := f.Start("up")
	up.Says("failed calling webhook", "connection refused")
	hook.listen()
	up.Says("failed calling webhook", "certificate")
	f.Patch(hook.configuration(nil), hook.configuration(hook.certificate))
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()

	f.Proxy.Reset()
	f.Orders(M{"objects": L{db, k8s.WidgetIn(f.Group(), "forbidden")}})
	f.UpFails("denied the request: that name is reserved")
	f.Equal([]string{"PATCH widgets/forbidden"}, f.Writes())
}

func TestAWebhookComesAfterItsBackendAndBeforeItsCustomResources(t *testing.T) {
	f := newClusterFixture(t)
	f.SetImage("backend", testcluster.Hangs)
	hook := newWebhook(f)
	db := k8s.WidgetIn(f.Group(), "db")
	configuration := hook.configuration(hook.certificate)
	f.Orders(M{"objects": L{db, configuration, k8s.CRDOf(db), hook.service(), k8s.Deployment("backend")}})

	up := f.Start("up")
	up.Says("Deployment/backend (", "2/5 ready")
	f.Missing(configuration, db)
	hook.listen()
	f.SetImage("backend", testcluster.Works)
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()
	f.WroteInOrder("PATCH deployments/backend", "PATCH validatingwebhookconfigurations/"+f.NS, "PATCH widgets/db")

	f.Destroy()
	f.WroteInOrder("DELETE widgets/db", "DELETE validatingwebhookconfigurations/"+f.NS, "DELETE deployments/backend")
}
