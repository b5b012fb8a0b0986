package harness

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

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
