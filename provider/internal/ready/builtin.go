package ready

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
)

// builtIn is the rule for an object with no readyWhen.
func builtIn(s subject, facts Facts) Verdict {
	if verdict, ok := ownRule(s, facts); ok {
		return verdict
	}
	if facts.BuiltIn {
		return kstatus(s)
	}
	if rule := s.operatorRule(); rule != nil {
		return rule.judge(s, facts)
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
		return pod(s), true
	case "Service":
		if s.text("spec", "type") == "LoadBalancer" && s.address() == "" {
			return pending(noAddress), true
		}
	case "Secret":
		if s.text("type") == "kubernetes.io/service-account-token" {
			return token(s), true
		}
	case "HorizontalPodAutoscaler.autoscaling":
		return autoscaler(s, facts), true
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

// pod judges a Pod that keeps running. One that fits no node stays pending, since an autoscaler may take minutes to add
// one.
func pod(s subject) Verdict {
	switch phase := s.text("status", "phase"); {
	case phase == "Running":
		return needsCondition(s, "Ready")
	case IsStopped(s.Unstructured):
		return failed(0, join(": ", "has been stopped, in phase "+phase, s.text("status", "message")))
	}
	return podRun(s)
}

// IsStopped reports whether an object is a Pod that was meant to keep running and has ended, as at a node's shutdown.
func IsStopped(object *unstructured.Unstructured) bool {
	s := subject{Unstructured: object}
	return s.kind() == "Pod" && s.text("spec", "restartPolicy") == "Always" && PodHasEnded(object)
}

func token(s subject) Verdict {
	if s.text("data", "token") == "" {
		return pending("Kubernetes has not filled in its token yet")
	}
	return readyIf(true, "has its token")
}

// autoscaler asks only that it has found its target. Metrics may come minutes later, or only with traffic.
func autoscaler(s subject, facts Facts) Verdict {
	able, reported := s.condition("AbleToScale")
	switch {
	case !reported:
		// In autoscaling/v1 the conditions are an annotation.
		return autoscalerV1(s, facts)
	case able.is("False") && able.reason == "FailedGetScale":
		return pending(able.String()).with(Failure{
			Reason: able.String(), Grace: facts.graceOr(autoscalerGrace), Fixable: true,
			Next: "Correct spec.scaleTargetRef, or declare the workload that it names.",
		})
	}
	return readyIf(able.is("True") || strings.HasPrefix(able.reason, "Backoff"), able.String())
}

// autoscalerGrace outlasts a round of the autoscalers' controller, which looks every 15 seconds.
const autoscalerGrace = 20 * time.Second

func autoscalerV1(s subject, facts Facts) Verdict {
	var conditions []any
	annotation := s.GetAnnotations()["autoscaling.alpha.kubernetes.io/conditions"]
	if json.Unmarshal([]byte(annotation), &conditions) != nil {
		// Its first status takes 15 seconds, and would tell no more than that the target exists.
		return readyIf(facts.targetIsDeclared, "has no status yet")
	}
	converted := map[string]any{"status": map[string]any{"conditions": conditions}}
	return autoscaler(subject{Unstructured: &unstructured.Unstructured{Object: converted}}, facts)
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
	if minimum := s.count("spec", "minReadySeconds"); minimum > 0 {
		// kstatus knows of it only in a Deployment, and in a DaemonSet that rolls.
		available := s.count("status", "availableReplicas") + s.count("status", "numberAvailable")
		if ready := s.count("status", "readyReplicas") + s.count("status", "numberReady"); available < ready {
			return pending(fmt.Sprintf("Available: %d/%d, after minReadySeconds of %d", available, ready, minimum))
		}
	}
	if s.text("spec", "updateStrategy", "type") == "OnDelete" || s.kind() == "ReplicationController" {
		have, want := s.count("status", "readyReplicas"), s.count("spec", "replicas")
		if s.kind() == "DaemonSet.apps" {
			have, want = s.count("status", "numberReady"), s.count("status", "desiredNumberScheduled")
		}
		return readyIf(have >= want, fmt.Sprintf("Ready: %d/%d", have, want))
	}
	verdict := kstatus(s)
	updated, all := s.count("status", "updatedReplicas"), s.count("status", "replicas")
	if s.kind() == "Deployment.apps" && verdict.State == Pending && updated > 0 && all > updated {
		// kstatus says "Pending termination", though the old Pods are kept only until the new ones are ready.
		return pending(fmt.Sprintf("its new Pods have not replaced the old (%d new, %d old)", updated, all-updated))
	}
	return verdict
}

func kstatus(s subject) Verdict {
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
		return failed(0, join("; ", computed.Message, s.message(computed.Message)))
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
	// This comes first, and Failed only once every Pod has stopped.
	if failure, ok := s.trueCondition("FailureTarget"); ok {
		return pending(failure.String())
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
	reason := join(": ", "phase is "+s.show(phase), s.text("status", "message"))
	if phase == "Failed" {
		return failed(0, reason)
	}
	return readyIf(phase == "Succeeded", reason)
}
