package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// commands measures those of `kubewait` on the mixed set, which is deployed and ready.
func (r *results) commands(b *testing.B) {
	f := harness.NewOn(b, sandbox.SharedCluster(b), nil)
	var names []string
	for i := range 5 {
		names = append(names, fmt.Sprint(f.NS, "-", i))
		f.Create(k8s.Namespace(names[i]))
	}
	objects := k8s.Applications(names)
	f.Orders(M{"objects": objects})
	f.Up()
	var deployments []M
	for _, object := range objects {
		if object["kind"] == "Deployment" {
			deployments = append(deployments, object)
		}
	}
	f.WriteFile("deployments.yaml", k8s.Documents(deployments...))
	distant, err := f.Cluster.DistantKubeconfig(f.Ctx, f.NS, distance)
	f.NoError(err)
	f.NoError(f.Stack.SetKubeconfig(distant))
	kubewait := func(args ...string) string {
		output, err := f.Kubewait(f.Ctx, distant, args...).CombinedOutput()
		f.NoError(err, "%s", output)
		return string(output)
	}

	ours := medianSeconds(func() { kubewait("wait", "--filename", f.Path("deployments.yaml")) })
	theirs := medianSeconds(func() {
		for _, deployment := range deployments {
			f.Tool("kubectl", "rollout", "status", "deployment/"+k8s.NameOf(deployment),
				"--namespace", fmt.Sprint(tree.At(deployment, "metadata", "namespace")))
		}
	})
	r.figure("`kubewait wait` for 40 ready Deployments at 50 ms", "%.2f s: %.2f of `kubectl rollout status` on each",
		ours, ours/theirs)
	r.figure("`kubewait status` of the 200 at 50 ms", "%.2f s", medianSeconds(func() {
		f.Contains(kubewait("status", "app", "--namespace", names[0]), "200 of 200")
	}))
}

func medianSeconds(work func()) float64 {
	var times []time.Duration
	for range timedRuns {
		started := time.Now()
		work()
		times = append(times, time.Since(started))
	}
	return percentile(times, 50).Seconds()
}
