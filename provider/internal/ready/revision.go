package ready

import (
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// revisionLabel names the revision of a StatefulSet's Pod.
const revisionLabel = "controller-revision-hash"

// RunsPods reports whether an object is a workload whose Pods can fail it.
func RunsPods(object *unstructured.Unstructured) bool {
	workloads := []string{"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "Job.batch"}
	return slices.Contains(workloads, subject{Unstructured: object}.kind())
}

// IsCurrent reports whether a Pod runs a workload's present template.
// For a Deployment, replicaSet is the Pod's owner, or nil where that is not known.
func IsCurrent(pod, replicaSet, workload *unstructured.Unstructured) bool {
	s := subject{Unstructured: workload}
	labels := pod.GetLabels()
	if pod.GetDeletionTimestamp() != nil {
		return false
	}
	switch s.kind() {
	case "Deployment.apps":
		// The revision annotation would not do: it trails the template while a Recreate or a pause lasts.
		return replicaSet != nil &&
			metav1.IsControlledBy(pod, replicaSet) && metav1.IsControlledBy(replicaSet, workload) &&
			reflect.DeepEqual(templateOf(replicaSet), templateOf(workload))
	case "StatefulSet.apps":
		return metav1.IsControlledBy(pod, workload) &&
			labels[revisionLabel] == s.text("status", "updateRevision")
	case "DaemonSet.apps":
		return metav1.IsControlledBy(pod, workload) &&
			labels["pod-template-generation"] == workload.GetAnnotations()["deprecated.daemonset.template.generation"]
	}
	return metav1.IsControlledBy(pod, workload)
}

func templateOf(workload *unstructured.Unstructured) map[string]any {
	template, _, _ := unstructured.NestedMap(workload.Object, "spec", "template")
	unstructured.RemoveNestedField(template, "metadata", "labels", "pod-template-hash")
	return template
}
