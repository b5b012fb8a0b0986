package harness

import (
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

// Commands runs Pulumi's commands for a sandbox.
type Commands struct {
	*sandbox.Sandbox
	// Launch begins a command: through the real CLI, or through the stand-in of tests/engine.
	Launch func(args ...string) (*pulumicli.Run, error)
}

// Command is a Pulumi command in progress.
type Command struct {
	*sandbox.Sandbox
	*pulumicli.Run
	// read is how much of the output earlier calls of Says have consumed.
	read int
}

// Start begins preview, up, refresh or destroy, and returns while it runs.
func (c Commands) Start(args ...string) *Command {
	run, err := c.Launch(args...)
	c.NoError(err)
	// The test's context ends first, and interrupts a command that is still running.
	c.Cleanup(func() {
		output, err := run.Wait()
		if err != nil && c.Failed() {
			c.Logf("pulumi %s ended with %v:\n%s", args[0], err, output)
		}
	})
	return &Command{Sandbox: c.Sandbox, Run: run}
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
func (c Commands) Up(saying ...string) string {
	c.Helper()
	return c.Start("up").Succeeds(saying...)
}

// UpFails runs `pulumi up`, which must fail and say each text. It returns the output.
func (c Commands) UpFails(saying ...string) string {
	c.Helper()
	return c.Start("up").Fails(saying...)
}

// Refresh runs `pulumi refresh`, which must succeed and say each text. It returns the output.
func (c Commands) Refresh(saying ...string) string {
	c.Helper()
	return c.Start("refresh").Succeeds(saying...)
}

// Destroy runs `pulumi destroy`, which must succeed and say each text. It returns the output.
func (c Commands) Destroy(saying ...string) string {
	c.Helper()
	return c.Start("destroy").Succeeds(saying...)
}

// Preview resets the proxy and runs `pulumi preview --diff`, which must succeed, say each text and write nothing.
func (c Commands) Preview(saying ...string) string {
	c.Helper()
	c.Proxy.Reset()
	output := c.Start("preview", "--diff").Succeeds(saying...)
	c.WroteNothing()
	return output
}

// UpChangesNothing resets the proxy, and asserts that `pulumi up` finds no change and writes nothing.
func (c Commands) UpChangesNothing() {
	c.Helper()
	c.Proxy.Reset()
	c.Start("up", "--expect-no-changes").Succeeds()
	c.WroteNothing()
}
