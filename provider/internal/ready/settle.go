package ready

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// DefaultSettle is how long a container with no readiness probe must stay up, and how long an operator has to react.
const DefaultSettle = 10 * time.Second

const (
	// longestReportLag tells a busy kubelet from a Pod that turned ready late for another reason.
	longestReportLag = 3 * time.Second
	// longestCrashingRun is the kubelet's: after a longer run, it no longer takes an exit for a crash loop.
	longestCrashingRun = 10 * time.Minute
)

// Uptime is a stretch of time for which something must have been up, before a ready verdict counts.
type Uptime struct {
	// Key stays the same for as long as it is up.
	Key string
	// Since is on the cluster's clock. It is zero if only the caller can tell.
	Since  time.Time
	Needed time.Duration
	Reason string
}

// NeedsSettling reports whether an object is a workload or a Pod that keeps running, and has a container with no
// readiness probe. The kubelet calls that ready as soon as it runs, even between two crashes.
func NeedsSettling(object *unstructured.Unstructured) bool {
	spec := value.Fields(object.Object, "spec", "template", "spec")
	switch {
	case RunsOnce(object):
		return false
	case subject{Unstructured: object}.kind() == "Pod":
		spec = value.Fields(object.Object, "spec")
	case !RunsPods(object):
		return false
	}
	lacksProbe := func(container any) bool { return !hasReadinessProbe(container) }
	isSidecarWithout := func(container any) bool { return isSidecar(container) && lacksProbe(container) }
	return slices.ContainsFunc(value.Items(spec, "containers"), lacksProbe) ||
		slices.ContainsFunc(value.Items(spec, "initContainers"), isSidecarWithout)
}

// withSettling adds to a ready verdict the uptime of each container with no readiness probe. The workload's status
// trails its Pods', so the verdict may turn out to be pending.
func (c Check) withSettling(verdict Verdict, workload subject, facts Facts) Verdict {
	pods := slices.DeleteFunc(slices.Clone(facts.Pods), PodHasEnded)
	if len(pods) == 0 && workload.count("status", "readyReplicas")+workload.count("status", "numberReady") > 0 {
		// The Pods have yet to be read, or may not be.
		verdict.Uptimes = []Uptime{{
			Key: string(workload.GetUID()), Needed: c.Settle,
			Reason: fmt.Sprintf("has no readiness probe, and must stay ready for %s", c.Settle),
		}}
		return verdict
	}
	// A readyWhen may ask for only some of the Pods.
	if len(c.ReadyWhen) > 0 && (slices.ContainsFunc(pods, isReadyPod) || !slices.ContainsFunc(pods, hasCrashed)) {
		pods = slices.DeleteFunc(pods, func(pod *unstructured.Unstructured) bool { return !isReadyPod(pod) })
	}
	for _, pod := range pods {
		for _, container := range containers(pod) {
			switch {
			case container.hasReadinessProbe || (container.isInit && !container.isSidecar):
			case !container.isRunning():
				return c.withPods(pending("Pod "+pod.GetName()+" is no longer ready"), workload, facts)
			default:
				verdict.Uptimes = append(verdict.Uptimes, container.uptime(c.Settle))
			}
		}
	}
	return c.withPods(verdict, workload, facts)
}

func isReadyPod(pod *unstructured.Unstructured) bool {
	_, isReady := subject{Unstructured: pod}.trueCondition("Ready")
	return isReady
}

func hasCrashed(pod *unstructured.Unstructured) bool {
	return slices.ContainsFunc(containers(pod), func(c Container) bool {
		return !c.isInit && (c.restarts() > 0 || c.hasEnded())
	})
}

// uptime returns that of a running container. One that has restarted must outlast its previous run by settle,
// and by twice that after a second restart: a busy kubelet can take over ten seconds to report an exit.
func (c Container) uptime(settle time.Duration) Uptime {
	uptime := Uptime{
		Key: fmt.Sprint(c.key(), c.restarts()), Since: c.knownToRunSince(), Needed: settle,
	}
	why := "has no readiness probe"
	started := c.status.time("lastState", "terminated", "startedAt")
	lasted := c.status.time("lastState", "terminated", "finishedAt").Sub(started)
	if !started.IsZero() && lasted < longestCrashingRun {
		uptime.Needed = max(lasted, 0) + settle*time.Duration(min(max(c.restarts(), 1), 2))
		why = fmt.Sprintf("ended after %s the last time", lasted)
	}
	uptime.Reason = fmt.Sprintf("container %q of Pod %s %s, and must stay up for %s",
		c.Name, c.Pod.GetName(), why, uptime.Needed)
	return uptime
}

// knownToRunSince returns when a running container started. A kubelet that was slow to report that will be as slow
// to report its exit, so the time moves by as much.
func (c Container) knownToRunSince() time.Time {
	started := c.lastStart()
	condition, _ := subject{Unstructured: c.Pod}.trueCondition("Ready")
	reported, err := time.Parse(time.RFC3339, condition.since)
	if started.IsZero() || err != nil {
		return started
	}
	return started.Add(min(max(reported.Sub(started), 0), longestReportLag))
}
