package tests

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

// hangLimit only ends a test that is stuck. It is below the 10 minutes of a wait that never ends.
const hangLimit = 8 * time.Minute

// briefTimeout is for a wait that is meant to time out. A busy server must have answered by then.
const briefTimeout = "8s"

func untilHung(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), hangLimit)
	t.Cleanup(cancel)
	return ctx
}

// fixture is a stack with a namespace of its own, which reaches the cluster through a recording proxy.
type fixture struct {
	testing.TB
	*require.Assertions
	ctx     context.Context
	cluster *testcluster.Cluster
	proxy   *testcluster.Proxy
	stack   *pulumicli.Stack
	// ns is the default namespace, and a prefix for names that must be unique in the cluster.
	ns string
}

var fixtures atomic.Int32

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	return newFixtureOn(t, shared, nil)
}

// newFixtureOn lets prepare put a project other than an empty YAML one in the stack.
func newFixtureOn(t testing.TB, cluster *testcluster.Cluster, prepare func(*fixture)) *fixture {
	f := &fixture{TB: t, Assertions: require.New(t), ctx: untilHung(t), cluster: cluster, ns: fmt.Sprint("t", fixtures.Add(1))}
	cli, err := checkout.Tool("pulumi")
	f.NoError(err)
	f.proxy = f.newProxy()
	f.stack = &pulumicli.Stack{CLI: cli, Project: t.TempDir(), Scratch: t.TempDir(), KeyService: keyServiceURL}
	f.create(namespace(f.ns))
	if f.program(M{}); prepare != nil {
		prepare(f)
	}
	f.NoError(f.stack.Init(f.ctx, f.kubeconfig(f.proxy.URL(), "")))
	return f
}

// usesPassphrase prepares a stack as Pulumi does by default on the file backend.
func (f *fixture) usesPassphrase() { f.stack.KeyService = "" }

func (f *fixture) newProxy() *testcluster.Proxy {
	proxy, err := f.cluster.NewProxy()
	f.NoError(err)
	// A test may have closed it already.
	f.Cleanup(func() { _ = proxy.Close() })
	return proxy
}

func (f *fixture) kubeconfig(server, token string) string {
	kubeconfig, err := testcluster.Kubeconfig(server, f.ns, token)
	f.NoError(err)
	return kubeconfig
}

func (f *fixture) directKubeconfig() string {
	kubeconfig, err := f.cluster.Kubeconfig(f.ns)
	f.NoError(err)
	return kubeconfig
}

// goesDirect takes the proxy out of the way.
func (f *fixture) goesDirect() { f.NoError(f.stack.SetKubeconfig(f.directKubeconfig())) }

// group is an API group that no other test uses.
func (f *fixture) group() string { return f.ns + "." + testGroup }

func (f *fixture) program(resources M) { f.programWithOutputs(resources, M{}) }

func (f *fixture) programWithOutputs(resources, outputs M) {
	f.NoError(f.stack.WriteProject(M{"name": f.ns, "runtime": "yaml", "resources": resources, "outputs": outputs}))
}

// waits makes the program one WaitForResource named "wait".
func (f *fixture) waits(properties M) { f.program(M{"wait": waitFor(properties)}) }

// orders makes the program one OrderedManifest named "app".
func (f *fixture) orders(properties M) { f.program(M{"app": ordered(properties)}) }

func (f *fixture) writeFile(name, contents string) {
	path := filepath.Join(f.stack.Project, name)
	f.NoError(os.MkdirAll(filepath.Dir(path), 0o700))
	f.NoError(os.WriteFile(path, []byte(contents), 0o600))
}

// running is a Pulumi command in progress.
type running struct {
	*fixture
	*pulumicli.Run
	// read is how much of the output earlier calls of says have consumed.
	read int
}

func (f *fixture) start(args ...string) *running {
	if args[0] != "preview" {
		args = append(args, "--yes", "--skip-preview")
	}
	run, err := f.stack.Start(f.ctx, args...)
	f.NoError(err)
	// The test's context ends first, and interrupts a command that is still running.
	f.Cleanup(func() {
		if output, err := run.Wait(); f.Failed() && err != nil {
			f.Logf("pulumi %s ended with %v:\n%s", args[0], err, output)
		}
	})
	return &running{fixture: f, Run: run}
}

// says blocks until a new line of the output has all the texts.
func (r *running) says(texts ...string) {
	r.Helper()
	output, ok := r.Until(func(output string) bool {
		for line := range strings.Lines(output[r.read:]) {
			if !strings.HasSuffix(line, "\n") {
				return false
			}
			if r.read += len(line); !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(line, text) }) {
				return true
			}
		}
		return false
	})
	if !ok {
		r.Fatalf("pulumi ended without saying %q:\n%s", texts, output)
	}
}

func (r *running) succeeds(saying ...string) string {
	r.Helper()
	output, err := r.Wait()
	r.NoError(err, output)
	return r.containing(output, saying)
}

func (r *running) fails(saying ...string) string {
	r.Helper()
	output, err := r.Wait()
	r.Assertions.Error(err, output)
	r.NoError(r.ctx.Err(), output)
	r.NotContains(output, "panic")
	r.NotContains(output, "internal error")
	return r.containing(output, saying)
}

func (r *running) containing(output string, texts []string) string {
	r.Helper()
	// Under `make test-race`, Pulumi passes on what the detector prints, and ignores the provider's exit status.
	r.NotContains(output, "DATA RACE")
	for _, text := range texts {
		if !strings.Contains(output, text) {
			r.Fatalf("the output lacks %q:\n%s", text, output)
		}
	}
	return output
}

func (f *fixture) up(saying ...string) string      { f.Helper(); return f.start("up").succeeds(saying...) }
func (f *fixture) upFails(saying ...string) string { f.Helper(); return f.start("up").fails(saying...) }
func (f *fixture) refresh(saying ...string) string {
	f.Helper()
	return f.start("refresh").succeeds(saying...)
}
func (f *fixture) destroy(saying ...string) string {
	f.Helper()
	return f.start("destroy").succeeds(saying...)
}

// preview also proves that a preview writes nothing.
func (f *fixture) preview(saying ...string) string {
	f.Helper()
	f.proxy.Reset()
	output := f.start("preview", "--diff").succeeds(saying...)
	f.Empty(f.writes())
	return output
}

func (f *fixture) upChangesNothing() {
	f.Helper()
	f.proxy.Reset()
	f.start("up", "--expect-no-changes").succeeds()
	f.Empty(f.writes())
}

// writes lists each write since the proxy's last reset, as "PATCH configmaps/name".
func (f *fixture) writes() (writes []string) {
	for _, request := range f.proxy.Requests() {
		if request.Method != http.MethodGet && !request.DryRun {
			writes = append(writes, request.Method+" "+filepath.Base(filepath.Dir(request.Path))+"/"+filepath.Base(request.Path))
		}
	}
	return writes
}

// wroteInOrder asserts that each of the writes was first sent after the one before it. A write may have a *.
func (f *fixture) wroteInOrder(expected ...string) {
	f.Helper()
	writes, last := f.writes(), -1
	for _, write := range expected {
		index := slices.IndexFunc(writes, func(sent string) bool {
			matches, _ := filepath.Match(write, sent)
			return matches
		})
		f.Greater(index, last, "%s is missing or early in %q", write, writes)
		last = index
	}
}

func (f *fixture) command(args ...string) string {
	output, err := f.stack.Output(f.ctx, args...)
	f.NoError(err)
	return output
}

// tool runs kubectl or helm in the project's folder, on the stack's cluster.
func (f *fixture) tool(name string, args ...string) string {
	path, err := checkout.Tool(name)
	if err != nil {
		skipOutsideCI(f.TB, name)
	}
	var problems strings.Builder
	command := exec.CommandContext(f.ctx, path, args...)
	command.Dir, command.Env, command.Stderr = f.stack.Project, f.stack.Environment(), &problems
	output, err := command.Output()
	f.NoError(err, problems.String())
	return string(output)
}

// state is what the backend holds, with secrets encrypted.
func (f *fixture) state() string { return f.command("stack", "export") }

func (f *fixture) stackOutputs() (outputs M) {
	f.NoError(json.Unmarshal([]byte(f.command("stack", "output", "--json", "--show-secrets")), &outputs))
	return outputs
}

// shownSecret is how outputsOf returns a secret.
type shownSecret struct{ value any }

// outputsOf returns a resource's outputs from the state, or nil if it is not there.
func (f *fixture) outputsOf(name string) M {
	var export M
	f.NoError(json.Unmarshal([]byte(f.command("stack", "export", "--show-secrets")), &export))
	resources, _ := at(export, "deployment", "resources").(L)
	for _, resource := range resources {
		if strings.HasSuffix(at(resource, "urn").(string), "::"+name) {
			return f.showSecrets(at(resource, "outputs")).(M)
		}
	}
	return nil
}

func (f *fixture) showSecrets(value any) any {
	fields, ok := value.(M)
	if !ok {
		return value
	}
	if plaintext, isSecret := fields["plaintext"].(string); isSecret {
		var decoded any
		f.NoError(json.Unmarshal([]byte(plaintext), &decoded))
		return shownSecret{decoded}
	}
	for key, field := range fields {
		fields[key] = f.showSecrets(field)
	}
	return fields
}
