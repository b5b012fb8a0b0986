package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

var (
	reportText = regexp.MustCompile(`(?m)\w+ \S+ (failed|timed out|was not deleted: [a-z ]+) after .*\n(.*\S.*\n)+`)
	// indentation is what Pulumi adds.
	indentation = regexp.MustCompile(`(?m)^    ( +\S)`)
	varying     = []struct {
		pattern *regexp.Regexp
		fixed   string
	}{
		{regexp.MustCompile(`after \d+s`), "after 26s"},
		{regexp.MustCompile(`\w+ ago`), "5s ago"},
		{regexp.MustCompile(`http://127.0.0.1:\d+`), "https://10.1.2.3"},
		{regexp.MustCompile(`\bweb-[a-z0-9]{6,10}\b`), "web-7d9c5b"},
		{regexp.MustCompile(`(Pod [a-z]+(-7d9c5b)?)-[a-z0-9]{5}\b`), "$1-x2k4p"},
	}
)

// withFixedNames replaces what differs from run to run.
func withFixedNames(f *harness.Fixture, text string) string {
	text = strings.ReplaceAll(text, f.NS, "shop")
	for _, part := range varying {
		text = part.pattern.ReplaceAllString(text, part.fixed)
	}
	return text
}

// pageShows compares a text with the block that follows its marker in a page, which `make screens` rewrites.
func pageShows(f *harness.Fixture, page, name, text string) {
	f.Helper()
	opening := "<!-- make screens: " + name + " -->\n```text\n"
	if *update {
		block := regexp.MustCompile("(?s)" + opening + ".*?```")
		updated := block.ReplaceAllLiteralString(harness.ReadFile(f.TB, page), opening+text+"```")
		f.NoError(os.WriteFile(checkout.Path(page), []byte(updated), 0o600))
	}
	f.Contains(harness.ReadFile(f.TB, page), opening+text+"```", "run `make screens`")
}

// reportIs compares the last report in an output with a golden file, less what differs from run to run.
func reportIs(f *harness.Fixture, name, output string) string {
	f.Helper()
	_, diagnostics, _ := strings.Cut(output, "Diagnostics:")
	// A report that quotes a log is followed by the short error that the state keeps.
	if start := reportText.FindStringIndex(diagnostics); start != nil {
		diagnostics, _, _ = strings.Cut(diagnostics[start[0]:], "    error: 1 error occurred:")
	}
	report := withFixedNames(f, indentation.ReplaceAllString(reportText.FindString(diagnostics), "$1"))
	if *update {
		f.NoError(os.WriteFile(
			checkout.Path("tests", "e2e", "testdata", "reports", name+".txt"), []byte(report), 0o600,
		))
	}
	f.Equal(harness.ReadFile(f.TB, "tests", "e2e", "testdata", "reports", name+".txt"), report, output)
	return report
}

func TestTheReportOfACrashLoop(t *testing.T) {
	f := harness.New(t)
	f.Crashes("web", "connecting to db.shop:5432\n\x1b[31mFATAL: relation \"orders\" does not exist\x1b[0m\n")
	smokeTest := k8s.Annotated(k8s.Job("smoke-test"), "kubewait/depends-on", "Deployment/web")
	f.WriteFile(
		"k8s/web.yaml",
		tree.JSON(k8s.Service("web"))+"\n---\n"+tree.JSON(k8s.Deployment("web"))+"\n---\n"+tree.JSON(smokeTest),
	)
	f.Orders(M{"files": L{"k8s"}})
	output := f.UpFails("Critical path: Deployment " + f.NS + "/web")
	report := reportIs(f, "crash-loop", output)
	pageShows(f, "docs/reference/messages.md", "report", report)
	pageShows(f, "README.md", "report", report)
	// It exits with 1, since the Deployment is not ready.
	status, _ := f.Kubewait(f.Ctx, f.DirectKubeconfig(), "status", "app").Output()
	pageShows(f, "README.md", "status", "$ kubewait status app\n"+withFixedNames(f, string(status)))

	// For 25 seconds nothing changed, and so the status line did not.
	f.Equal(1, strings.Count(output, "Deployment/web (container"), output)
}

func TestTheReportOfAFailedJob(t *testing.T) {
	f := harness.New(t)
	log := ""
	for i := range 40 {
		log += fmt.Sprintln("applied migration", i+1)
	}
	f.Crashes("migrate", log+"ERROR: column \"total\" already exists")
	f.Waits(M{"manifest": k8s.Job("migrate")})
	// The controller's event may or may not have been written by then.
	output := regexp.MustCompile(`(?m)^.*events: .*\n`).ReplaceAllString(f.UpFails(), "")
	reportIs(f, "failed-job", output)
}

func TestTheReportOfATimeout(t *testing.T) {
	f := harness.New(t)
	f.Create(k8s.Widget("db"))
	f.SetStatus(k8s.Widget("db"), M{
		"nodes": 1,
		"conditions": L{
			tree.With(k8s.Condition("Scheduled", "True"), "Placed", "reason"), k8s.Condition("Ready", "False"),
		},
	})
	f.Create(k8s.Object("v1", "Event", "slow", M{
		"type": "Warning", "message": "the volume is slow to attach", "count": 2,
		"involvedObject": M{"kind": "Widget", "namespace": f.NS, "name": "db", "uid": f.UID(k8s.Widget("db"))},
	}))
	f.Waits(M{
		"target":    k8s.TargetOf(k8s.Widget("db")),
		"readyWhen": L{"status.nodes >= 3"},
		"timeout":   sandbox.BriefTimeout,
	})
	reportIs(f, "timeout", f.UpFails())
}

func TestAReportMasksSecretsThatOnlyThePodKnows(t *testing.T) {
	f := harness.New(t)
	// Two of its values are also the names of the container and of the Deployment.
	f.Create(k8s.Secret("db", M{"password": "made-by-an-operator", "user": "app", "database": "web"}))
	f.Crashes("web", "app cannot log in with made-by-an-operator or from-the-program\n")
	web := k8s.WithContainer(k8s.ReadingSecret(k8s.Deployment("web")), "args", L{resource.Secret("from-the-program")})
	f.Waits(M{"manifest": web, "failAfter": "0s"})
	output := f.UpFails("[secret] cannot log in with [secret] or [secret]", `cause:   container "app" of Pod web-`)
	f.NotRegexp("made-by-an-operator|from-the-program", output)
}

func TestPodLogsCanBeTurnedOff(t *testing.T) {
	f := harness.New(t)
	f.Crashes("web", "a customer's address\n")
	f.Program(M{
		"quiet": resource.Provider(M{"podLogs": false}),
		"wait": resource.WithOption(
			resource.WaitFor(M{"manifest": k8s.Deployment("web"), "failAfter": "0s"}), "provider", "${quiet}",
		),
	})
	f.NotContains(f.UpFails("CrashLoopBackOff"), "log:")
	for _, request := range f.Proxy.Requests() {
		f.NotRegexp("/log$", request.Path)
	}
}
