package ready

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// podGrace is how long a container may be unable to start. It outlasts the kubelet's first pause.
const podGrace = 25 * time.Second

// Container is the state of one container that is not well, or was not a moment ago.
type Container struct {
	Pod  *unstructured.Unstructured
	Name string
	// Trouble is a clause such as "is in CrashLoopBackOff (exit 1, 3 restarts)".
	Trouble string
	// HasLog is true once it has run. Crashed means that the log which tells why is that of the run before.
	HasLog, Crashed bool

	// status is its entry in the Pod's.
	status subject
	// doomed means that it will not start by itself, as far as its last try shows.
	doomed bool
	// isInit is set for an init container, and isSidecar for one of those that keeps running.
	isInit, isSidecar bool
	hasReadinessProbe bool
}

func (c Container) String() string {
	return fmt.Sprintf("container %q of Pod %s %s", c.Name, c.Pod.GetName(), c.Trouble)
}

// MostTroubled returns the container of a Pod that tells most about a failure: one that is in trouble, or else one that
// has crashed and is running for the moment. It returns false if there is none.
func MostTroubled(pod *unstructured.Unstructured) (Container, bool) {
	all := containers(pod)
	index := slices.IndexFunc(all, func(c Container) bool { return c.Trouble != "" })
	if index < 0 {
		index = slices.IndexFunc(all, func(c Container) bool { return c.Crashed })
	}
	if index < 0 {
		return Container{}, false
	}
	return all[index], true
}

// containers lists those of a Pod, the doomed first.
func containers(pod *unstructured.Unstructured) (all []Container) {
	for _, list := range []string{"initContainer", "container"} {
		specs := map[string]any{}
		for _, spec := range value.Items(pod.Object, "spec", list+"s") {
			specs[value.Text(spec, "name")] = spec
		}
		for _, status := range value.Items(pod.Object, "status", list+"Statuses") {
			c := readContainer(pod, subject{Unstructured: &unstructured.Unstructured{Object: value.Fields(status)}})
			c.isInit = list == "initContainer"
			c.isSidecar = c.isInit && isSidecar(specs[c.Name])
			c.hasReadinessProbe = hasReadinessProbe(specs[c.Name])
			all = append(all, c)
		}
	}
	if workIsDone(all) {
		// The kubelet now stops the sidecars, and how they exit means nothing.
		all = slices.DeleteFunc(all, func(c Container) bool { return c.isSidecar })
	}
	slices.SortStableFunc(all, func(a, b Container) int { return cmp.Compare(b.severity(), a.severity()) })
	return all
}

func isSidecar(initContainer any) bool { return value.Text(initContainer, "restartPolicy") == "Always" }

func hasReadinessProbe(container any) bool { return value.At(container, "readinessProbe") != nil }

// workIsDone reports whether all the main containers of a Pod that runs once have ended.
func workIsDone(all []Container) bool {
	goesOn := func(c Container) bool { return !c.isInit && !c.hasEnded() }
	return len(all) > 0 && RunsOnce(all[0].Pod) && !slices.ContainsFunc(all, goesOn)
}

func (c Container) isRunning() bool { return c.status.field("state", "running") != nil }
func (c Container) hasEnded() bool  { return c.status.field("state", "terminated") != nil }
func (c Container) restarts() int64 { return c.status.count("restartCount") }

func (c Container) waitingReason() string { return c.status.text("state", "waiting", "reason") }

func (c Container) waitingMessage() string { return c.status.text("state", "waiting", "message") }

// key tells the container from every other.
func (c Container) key() string { return string(c.Pod.GetUID()) + c.Name }

func (c Container) severity() int {
	switch {
	case c.doomed:
		return 2
	case c.restarts() > 0:
		return 1
	}
	return 0
}

func readContainer(pod *unstructured.Unstructured, status subject) Container {
	c := Container{Pod: pod, Name: status.text("name"), status: status}
	reason := c.waitingReason()
	c.Crashed = status.field("lastState", "terminated") != nil && !c.hasEnded()
	c.HasLog = c.Crashed || reason == "" || reason == crashLoopBackOff

	switch {
	case reason == crashLoopBackOff:
		c.Trouble = "is in CrashLoopBackOff" + describeExit(status, "lastState")
		c.doomed = true
	case reason != "" && reason != "ContainerCreating" && reason != "PodInitializing":
		c.Trouble = join(": ", "is in "+reason, c.waitingMessage())
		c.doomed = slices.Contains(startErrors, reason) && !isTransientError(c.waitingMessage())
	case status.count("state", "terminated", "exitCode") != 0:
		// The kubelet shows this for most of a pause, and CrashLoopBackOff only for the rest.
		c.Trouble = "has failed" + describeExit(status, "state")
		c.doomed = c.restarts() > 0
	case c.isRunning() && status.field("ready") != true:
		c.Trouble = "is running, and is not ready" + describeExit(status, "lastState")
	}
	return c
}

func describeExit(status subject, state string) string {
	var parts []string
	if status.field(state, "terminated") != nil {
		parts = append(parts, fmt.Sprint("exit ", status.count(state, "terminated", "exitCode")))
	}
	if reason := status.text(state, "terminated", "reason"); reason != "" && reason != "Error" {
		parts = append(parts, reason)
	}
	if restarts := status.count("restartCount"); restarts == 1 {
		parts = append(parts, "1 restart")
	} else if restarts > 1 {
		parts = append(parts, fmt.Sprint(restarts, " restarts"))
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// PodTrouble says what keeps a Pod from being ready, or "".
func PodTrouble(pod *unstructured.Unstructured) string {
	if scheduled, ok := (subject{Unstructured: pod}).condition("PodScheduled"); ok && scheduled.is("False") {
		return "Pod " + pod.GetName() + " has " + scheduled.String()
	}
	if troubled, _ := MostTroubled(pod); troubled.Trouble != "" {
		return troubled.String()
	}
	return ""
}

// withPods turns a verdict into a failure while a container of the current revision cannot start.
// With a readyWhen, which may ask for only some of the Pods, that takes all of them.
func (c Check) withPods(verdict Verdict, workload subject, facts Facts) Verdict {
	var failures []Failure
	doomedPods := 0
	trouble := ""
	// What becomes of a Pod that has ended is its controller's to decide.
	for _, pod := range slices.DeleteFunc(slices.Clone(facts.Pods), PodHasEnded) {
		all := containers(pod)
		isDoomed := false
		for _, container := range all {
			retry := container.retry()
			if !container.doomed && retry == nil {
				continue
			}
			counts := container.doomed && !jobTriesAgain(workload, container, all)
			isDoomed = isDoomed || counts
			failures = append(failures, Failure{
				Clause:  container.key(),
				Reason:  container.String(),
				Grace:   facts.graceOr(podGrace),
				Dormant: !counts,
				Unmet:   verdict.Reason,
				Fixable: true,
				Retry:   retry,
			})
		}
		if isDoomed {
			doomedPods++
		}
		trouble = cmp.Or(trouble, PodTrouble(pod))
	}
	if !strings.Contains(verdict.Reason, trouble) {
		verdict.Reason = join("; ", verdict.Reason, trouble)
	}
	for i := range failures {
		failures[i].Dormant = failures[i].Dormant || (len(c.ReadyWhen) > 0 && doomedPods < len(facts.Pods))
		if !failures[i].Dormant && verdict.State != Failed {
			verdict.State = Failed
			verdict.Reason = failures[i].Reason
		}
	}
	verdict.Failures = failures
	return verdict
}

// jobTriesAgain reports whether a crash is one that a Job's backoffLimit allows. The Job's controller adds up the
// restarts, and deletes the Pod, with its log, as soon as they reach the limit.
func jobTriesAgain(job subject, crashed Container, all []Container) bool {
	limit, hasLimit := integer(job.field("spec", "backoffLimit"))
	isCrash := crashed.hasEnded() || crashed.waitingReason() == crashLoopBackOff
	isCounted := value.Text(crashed.Pod.Object, "spec", "restartPolicy") == "OnFailure"
	if job.kind() != "Job.batch" || !hasLimit || !isCrash || !isCounted {
		return false
	}
	var restarts int64
	for _, container := range all {
		restarts += container.restarts()
	}
	return restarts+1 < limit
}

// HasStarted reports whether a Pod has a container that has read its environment, and will not read it again.
func HasStarted(pod *unstructured.Unstructured) bool {
	return !PodHasEnded(pod) && slices.ContainsFunc(containers(pod), func(c Container) bool {
		return c.isRunning() || (c.isInit && c.hasEnded() && c.Trouble == "")
	})
}

// PodHasEnded reports whether a Pod will run no container again.
func PodHasEnded(pod *unstructured.Unstructured) bool {
	phase := value.Text(pod.Object, "status", "phase")
	return phase == "Succeeded" || phase == "Failed"
}
