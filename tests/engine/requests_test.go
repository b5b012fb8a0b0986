package engine

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// requestsOf runs a command. It returns the counts of all its requests but the reads, which have a bound.
func requestsOf(f *fixture, command string, mostReads int) testcluster.RequestCounts {
	f.Helper()
	f.Proxy.Reset()
	f.Start(command).Succeeds()
	counts := testcluster.CountRequests(f.Proxy.Requests())
	f.LessOrEqual(counts.Reads, mostReads)
	counts.Reads = 0
	return counts
}

func TestFiveHundredObjectsCostAWriteEachAndFewReads(t *testing.T) {
	f := newClusterFixture(t)
	objects := k8s.Numbered(500, k8s.SmallConfigMap)
	f.WriteFile("all.yaml", k8s.Documents(objects...))
	f.Orders(M{"files": L{f.Path("all.yaml")}})
	f.Equal(testcluster.RequestCounts{Discovery: 1, DryRuns: 500, Writes: 500, ForRecord: 5}, requestsOf(f, "up", 0))
	f.Equal(testcluster.RequestCounts{ForRecord: 1}, requestsOf(f, "up", 0))
	f.Equal(testcluster.RequestCounts{Discovery: 1, ForRecord: 1}, requestsOf(f, "refresh", 1))

	objects[250] = k8s.ConfigMap("n250", M{"key": "other"})
	f.WriteFile("all.yaml", k8s.Documents(objects...))
	f.Equal(testcluster.RequestCounts{Discovery: 1, Writes: 1, ForRecord: 5}, requestsOf(f, "up", 1))
	f.Equal(testcluster.RequestCounts{Discovery: 1, Writes: 500, ForRecord: 5}, requestsOf(f, "destroy", 1))
}

func TestAMixedSetCostsOneListForEachKindInEachNamespace(t *testing.T) {
	f := newClusterFixture(t)
	namespaces := []string{f.NS, f.NS + "-b"}
	f.Create(k8s.Namespace(namespaces[1]))
	objects := k8s.Applications(namespaces)
	// How many requests the Pods take depends on how long they do.
	objects = slices.DeleteFunc(objects, func(object M) bool { return object["kind"] == "Deployment" })
	f.Orders(M{"objects": objects})
	f.Equal(testcluster.RequestCounts{Discovery: 1, DryRuns: 160, Writes: 160, ForRecord: 5}, requestsOf(f, "up", 0))

	objects[0] = tree.With(objects[0], "other", "data", "key")
	f.Orders(M{"objects": objects})
	f.Equal(testcluster.RequestCounts{Discovery: 1, Writes: 1, ForRecord: 5}, requestsOf(f, "up", 4*2))
	f.Equal(testcluster.RequestCounts{Discovery: 1, Writes: 160, ForRecord: 5}, requestsOf(f, "destroy", 4*2))
}

func TestAnObjectThatAppearsAfterItsDryRunIsNotOverwritten(t *testing.T) {
	f := newClusterFixture(t)
	theirs := k8s.ConfigMap("n1", M{"key": "theirs"})
	var once sync.Once
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch && !r.URL.Query().Has("dryRun") {
			once.Do(func() { f.Create(theirs) })
		}
		next.ServeHTTP(w, r)
	})
	f.Orders(M{"objects": k8s.Numbered(5, k8s.SmallConfigMap)})
	f.UpFails("ConfigMap "+f.NS+"/n1 failed", "kubewait did not create it")
	f.Destroy()
	f.Equal("theirs", f.Get(theirs, "data", "key"))
}

func TestAFewObjectsNeverListACrowdedNamespace(t *testing.T) {
	f := newClusterFixture(t)
	f.Create(k8s.Numbered(100, k8s.SmallConfigMap)...)
	var listedWhole atomic.Bool
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		limit := r.URL.Query().Get("limit")
		if strings.HasSuffix(r.URL.Path, "/configmaps") && !testcluster.IsForRecord(r) &&
			(limit == "" || len(limit) > 2) {
			listedWhole.Store(true)
		}
		next.ServeHTTP(w, r)
	})
	// This one sorts last, and so lies beyond the end of a short list.
	f.Orders(M{
		"objects": append(
			k8s.Numbered(10, func(name string) M { return k8s.SmallConfigMap("a" + name) }), k8s.SmallConfigMap("n99"),
		),
	})
	f.UpFails("ConfigMap "+f.NS+"/n99 failed", "kubewait did not create it")
	f.False(listedWhole.Load())
}

func TestAThousandWaitsShareOneWatch(t *testing.T) {
	f := newClusterFixture(t)
	objects := k8s.Numbered(1000, k8s.Widget)
	f.WriteFile("all.yaml", k8s.Documents(objects...))
	f.Orders(M{"files": L{f.Path("all.yaml")}, "validate": false})
	up := f.Start("up")
	up.Says("0/1000 ready", "and 997 more")
	for _, object := range objects {
		f.Await(object)
	}
	f.Less(testcluster.CountRequests(f.Proxy.Requests()).Watches, 20)

	f.Proxy.Reset()
	started := time.Now()
	f.SetStatuses(objects, k8s.ReadyAt(1))
	up.Succeeds()
	// Each safety re-read is one list and one watch, or that for each of the last three waits.
	f.LessOrEqual(len(f.Proxy.Requests()), 2*(3+1+int(time.Since(started)/(15*time.Second))))
}

func TestAThrottledRunSlowsDownAsAWhole(t *testing.T) {
	f := newClusterFixture(t)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch {
			testcluster.Refuse(w, http.StatusTooManyRequests, "slow down")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.Orders(M{"objects": k8s.Numbered(300, k8s.SmallConfigMap), "validate": false, "timeout": "4s"})
	f.UpFails("timed out")
	f.Less(len(f.Writes()), 150)
}
