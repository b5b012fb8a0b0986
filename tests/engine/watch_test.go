package engine

import (
	"context"
	"fmt"
	"net/http"
	"path"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

var isReady = M{"phase": "Ready"}

func widgets(count int) (manifests L) {
	for i := range count {
		manifests = append(manifests, widget(fmt.Sprint("w", i)))
	}
	return manifests
}

func isWatch(r *http.Request) bool { return r.URL.Query().Has("watch") }

func isSharedWatch(r *http.Request) bool { return isWatch(r) && !r.URL.Query().Has("fieldSelector") }

func refusing(code int, retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if retryAfter != "" {
			w.Header().Set("Retry-After", retryAfter)
		}
		testcluster.Refuse(w, code, "injected")
	}
}

func streaming(events string, then func(*http.Request)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		// The client may have gone.
		_, _ = w.Write([]byte(events))
		w.(http.Flusher).Flush()
		then(r)
	}
}

func TestAWaitOutlastsItsWatch(t *testing.T) {
	t.Parallel()
	const expired = `{"type": "ERROR", "object": ` +
		`{"apiVersion": "v1", "kind": "Status", "status": "Failure", "reason": "Expired", "code": 410}}`
	for name, fault := range map[string]struct {
		answer http.HandlerFunc
		// total faults meet every request, and last for so many.
		total bool
		lasts int32
	}{
		"dropped":              {streaming("", func(*http.Request) { panic(http.ErrAbortHandler) }), false, 5},
		"410":                  {streaming(expired, func(*http.Request) {}), false, 5},
		"stalled":              {streaming("", func(r *http.Request) { <-r.Context().Done() }), false, 1},
		"429":                  {refusing(http.StatusTooManyRequests, ""), true, 5},
		"429 with Retry-After": {refusing(http.StatusTooManyRequests, "1"), true, 2},
		"503":                  {refusing(http.StatusServiceUnavailable, ""), true, 5},
	} {
		for _, count := range []int{1, 8} {
			t.Run(fmt.Sprint(name, " with ", count, " waiting"), func(t *testing.T) {
				f := newFixture(t)
				observers := program{}
				for i, manifest := range widgets(count) {
					f.NoError(f.Cluster.Client.Create(f.Ctx, f.Place(manifest.(M))))
					observers[fmt.Sprint("WaitForResource::", i)] = M{
						"target": M{"apiVersion": "test.kubewait.dev/v1", "kind": "Widget", "name": fmt.Sprint("w", i)},
					}
				}
				var faulted atomic.Int32
				inGap := make(chan struct{})
				recovered := make(chan struct{})
				f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
					select {
					case <-recovered:
						next.ServeHTTP(w, r)
						return
					default:
					}
					counts := isSharedWatch(r) || (count == 1 && isWatch(r)) || (fault.total && faulted.Load() > 0)
					if !counts {
						next.ServeHTTP(w, r)
						return
					}
					if faulted.Add(1) == fault.lasts {
						close(inGap)
					}
					fault.answer(w, r)
				})
				started := time.Now()
				up := f.start(observers)
				sandbox.Receive(f.Sandbox, inGap)
				for _, manifest := range widgets(count) {
					f.SetStatus(manifest.(M), isReady)
				}
				close(recovered)
				f.NoError(sandbox.Receive(f.Sandbox, up))
				// A slow machine only loosens this bound.
				f.Less(len(f.Proxy.Requests()), 20+3*count+int(4*time.Since(started).Seconds()))
			})
		}
	}
}

func TestAHundredWaitsAtOnceAndNoneTakesANamesake(t *testing.T) {
	f := newFixture(t)
	const count = 100
	var applied sync.WaitGroup
	applied.Add(count)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(w, r)
		if r.Method == http.MethodPatch {
			applied.Done()
		}
	})
	var passed sync.Map
	f.succeeded = func(name string) { passed.Store(name, true) }
	waits := program{}
	for i, manifest := range widgets(count) {
		waits[fmt.Sprint("WaitForResource::", i)] = M{"manifest": manifest}
	}
	up := f.start(waits)
	allApplied := make(chan struct{})
	go func() {
		applied.Wait()
		close(allApplied)
	}()
	sandbox.Receive(f.Sandbox, allApplied)
	for i, manifest := range widgets(count) {
		if i%10 == 0 {
			f.NoError(f.Cluster.Client.Delete(f.Ctx, f.Place(manifest.(M))))
			f.NoError(f.Cluster.Client.Create(f.Ctx, f.Place(manifest.(M))))
		}
		f.SetStatus(manifest.(M), isReady)
	}
	f.ErrorContains(sandbox.Receive(f.Sandbox, up), "deleted while being waited for")
	for i := range count {
		_, ok := passed.Load(fmt.Sprint("WaitForResource::", i))
		f.Equal(i%10 != 0, ok, i)
	}
}

func TestASharedWatchThatLagsNeverUndoesAWrite(t *testing.T) {
	f := newFixture(t)
	sharing := make(chan struct{})
	stalls := sync.OnceFunc(func() { close(sharing) })
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if isSharedWatch(r) {
			stalls()
			<-r.Context().Done()
			return
		}
		// The shared watch has listed by now, so the last object joins one that has never heard of it.
		if r.Method == http.MethodPatch && path.Base(r.URL.Path) == "w5" {
			<-sharing
		}
		next.ServeHTTP(w, r)
	})
	// A deadline in the context is how customTimeouts arrives, and wins over the `timeout` input.
	ctx, cancel := context.WithTimeout(f.Ctx, 8*time.Second)
	defer cancel()
	err := f.up(ctx, program{"OrderedManifest::app": M{"objects": widgets(6), "validate": false}})
	sandbox.Receive(f.Sandbox, sharing)
	f.ErrorContains(err, "Widget "+f.NS+"/w5 timed out")
	f.NotContains(err.Error(), "deleted")
}

func TestTheLastOfManyWaitsStillShareTheirWatch(t *testing.T) {
	f := newFixture(t)
	const count, last = 60, 5
	observers := program{}
	passed := make(chan string, count)
	f.succeeded = func(name string) { passed <- name }
	for i, manifest := range widgets(count) {
		f.NoError(f.Cluster.Client.Create(f.Ctx, f.Place(manifest.(M))))
		observers[fmt.Sprint("WaitForResource::", i)] = M{
			"target": M{"apiVersion": "test.kubewait.dev/v1", "kind": "Widget", "name": fmt.Sprint("w", i)},
		}
	}
	firstWatches, endWatches := context.WithCancel(f.Ctx)
	defer endWatches()
	sharing := make(chan struct{})
	renewed := make(chan bool, count)
	shares := sync.OnceFunc(func() { close(sharing) })
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch {
		case isWatch(r) && firstWatches.Err() != nil:
			renewed <- isSharedWatch(r)
		case isSharedWatch(r):
			shares()
			ctx, cancel := context.WithCancel(r.Context())
			defer cancel()
			context.AfterFunc(firstWatches, cancel)
			r = r.WithContext(ctx)
		}
		next.ServeHTTP(w, r)
	})
	up := f.start(observers)
	sandbox.Receive(f.Sandbox, sharing)
	for _, manifest := range widgets(count)[last:] {
		f.SetStatus(manifest.(M), isReady)
		sandbox.Receive(f.Sandbox, passed)
	}
	endWatches()
	f.True(sandbox.Receive(f.Sandbox, renewed), "a wait opened a watch of its own")
	for _, manifest := range widgets(last) {
		f.SetStatus(manifest.(M), isReady)
	}
	f.NoError(sandbox.Receive(f.Sandbox, up))
}

func TestWaitsGoAloneWhereRBACAllowsNoSharedWatch(t *testing.T) {
	f := newFixture(t)
	const count = 8
	var watched sync.Map
	watching := make(chan struct{}, count)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		name := r.URL.Query().Get("fieldSelector")
		if name == "" && (isWatch(r) || r.URL.Query().Has("limit")) {
			testcluster.Refuse(w, http.StatusForbidden, "only by name")
			return
		}
		_, again := watched.LoadOrStore(fmt.Sprint(name, isWatch(r)), true)
		if isWatch(r) && !again {
			watching <- struct{}{}
		}
		next.ServeHTTP(w, r)
	})
	up := f.start(program{"OrderedManifest::app": M{"objects": widgets(count)}})
	for range count {
		sandbox.Receive(f.Sandbox, watching)
	}
	for _, manifest := range widgets(count) {
		f.SetStatus(manifest.(M), isReady)
	}
	f.NoError(sandbox.Receive(f.Sandbox, up))
}
