package tests

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

func numbered(count int, build func(name string) M) (manifests []M) {
	for i := range count {
		manifests = append(manifests, build(fmt.Sprint("n", i)))
	}
	return manifests
}

func settings(name string) M { return configMap(name, M{"key": "value"}) }

type requestCounts struct{ discovery, reads, watches, dryRuns, writes int }

func countRequests(requests []testcluster.Request) (counts requestCounts) {
	for _, request := range requests {
		switch {
		case request.DryRun:
			counts.dryRuns++
		case request.Method != http.MethodGet:
			counts.writes++
		case request.Watch:
			counts.watches++
		case strings.Contains(request.Path, "/namespaces") || strings.Contains(request.Path, "/customresourcedefinitions"):
			counts.reads++
		default:
			counts.discovery++
		}
	}
	return counts
}

// requestsOf runs a command. How its reads fall into lists depends on timing, so they have a bound and not a count.
func (f *fixture) requestsOf(command string, mostReads int) requestCounts {
	f.Helper()
	f.proxy.Reset()
	f.start(command).succeeds()
	counts := countRequests(f.proxy.Requests())
	f.LessOrEqual(counts.reads, mostReads)
	counts.reads = 0
	return counts
}

func TestFiveHundredObjectsCostAWriteEachAndFewReads(t *testing.T) {
	f := newFixture(t)
	objects := numbered(500, settings)
	f.writeFile("all.yaml", documents(objects...))
	f.orders(M{"files": L{"all.yaml"}})
	f.Equal(requestCounts{discovery: 1, dryRuns: 500, writes: 500}, f.requestsOf("up", 200))
	f.Equal(requestCounts{}, f.requestsOf("up", 0))
	f.Equal(requestCounts{discovery: 1}, f.requestsOf("refresh", 150))

	objects[250] = configMap("n250", M{"key": "other"})
	f.writeFile("all.yaml", documents(objects...))
	f.Equal(requestCounts{discovery: 1, writes: 1}, f.requestsOf("up", 150))
}

func TestAFewObjectsNeverListACrowdedNamespace(t *testing.T) {
	f := newFixture(t)
	f.create(numbered(100, settings)...)
	var listedWhole atomic.Bool
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if limit := r.URL.Query().Get("limit"); strings.HasSuffix(r.URL.Path, "/configmaps") && (limit == "" || len(limit) > 2) {
			listedWhole.Store(true)
		}
		next.ServeHTTP(w, r)
	})
	// This one sorts last, and so lies beyond the end of a short list.
	f.orders(M{"objects": append(numbered(10, func(name string) M { return settings("a" + name) }), settings("n99"))})
	f.upFails("ConfigMap "+f.ns+"/n99 failed", "kubewait did not create it")
	f.False(listedWhole.Load())
}

func TestAThousandWaitsShareOneWatch(t *testing.T) {
	f := newFixture(t)
	objects := numbered(1000, widget)
	f.writeFile("all.yaml", documents(objects...))
	f.orders(M{"files": L{"all.yaml"}, "validate": false})
	up := f.start("up")
	up.says("0/1000 ready", "and 997 more")
	for _, object := range objects {
		f.await(object)
	}
	f.Less(countRequests(f.proxy.Requests()).watches, 20)

	f.proxy.Reset()
	started := time.Now()
	f.reportAll(objects, readyAt(1))
	up.succeeds()
	// Each safety re-read is one list and one watch, or that for each of the last three waits.
	f.LessOrEqual(len(f.proxy.Requests()), 2*(3+1+int(time.Since(started)/(15*time.Second))))
}

func TestAThrottledRunSlowsDownAsAWhole(t *testing.T) {
	f := newFixture(t)
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch {
			refuse(w, http.StatusTooManyRequests, "slow down")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.orders(M{"objects": numbered(300, settings), "validate": false, "timeout": "4s"})
	f.upFails("timed out")
	f.Less(len(f.writes()), 150)
}
