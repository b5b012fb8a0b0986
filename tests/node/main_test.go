// Package node tests the built provider on real containers, through the real Pulumi CLI.
// It imports nothing of the product.
package node

import (
	"context"
	"flag"
	"log"
	"testing"

	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// M and L are a JSON object and a JSON array.
type (
	M = tree.M
	L = tree.L
)

var (
	kubeconfig = flag.String("cluster", "", "the kubeconfig of a throwaway cluster to use, in place of the guest")
	record     = flag.Bool("record", false, "write the files of package recording")
)

// node is the cluster with the real node.
var node *testcluster.Cluster

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	if *kubeconfig == "" {
		node, err = testcluster.StartWithGuest()
	} else {
		sandbox.Prefix = "kubewait-" + rand.String(5) + "-"
		node, err = testcluster.Attach(*kubeconfig)
	}
	if err != nil {
		log.Fatal(err)
	}
	harness.Main(thenStopping{m})
}

// thenStopping stops the cluster once the tests have run.
type thenStopping struct{ *testing.M }

func (m thenStopping) Run() int {
	code := m.M.Run()
	if err := node.Stop(); err != nil {
		log.Print(err)
		return 1
	}
	return code
}

// newFixture makes the test parallel. Its namespace goes when it ends, so that its containers slow no other.
func newFixture(t *testing.T) *harness.Fixture {
	t.Parallel()
	f := harness.NewOn(t, node, nil)
	t.Cleanup(func() {
		f.NoError(node.Client.Delete(context.WithoutCancel(f.Ctx), k8s.ToUnstructured(k8s.Namespace(f.NS))))
	})
	return f
}

const (
	image = "busybox:1.37"
	// serve is a script that keeps running, and stops when it is told to.
	serve = "trap exit TERM; sleep 100000 & wait"
)

// container returns one that runs a shell script.
func container(name, script string) M {
	return M{"name": name, "image": image, "command": L{"sh", "-c", script}}
}

// running returns a workload of a kind whose one container runs a script.
func running(kind, name, script string) M {
	workload := inPod(k8s.Workload(kind, name), "containers", L{container("app", script)})
	return inPod(workload, "terminationGracePeriodSeconds", 1)
}

// inPod sets a field of a workload's Pod spec.
func inPod(workload M, field string, value any) M {
	return tree.With(workload, value, "spec", "template", "spec", field)
}

// probe returns one that runs a script. An emulated machine is slow to start that.
func probe(script string) M {
	return M{"exec": M{"command": L{"sh", "-c", script}}, "periodSeconds": 5, "timeoutSeconds": 30}
}

// probed gives a workload a readiness probe.
func probed(workload M, script string) M {
	return k8s.WithContainer(workload, "readinessProbe", probe(script))
}

// failsEarly asserts that `up` fails, says each text, and has not merely timed out.
func failsEarly(f *harness.Fixture, saying ...string) {
	f.Helper()
	f.NotContains(f.UpFails(saying...), "timed out")
}

// scriptsRunning lists the script of each Pod that is not on its way out.
func scriptsRunning(f *harness.Fixture) (scripts []any) {
	for _, pod := range f.Pods() {
		if tree.At(pod, "metadata", "deletionTimestamp") == nil && tree.At(pod, "status", "phase") == "Running" {
			scripts = append(scripts, tree.At(pod, "spec", "containers", 0, "command", 2))
		}
	}
	return scripts
}
