package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
)

// tracksProvider starts the provider through a script that notes its process id.
func tracksProvider(f *harness.Fixture) (pid func() int) {
	f.Stack.Plugins = f.TempDir()
	file := filepath.Join(f.Stack.Plugins, "pid")
	script := fmt.Sprintf(
		"#!/bin/sh\necho $$ > '%s'\nexec '%s' \"$@\"\n", file, checkout.Path("bin", "pulumi-resource-kubewait"),
	)
	f.NoError(os.WriteFile(filepath.Join(f.Stack.Plugins, "pulumi-resource-kubewait"), []byte(script), 0o700))
	return func() int {
		// Until the script has run, this is 0.
		text, _ := os.ReadFile(file)
		pid, _ := strconv.Atoi(strings.TrimSpace(string(text)))
		return pid
	}
}

func TestAfterTheProviderIsKilledUpKnowsItsObjects(t *testing.T) {
	f := harness.New(t)
	pid := tracksProvider(f)
	killedAt := func(saying string, objects ...any) {
		f.Orders(M{"objects": objects})
		up := f.Start("up")
		up.Says("Widget/second (", saying)
		f.Positive(pid())
		provider, err := os.FindProcess(pid())
		f.NoError(err)
		f.NoError(provider.Kill())
		up.Fails()
	}
	first, second, third := k8s.ThreeWaves()
	killedAt("no status yet", first, second, third)
	uid := f.UID(first)
	f.SetStatus(second, k8s.ReadyAt(1))
	f.Up()
	f.Equal(uid, f.UID(first))

	// The state never hears of this update, and the program is then reverted.
	killedAt("generation", first, k8s.Resized(second), third)
	f.Orders(M{"objects": L{first, second, third}})
	up := f.Start("up", "--refresh")
	up.Says("Widget/second (", "the object is at 3")
	f.SetStatus(second, k8s.ReadyAt(3))
	up.Succeeds()
	f.Equal(int64(1), f.Get(second, "spec", "size"))
	f.Destroy()
	f.Missing(first, second, third)
}

func TestAFailureOnTheLastOfTwoThousandObjectsKeepsThemAll(t *testing.T) {
	f := harness.New(t)
	var many []M
	for i := range 1999 {
		many = append(many, k8s.ConfigMap(fmt.Sprint("large-", i), M{"text": strings.Repeat("x", 10<<10)}))
	}
	last := k8s.Annotated(k8s.Widget("last"), "kubewait/fail-when", "status.phase == 'Broken'")
	f.WriteFile("k8s/all.yaml", k8s.Documents(append(many, last)...))
	f.Orders(M{"files": L{"k8s"}, "validate": false})
	up := f.Start("up")
	f.SetStatus(last, M{"phase": "Broken"})
	up.Fails("1999 of 2000 objects are ready")
	f.Len(f.OutputsOf("app")["inventory"], 2000)

	f.SetStatus(last, k8s.ReadyAt(1))
	f.Proxy.Reset()
	f.Up()
	f.Empty(f.Writes())
}

func TestCancelKeepsWhatWasAppliedInTheState(t *testing.T) {
	f := harness.New(t)
	first := k8s.ConfigMap("first", M{})
	stuck := k8s.Widget("stuck")
	last := k8s.Service("last")
	f.Orders(M{"objects": L{first, stuck, last}})
	up := f.Start("up")
	up.Says("Widget/stuck (", "1/3 ready")
	f.NoError(up.Interrupt())
	up.Fails("Widget "+f.NS+"/stuck was cancelled", "blocked: Service "+f.NS+"/last")
	f.Len(f.OutputsOf("app")["inventory"], 2)
	f.Destroy()
	f.Missing(first, stuck, last)
}
