package node

import (
	"context"
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/recording"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// recordingTime covers the kubelet's first four pauses.
const recordingTime = 150 * time.Second

func TestRecord(t *testing.T) {
	if !*record {
		t.Skip("RECORD=true writes the files of package recording")
	}
	sidecar := tree.With(container("proxy", "exec sleep 100000"), "Always", "restartPolicy")
	var recorders sync.WaitGroup
	for name, spec := range map[string]M{
		recording.ExitsAtOnce: {"containers": L{container("app", "exit 1")}},
		recording.ExitsSoon:   {"containers": L{container("app", "sleep 5; exit 1")}},
		// The guest has an empty registry on this port.
		recording.MissingImage: {"containers": L{M{"name": "app", "image": "localhost:5000/missing:1"}}},
		recording.SidecarIsStopped: {
			"containers": L{container("app", "sleep 2")}, "initContainers": L{sidecar},
			"restartPolicy": "Never", "terminationGracePeriodSeconds": 1,
		},
	} {
		recorders.Go(func() {
			t.Run(name, func(t *testing.T) {
				s := sandbox.New(t, node)
				save(s, name, follow(s, tree.With(spec, false, "automountServiceAccountToken")))
			})
		})
	}
	recorders.Wait()
}

// follow creates a Pod, and records it.
func follow(s *sandbox.Sandbox, spec M) (recorded recording.Recording) {
	ctx, cancel := context.WithTimeout(s.Ctx, recordingTime)
	defer cancel()
	// The namespace is empty, so any version will do as the start.
	options := &client.ListOptions{Namespace: s.NS, Raw: &metav1.ListOptions{ResourceVersion: "0"}}
	pods, err := node.Client.Watch(s.Ctx, &corev1.PodList{}, options)
	s.NoError(err)
	defer pods.Stop()
	warnings := client.MatchingFields{"type": corev1.EventTypeWarning}
	events, err := node.Client.Watch(s.Ctx, &corev1.EventList{}, options, warnings)
	s.NoError(err)
	defer events.Stop()
	pod := k8s.Object("v1", "Pod", "recorded", M{"spec": spec})
	s.Await(k8s.Object("v1", "ServiceAccount", "default"))
	s.Create(pod)
	defer s.Delete(pod)
	tree.Convert(spec, &recorded.Spec)

	for {
		var change recording.Change
		select {
		case <-ctx.Done():
			return recorded
		case seen := <-pods.ResultChan():
			live := seen.Object.(*corev1.Pod)
			recorded.Created, change.Status = live.CreationTimestamp.UTC(), essentialsOf(live.Status)
		case seen := <-events.ResultChan():
			event := seen.Object.(*corev1.Event)
			change.Warning = &recording.Warning{Reason: event.Reason, Message: event.Message}
		}
		change.Seconds = math.Round(time.Since(recorded.Created).Seconds()*10) / 10
		recorded.Changes = append(recorded.Changes, change)
	}
}

// essentialsOf leaves out the addresses, the ids, and the conditions that follow from the rest.
func essentialsOf(status corev1.PodStatus) *corev1.PodStatus {
	containers := func(statuses []corev1.ContainerStatus) (kept []corev1.ContainerStatus) {
		for _, c := range statuses {
			for _, state := range []corev1.ContainerState{c.State, c.LastTerminationState} {
				if state.Terminated != nil {
					state.Terminated.ContainerID = ""
				}
			}
			kept = append(kept, corev1.ContainerStatus{
				Name: c.Name, Ready: c.Ready, RestartCount: c.RestartCount,
				State: c.State, LastTerminationState: c.LastTerminationState,
			})
		}
		return kept
	}
	isOther := func(condition corev1.PodCondition) bool { return condition.Type != corev1.PodReady }
	return &corev1.PodStatus{
		Phase: status.Phase, Conditions: slices.DeleteFunc(status.Conditions, isOther),
		InitContainerStatuses: containers(status.InitContainerStatuses),
		ContainerStatuses:     containers(status.ContainerStatuses),
	}
}

// save writes a line for each change.
func save(s *sandbox.Sandbox, name string, recorded recording.Recording) {
	s.Greater(len(recorded.Changes), 3)
	encoded, err := json.Marshal(recorded)
	s.NoError(err)
	text := strings.ReplaceAll(string(encoded), `{"seconds"`, "\n"+`{"seconds"`) + "\n"
	s.NoError(os.WriteFile(checkout.Path("tests", "harness", "recording", name+".json"), []byte(text), 0o600))
}
