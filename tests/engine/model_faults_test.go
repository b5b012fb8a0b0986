package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/transport"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// trouble is what a command meets.
type trouble string

const (
	noTrouble trouble = "no trouble"
	// serverErrors and gateway404s meet some requests, and refusals each object that is being recreated.
	serverErrors trouble = "errors"
	gateway404s  trouble = "a gateway's 404s"
	refusals     trouble = "refused replacements"
	ctrlC        trouble = "Ctrl-C"
	crash        trouble = "a crash"
)

var troubles = []trouble{noTrouble, noTrouble, noTrouble, serverErrors, gateway404s, refusals, ctrlC, crash}

// fault is what becomes of one request. Any other value than these is the status code of a refusal.
type fault int

const (
	noFault fault = iota
	dropRequest
	dropAnswer
	// notFoundPage is a 404 in HTML, and notFoundJSON one in JSON that is no Status.
	notFoundPage
	notFoundJSON
)

var faultsOf = map[trouble][]fault{
	serverErrors: {
		dropRequest, dropAnswer, dropAnswer, http.StatusTooManyRequests,
		http.StatusServiceUnavailable, http.StatusInternalServerError, http.StatusBadRequest,
	},
	gateway404s: {notFoundPage, notFoundJSON, http.StatusNotFound},
}

// mostFaults keeps a command from spending its time in back-off. With no limit, the 30 lists that precede the
// deletion of a Namespace would never all succeed.
const mostFaults = 6

// command is one run of Pulumi, with the trouble that it meets.
type command struct {
	trouble trouble
	// startsAt is the number of the request at which the trouble starts.
	startsAt int
	random   *rand.Rand
	cancel   context.CancelFunc
	// onlyReads forbids any write, even that of a record.
	onlyReads bool

	requests, faults int
	// busy counts the requests in flight, and the controllers' work.
	busy sync.WaitGroup
}

// These are the numbers in a write to what is not in the pool.
const (
	aRecord = -1 - iota
	theTarget
	theDisk
)

// write is a request that changes an object of the pool.
type write struct {
	number int
	method string
	// applied is the body of a server-side apply, and nil for any other write.
	applied *unstructured.Unstructured
	// body is that of any write but a JSON patch.
	body        M
	propagation metav1.DeletionPropagation
}

// network stands between the provider and the server. It injects faults, and shows each write to the oracle.
type network struct {
	cluster *cluster
	oracle  *oracle
	stack   *stack
	// landOnTarget passes a write to patchTarget on.
	landOnTarget func(method string, send func())

	mu      sync.Mutex
	current *command
	// serial numbers the commands. Each impersonates a user of that name, which tells its requests from those
	// that an earlier one has left on the wire.
	serial int
}

// run returns once the command's last write has landed, and the controllers have caught up.
func (n *network) run(c *command, call func(context.Context) error) error {
	ctx, cancel := context.WithCancel(n.cluster.server.Ctx)
	defer cancel()
	c.cancel = cancel
	n.setCurrent(c)
	err := call(ctx)
	n.setCurrent(nil)
	c.busy.Wait()
	return err
}

func (n *network) setCurrent(c *command) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.current = c
	n.serial++
	server := n.cluster.server
	config, err := clientcmd.Load([]byte(server.ProxyKubeconfig()))
	server.NoError(err)
	config.AuthInfos[config.Contexts[config.CurrentContext].AuthInfo].Impersonate = strconv.Itoa(n.serial)
	written, err := clientcmd.Write(*config)
	server.NoError(err)
	n.stack.kubeconfig = string(written)
}

// interrupt is Ctrl-C.
func (n *network) interrupt() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.current.cancel()
}

// admit returns nil for a request that is left over from a command that has ended or crashed.
func (n *network) admit(r *http.Request) (*command, fault) {
	n.mu.Lock()
	defer n.mu.Unlock()
	c := n.current
	isCurrent := r.Header.Get(transport.ImpersonateUserHeader) == strconv.Itoa(n.serial)
	if c == nil || !isCurrent || n.stack.crashed.Load() {
		return nil, noFault
	}
	r.Header.Del(transport.ImpersonateUserHeader)
	c.busy.Add(1)
	c.requests++
	if c.requests == c.startsAt && (c.trouble == ctrlC || c.trouble == crash) {
		n.stack.crashed.Store(c.trouble == crash)
		c.cancel()
	}
	faults := faultsOf[c.trouble]
	if len(faults) == 0 || c.requests < c.startsAt || c.faults == mostFaults || c.random.IntN(3) > 0 {
		return c, noFault
	}
	c.faults++
	return c, faults[c.random.IntN(len(faults))]
}

func (n *network) serve(response http.ResponseWriter, r *http.Request, next http.Handler) {
	c, fault := n.admit(r)
	switch {
	case c == nil && testcluster.IsForRecord(r):
		// The process of a crashed command lives on here, and would go on trying.
		testcluster.Refuse(response, http.StatusForbidden, "the command has ended")
		return
	case c == nil:
		panic(http.ErrAbortHandler)
	}
	defer c.busy.Done()
	w, isWrite := n.readWrite(r)
	if isWrite && c.onlyReads {
		n.cluster.errorf("%s %s comes from a command that should only read", r.Method, r.URL.Path)
	}
	switch {
	case c.trouble == refusals && w.applied != nil && n.oracle.isRecreating(w.number):
		fault = http.StatusBadRequest
	case fault == http.StatusBadRequest && w.applied == nil && n.oracle.isRecreatingAny():
		// Nothing can put an object back on a server that refuses that too.
		fault = http.StatusServiceUnavailable
	}

	switch {
	case isWrite && (fault == noFault || fault == dropAnswer):
		answer := n.land(c, w, r, next)
		if fault == dropAnswer {
			panic(http.ErrAbortHandler)
		}
		maps.Copy(response.Header(), answer.Header())
		respond(response, answer.Code, answer.Header().Get("Content-Type"), answer.Body.String())
	case fault == noFault:
		next.ServeHTTP(response, r)
	case fault == dropRequest || fault == dropAnswer:
		panic(http.ErrAbortHandler)
	case fault == notFoundPage:
		respond(response, http.StatusNotFound, "text/html", "<h1>404 Not Found</h1>")
	case fault == notFoundJSON:
		respond(response, http.StatusNotFound, "application/json", `{"message": "no route matched"}`)
	default:
		testcluster.Refuse(response, int(fault), "injected")
	}
}

func respond(response http.ResponseWriter, code int, contentType, body string) {
	response.Header().Set("Content-Type", contentType)
	response.WriteHeader(code)
	// The client may have gone.
	_, _ = io.WriteString(response, body)
}

// readWrite returns false for a read or a dry run.
func (n *network) readWrite(r *http.Request) (write, bool) {
	if r.Method == http.MethodGet || r.URL.Query().Has("dryRun") {
		return write{}, false
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	sent := &unstructured.Unstructured{}
	// A JSON patch is no object, and is not needed.
	_ = json.Unmarshal(body, &sent.Object)

	name := path.Base(r.URL.Path)
	if r.Method == http.MethodPost {
		name = sent.GetName()
	}
	propagation, _ := sent.Object["propagationPolicy"].(string)
	w := write{
		number: n.cluster.pool.numberOf(name), method: r.Method, body: sent.Object,
		propagation: metav1.DeletionPropagation(propagation),
	}
	switch {
	case testcluster.IsForRecord(r):
		return write{number: aRecord, method: r.Method}, true
	case name == tree.At(patchTarget, "metadata", "name"):
		return write{number: theTarget, method: r.Method}, true
	case name == tree.At(claimOf(theStatefulSet), "metadata", "name"):
		w.number = theDisk
		return w, true
	case w.number < 0:
		n.cluster.errorf("%s %s is for no object of the program", r.Method, r.URL.Path)
		panic(http.ErrAbortHandler)
	}
	if r.Header.Get("Content-Type") == string(types.ApplyYAMLPatchType) {
		w.applied = sent
	}
	return w, true
}

// land passes a write to the oracle, the server and the object's controller, in that order.
func (n *network) land(c *command, w write, r *http.Request, next http.Handler) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	// A write that the server has begun goes on when its client has gone.
	send := func() { next.ServeHTTP(answer, r.WithContext(n.cluster.server.Ctx)) }
	switch w.number {
	case aRecord:
		send()
	case theTarget:
		n.landOnTarget(w.method, send)
	case theDisk:
		n.oracle.checkClaimWrite(w.method, w.body)
		send()
	default:
		n.oracle.beforeWrite(w)
		n.cluster.change(w.number, send)
		n.oracle.afterWrite(w, answer.Code)
		c.busy.Go(func() { n.cluster.reconcile(w.number) })
	}
	return answer
}
