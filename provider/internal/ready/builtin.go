package ready

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
)

// podGrace lets a Pod that crashes, or fits no node, recover before it counts as failed.
const podGrace = time.Minute

// builtIn is the rule for an object with no readyWhen.
func builtIn(s subject, facts Facts) Verdict {
	if verdict, ok := ownRule(s, facts); ok {
		return verdict
	}
	if facts.BuiltIn {
		return kstatus(s, 0)
	}
	if verdict, ok := operatorRule(s); ok {
		return verdict
	}
	return generalRule(s, facts)
}

// ownRule covers the kinds that kstatus calls ready too early, or never.
func ownRule(s subject, facts Facts) (Verdict, bool) {
	if RunsOnce(s.Unstructured) {
		return Run(s.Unstructured), true
	}
	switch s.kind() {
	case "Pod":
		if s.text("status", "phase") == "Failed" {
			return podRun(s), true
		}
		return kstatus(s, podGrace), true
	case "Service":
		if s.text("spec", "type") == "LoadBalancer" && s.address() == "" {
			return pending(noAddress), true
		}
	case "PersistentVolumeClaim":
		return claim(s, facts), true
	case "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps", "ReplicationController":
		return workload(s), true
	case "CustomResourceDefinition.apiextensions.k8s.io":
		if names, ok := s.condition("NamesAccepted"); ok && names.is("False") {
			return failed(0, names.String()), true
		}
		return needsCondition(s, "Established"), true
	case "APIService.apiregistration.k8s.io":
		return needsCondition(s, "Available"), true
	}
	return Verdict{}, false
}

func needsCondition(s subject, kind string) Verdict {
	_, holds := s.trueCondition(kind)
	return readyIf(holds, s.describeCondition(kind))
}

func claim(s subject, facts Facts) Verdict {
	switch phase := s.text("status", "phase"); {
	case phase == "Lost":
		return failed(0, "its volume is lost")
	case phase != "Bound" && facts.BindsLate != "":
		return readyIf(true, facts.BindsLate)
	case phase != "Bound":
		return pending("is not bound to a volume")
	}
	return readyIf(true, "is bound")
}

func workload(s subject) Verdict {
	if s.field("status", "observedGeneration") == nil {
		return pending("has no status yet")
	}
	if s.text("spec", "updateStrategy", "type") == "OnDelete" || s.kind() == "ReplicationController" {
		have, want := s.count("status", "readyReplicas"), s.count("spec", "replicas")
		if s.kind() == "DaemonSet.apps" {
			have, want = s.count("status", "numberReady"), s.count("status", "desiredNumberScheduled")
		}
		return readyIf(have >= want, fmt.Sprintf("Ready: %d/%d", have, want))
	}
	return kstatus(s, 0)
}

func kstatus(s subject, grace time.Duration) Verdict {
	object := s.Unstructured
	if !s.guardGeneration {
		object = object.DeepCopy()
		object.SetGeneration(s.count("status", "observedGeneration"))
	}
	computed, err := status.Compute(object)
	switch {
	case err != nil:
		return pending("its status cannot be read: " + err.Error())
	case computed.Status == status.FailedStatus:
		return failed(grace, join("; ", computed.Message, s.message(computed.Message)))
	}
	return readyIf(computed.Status == status.CurrentStatus, computed.Message)
}

// RunsOnce reports whether an object is a Job, or a Pod that is meant to end.
func RunsOnce(object *unstructured.Unstructured) bool {
	s := subject{Unstructured: object}
	policy := s.text("spec", "restartPolicy")
	return s.kind() == "Job.batch" || (s.kind() == "Pod" && (policy == "Never" || policy == "OnFailure"))
}

// Run says how a Job or a run-once Pod ended. It is Pending until then, and for any other object.
func Run(object *unstructured.Unstructured) Verdict {
	switch s := (subject{Unstructured: object}); {
	case !RunsOnce(object):
		return Verdict{}
	case s.kind() == "Pod":
		return podRun(s)
	default:
		return jobRun(s)
	}
}

func jobRun(s subject) Verdict {
	if failure, ok := s.trueCondition("Failed"); ok {
		return failed(0, failure.String())
	}
	if _, ok := s.trueCondition("Complete"); ok {
		return readyIf(true, "is complete")
	}
	if s.field("spec", "suspend") == true {
		return pending("is suspended")
	}
	var counts []string
	for _, field := range []string{"active", "succeeded", "failed"} {
		if count := s.count("status", field); count > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", count, field))
		}
	}
	if len(counts) == 0 {
		return pending("has not started")
	}
	return pending(strings.Join(counts, ", "))
}

func podRun(s subject) Verdict {
	phase := s.text("status", "phase")
	reason := join(": ", join("; ", "phase is "+s.show(phase), PodTrouble(s.Unstructured)), s.text("status", "message"))
	if phase == "Failed" {
		return failed(0, reason)
	}
	return readyIf(phase == "Succeeded", reason)
}

// PodTrouble says what keeps a Pod from running, or "".
func PodTrouble(pod *unstructured.Unstructured) string {
	s := subject{Unstructured: pod}
	if scheduled, ok := s.condition("PodScheduled"); ok && scheduled.is("False") {
		return scheduled.String()
	}
	for _, field := range []string{"initContainerStatuses", "containerStatuses"} {
		statuses, _ := s.field("status", field).([]any)
		for _, item := range statuses {
			fields, _ := item.(map[string]any)
			container := subject{Unstructured: &unstructured.Unstructured{Object: fields}}
			name := fmt.Sprintf("container %q", container.text("name"))
			if code := container.count("state", "terminated", "exitCode"); code != 0 {
				return fmt.Sprintf("%s exited with %d", name, code)
			}
			if reason := container.text("state", "waiting", "reason"); reason != "" && reason != "ContainerCreating" && reason != "PodInitializing" {
				return join(": ", name+" is in "+reason, container.text("state", "waiting", "message"))
			}
		}
	}
	return ""
}
