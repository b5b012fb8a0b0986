package bench

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

const (
	// farAway makes a round trip stand out from the noise of a run.
	farAway = 500 * time.Millisecond

	createFar, changeFar, unchangedFar = "Create 1 at 500 ms", "Change it at 500 ms", "No change at 500 ms"
)

// record is what the record in the cluster costs.
func (r *results) record(b *testing.B) {
	noRecord := withDefaults
	noRecord.name = "kubewait, no record"
	noRecord.resource = tree.With(withDefaults.resource, false, "properties", "record")
	one := func(text string) []M { return []M{k8s.ConfigMap("conf", M{"key": text})} }
	r.measure(b, series{
		contenders: []contender{withDefaults, noRecord}, roundTrip: farAway,
		stages: []stage{
			deploying(createFar, one("a")), deploying(changeFar, one("b")), deploying(unchangedFar, one("b")),
		},
	})
	with, without := r.of(changeFar, withDefaults), r.of(changeFar, noRecord)
	requests := with.requests.Total() - without.requests.Total()
	trips := (with.seconds() - without.seconds()) / farAway.Seconds()
	r.target("What the record adds to an update", "5 requests, 3 round trips", requests <= 5 && math.Round(trips) <= 3,
		"%d, %.1f", requests, trips)
	requests = r.of(unchangedFar, withDefaults).requests.Total()
	r.target("No change to a set", "1 request", requests <= 1, "%d", requests)
	r.unchangedWaits(b)
	r.status(b)
}

func (r *results) unchangedWaits(b *testing.B) {
	f := harness.NewOn(b, sandbox.SharedCluster(b), nil)
	// The file backend would save the whole state after each resource.
	f.Stack.Env = append(f.Stack.Env, "PULUMI_SKIP_CHECKPOINTS=true")
	resources := M{}
	for _, object := range k8s.Numbered(1000, k8s.SmallConfigMap) {
		resources[k8s.NameOf(object)] = resource.WaitFor(M{"manifest": object})
	}
	f.Program(resources)
	f.Up()
	f.UpChangesNothing()
	requests := len(f.Proxy.Requests())
	r.target("No change to 1,000 WaitForResources", "Shared lists", requests < 10, "%d requests", requests)
}

// status is the time that the command takes at a distance, less its time on loopback.
func (r *results) status(b *testing.B) {
	f := harness.NewOn(b, sandbox.SharedCluster(b), nil)
	var namespaces []string
	for i := range 5 {
		namespaces = append(namespaces, fmt.Sprint(f.NS, "-", i))
		f.Create(k8s.Namespace(namespaces[i]))
	}
	f.Orders(M{"objects": k8s.Applications(namespaces)})
	f.Up()
	median := func(kubeconfig string) time.Duration {
		var times []time.Duration
		for range timedRuns {
			command := f.Kubewait(f.Ctx, kubeconfig, "status", "app", "--namespace", namespaces[0])
			started := time.Now()
			output, err := command.CombinedOutput()
			times = append(times, time.Since(started))
			f.NoError(err, "%s", output)
			f.Contains(string(output), "200 of 200")
		}
		return percentile(times, 50)
	}
	distant, err := f.Cluster.DistantKubeconfig(f.Ctx, f.NS, distance)
	f.NoError(err)
	whole := median(distant)
	waiting := whole - median(f.DirectKubeconfig())
	r.target("`kubewait status` of the 200 at 50 ms", "1 s of waiting for the network", waiting < time.Second,
		"%.2f s, of %.2f s in all", waiting.Seconds(), whole.Seconds())
}
