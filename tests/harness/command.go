package harness

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

// Command is a Pulumi command in progress.
type Command struct {
	*Fixture
	*pulumicli.Run
	// read is how much of the output earlier calls of Says have consumed.
	read int
}

// Start begins preview, up, refresh or destroy, and returns while it runs.
func (f *Fixture) Start(args ...string) *Command {
	if args[0] != "preview" {
		args = append(args, "--yes", "--skip-preview")
	}
	run, err := f.Stack.Start(f.Ctx, args...)
	f.NoError(err)
	// The test's context ends first, and interrupts a command that is still running.
	f.Cleanup(func() {
		output, err := run.Wait()
		if err != nil && f.Failed() {
			f.Logf("pulumi %s ended with %v:\n%s", args[0], err, output)
		}
	})
	return &Command{Fixture: f, Run: run}
}

// Says blocks until a new line of the output has all the texts.
func (c *Command) Says(texts ...string) {
	c.Helper()
	output, ok := c.Until(func(output string) bool {
		for line := range strings.Lines(output[c.read:]) {
			if !strings.HasSuffix(line, "\n") {
				return false
			}
			c.read += len(line)
			lacks := func(text string) bool { return !strings.Contains(line, text) }
			if !slices.ContainsFunc(texts, lacks) {
				return true
			}
		}
		return false
	})
	if !ok {
		c.Fatalf("pulumi ended without saying %q:\n%s", texts, output)
	}
}

// Succeeds waits for the command, asserts that it succeeded and said each text, and returns its output.
func (c *Command) Succeeds(saying ...string) string {
	c.Helper()
	output, err := c.Wait()
	c.NoError(err, output)
	return c.containing(output, saying)
}

// Fails waits for the command, asserts that it failed cleanly and said each text, and returns its output.
func (c *Command) Fails(saying ...string) string {
	c.Helper()
	output, err := c.Wait()
	c.Assertions.Error(err, output)
	c.NoError(c.Ctx.Err(), output)
	c.NotContains(output, "panic")
	c.NotContains(output, "internal error")
	return c.containing(output, saying)
}

func (c *Command) containing(output string, texts []string) string {
	c.Helper()
	// Under `make test-race`, Pulumi passes on what the detector prints, and ignores the provider's exit status.
	c.NotContains(output, "DATA RACE")
	for _, text := range texts {
		if !strings.Contains(output, text) {
			c.Fatalf("the output lacks %q:\n%s", text, output)
		}
	}
	return output
}

// Up runs `pulumi up`, which must succeed and say each text. It returns the output.
func (f *Fixture) Up(saying ...string) string {
	f.Helper()
	return f.Start("up").Succeeds(saying...)
}

// UpFails runs `pulumi up`, which must fail and say each text. It returns the output.
func (f *Fixture) UpFails(saying ...string) string {
	f.Helper()
	return f.Start("up").Fails(saying...)
}

// Refresh runs `pulumi refresh`, which must succeed and say each text. It returns the output.
func (f *Fixture) Refresh(saying ...string) string {
	f.Helper()
	return f.Start("refresh").Succeeds(saying...)
}

// Destroy runs `pulumi destroy`, which must succeed and say each text. It returns the output.
func (f *Fixture) Destroy(saying ...string) string {
	f.Helper()
	return f.Start("destroy").Succeeds(saying...)
}

// Preview resets the proxy and runs `pulumi preview --diff`, which must succeed, say each text and write nothing.
func (f *Fixture) Preview(saying ...string) string {
	f.Helper()
	f.Proxy.Reset()
	output := f.Start("preview", "--diff").Succeeds(saying...)
	f.Empty(f.Writes())
	return output
}

// UpChangesNothing resets the proxy, and asserts that `pulumi up` finds no change and writes nothing.
func (f *Fixture) UpChangesNothing() {
	f.Helper()
	f.Proxy.Reset()
	f.Start("up", "--expect-no-changes").Succeeds()
	f.Empty(f.Writes())
}

// Pulumi runs a short Pulumi command, such as `config set`, and returns its standard output.
func (f *Fixture) Pulumi(args ...string) string {
	output, err := f.Stack.Output(f.Ctx, args...)
	f.NoError(err)
	return output
}

// Tool runs kubectl or helm in the project's folder, on the stack's cluster, and returns its standard output.
func (f *Fixture) Tool(name string, args ...string) string {
	path, err := checkout.Tool(name)
	if err != nil {
		sandbox.SkipOutsideCI(f.TB, name)
	}
	var problems strings.Builder
	command := exec.CommandContext(f.Ctx, path, args...)
	command.Dir = f.Stack.Project
	command.Env = f.Stack.Environment()
	command.Stderr = &problems
	output, err := command.Output()
	f.NoError(err, problems.String())
	return string(output)
}

// Kubewait runs bin/kubewait in examples/external-secret, with no environment and so with no cluster.
func Kubewait(t *testing.T, stdin string, args ...string) (stdout, stderr string, exitCode int) {
	var out, problems strings.Builder
	command := exec.CommandContext(t.Context(), checkout.Path("bin", "kubewait"), args...)
	command.Dir = checkout.Path("examples", "external-secret")
	command.Env = []string{}
	command.Stdin = strings.NewReader(stdin)
	command.Stdout = &out
	command.Stderr = &problems
	require.NoError(t, command.Start())
	// The exit code says all that the error would.
	_ = command.Wait()
	return out.String(), problems.String(), command.ProcessState.ExitCode()
}
