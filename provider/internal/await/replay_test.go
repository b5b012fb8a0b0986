package await

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/recording"
)

// These tests replay what a real kubelet has reported, on a clock of their own.

var created = time.Unix(1_800_000_000, 0)

// playedOthers is a rest of the run that is busy until a moment.
type playedOthers struct {
	now, began, busyUntil time.Time
}

func (*playedOthers) SetFailing(bool)  {}
func (o *playedOthers) CouldFix() bool { return o.now.Before(o.busyUntil) }

func (o *playedOthers) LastChange() time.Time {
	if o.CouldFix() || o.busyUntil.Before(o.began) {
		return o.began
	}
	return o.busyUntil
}

// replay is one wait for a recorded Pod. Its times count from the Pod's creation.
type replay struct {
	recording string
	// from is when the wait begins, and othersUntil when the rest of the run is ready.
	from, othersUntil time.Duration
	// skew is by how much the cluster's clock is ahead.
	skew   time.Duration
	settle time.Duration
}

// run returns how the wait ends, and the last status that it saw. It looks when a wait would: at each change, and
// when the judge asks for it.
func (r replay) run(t *testing.T) (found finding, at time.Duration, last corev1.PodStatus) {
	recorded := recording.Load(r.recording, created.Add(r.skew))
	changes := slices.DeleteFunc(recorded.Changes, func(change recording.Change) bool { return change.Status == nil })
	others := &playedOthers{began: created.Add(r.from), busyUntil: created.Add(r.othersUntil)}
	j := newJudge(plan.Wait{Check: ready.Check{Settle: r.settle}}, others, t.Errorf)
	j.wait.Target.Name, j.skew = "recorded", r.skew
	builtIn := func(cluster.Kind, *unstructured.Unstructured) ready.Facts { return ready.Facts{BuiltIn: true} }
	for at = r.from; len(changes) > 0; {
		for len(changes) > 0 && changes[0].After() <= at {
			last, changes = *changes[0].Status, changes[1:]
		}
		pod, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&corev1.Pod{
			TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
			ObjectMeta: metav1.ObjectMeta{Name: "recorded", CreationTimestamp: metav1.NewTime(recorded.Created)},
			Spec:       recorded.Spec, Status: last,
		})
		require.NoError(t, err)
		others.now = created.Add(at)
		found = j.assess(cluster.Snapshot{Objects: []*unstructured.Unstructured{{Object: pod}}}, builtIn, others.now)
		if found.state != ready.Pending || len(changes) == 0 {
			break
		}
		at = min(changes[0].After(), at+cmp.Or(found.recheck, time.Hour))
	}
	return found, at, last
}

func TestACrashLoopIsNeverReadyWheneverTheWaitBegins(t *testing.T) {
	for _, name := range []string{recording.ExitsAtOnce, recording.ExitsSoon} {
		unsettled, _, _ := replay{recording: name}.run(t)
		require.Equal(t, ready.Ready, unsettled.state, "with no settle, %s passes between two crashes", name)
		for from := time.Duration(0); from < 100*time.Second; from += time.Second {
			for _, skew := range []time.Duration{0, time.Hour, -time.Hour} {
				found, _, _ := replay{recording: name, from: from, skew: skew, settle: ready.DefaultSettle}.run(t)
				require.NotEqual(t, ready.Ready, found.state, "%s from %s", name, from)
			}
		}
	}
}

func TestWhatCannotStartFailsWithinAMinuteOfItsFirstFailure(t *testing.T) {
	for _, name := range []string{recording.ExitsAtOnce, recording.ExitsSoon, recording.MissingImage} {
		failsFirst := time.Hour
		for _, change := range recording.Load(name, created).Changes {
			if change.Warning != nil {
				failsFirst = min(failsFirst, change.After())
			}
		}
		found, at, _ := replay{recording: name, settle: ready.DefaultSettle}.run(t)
		require.Equal(t, ready.Failed, found.state, name)
		require.Less(t, at-failsFirst, time.Minute, name)
	}
}

// startsOfTries lists when each try of a recording first shows.
func startsOfTries(name string) (starts []time.Duration) {
	var restarts int32
	var reason string
	for _, change := range recording.Load(name, created).Changes {
		if change.Status == nil || len(change.Status.ContainerStatuses) == 0 {
			continue
		}
		status := change.Status.ContainerStatuses[0]
		waiting := cmp.Or(status.State.Waiting, &corev1.ContainerStateWaiting{})
		if status.RestartCount > restarts || (waiting.Reason == "ErrImagePull" && reason != waiting.Reason) {
			starts = append(starts, change.After())
		}
		restarts, reason = status.RestartCount, waiting.Reason
	}
	return starts
}

func TestAFailureNeedsATryAfterTheLastThingThatCouldHaveFixedIt(t *testing.T) {
	for _, name := range []string{recording.ExitsAtOnce, recording.ExitsSoon, recording.MissingImage} {
		starts := startsOfTries(name)
		for chance := 2 * time.Second; chance < starts[len(starts)-1]; chance += time.Second {
			next := starts[slices.IndexFunc(starts, func(start time.Duration) bool { return start > chance })]
			waits := map[string]replay{"the run began": {from: chance}, "the rest was ready": {othersUntil: chance}}
			for when, wait := range waits {
				wait.recording, wait.settle = name, ready.DefaultSettle
				if found, at, _ := wait.run(t); found.state == ready.Failed {
					require.GreaterOrEqual(t, at, next, "%s, when %s at %s", name, when, chance)
				}
			}
		}
	}
}

func TestAPodThatRunsOnceSucceedsThoughItsSidecarIsKilled(t *testing.T) {
	found, _, last := replay{recording: recording.SidecarIsStopped, settle: ready.DefaultSettle}.run(t)
	require.Equal(t, ready.Ready, found.state, found.reason)
	require.NotZero(t, last.InitContainerStatuses[0].State.Terminated.ExitCode)
}
