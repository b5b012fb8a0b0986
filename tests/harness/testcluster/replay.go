package testcluster

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/recording"
)

var recordings = map[Behaviour]string{
	Blinks: recording.ExitsAtOnce, Exits: recording.ExitsSoon, IsNotFound: recording.MissingImage,
}

// replay gives a Pod the status that the recorded one had at its age. The informer's resync calls it each second.
// It leaves out the time for which the recorded container was being created.
func (k *Kubelet) replay(pod *corev1.Pod, name string) {
	changes := recording.Load(name, time.Now()).Changes
	skipped := changes[slices.IndexFunc(changes, hasTried)].After()
	recorded := recording.Load(name, pod.CreationTimestamp.Add(-skipped))
	replayed := pod.DeepCopy()
	for _, change := range recorded.Changes {
		switch {
		case time.Since(recorded.Created) < change.After():
		case change.Status != nil:
			replayed.Status.Phase, replayed.Status.Conditions = change.Status.Phase, change.Status.Conditions
			replayed.Status.ContainerStatuses = change.Status.ContainerStatuses
		case time.Since(recorded.Created) < change.After()+2*time.Second:
			k.warn(pod, change.Warning.Reason, change.Warning.Message)
		}
	}
	if !equality.Semantic.DeepEqual(pod.Status, replayed.Status) {
		// After a conflict, the newer version arrives as an event.
		_, _ = k.core.Pods(pod.Namespace).UpdateStatus(k.ctx, replayed, metav1.UpdateOptions{})
	}
}

func hasTried(change recording.Change) bool {
	if change.Status == nil || len(change.Status.ContainerStatuses) == 0 {
		return false
	}
	waiting := change.Status.ContainerStatuses[0].State.Waiting
	return waiting == nil || waiting.Reason != "ContainerCreating"
}
