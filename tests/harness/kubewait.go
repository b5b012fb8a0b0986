package harness

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
)

// Kubewait returns the `kubewait` command with some arguments, for the cluster of a kubeconfig and no other.
func (c Commands) Kubewait(ctx context.Context, kubeconfig string, args ...string) *exec.Cmd {
	file := filepath.Join(c.TempDir(), "kubeconfig")
	c.NoError(os.WriteFile(file, []byte(kubeconfig), 0o600))
	command := exec.CommandContext(ctx, checkout.Path("bin", "kubewait"), args...)
	command.Dir = c.Folder
	command.Env = append(os.Environ(), "KUBECONFIG="+file, "KUBECACHEDIR="+c.Path(".kube-cache"), "TZ=UTC")
	return command
}

// Exits runs that command through the proxy, asserts its exit code and that it says each text, and returns its output.
// The line is split at its spaces.
func (c Commands) Exits(code int, line string, saying ...string) string {
	c.Helper()
	return c.ExitsGiven("", code, strings.Fields(line), saying...)
}

// ExitsGiven is Exits with a standard input.
func (c Commands) ExitsGiven(stdin string, code int, args []string, saying ...string) string {
	c.Helper()
	command := c.Kubewait(c.Ctx, c.ProxyKubeconfig(), args...)
	command.Stdin = strings.NewReader(stdin)
	output, err := command.CombinedOutput()
	c.NotNil(command.ProcessState, "%v", err)
	c.Equal(code, command.ProcessState.ExitCode(), "kubewait %s:\n%s", args, output)
	c.NotContains(string(output), "\x1b", "only a terminal gets colour")
	for _, text := range saying {
		c.Contains(strings.Join(strings.Fields(string(output)), " "), text, "%s", output)
	}
	return string(output)
}
