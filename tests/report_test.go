package tests

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

var update = flag.Bool("update", false, "rewrite the golden reports and the figures in the docs, and record a missing state")

var (
	reportText = regexp.MustCompile(`(?m)\w+ \S+ (failed|timed out|was not deleted: [a-z ]+) after .*\n(.*\S.*\n)+`)
	varying    = []struct {
		pattern *regexp.Regexp
		fixed   string
	}{
		{regexp.MustCompile(`(?m)^    ( +\S)`), "$1"},
		{regexp.MustCompile(`after \d+s`), "after 26s"},
		{regexp.MustCompile(`http://127.0.0.1:\d+`), "https://10.1.2.3"},
		{regexp.MustCompile(`\bweb-[a-z0-9]{6,10}\b`), "web-7d9c5b"},
		{regexp.MustCompile(`(Pod [a-z]+(-7d9c5b)?)-[a-z0-9]{5}\b`), "$1-x2k4p"},
	}
)

// reportIs compares the last report in an output with a golden file, less what differs from run to run.
func (f *fixture) reportIs(name, output string) string {
	f.Helper()
	_, diagnostics, _ := strings.Cut(output, "Diagnostics:")
	report := strings.ReplaceAll(reportText.FindString(diagnostics), f.ns+"/", "shop/")
	for _, part := range varying {
		report = part.pattern.ReplaceAllString(report, part.fixed)
	}
	if *update {
		f.NoError(os.WriteFile(checkout.Path("tests", "testdata", "reports", name+".txt"), []byte(report), 0o600))
	}
	f.Equal(readDoc(f.TB, "tests", "testdata", "reports", name+".txt"), report, output)
	return report
}

func (f *fixture) crashes(image, log string) {
	f.image(image, testcluster.Crashes)
	f.cluster.Kubelet.Prints(f.ns, image, log)
}

func TestTheReportOfACrashLoop(t *testing.T) {
	f := newFixture(t)
	f.crashes("web", "connecting to db.shop:5432\n\x1b[31mFATAL: relation \"orders\" does not exist\x1b[0m\n")
	smokeTest := annotated(job("smoke-test"), "kubewait/depends-on", "Deployment/web")
	f.writeFile("k8s/web.yaml", toJSON(service("web"))+"\n---\n"+toJSON(deployment("web"))+"\n---\n"+toJSON(smokeTest))
	f.orders(M{"files": L{"k8s"}})
	output := f.upFails("Critical path: Deployment " + f.ns + "/web")
	f.Contains(readDoc(f.TB, "README.md"), f.reportIs("crash-loop", output))

	// For 25 seconds nothing changed, and so the status line did not.
	f.Equal(1, strings.Count(output, "1/3 ready; waiting for Deployment/web (container"), output)
}

func TestTheReportOfAFailedJob(t *testing.T) {
	f := newFixture(t)
	log := ""
	for i := range 40 {
		log += fmt.Sprintln("applied migration", i+1)
	}
	f.crashes("migrate", log+"ERROR: column \"total\" already exists")
	f.waits(M{"manifest": job("migrate")})
	// The controller's event may or may not have been written by then.
	output := regexp.MustCompile(`(?m)^.*events: .*\n`).ReplaceAllString(f.upFails(), "")
	f.reportIs("failed-job", output)
}

func TestTheReportOfATimeout(t *testing.T) {
	f := newFixture(t)
	f.create(widget("db"))
	f.report(widget("db"), M{"nodes": 1, "conditions": L{with(condition("Scheduled", "True"), "Placed", "reason"), condition("Ready", "False")}})
	f.create(object("v1", "Event", "slow", M{
		"type": "Warning", "message": "the volume is slow to attach", "count": 2,
		"involvedObject": M{"kind": "Widget", "namespace": f.ns, "name": "db", "uid": f.uid(widget("db"))},
	}))
	f.waits(M{"target": targetOf(widget("db")), "readyWhen": L{"status.nodes >= 3"}, "timeout": briefTimeout})
	f.reportIs("timeout", f.upFails())
}

func TestAReportMasksSecretsThatOnlyThePodKnows(t *testing.T) {
	f := newFixture(t)
	f.create(secret("db", M{"password": "made-by-an-operator"}))
	f.crashes("web", "cannot log in with made-by-an-operator or from-the-program\n")
	web := withContainer(readingSecret(deployment("web")), "args", L{pulumiSecret("from-the-program")})
	f.waits(M{"manifest": web, "failAfter": "0s"})
	f.NotRegexp("made-by-an-operator|from-the-program", f.upFails("cannot log in with [secret] or [secret]"))
}

func TestPodLogsCanBeTurnedOff(t *testing.T) {
	f := newFixture(t)
	f.crashes("web", "a customer's address\n")
	f.program(M{
		"quiet": explicitProvider(M{"podLogs": false}),
		"wait":  option(waitFor(M{"manifest": deployment("web"), "failAfter": "0s"}), "provider", "${quiet}"),
	})
	f.NotContains(f.upFails("CrashLoopBackOff"), "log:")
	for _, request := range f.proxy.Requests() {
		f.NotRegexp("/log$", request.Path)
	}
}

func TestMissingPermissionsNeverHideTheCause(t *testing.T) {
	grant := func(group string, resources ...any) M {
		return M{"apiGroups": L{group}, "resources": resources, "verbs": L{"*"}}
	}
	for name, test := range map[string]struct {
		granted M
		says    []string
	}{
		"events and logs": {grant("", "pods", "secrets"), []string{"CrashLoopBackOff", "no permission to list events", "no permission to get pods/log"}},
		"Secrets":         {grant("", "pods", "pods/log", "events"), []string{"CrashLoopBackOff", "Back-off restarting", "no permission to get the Pod's Secrets"}},
		"Pods":            {grant("", "secrets"), []string{"timed out", "Available: 0/1"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.create(secret("db", M{"password": "made-by-an-operator"}))
			f.crashes("web", "cannot log in with made-by-an-operator\n")
			f.actAsUser(grant("apps", "deployments", "replicasets"), test.granted)
			f.waits(M{"manifest": readingSecret(deployment("web")), "failAfter": "0s", "timeout": map[bool]string{true: briefTimeout, false: "10m"}[name == "Pods"]})
			f.NotContains(f.upFails(test.says...), "made-by-an-operator")
		})
	}
}

func TestAFailureShowsWhileOtherBranchesGoOn(t *testing.T) {
	f := newFixture(t)
	f.orders(M{"objects": L{widget("broken"), widget("slow")}})
	up := f.start("up")
	f.report(widget("broken"), M{"conditions": L{condition("Stalled", "True")}})
	up.says("failed: Widget/broken (Stalled=True)", "waiting for Widget/slow")
	f.report(widget("slow"), readyAt(1))
	up.fails("1 of 2 objects are ready")
}
