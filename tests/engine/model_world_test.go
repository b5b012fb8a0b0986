package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

// world is the cluster's side of the model: an operator, faults, and the promises, checked before each write lands.
type world struct {
	*fixture
	violation func(format string, args ...any)

	// These change only between commands.
	source  source
	foreign map[types.UID]bool
	broken  [poolSize]bool

	mu      sync.Mutex
	current *command
}

// command is one run of Pulumi, with the trouble that it meets.
type command struct {
	destroying bool
	random     *rand.Rand
	faultRate  float64
	// interrupt is called at request number interruptAt.
	interrupt             func()
	interruptAt, requests int
	written               [poolSize]bool
	// busy counts the writes in flight, and the operator's work.
	busy sync.WaitGroup
}

const noFault, dropRequest, dropAnswer = 0, 1, 2

var faults = []int{
	dropRequest,
	dropAnswer,
	dropAnswer,
	http.StatusTooManyRequests,
	http.StatusServiceUnavailable,
	http.StatusInternalServerError,
	http.StatusBadRequest,
}

// admit returns nil for a request that is left over from a command that has ended or crashed.
func (w *world) admit() (_ *command, fault int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	c := w.current
	if c == nil || w.crashed.Load() {
		return nil, noFault
	}
	c.busy.Add(1)
	c.requests++
	if c.requests == c.interruptAt {
		c.interrupt()
	}
	if c.random.Float64() < c.faultRate {
		fault = faults[c.random.IntN(len(faults))]
	}
	return c, fault
}

func (w *world) serve(response http.ResponseWriter, r *http.Request, next http.Handler) {
	c, fault := w.admit()
	if c == nil {
		panic(http.ErrAbortHandler)
	}
	defer c.busy.Done()
	isWrite := r.Method != http.MethodGet && !r.URL.Query().Has("dryRun")
	switch {
	case fault == dropRequest || (fault == dropAnswer && !isWrite):
		panic(http.ErrAbortHandler)
	case fault > dropAnswer:
		testcluster.Refuse(response, fault, "injected")
		return
	case !isWrite:
		next.ServeHTTP(response, r)
		return
	}
	number, _ := strconv.Atoi(strings.TrimPrefix(path.Base(r.URL.Path), "o"))
	w.checkWrite(c, r, number)
	defer c.busy.Go(func() { w.reconcile(number) })
	// A write that the server has begun goes on when its client has gone.
	r = r.WithContext(w.Ctx)
	if fault == dropAnswer {
		next.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	}
	next.ServeHTTP(response, r)
}

func (w *world) live(number int) *unstructured.Unstructured {
	live, err := w.Find(pooled(number, 0))
	if err != nil {
		w.violation("reading %s: %v", objectName(number), err)
	}
	return live
}

func (w *world) checkWrite(c *command, r *http.Request, number int) {
	w.mu.Lock()
	c.written[number] = true
	w.mu.Unlock()
	name := objectName(number)
	declared := w.source.objects[number].slot != undeclared && !c.destroying
	if live := w.live(number); live != nil && w.foreign[live.GetUID()] {
		w.violation("%s of %s, which is someone else's", r.Method, name)
	}
	isApply := r.Header.Get("Content-Type") == string(types.ApplyYAMLPatchType)
	switch {
	case r.Method == http.MethodDelete && declared:
		w.violation("%s was deleted, and is still declared", name)
	case isApply && !declared:
		w.violation("%s was applied, and is not declared", name)
	case isApply:
		for _, first := range w.source.prerequisites(number) {
			if fault := w.whyNotReady(first); fault != "" {
				w.violation("%s was written, though %s", name, fault)
			}
		}
	}
}

// whyNotReady is "" for an object that is ours, as declared, and ready.
func (w *world) whyNotReady(number int) string {
	live := w.live(number)
	if live == nil || w.foreign[live.GetUID()] {
		return objectName(number) + " is missing or someone else's"
	}
	status, _ := live.Object["status"].(M)
	version := live.Object[body(number)].(M)["version"]
	if version != fmt.Sprint(w.source.objects[number].version) {
		return fmt.Sprintf("%s has version %v", objectName(number), version)
	}
	if isWidget(number) && (status["phase"] != "Ready" || status["observedGeneration"] != live.GetGeneration()) {
		return fmt.Sprintf("%s has status %v at generation %d", objectName(number), status, live.GetGeneration())
	}
	return ""
}

// reconcile is the operator. It lags a little, so that an early dependent or an early success shows.
func (w *world) reconcile(number int) {
	for isWidget(number) && w.Ctx.Err() == nil {
		time.Sleep(rand.N(8 * time.Millisecond))
		live := w.live(number)
		if live == nil {
			return
		}
		phase := "Ready"
		if w.broken[number] {
			phase = "Broken"
		}
		live.Object["status"] = M{"observedGeneration": live.GetGeneration(), "phase": phase}
		if w.Client.Status().Update(w.Ctx, live) == nil {
			return
		}
	}
}

// run returns once the command's last write has landed, and the operator has caught up.
func (w *world) run(ctx context.Context, c *command, call func(context.Context) error) error {
	w.mu.Lock()
	w.current = c
	w.mu.Unlock()
	err := call(ctx)
	w.mu.Lock()
	w.current = nil
	w.mu.Unlock()
	c.busy.Wait()
	if err != nil && strings.Contains(err.Error(), "internal error") {
		w.violation("%v", err)
	}
	return err
}
