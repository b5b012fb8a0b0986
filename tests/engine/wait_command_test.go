package engine

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// These tests are of `kubewait wait`.

// waitSays starts the command, and returns once its progress has a text. The function waits for its exit code.
func (f *fixture) waitSays(text string, args ...string) (exitCode func() int) {
	wait := f.Kubewait(f.Ctx, f.ProxyKubeconfig(), append([]string{"wait"}, args...)...)
	pipe, err := wait.StderrPipe()
	f.NoError(errors.Join(err, wait.Start()))
	for progress := bufio.NewScanner(pipe); !strings.Contains(progress.Text(), text); {
		f.True(progress.Scan(), "it has ended without saying %s", text)
	}
	return func() int {
		_, err := io.Copy(io.Discard, pipe)
		f.NoError(err)
		// The exit code is the answer.
		_ = wait.Wait()
		return wait.ProcessState.ExitCode()
	}
}

func TestWaitTakesNamesFilesAndSelectorsOfWhatDoesNotExistYet(t *testing.T) {
	t.Parallel()
	db := tree.With(k8s.Widget("db"), M{"app": "shop"}, "metadata", "labels")
	for line, says := range map[string]string{
		"widget/db cm/conf": "does not exist yet", "Widget db": "does not exist yet",
		"-f all.yaml": "does not exist yet", "widgets." + k8s.TestGroup + " -l app=shop": "only 0 match",
	} {
		t.Run(line, func(t *testing.T) {
			f := newFixture(t)
			f.WriteFile("all.yaml", k8s.Documents(db, conf("1")))
			exitCode := f.waitSays(says, strings.Fields(line)...)
			f.Create(db, conf("1"))
			f.SetStatus(db, k8s.ReadyAt(1))
			f.Equal(0, exitCode())
			f.Exits(0, "wait "+line, "is ready")
			f.Empty(f.Writes())
		})
	}
}

func TestWaitWaitsForTheCRDOfATypeWithAGroup(t *testing.T) {
	f := newFixture(t)
	exitCode := f.waitSays("waits for a CRD", "gadgets."+f.Group()+"/g", "--ready-when", "metadata.name == 'g'")
	f.InstallCRDs(k8s.CRD(f.Group(), "Gadget"))
	f.Create(k8s.Object(f.Group()+"/v1", "Gadget", "g"))
	f.Equal(0, exitCode())
}

func TestWaitFailsWithTheReportAndWaitsForAbsence(t *testing.T) {
	f := newFixture(t)
	f.Create(conf("1"))
	f.ExitsGiven("", 1, []string{"wait", "cm/conf", "--fail-when", "data.version == '1'"},
		"ConfigMap "+f.NS+"/conf failed", "cause: failWhen", "run `kubewait wait` again")
	f.Exits(1, "wait cm/conf --ready-when has(data.never) --timeout 1s", "timed out")
	f.ExitsGiven(k8s.Documents(k8s.Annotated(conf("1"), "kubewait/fail-when", "true")), 1, []string{"wait", "-f", "-"})
	f.Equal(true, tree.At(f.jsonOf(0, "wait cm/conf"), "ready"))

	exitCode := f.waitSays("still exists", "cm/conf", "--absent")
	f.Delete(conf("1"))
	f.Equal(0, exitCode())
}

func TestWaitExitsWithTwoOnBadInput(t *testing.T) {
	f := newFixture(t)
	for line, says := range map[string]string{
		"":                                "name what to wait for",
		"web":                             "not of the form TYPE/NAME",
		"deploymnt/web":                   "the server has no such type",
		"deploymnts.apps/web":             "the server has no such type",
		"pods/a -l a=b":                   "-l needs one TYPE",
		"pods -l a=b=c":                   "is not a selector",
		"-f nowhere.yaml":                 "nowhere.yaml",
		"cm/a --ready-when a==":           "--ready-when",
		"cm/a --absent --ready-when true": "cannot be set together",
		"cm/a --timeout 0s":               "must be above 0",
		"cm/a --context nowhere":          "nowhere",
	} {
		f.Exits(2, "wait "+line, says)
	}
}
