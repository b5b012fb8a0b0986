package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

// timedRuns is how many times make a median.
const timedRuns = 3

// series is some stages that each contender goes through on one stack and namespace.
type series struct {
	contenders []contender
	stages     []stage
	// roundTrip is the distance to the server, or 0.
	roundTrip time.Duration
	// prepare may be nil.
	prepare func(*harness.Fixture)
	// ownCluster is for what cannot keep to a namespace.
	ownCluster bool
}

// stage is one command, with the files that it finds.
type stage struct {
	name    string
	files   map[string]string
	command func(contender, *harness.Fixture)
}

func deploying(name string, manifests []M) stage {
	return stage{name, map[string]string{manifestsFile: k8s.Documents(manifests...)}, contender.deploy}
}

func (s stage) writeFiles(f *harness.Fixture) {
	for name, text := range s.files {
		f.WriteFile(name, strings.ReplaceAll(text, "NAMESPACE", f.NS))
	}
}

type measurement struct {
	work, tool string
	// cpuTimes are those of the tool with all its processes, and without the cluster's.
	times, cpuTimes []time.Duration
	requests        testcluster.RequestCounts
	peakMB          int
}

func (m *measurement) seconds() float64    { return percentile(m.times, 50).Seconds() }
func (m *measurement) cpuSeconds() float64 { return percentile(m.cpuTimes, 50).Seconds() }

func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)*percent/100]
}

// measure times a series. The contenders take turns, so that each meets the same etcd.
// Counting requests and memory would slow a run, so the first round does that, and is not timed.
func (r *results) measure(b *testing.B, s series) {
	for round := range 1 + timedRuns {
		for _, c := range s.contenders {
			r.run(b, s, c, round > 0)
		}
	}
}

func (r *results) run(b *testing.B, s series, c contender, timed bool) {
	cluster := sandbox.SharedCluster(b)
	if s.ownCluster {
		var err error
		cluster, err = testcluster.Start()
		require.NoError(b, err)
		// One that lived until the benchmark's end would take from the next run's cores.
		defer func() { require.NoError(b, cluster.Stop()) }()
	}
	f := harness.NewOn(b, cluster, withPulumiDefaults)
	f.WriteFile("chart/Chart.yaml", "{apiVersion: v2, name: app, version: 1.0.0}")
	f.Program(M{"app": c.resource})
	f.Stack.Env = c.env
	s.connect(f, c, timed)
	if s.prepare != nil {
		s.prepare(f)
	}
	for _, stage := range s.stages {
		stage.writeFiles(f)
		m := r.of(stage.name, c)
		if !timed {
			f.Proxy.Reset()
			m.peakMB = peakMB(f, c.process, func() { stage.command(c, f) })
			m.requests = testcluster.CountRequests(f.Proxy.Requests())
			continue
		}
		started, cpuBefore := time.Now(), cpuTimeOfChildren(f)
		stage.command(c, f)
		m.times = append(m.times, time.Since(started))
		m.cpuTimes = append(m.cpuTimes, cpuTimeOfChildren(f)-cpuBefore)
	}
}

// connect chooses the way to the server. A run that is not timed keeps the proxy that counts.
func (s series) connect(f *harness.Fixture, c contender, timed bool) {
	switch {
	case timed && s.roundTrip == 0:
		f.BypassProxy()
	case timed:
		kubeconfig, err := f.Cluster.DistantKubeconfig(f.Ctx, f.NS, s.roundTrip)
		f.NoError(errors.Join(err, f.Stack.SetKubeconfig(kubeconfig)))
	case c.process == withDefaults.process:
		// How many reads share a request depends on the distance.
		f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			time.Sleep(s.roundTrip)
			next.ServeHTTP(w, r)
		})
	}
}

// cpuTimeOfChildren is that of all the processes that have ended.
func cpuTimeOfChildren(f *harness.Fixture) time.Duration {
	var usage syscall.Rusage
	f.NoError(syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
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
