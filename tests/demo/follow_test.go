package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/docs/markdown"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

// The test does what a reader does. It starts the cluster and installs kubewait with the tutorial's first commands,
// and then follows the rest of the tutorial and each guide that asks for it. CONTRIBUTING.md has the conventions.
func TestTheTutorialAndTheGuidesWorkAsWritten(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	pages, err := markdown.ReadAll()
	require.NoError(t, err)
	pages = slices.DeleteFunc(pages, func(page markdown.Page) bool { return !page.IsFollowed() })
	require.Equal(t, "docs/tutorial.md", pages[0].Path)
	start, printed, install := pages[0].Blocks[0], pages[0].Blocks[1], pages[0].Blocks[2]
	pages[0].Blocks = pages[0].Blocks[3:]

	scratch := t.TempDir()
	programs := filepath.Join(scratch, "bin")
	ours := []string{"PULUMI_HOME=" + filepath.Join(scratch, "pulumi"), "PULUMI_SKIP_UPDATE_CHECK=true"}
	// Only make gets the real home, for Go's caches.
	forMake := slices.Concat(os.Environ(), ours, []string{"GOBIN=" + programs})
	exports := startCluster(t, start, printed, forMake) + fmt.Sprintf("export PATH=%q:\"$PATH\"\n", programs)
	newTerminal(t, checkout.Path(), forMake, exports).follow(install)

	for _, page := range pages {
		t.Run(path.Base(page.Path), func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			stack := pulumicli.Stack{Scratch: home, Env: ours}
			newTerminal(t, home, stack.Environment(), exports).follow(page.Blocks...)
		})
	}
}

// startCluster runs a command until the test ends, and returns the lines that it tells the reader to paste.
func startCluster(t *testing.T, start, printed markdown.Block, environment []string) (exports string) {
	command := exec.CommandContext(sandbox.HangContext(t), "bash", "-c", start.Text)
	command.Dir = checkout.Path()
	command.Env = environment
	// Ctrl-C goes to every process of the terminal's job.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGINT) }
	stdout, err := command.StdoutPipe()
	require.NoError(t, err)
	command.Stderr = command.Stdout
	require.NoError(t, command.Start())

	var output string
	lines := bufio.NewScanner(stdout)
	t.Cleanup(func() {
		for lines.Scan() {
			output += lines.Text() + "\n"
		}
		// Being interrupted is its exit status.
		_ = command.Wait()
		kubeconfig := regexp.MustCompile(`KUBECONFIG="(.+)"`).FindStringSubmatch(exports)
		require.NotNil(t, kubeconfig, output)
		require.NoDirExists(t, filepath.Dir(kubeconfig[1]), output)
		require.NotContains(t, output, "Error")
	})
	for !strings.Contains(output, "Press Ctrl-C") && lines.Scan() {
		output += lines.Text() + "\n"
		if strings.HasPrefix(lines.Text(), "export ") {
			exports += lines.Text() + "\n"
		}
	}
	requireShown(t, printed, output)
	return exports
}

// terminal runs commands one after another, and keeps their folder and their exported variables.
type terminal struct {
	*testing.T
	environment []string
	folder      string
	// session is a script that restores what the last command left.
	session string
}

func newTerminal(t *testing.T, folder string, environment []string, pasted string) terminal {
	session := filepath.Join(t.TempDir(), "session.sh")
	require.NoError(t, os.WriteFile(session, []byte(pasted), 0o600))
	return terminal{T: t, environment: environment, folder: folder, session: session}
}

const keepSession = `set -eo pipefail
source "$0"
trap '{ export -p; printf "cd %q\n" "$PWD"; } > "$0"' EXIT
`

func (t terminal) run(script, input string) (string, error) {
	command := exec.CommandContext(sandbox.HangContext(t), "bash", "-c", keepSession+script, t.session)
	command.Dir = t.folder
	command.Env = t.environment
	command.Stdin = strings.NewReader(input)
	output, err := command.CombinedOutput()
	return string(output), err
}

// follow saves each file, runs each command, and compares each output with what the last command printed.
func (t terminal) follow(blocks ...markdown.Block) {
	var output string
	var err error
	for _, block := range blocks {
		switch {
		case block.Flag == "not-run":
		case block.File() != "":
			output, err = t.run("cat > "+block.File(), block.Text)
			require.NoError(t, err, "%s: %s", block.Place, output)
		case block.Language == "sh":
			output, err = t.run(block.Text, "")
			t.Logf("%s\n%s%s", block.Place, block.Text, output)
			require.Equal(t, block.Flag == "fails", err != nil, "%s ended with %v", block.Place, err)
		case block.Language == "text":
			requireShown(t.T, block, output)
		}
	}
}

// requireShown asserts that the output has the lines of a block, in order. "..." stands for any text within a line,
// and the amount of space does not matter.
func requireShown(t *testing.T, block markdown.Block, output string) {
	rest := output
	for line := range strings.Lines(block.Text) {
		pattern := regexp.QuoteMeta(strings.Join(strings.Fields(line), " "))
		pattern = strings.NewReplacer(`\.\.\.`, ".*", " ", `[ \t]+`).Replace(pattern)
		found := regexp.MustCompile(pattern).FindStringIndex(rest)
		require.NotNil(t, found, "%s shows %q, but the output was:\n%s", block.Place, line, output)
		rest = rest[found[1]:]
	}
}
