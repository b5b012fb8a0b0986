package interop

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/version"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

func TestTheJavaExampleWithTheReleasesJar(t *testing.T) {
	f := newExample(t, "eck-password/java")
	// How long Maven takes depends on its cache, so the hang limit starts after it.
	f.Ctx = t.Context()
	// The user's own Maven repository gets what the SDK depends on, and not the SDK.
	dependencies := filepath.Join(f.TempDir(), "classpath")
	execute(f, checkout.Path("sdk", "java"), nil, checkout.Path(".tools", "bin", "mvn"), "--batch-mode", "--quiet",
		"org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath", "-Dmdep.outputFile="+dependencies)
	listed, err := os.ReadFile(dependencies)
	f.NoError(err)
	classes := f.TempDir()
	classpath := classes + ":" + checkout.Path("dist", "kubewait-"+version.Current+".jar") + ":" + string(listed)
	execute(f, checkout.Path("examples", "eck-password", "java"), nil, checkout.Path(".tools", "bin", "javac"),
		"-Xlint:all,-path", "-Werror", "--release", "11", "-classpath", classpath, "-d", classes,
		"src/main/java/example/App.java")
	f.Ctx = sandbox.HangContext(t)

	f.Stack.Program = pulumicli.Executable(checkout.Path(".tools", "bin", "java"), "-cp", classpath, "example.App")
	readsECKPassword(f, false)
}
