package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

const (
	distance = 50 * time.Millisecond

	createMixed, changeMixed, destroyMixed = "Create 200 at 50 ms", "Change one at 50 ms", "Destroy 200 at 50 ms"
	createWithoutProbes                    = "Create 200 with no probes"
	installChart, upgradeChart             = "Install a chart at 50 ms", "Upgrade it at 50 ms"
)

var namespaces = []string{"NAMESPACE-0", "NAMESPACE-1", "NAMESPACE-2", "NAMESPACE-3", "NAMESPACE-4"}

func createNamespaces(f *harness.Fixture) {
	for i := range namespaces {
		f.Create(k8s.Namespace(fmt.Sprint(f.NS, "-", i)))
	}
}

// distant is a mixed set on a cluster that is far away.
func (r *results) distant(b *testing.B) {
	all := k8s.Applications(namespaces)
	edited := slices.Clone(all)
	edited[len(all)-1] = k8s.WithContainer(all[len(all)-1], "image", "newer")
	// With Pulumi's default of 4 for each core, Deployments that wait for their Secrets can take every slot, and hang.
	unlimited := pulumiK8s
	unlimited.env = []string{fmt.Sprint("PULUMI_PARALLEL=", len(all))}
	r.measure(b, series{
		contenders: []contender{withDefaults, unlimited, kubectlApply, helmUpgrade},
		stages: []stage{
			deploying(createMixed, all), deploying(changeMixed, edited),
			{name: destroyMixed, command: contender.destroy},
		},
		roundTrip: distance,
		prepare:   createNamespaces,
	})

	peers := []contender{kubectlApply, helmUpgrade, pulumiK8s}
	r.compare("Create 200 mixed objects at 50 ms, and wait until they are ready", createMixed, peers...)
	r.compare("Change one of the 200", changeMixed, peers...)
	r.compare("Destroy them", destroyMixed, peers...)
}

// settle is the mixed set with no readiness probes.
func (r *results) settle(b *testing.B) {
	all := k8s.Applications(namespaces)
	withoutProbes := slices.Clone(all)
	for i, object := range all {
		if object["kind"] == "Deployment" {
			withoutProbes[i] = k8s.WithContainer(object, "readinessProbe", nil)
		}
	}
	r.measure(b, series{
		contenders: onlyKubewait, roundTrip: distance,
		prepare: func(f *harness.Fixture) {
			createNamespaces(f)
			// The stand-in would otherwise say that each container has been up for a minute.
			for i := range 40 {
				namespace := fmt.Sprint(f.NS, "-", i%len(namespaces))
				f.Cluster.Kubelet.Set(namespace, fmt.Sprint("app", i), testcluster.StartsNow)
			}
		},
		stages: []stage{deploying(createWithoutProbes, withoutProbes)},
	})
	r.figure("Create them with no readiness probes", "%.2f s", r.of(createWithoutProbes, withDefaults).seconds())
}

// realChart needs a chart that is not ours, and so runs only when it is given one.
func (r *results) realChart(b *testing.B) {
	if *chartFolder == "" {
		b.Skip("set CHART")
	}
	chart, values := filepath.Join(*chartFolder, "chart"), filepath.Join(*chartFolder, "values.yaml")
	upgrade, err := os.ReadFile(filepath.Join(*chartFolder, "upgrade.yaml"))
	require.NoError(b, err)
	ours, helm := withDefaults, helmUpgrade
	ours.resource = resource.Ordered(M{
		"charts": L{M{"name": "app", "chart": chart, "valueFiles": L{values, "more.yaml"}}},
	})
	helm.deployArgs = []string{
		"upgrade", "--install", "--wait", "app", chart, "--values", values, "--values", "more.yaml",
	}
	r.measure(b, series{
		contenders: []contender{ours, helm},
		stages: []stage{
			{installChart, map[string]string{"more.yaml": "{}"}, contender.deploy},
			{upgradeChart, map[string]string{"more.yaml": string(upgrade)}, contender.deploy},
		},
		roundTrip:  distance,
		ownCluster: true,
	})
	r.compare("Install a real chart at 50 ms", installChart, helm)
	r.compare("Upgrade one value of it", upgradeChart, helm)
}
