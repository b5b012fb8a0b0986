package bench

import (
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
	r.figure("What the record adds to an update", "%d requests, in %.0f round trips", requests, trips)
	r.figure("Requests of an `up` with no change", "%d", r.of(unchangedFar, withDefaults).requests.Total())
	r.unchangedWaits(b)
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
	r.figure("The same, for 1,000 WaitForResources", "%d", len(f.Proxy.Requests()))
}
