package interop

import (
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/version"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// newStandaloneExample returns a fixture with a copy of an example that knows nothing of the checkout, and an empty
// PULUMI_HOME.
func newStandaloneExample(t *testing.T, example string) *harness.Fixture {
	f := newExample(t, example)
	var project M
	f.NoError(yaml.Unmarshal([]byte(harness.ReadFile(t, "examples", example, "Pulumi.yaml")), &project))
	delete(project, "plugins")
	f.WriteFile("Pulumi.yaml", tree.JSON(project))
	f.NoError(os.Remove(filepath.Join(f.Stack.Project, "..", "..", "node_modules")))
	f.NotContains(f.Pulumi("plugin", "ls"), "kubewait")
	return f
}

func execute(f *harness.Fixture, folder string, environment []string, commandLine ...string) string {
	command := exec.CommandContext(f.Ctx, commandLine[0], commandLine[1:]...)
	command.Dir = folder
	command.Env = slices.Concat(os.Environ(), environment)
	output, err := command.CombinedOutput()
	f.NoError(err, string(output))
	return string(output)
}

func TestInstallFromTheArchiveAndAPackage(t *testing.T) {
	t.Parallel()
	dist := checkout.Path("dist")
	platform := fmt.Sprintf("v%s-%s-%s", version.Current, runtime.GOOS, runtime.GOARCH)
	for language, installPackage := range map[string]func(*harness.Fixture){
		"typescript": func(f *harness.Fixture) {
			// npm would fetch the Pulumi SDK, which a folder further up already has.
			folder := filepath.Join(f.Stack.Project, "node_modules", "pulumi-kubewait")
			f.NoError(os.MkdirAll(folder, 0o700))
			execute(
				f,
				folder,
				nil,
				"tar",
				"-xzf",
				filepath.Join(dist, "pulumi-kubewait-"+version.Current+".tgz"),
				"--strip-components=1",
			)
		},
		"python": func(f *harness.Fixture) {
			folder := f.TempDir()
			execute(f, dist, nil, checkout.Path(
				".tools", "venv", "bin", "pip",
			), "install", "--no-index", "--no-deps", "--target", folder,
				"pulumi_kubewait-"+version.Current+"-py3-none-any.whl")
			metadata, err := os.ReadFile(filepath.Join(
				folder, "pulumi_kubewait-"+version.Current+".dist-info", "METADATA",
			))
			f.NoError(err)
			f.Contains(string(metadata), "License-Expression: Apache-2.0")
			f.Stack.Env = []string{"PYTHONPATH=" + folder}
		},
	} {
		t.Run(language, func(t *testing.T) {
			f := newStandaloneExample(t, "eck-password/"+language)
			archive := "pulumi-resource-kubewait-" + platform + ".tar.gz"
			f.Contains(
				execute(f, dist, nil, "sha256sum", "-c", "pulumi-kubewait_"+version.Current+"_checksums.txt"),
				archive+": OK",
			)
			f.Pulumi(
				"plugin", "install", "resource", "kubewait", version.Current, "--file", filepath.Join(dist, archive),
			)
			built, err := buildinfo.ReadFile(filepath.Join(
				f.Stack.Scratch, "home", "plugins", "resource-kubewait-v"+version.Current, "pulumi-resource-kubewait",
			))
			f.NoError(err)
			f.Contains(built.Settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "0"})
			installPackage(f)
			readsECKPassword(f, true)
		})
	}
}

func TestInstallFromAClone(t *testing.T) {
	f := newStandaloneExample(t, "eck-password/yaml")
	clone := f.TempDir()
	programs := f.TempDir()
	// How long a build takes depends on Go's cache, so the hang limit starts after it.
	f.Ctx = t.Context()
	execute(f, clone, nil, "git", "clone", "--quiet", "file://"+checkout.Path(), ".")
	// Go needs the real home, for its caches.
	environment := slices.DeleteFunc(f.Stack.Environment(), func(entry string) bool {
		return entry == "HOME="+f.Stack.Scratch
	})
	execute(f, clone, append(environment, "GOBIN="+programs), "make", "install")
	f.NoError(os.RemoveAll(clone))
	f.Ctx = sandbox.HangContext(t)

	f.Contains(execute(f, programs, nil, filepath.Join(programs, "kubewait"), "--version"), version.Current)
	readsECKPassword(f, false)
}

func TestTheCommandsArchiveRunsAndHasAnSBOM(t *testing.T) {
	f := newExample(t, "eck-password/yaml")
	name := fmt.Sprintf("kubewait-v%s-%s-%s", version.Current, runtime.GOOS, runtime.GOARCH)
	folder := f.TempDir()
	execute(f, folder, nil, "tar", "-xzf", checkout.Path("dist", name+".tar.gz"))
	plan := execute(f, folder, nil, "./kubewait", "plan", checkout.Path("examples", "external-secret", "k8s"))
	f.Contains(plan, "Step 3\n  Deployment/default/web")
	f.Contains(harness.ReadFile(t, "dist", name+".spdx.json"), "pkg:golang/k8s.io/client-go@")
}
