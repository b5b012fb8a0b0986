package harness

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// Fixture is a Pulumi stack in a sandbox.
type Fixture struct {
	Commands
	Stack *pulumicli.Stack
}

// New makes the test parallel, and returns a fixture on the shared cluster.
func New(t *testing.T) *Fixture {
	t.Parallel()
	return NewOn(t, sandbox.SharedCluster(t), nil)
}

// NewOn returns a fixture on a cluster. Its project is an empty YAML one, unless prepare, which may be nil, changes it
// before the stack is created.
func NewOn(t testing.TB, cluster *testcluster.Cluster, prepare func(*Fixture)) *Fixture {
	f := &Fixture{}
	f.Commands = Commands{Sandbox: sandbox.New(t, cluster), Launch: f.launch}
	cli, err := checkout.Tool("pulumi")
	f.NoError(err)
	f.Stack = &pulumicli.Stack{CLI: cli, Project: f.Folder, Scratch: t.TempDir(), KeyService: keyServiceURL}
	// The CLI and its plugins are short-lived, and would spend much of that time collecting garbage.
	// Node would spend it compiling the same SDKs.
	f.Stack.Env = []string{"GOGC=400", "NODE_COMPILE_CACHE=" + checkout.Path(".tools", "node-compile-cache")}
	f.Program(tree.M{})
	if prepare != nil {
		prepare(f)
	}
	f.NoError(f.Stack.Init(f.Ctx, f.ProxyKubeconfig()))
	return f
}

func (f *Fixture) launch(args ...string) (*pulumicli.Run, error) {
	if args[0] != "preview" {
		args = append(args, "--yes", "--skip-preview")
	}
	return f.Stack.Start(f.Ctx, args...)
}

// UsePassphrase gives the stack a passphrase, Pulumi's default on the file backend. Call it from NewOn's prepare.
func (f *Fixture) UsePassphrase() { f.Stack.KeyService = "" }

// BypassProxy makes Pulumi talk to the API server itself.
func (f *Fixture) BypassProxy() { f.NoError(f.Stack.SetKubeconfig(f.DirectKubeconfig())) }

// Program makes the program these resources, by name.
func (f *Fixture) Program(resources tree.M) { f.ProgramWithOutputs(resources, tree.M{}) }

// ProgramWithOutputs makes the program these resources and stack outputs.
func (f *Fixture) ProgramWithOutputs(resources, outputs tree.M) {
	f.NoError(f.Stack.WriteProject(tree.M{"name": f.NS, "runtime": "yaml", "resources": resources, "outputs": outputs}))
}

// Waits makes the program one WaitForResource named "wait".
func (f *Fixture) Waits(properties tree.M) { f.Program(tree.M{"wait": resource.WaitFor(properties)}) }

// Orders makes the program one OrderedManifest named "app".
func (f *Fixture) Orders(properties tree.M) { f.Program(tree.M{"app": resource.Ordered(properties)}) }
