package node

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAContainerThatCannotStayUpFailsTheRunWithItsCause(t *testing.T) {
	t.Parallel()
	web := func(script string) M { return running("Deployment", "web", script) }
	liveness := tree.With(tree.With(probe("false"), 1, "failureThreshold"), 2, "periodSeconds")
	// Under emulation, filling the memory may take longer than settle.
	greedy := probed(web("exec tail /dev/zero"), "false")
	for name, test := range map[string]struct {
		workload M
		says     string
	}{
		"it exits at once":        {web("echo unknown flag; exit 1"), "unknown flag"},
		"it exits a little later": {web("sleep 5; echo no database; exit 1"), "no database"},
		"it is a DaemonSet's":     {running("DaemonSet", "agent", "echo no socket; exit 1"), "no socket"},
		"its init container fails": {
			inPod(web(serve), "initContainers", L{container("init", "echo no schema; exit 3")}), "no schema",
		},
		"its command is missing": {k8s.WithContainer(web(serve), "command", L{"/srv/start"}), "/srv/start"},
		"its liveness probe kills it": {
			k8s.WithContainer(probed(web(serve), "false"), "livenessProbe", liveness), "Liveness",
		},
		"it runs out of memory": {
			k8s.WithContainer(greedy, "resources", M{"limits": M{"memory": "32Mi"}}), "OOMKilled",
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.Orders(M{"objects": L{test.workload}})
			failsEarly(f, test.says)
		})
	}
}
