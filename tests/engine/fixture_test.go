package engine

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	pulumiresource "github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// fixture is a stack in a sandbox. It has the commands of harness.Fixture, and runs them in the test's own process.
type fixture struct {
	harness.Commands
	*stack
	transcript *transcript
	// declared is the program of the commands to come.
	declared program
}

// newFixture makes the test parallel, and returns a fixture on a server with no controllers.
func newFixture(t *testing.T) *fixture {
	t.Parallel()
	return newFixtureOn(t, sandbox.SharedBareCluster(t))
}

// newClusterFixture is newFixture with Kubernetes' own controllers, and a stand-in for the kubelet.
func newClusterFixture(t *testing.T) *fixture {
	if testing.Short() {
		t.Skip("needs the controllers")
	}
	t.Parallel()
	return newFixtureOn(t, sandbox.SharedCluster(t))
}

func newFixtureOn(t *testing.T, cluster *testcluster.Cluster) *fixture {
	f := &fixture{transcript: &transcript{}}
	f.Commands = harness.Commands{Sandbox: sandbox.New(t, cluster), Launch: f.launchCommand}
	f.Ctx = withOutput(f.Ctx, f.transcript)
	f.stack = f.stackIn("first")
	return f
}

// stackIn returns an empty stack in a backend. All stacks have one name.
func (f *fixture) stackIn(place string) *stack {
	return &stack{
		kubeconfig: f.ProxyKubeconfig(), saved: map[string]saved{},
		backend: backend{ProviderID: "provider in " + place, Place: place},
	}
}

// Program makes the program these resources, by name. Of their options it takes customTimeouts.
func (f *fixture) Program(resources M) {
	f.declared, f.options = program{}, map[string]resourceOptions{}
	for name, given := range resources {
		var declared struct {
			Type       string
			Properties M
			Options    struct{ CustomTimeouts struct{ Delete string } }
		}
		tree.Convert(given, &declared)
		timeout, err := time.ParseDuration(cmp.Or(declared.Options.CustomTimeouts.Delete, "0s"))
		f.NoError(err)
		name = strings.TrimPrefix(declared.Type, "kubewait:") + "::" + name
		f.declared[name] = declared.Properties
		f.options[name] = resourceOptions{deleteTimeout: timeout}
	}
}

// Waits makes the program one WaitForResource named "wait".
func (f *fixture) Waits(properties M) { f.Program(M{"wait": resource.WaitFor(properties)}) }

// Orders makes the program one OrderedManifest named "app".
func (f *fixture) Orders(properties M) { f.Program(M{"app": resource.Ordered(properties)}) }

// OutputsOf returns a resource's outputs from the state, or nil if it is not there.
func (f *fixture) OutputsOf(name string) M {
	for key, state := range f.snapshot() {
		if strings.HasSuffix(key, "::"+name) {
			return pulumiresource.ToResourcePropertyMap(state.outputs).MapRepl(nil, showSecret)
		}
	}
	return nil
}

func showSecret(value pulumiresource.PropertyValue) (any, bool) {
	if !value.IsSecret() {
		return nil, false
	}
	return harness.ShownSecret{Value: value.SecretValue().Element.Mappable()}, true
}

// launchCommand begins a command. Its output is what the provider says, and then the error.
func (f *fixture) launchCommand(args ...string) (*pulumicli.Run, error) {
	command, err := f.commandFor(strings.Join(args, " "))
	if err != nil {
		return nil, err
	}
	run := pulumicli.NewRun()
	// The provider would take the deadline of the test for customTimeouts.
	ctx, cancel := context.WithCancel(withOutput(context.WithoutCancel(f.Ctx), run))
	context.AfterFunc(f.Ctx, cancel)
	run.Interrupt = func() error {
		cancel()
		return nil
	}
	go func() {
		defer cancel()
		err := command(ctx)
		if err != nil {
			_, _ = fmt.Fprintln(run, "error:", err)
		}
		run.Finish(err)
	}()
	return run, nil
}

func (f *fixture) commandFor(commandLine string) (func(context.Context) error, error) {
	declared := f.declared
	switch commandLine {
	case "up":
		return func(ctx context.Context) error { return f.up(ctx, declared) }, nil
	case "up --expect-no-changes":
		return func(ctx context.Context) error { return f.expectNoChanges(ctx, declared) }, nil
	case "preview", "preview --diff":
		return func(ctx context.Context) error { return f.preview(ctx, declared) }, nil
	case "refresh":
		return f.refresh, nil
	case "refresh --expect-no-changes":
		return f.refreshChangesNothing, nil
	case "destroy":
		return func(ctx context.Context) error { return f.up(ctx, nil) }, nil
	}
	return nil, fmt.Errorf("only the real CLI has `pulumi %s`", commandLine)
}

// start runs `up` while the test goes on.
func (f *fixture) start(program program) <-chan error {
	ended := make(chan error, 1)
	go func() { ended <- f.up(f.Ctx, program) }()
	return ended
}
