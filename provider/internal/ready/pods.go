package ready

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const (
	// firstBackoff is how long the kubelet waits before it first restarts a container. It then doubles.
	firstBackoff = 10 * time.Second
	// podGrace is how long a container may be unable to start. It outlasts firstBackoff.
	podGrace = 25 * time.Second
)

// backoffMessage is the only place where the kubelet says when it will try again.
var backoffMessage = regexp.MustCompile(`^back-off (\S+) `)

// Container is the state of one container that is not well, or was not a moment ago.
type Container struct {
	Pod  *unstructured.Unstructured
	Name string
	// Trouble is a clause such as "is in CrashLoopBackOff (exit 1, 3 restarts)".
	Trouble string
	// HasLog is true once it has run. Crashed means that the log which tells why is that of the run before.
	HasLog, Crashed bool

	// doomed means that it will not start by itself. A container that was restarted may yet recover.
	doomed, restarted bool
	// backoff is the kubelet's present pause between restarts, or zero.
	backoff time.Duration
}

func (c Container) String() string {
	return fmt.Sprintf("container %q of Pod %s %s", c.Name, c.Pod.GetName(), c.Trouble)
}

// Containers lists those of a Pod that are in trouble, the doomed first.
func Containers(pod *unstructured.Unstructured) []Container {
	return slices.DeleteFunc(containers(pod), func(c Container) bool { return c.Trouble == "" })
}

func containers(pod *unstructured.Unstructured) (all []Container) {
	s := subject{Unstructured: pod}
	for _, field := range []string{"initContainerStatuses", "containerStatuses"} {
		statuses, _ := s.field("status", field).([]any)
		for _, item := range statuses {
			fields, _ := item.(map[string]any)
			all = append(all, readContainer(pod, subject{Unstructured: &unstructured.Unstructured{Object: fields}}))
		}
	}
	slices.SortStableFunc(all, func(a, b Container) int { return cmp.Compare(b.severity(), a.severity()) })
	return all
}

func (c Container) severity() int {
	switch {
	case c.doomed:
		return 2
	case c.restarted:
		return 1
	}
	return 0
}

func readContainer(pod *unstructured.Unstructured, status subject) Container {
	restarts := status.count("restartCount")
	reason := status.text("state", "waiting", "reason")
	c := Container{Pod: pod, Name: status.text("name"), restarted: restarts > 0}
	c.Crashed = status.field("lastState", "terminated") != nil && status.field("state", "terminated") == nil
	c.HasLog = c.Crashed || reason == "" || reason == "CrashLoopBackOff"

	switch message := status.text("state", "waiting", "message"); {
	case reason == "CrashLoopBackOff":
		c.Trouble = "is in CrashLoopBackOff" + describeExit(status, "lastState")
		c.doomed = true
		if match := backoffMessage.FindStringSubmatch(message); match != nil {
			c.backoff, _ = time.ParseDuration(match[1])
		}
	case reason != "" && reason != "ContainerCreating" && reason != "PodInitializing":
		c.Trouble = join(": ", "is in "+reason, message)
		c.doomed = cannotStart(reason, message)
	case status.count("state", "terminated", "exitCode") != 0:
		// Between two restarts, a crash loop looks like this for a while.
		c.Trouble = "has failed" + describeExit(status, "state")
		c.doomed = c.restarted
	case status.field("state", "running") != nil && status.field("ready") != true:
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

// transientErrors are the messages of a registry or a node that is slow or busy, and not of a wrong spec.
var transientErrors = []string{
	"timeout", "timed out", "deadline exceeded", "connection refused", "connection reset", "too many requests",
	"toomanyrequests", "qps exceeded", "service unavailable", "bad gateway", "internal server error", "failed to sync",
	"is reserved for",
}

func cannotStart(reason, message string) bool {
	isStartError := slices.Contains([]string{
		"ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName",
		"CreateContainerConfigError", "CreateContainerError", "RunContainerError",
	}, reason)
	return isStartError && !isTransientError(message)
}

func isTransientError(message string) bool {
	message = strings.ToLower(message)
	return slices.ContainsFunc(transientErrors, func(phrase string) bool { return strings.Contains(message, phrase) })
}

// PodTrouble says what keeps a Pod from being ready, or "".
func PodTrouble(pod *unstructured.Unstructured) string {
	if scheduled, ok := (subject{Unstructured: pod}).condition("PodScheduled"); ok && scheduled.is("False") {
		return "Pod " + pod.GetName() + " has " + scheduled.String()
	}
	if troubled := Containers(pod); len(troubled) > 0 {
		return troubled[0].String()
	}
	return ""
}

// withPods turns a pending verdict into a failure while a container of the current revision cannot start.
// With a readyWhen, which may ask for only some of the Pods, that takes all of them.
func (c Check) withPods(verdict Verdict, facts Facts) Verdict {
	var failures []Failure
	doomedPods := 0
	trouble := ""
	for _, pod := range facts.Pods {
		if phase := (subject{Unstructured: pod}).text("status", "phase"); phase == "Failed" || phase == "Succeeded" {
			continue // Its controller decides whether to try again.
		}
		all := containers(pod)
		for _, container := range all {
			if container.doomed || container.restarted {
				failures = append(failures, Failure{
					Clause:  string(pod.GetUID()) + container.Name,
					Reason:  container.String(),
					Grace:   facts.graceOr(podGrace),
					Dormant: !container.doomed,
					Unmet:   verdict.Reason,
					Fixable: true,
					Backoff: max(container.backoff-firstBackoff, 0),
				})
			}
		}
		if len(all) > 0 && all[0].doomed {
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

// PodHasEnded reports whether a Pod will run no container again.
func PodHasEnded(pod *unstructured.Unstructured) bool {
	phase := value.Text(pod.Object, "status", "phase")
	return phase == "Succeeded" || phase == "Failed"
}
