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
)

const (
	distance = 50 * time.Millisecond

	createMixed, changeMixed, destroyMixed = "Create 200 at 50 ms", "Change one at 50 ms", "Destroy 200 at 50 ms"
	installChart, upgradeChart             = "Install a chart at 50 ms", "Upgrade it at 50 ms"
)

// distant is a mixed set on a cluster that is far away.
func (r *results) distant(b *testing.B) {
	var namespaces []string
	for i := range 5 {
		namespaces = append(namespaces, fmt.Sprint("NAMESPACE-", i))
	}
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
		prepare: func(f *harness.Fixture) {
			for i := range namespaces {
				f.Create(k8s.Namespace(fmt.Sprint(f.NS, "-", i)))
			}
		},
	})

	// The record's requests have a target of their own.
	forObjects := func(work string) int {
		requests := r.of(work, withDefaults).requests
		return requests.Total() - requests.ForRecord
	}
	perObject := func(work string) float64 { return float64(forObjects(work)) / float64(len(all)) }
	share := r.share(createMixed, withDefaults, kubectlApply)
	r.target("Create 200 mixed objects at 50 ms, and wait until they are ready", "0.35 of kubectl's time",
		share <= 0.35, "%.2f", share)
	r.target("Its requests", "2.3 an object", perObject(createMixed) <= 2.3, "%.2f", perObject(createMixed))
	requests := forObjects(changeMixed)
	r.target("One field of them changes", "30 requests", requests <= 30, "%d", requests)
	r.target("Destroy them", "1.5 requests an object", perObject(destroyMixed) <= 1.5, "%.2f", perObject(destroyMixed))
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
	both := func(c contender) float64 { return r.of(installChart, c).seconds() + r.of(upgradeChart, c).seconds() }
	share := both(ours) / both(helm)
	r.target("Install a real chart at 50 ms, then upgrade one value", "0.4 of Helm's time", share <= 0.4,
		"%.2f (%.2f and %.2f)", share, r.share(installChart, ours, helm), r.share(upgradeChart, ours, helm))
}
