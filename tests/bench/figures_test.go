package bench

import (
	"bufio"
	"fmt"
	"net/http"
	"os/exec"
	"path"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

// BenchmarkFigures makes the figures of docs/performance.md. Run it once, as `make bench` does.
func BenchmarkFigures(b *testing.B) {
	r := &results{}
	b.Run("Distant", r.distant)
	b.Run("Settle", r.settle)
	b.Run("RealChart", r.realChart)
	b.Run("Objects", r.objects)
	b.Run("Commands", r.commands)
	b.Run("Large", r.large)
	b.Run("Chain", r.chain)
	b.Run("Latency", r.latency)
	b.Run("Waits", r.waits)
	b.Run("Record", r.record)
	b.Run("StartUp", r.startUp)
	r.publish(b)
}

const chainOfWaits = "Chain of 20"

// chained returns Widgets that each wait for the one before, in the annotations of pulumi-kubernetes, which both tools
// read.
func chained(length int) (links []M) {
	for i, link := range k8s.Numbered(length, k8s.Widget) {
		link = k8s.Annotated(link, "pulumi.com/waitFor", "condition=Ready")
		if i > 0 {
			link = k8s.Annotated(
				link,
				"config.kubernetes.io/depends-on",
				fmt.Sprintf("%s/namespaces/NAMESPACE/Widget/n%d", k8s.TestGroup, i-1),
			)
		}
		links = append(links, k8s.InNamespace("NAMESPACE", link))
	}
	return links
}

// operates makes each new Widget ready after a delay, until the benchmark ends.
func operates(f *harness.Fixture, delay time.Duration, reported func(name string)) {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(k8s.ToUnstructured(k8s.Widget("")).GroupVersionKind())
	// With no version, the server would wait for its cache to catch up, which an old etcd never tells it.
	events, err := f.Cluster.Client.Watch(f.Ctx, list, &client.ListOptions{
		Namespace: f.NS,
		Raw:       &metav1.ListOptions{ResourceVersion: "0"},
	})
	f.NoError(err)
	go func() {
		for event := range events.ResultChan() {
			if object, ok := event.Object.(*unstructured.Unstructured); ok && event.Type == watch.Added {
				time.AfterFunc(delay, func() {
					// If this fails, the deploy times out and says so.
					_ = f.Cluster.Client.Status().Patch(f.Ctx, object, k8s.StatusPatch(k8s.ReadyAt(1)))
					reported(object.GetName())
				})
			}
		}
	}()
}

func (r *results) chain(b *testing.B) {
	const length, delay = 20, 200 * time.Millisecond
	r.measure(b, series{
		contenders: []contender{withDefaults, pulumiK8s},
		stages:     []stage{deploying(chainOfWaits, chained(length))},
		prepare:    func(f *harness.Fixture) { operates(f, delay, func(string) {}) },
	})
	ours := r.of(chainOfWaits, withDefaults).seconds() - (length * delay).Seconds()
	theirs := r.of(chainOfWaits, pulumiK8s).seconds() - (length * delay).Seconds()
	r.figure("A chain of 20 waits of 0.2 s", "%.2f s on top of the 4 s: %.2f of %s", ours, ours/theirs, pulumiK8s.name)
}

func (r *results) latency(b *testing.B) {
	const length = 501
	f := harness.NewOn(b, sandbox.SharedCluster(b), withPulumiDefaults)
	var ready, written sync.Map
	operates(f, 20*time.Millisecond, func(name string) { ready.Store(name, time.Now()) })
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch {
			written.Store(path.Base(r.URL.Path), time.Now())
		}
		next.ServeHTTP(w, r)
	})
	deploying("", chained(length)).writeFiles(f)
	f.Program(M{"app": withDefaults.resource})
	f.Up()
	var gaps []time.Duration
	for i := range length - 1 {
		from, _ := ready.Load(fmt.Sprint("n", i))
		to, _ := written.Load(fmt.Sprint("n", i+1))
		gaps = append(gaps, to.(time.Time).Sub(from.(time.Time)))
	}
	median := percentile(gaps, 50).Seconds() * 1000
	tail := percentile(gaps, 99).Seconds() * 1000
	r.figure("From ready to the dependent's write", "Median %.1f ms, 99th percentile %.1f ms", median, tail)
}

func (r *results) waits(b *testing.B) {
	const idle = time.Minute
	f := harness.NewOn(b, sandbox.SharedCluster(b), withPulumiDefaults)
	deploying("", k8s.Numbered(1000, k8s.Widget)).writeFiles(f)
	f.Program(M{"app": withDefaults.resource})
	up := f.Start("up")
	up.Says("0/1000 ready", "no status yet", "and 997 more")
	for _, object := range k8s.Numbered(1000, k8s.Widget) {
		f.Await(object)
	}
	watches := testcluster.CountRequests(f.Proxy.Requests()).Watches
	f.Proxy.Reset()
	time.Sleep(idle)
	requests := len(f.Proxy.Requests())
	r.figure("1,000 waits at once", "%d watches, then %d requests in an idle minute", watches, requests)

	interrupted := time.Now()
	f.NoError(up.Interrupt())
	up.Fails()
	r.figure("Ctrl-C during those", "%.1f s", time.Since(interrupted).Seconds())
}

// startUp measures how long the plugin takes to tell Pulumi its port.
func (r *results) startUp(b *testing.B) {
	var times []time.Duration
	for range 21 {
		plugin := exec.CommandContext(b.Context(), checkout.Path("bin", withDefaults.process))
		output, err := plugin.StdoutPipe()
		require.NoError(b, err)
		started := time.Now()
		require.NoError(b, plugin.Start())
		require.True(b, bufio.NewScanner(output).Scan())
		times = append(times, time.Since(started))
		require.NoError(b, plugin.Process.Kill())
		require.Error(b, plugin.Wait())
	}
	r.figure("Provider start-up", "%d ms", percentile(times, 50).Milliseconds())
}
