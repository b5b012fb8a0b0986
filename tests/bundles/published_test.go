package bundles

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/bundles/standin"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

var (
	bundlesFolder = flag.String("bundles", "", "a folder that holds a folder for each bundle")
	strictOrder   = flag.Bool("strict-order", false, "fail a bundle that needed the fallback to come up")
	runTimeout    = flag.String("run-timeout", "3m", "the timeout of each update and destroy")
)

// Bundles collide on CRDs, cluster roles and webhooks, and one that fails leaves those behind.
// So each has a cluster of its own, and they take turns.
func TestPublishedBundlesInstallStayAndGo(t *testing.T) {
	if *bundlesFolder == "" {
		t.Skip("run `make bundles BUNDLES=DIR`")
	}
	sandbox.NeedsControllerManager(t)
	names := bundleNames(t, *bundlesFolder)
	results := newTable(names)
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			result := &row{name: name}
			defer func() { results.add(result, t.Failed()) }()
			deploy(t, filepath.Join(*bundlesFolder, name), result)
		})
	}
	require.NotZero(t, results.rows, "RUN matches none of %q", names)
}

func bundleNames(t *testing.T, folder string) (names []string) {
	entries, err := os.ReadDir(folder)
	require.NoError(t, err, "BUNDLES must be a folder that holds a folder for each bundle")
	for _, entry := range entries {
		// Stat follows a link.
		info, err := os.Stat(filepath.Join(folder, entry.Name()))
		require.NoError(t, err)
		if info.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	require.NotEmpty(t, names, "%s holds no folder", folder)
	return names
}

// deploy takes one bundle through its whole life, and notes in result how far it came.
func deploy(t *testing.T, folder string, result *row) {
	inputs := M{"files": L{folder}, "timeout": *runTimeout}
	chart := chartIn(t, folder)
	var outliving []string
	if chart != nil {
		result.step = "render"
		result.renderings, result.refusals = chart.compareWithHelm()
		if t.Failed() {
			return
		}
		inputs = M{"charts": L{chart.input()}, "timeout": *runTimeout}
		folder, outliving = chart.manifests(), chart.crds()
	}

	result.step = "setup"
	bundle, err := standin.Load(folder)
	require.NoError(t, err)
	result.objects = len(bundle.Objects)
	world, err := standin.Start(bundle)
	require.NoError(t, err)
	t.Cleanup(func() {
		if stuck := world.Stuck(); t.Failed() && len(stuck) > 0 {
			t.Logf("the stand-ins:\n%s", strings.Join(stuck, "\n"))
		}
		require.NoError(t, world.Stop())
	})
	f := harness.NewOn(t, world.Cluster, nil)
	inputs["namespace"] = bundle.Namespace
	f.Orders(inputs)

	run(f, result, "preview", "preview")
	f.Empty(f.Writes())

	result.up = run(f, result, "up", "up")

	if chart == nil {
		inputs["triggers"] = L{1}
		f.Orders(inputs)
		run(f, result, "second up", "up")
		f.Empty(withoutHooks(bundle, f.Writes()))
	} else {
		upgradeChart(f, result, chart, bundle, inputs)
	}

	run(f, result, "refresh", "refresh", "--expect-no-changes")

	f.NoError(world.EmptyNamespaces(f.Ctx))
	result.destroy = run(f, result, "destroy", "destroy")
	f.Empty(leftovers(f, world, bundle, outliving), "these outlived the destroy")

	result.step = "order"
	for _, warning := range result.warnings {
		// Each warning about order suggests the dependsOn that would settle it.
		assert.False(t, *strictOrder && strings.Contains(warning, "dependsOn"), warning)
	}
}

// upgradeChart checks that a second `up` writes nothing, and that an upgrade writes what its one value changes.
func upgradeChart(f *harness.Fixture, result *row, chart *chartBundle, bundle *standin.Bundle, inputs M) {
	run(f, result, "second up", "up", "--expect-no-changes")
	f.Empty(f.Writes())

	inputs["charts"], inputs["triggers"] = L{chart.input(chart.upgrade...)}, L{1}
	f.Orders(inputs)
	run(f, result, "upgrade", "up")
	written := slices.Compact(slices.Sorted(slices.Values(f.Writes())))
	f.ElementsMatch(withoutHooks(bundle, chart.writesOfUpgrade()), withoutHooks(bundle, written))
}

func resourceOf(kind string) string {
	resource, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: kind})
	return resource.Resource
}

// run runs a Pulumi command, which must succeed, as the next step. It returns how long that took.
func run(f *harness.Fixture, result *row, step string, args ...string) time.Duration {
	f.Helper()
	result.step = step
	f.Proxy.Reset()
	started := time.Now()
	command := f.Start(args...)
	output, err := command.Wait()
	result.noteWarnings(output)
	if err != nil {
		// The fixture prints the output.
		f.Fatalf("pulumi %s failed", args[0])
	}
	return time.Since(started)
}

// withoutHooks leaves out the writes to Helm's and Argo CD's hooks, which run again on an update.
func withoutHooks(bundle *standin.Bundle, writes []string) []string {
	for _, object := range bundle.Objects {
		annotations := object.GetAnnotations()
		if annotations["helm.sh/hook"] == "" && annotations["argocd.argoproj.io/hook"] == "" {
			continue
		}
		writes = slices.DeleteFunc(writes, func(write string) bool {
			return strings.HasSuffix(write, " "+resourceOf(object.GetKind())+"/"+object.GetName())
		})
	}
	return writes
}

// leftovers names the bundle's objects that still exist, less a chart's crds/, those that it asks to keep, and their
// Namespaces.
func leftovers(f *harness.Fixture, world *standin.World, bundle *standin.Bundle, crds []string) (names []string) {
	kept := map[string]bool{}
	for _, name := range crds {
		kept[name] = true
	}
	for _, object := range bundle.Objects {
		if object.GetAnnotations()["helm.sh/resource-policy"] == "keep" {
			kept[object.String()] = true
			kept["Namespace/"+object.GetNamespace()] = true
		}
	}
	for _, object := range bundle.Objects {
		if object.GetName() == "" || kept[object.String()] {
			continue
		}
		_, err := world.Get(f.Ctx, object)
		if apierrors.IsNotFound(err) || meta.IsNoMatchError(err) {
			continue
		}
		f.NoError(err)
		names = append(names, object.String())
	}
	return names
}
