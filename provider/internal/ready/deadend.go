package ready

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// suspensionGrace leaves time for a controller that pauses an object only while it works on it.
const suspensionGrace = 15 * time.Second

// deadEnds lists the states of a pending object that waiting cannot fix.
func (c Check) deadEnds(s subject, facts Facts) []Failure {
	return slices.Concat(c.suspension(s, facts), refusedPods(s, facts), heldByOldPod(s, facts))
}

var (
	suspensionFields = [][]string{
		{"spec", "paused"}, {"spec", "suspend"}, {"spec", "suspended"}, {"spec", "runPolicy", "suspend"},
	}
	pauseAnnotation = regexp.MustCompile(`/(paused|pause-reconciliation)$`)
	aboutSuspension = regexp.MustCompile(`(?i)pause|suspend`)
)

// suspension is the failure of an object whose controller has been told to leave it alone.
func (c Check) suspension(s subject, facts Facts) []Failure {
	cause := s.whySuspended()
	isAwaited := func(p Predicate) bool { return aboutSuspension.MatchString(p.text) }
	// Kueue holds a job suspended until there is room for it.
	_, isQueued := s.GetLabels()["kueue.x-k8s.io/queue-name"]
	// A paused Deployment still scales, and its Pods still turn ready. Only a new template is held.
	isRolledOut := s.kind() == "Deployment.apps" && s.count("status", "updatedReplicas") >= s.count("spec", "replicas")
	if cause == "" || isQueued || isRolledOut || slices.ContainsFunc(c.ReadyWhen, isAwaited) {
		return nil
	}
	return []Failure{{
		Clause: "suspended",
		Reason: cause + ", so its controller will not make it ready",
		Grace:  facts.graceOr(suspensionGrace),
		Next:   "Resume it. To deploy it as it is, give it `readyWhen: [\"true\"]`.",
	}}
}

func (s subject) whySuspended() string {
	for _, path := range suspensionFields {
		if s.field(path...) == true {
			return strings.Join(path, ".") + " is true"
		}
	}
	annotations := s.GetAnnotations()
	for _, name := range slices.Sorted(maps.Keys(annotations)) {
		if annotations[name] == "true" && pauseAnnotation.MatchString(name) {
			return "annotation " + name + " pauses it"
		}
	}
	return ""
}

// refusedPods is the failure of a workload whose Pods the server turns down.
func refusedPods(s subject, facts Facts) []Failure {
	refusal := facts.PodRefusal
	if condition, ok := s.trueCondition("ReplicaFailure"); ok && facts.BuiltIn && condition.reason == "FailedCreate" {
		refusal = condition.message
	}
	isLeaving := func(pod *unstructured.Unstructured) bool { return pod.GetDeletionTimestamp() != nil }
	makesRoom := strings.Contains(refusal, "exceeded quota") && slices.ContainsFunc(facts.OtherPods, isLeaving)
	isTransient := strings.Contains(refusal, "failed calling webhook") || isTransientError(refusal)
	if refusal == "" || makesRoom || isTransient {
		return nil
	}
	return []Failure{{
		// Any progress starts the clock again.
		Clause:  fmt.Sprint("refused ", len(facts.Pods), s.count("status", "readyReplicas")),
		Reason:  "its Pods cannot be created: " + refusal,
		Grace:   facts.graceOr(podGrace),
		Fixable: true,
		Next:    "Change the Pod template, or the policy or quota that refuses it, and run again.",
	}}
}

// heldByOldPod is the failure of a StatefulSet that will not go on until a Pod of an older template is ready, where
// that Pod cannot start. One that is only slow ends the wait by itself.
func heldByOldPod(s subject, facts Facts) []Failure {
	goesOneByOne := s.text("spec", "podManagementPolicy") != "Parallel" &&
		s.text("spec", "updateStrategy", "type") != "OnDelete"
	if s.kind() != "StatefulSet.apps" || !goesOneByOne {
		return nil
	}
	for _, old := range facts.OtherPods {
		if isReadyPod(old) || old.GetDeletionTimestamp() != nil || !isToBeReplaced(old, s) || !cannotStart(old, s) {
			continue
		}
		reason := fmt.Sprintf("Pod %s has an older template and is not ready, so it is never replaced", old.GetName())
		return []Failure{{
			Clause:   string(old.GetUID()),
			Reason:   join("; ", reason, PodTrouble(old)),
			Grace:    facts.graceOr(podGrace),
			Fixable:  true,
			StuckPod: old,
			Next: fmt.Sprintf("Run `kubectl delete pod %s --namespace %s`, and then run again.",
				old.GetName(), old.GetNamespace()),
		}}
	}
	return nil
}

// isToBeReplaced is false for a Pod below a StatefulSet's partition, which would come back as it is.
func isToBeReplaced(pod *unstructured.Unstructured, set subject) bool {
	ordinal, _ := integer(strings.TrimPrefix(pod.GetName(), set.GetName()+"-"))
	place := ordinal - set.count("spec", "ordinals", "start")
	return place >= set.count("spec", "updateStrategy", "rollingUpdate", "partition")
}

// cannotStart reports whether a StatefulSet's Pod has a container that is doomed. One that fits no node counts only if
// its revision has never been rolled out: any other has fitted before, and may be waiting for an autoscaler.
func cannotStart(pod *unstructured.Unstructured, set subject) bool {
	scheduled, _ := subject{Unstructured: pod}.condition("PodScheduled")
	hasNeverRun := pod.GetLabels()[revisionLabel] != set.text("status", "currentRevision")
	return (scheduled.reason == "Unschedulable" && hasNeverRun) ||
		slices.ContainsFunc(containers(pod), func(c Container) bool { return c.doomed })
}
