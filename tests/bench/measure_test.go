package bench

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

const (
	timedRuns = 5
	// Helm needs this path, and the others can read any.
	manifestsFile = "chart/templates/all.yaml"
)

// contender deploys manifestsFile with default settings.
type contender struct {
	name string
	// process is the one whose memory counts.
	process string
	// resource is the Pulumi program, or else commandLine does the work.
	resource    M
	commandLine []string
}

var (
	withDefaults = contender{
		"kubewait", "pulumi-resource-kubewait", resource.Ordered(M{"files": L{manifestsFile}}), nil,
	}
	withNoDryRun = contender{
		"kubewait, validate: false",
		withDefaults.process,
		tree.With(withDefaults.resource, false, "properties", "validate"),
		nil,
	}
	pulumiK8s = contender{
		"pulumi-kubernetes",
		"pulumi-resource-kubernetes",
		tree.With(withDefaults.resource, "kubernetes:yaml/v2:ConfigGroup", "type"),
		nil,
	}
	kubectlApply = contender{
		"kubectl", "kubectl", nil, []string{"kubectl", "apply", "--server-side", "--filename", manifestsFile},
	}
	helmUpgrade = contender{
		"Helm", "helm", nil, []string{"helm", "upgrade", "--install", "--wait", "app", "./chart"},
	}
	everyContender = []contender{withDefaults, withNoDryRun, pulumiK8s, kubectlApply, helmUpgrade}
)

func (c contender) deploy(f *harness.Fixture) {
	if c.resource == nil {
		f.Tool(c.commandLine[0], c.commandLine[1:]...)
		return
	}
	f.Up()
}

func writeManifests(f *harness.Fixture, manifests []M) {
	f.WriteFile(manifestsFile, strings.ReplaceAll(k8s.Documents(manifests...), "NAMESPACE", f.NS))
}

// stage is one deploy in a series on the same stack and namespace.
type stage struct {
	name      string
	manifests []M
}

type measurement struct {
	work, tool string
	times      []time.Duration
	requests   testcluster.RequestCounts
	peakMB     int
}

func (m *measurement) seconds() float64 { return percentile(m.times, 50).Seconds() }

func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)*percent/100]
}

// measure times the stages for each contender. They take turns, so that each meets the same etcd.
// Counting requests and memory would slow a run, so the first round does that, and is not timed.
func (r *results) measure(b *testing.B, contenders []contender, prepare func(*harness.Fixture), stages ...stage) {
	for round := range 1 + timedRuns {
		for _, c := range contenders {
			f := harness.NewOn(b, harness.SharedCluster(b), withPulumiDefaults)
			f.WriteFile("chart/Chart.yaml", "{apiVersion: v2, name: app, version: 1.0.0}")
			f.Program(M{"app": c.resource})
			if round > 0 {
				f.BypassProxy()
			}
			prepare(f)
			for _, stage := range stages {
				writeManifests(f, stage.manifests)
				m := r.of(stage.name, c)
				started := time.Now()
				if round > 0 {
					c.deploy(f)
					m.times = append(m.times, time.Since(started))
					continue
				}
				f.Proxy.Reset()
				m.peakMB = peakMB(f, c.process, func() { c.deploy(f) })
				m.requests = testcluster.CountRequests(f.Proxy.Requests())
			}
		}
	}
}

// peakMB follows the high-water mark of a process of this stack. It needs Linux, and is 0 elsewhere.
func peakMB(f *harness.Fixture, process string, work func()) int {
	ctx, stop := context.WithCancel(f.Ctx)
	defer stop()
	peak := make(chan int, 1)
	go func() {
		kilobytes := 0
		for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
			programs, _ := filepath.Glob("/proc/[0-9]*/exe")
			for _, program := range programs {
				if path, _ := os.Readlink(program); filepath.Base(path) == process {
					kilobytes = max(kilobytes, highWaterMark(f, filepath.Dir(program)))
				}
			}
		}
		peak <- kilobytes * 1024 / 1e6
	}()
	work()
	stop()
	return <-peak
}

// highWaterMark returns the peak memory of the process in a /proc folder, or 0 if it has ended or is someone else's.
func highWaterMark(f *harness.Fixture, folder string) (kilobytes int) {
	environment, _ := os.ReadFile(filepath.Join(folder, "environ"))
	status, _ := os.ReadFile(filepath.Join(folder, "status"))
	_, mark, found := strings.Cut(string(status), "VmHWM:")
	if found && bytes.Contains(environment, []byte(f.Stack.Scratch)) {
		_, _ = fmt.Sscan(mark, &kilobytes)
	}
	return kilobytes
}
