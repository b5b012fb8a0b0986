package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

func TestEachSettingForReleasesWorksFromEachSDK(t *testing.T) {
	t.Parallel()
	sandbox.NeedsControllerManager(t)
	for _, test := range []struct {
		language, source string
		program          pulumicli.Program
	}{
		{"go", "main.go", pulumicli.Executable(checkout.Path(".tools", "programs", "release"))},
		{"typescript", "index.ts", pulumicli.Node},
		{"python", "__main__.py", pulumicli.Python},
	} {
		t.Run(test.language, func(t *testing.T) {
			t.Parallel()
			f := harness.NewOn(t, sandbox.SharedCluster(t), func(f *harness.Fixture) {
				useExample(f, "eck-password/"+test.language)
				for _, file := range []string{test.source, "release.yaml"} {
					f.WriteFile(file, harness.ReadFile(t, "tests", "interop", "testdata", "programs", "release", file))
				}
				f.Stack.Program = test.program
			})
			releasesVersionOne(f)
			rollsBackVersionTwo(f)
		})
	}
}

func releasesVersionOne(f *harness.Fixture) {
	const host = "host-from-a-secret"
	theirs := k8s.ConfigMap("theirs", M{"max_size": "original", "other": "kept"})
	f.Create(k8s.Secret("db", M{"host": host}), theirs)
	f.Cluster.Kubelet.Prints(f.NS, "check:1", "all is well\n")
	f.Pulumi("config", "set", "version", "1")

	output := f.Up("/check] all is well")
	f.Equal(M{"version": "1", "host": host}, f.Get(k8s.ConfigMap("settings", nil), "data"))
	f.Equal(M{"max_size": "patched", "other": "kept"}, f.Get(theirs, "data"))
	f.NotContains(output, host)

	app, patch := f.OutputsOf("app"), f.OutputsOf("patch")
	f.NotEmpty(app["runId"])
	f.Equal(M{"appRun": app["runId"], "patchRun": patch["runId"]}, f.StackOutputs())
}

func rollsBackVersionTwo(f *harness.Fixture) {
	web, settings := k8s.Deployment("web"), k8s.ConfigMap("settings", nil)
	spec := f.Get(web, "spec")
	f.SetImage("check:2", testcluster.Crashes)
	f.Pulumi("config", "set", "version", "2")
	f.Patch(settings, M{"data": M{"version": "edited"}})

	output := f.Preview(
		"will update ConfigMap "+f.NS+"/settings: data.version",
		"will restart Deployment "+f.NS+"/web: ConfigMap "+f.NS+"/settings changes",
		// Only the server can tell this.
		"ConfigMap "+f.NS+"/settings: data.version differs in the cluster",
	)
	f.Regexp(`~ kubewait:index:WaitForResource: \(update\)`, output, "only the runId in its triggers changes")

	f.UpFails("Job "+f.NS+"/check failed", "restored: ConfigMap "+f.NS+"/settings, Deployment "+f.NS+"/web\n")
	f.Equal("1", f.Get(settings, "data", "version"))
	f.Equal(spec, f.Get(web, "spec"))
	f.Equal("3", revisionOf(f, web), "the Pods rolled for the update, and again for the rollback")
}
