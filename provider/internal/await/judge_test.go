package await

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

func widget(name, phase string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.com/v1", "kind": "Widget",
		"metadata": map[string]any{"name": name, "uid": name}, "status": map[string]any{"phase": phase},
	}}
}

func assessAt(j *judge, seconds int64, objects ...*unstructured.Unstructured) finding {
	facts := func(cluster.Kind, *unstructured.Unstructured) ready.Facts {
		return ready.Facts{StatusSubresource: true}
	}
	if j.firstSeen == nil {
		fresh := newJudge(j.wait, cmp.Or[Others](j.others, alone{time.Unix(1000, 0)}), j.warnf)
		fresh.only, fresh.beforeUpdate, fresh.skew = j.only, j.beforeUpdate, j.skew
		*j = fresh
	}
	return j.assess(cluster.Snapshot{Objects: objects}, facts, time.Unix(1000+seconds, 0))
}

func TestAVerdictOnAllThatATargetMatches(t *testing.T) {
	type objects = []*unstructured.Unstructured
	named := plan.Wait{Target: manifest.Target{ID: manifest.ID{Name: "a"}}}
	a, b, starting := widget("a", "Ready"), widget("b", "Ready"), widget("c", "Starting")
	for name, test := range map[string]struct {
		judge   judge
		objects objects
		state   ready.State
		reason  string
	}{
		"missing":       {judge{wait: named}, nil, ready.Pending, "does not exist yet"},
		"a namesake":    {judge{wait: named, only: b}, objects{a}, ready.Failed, "it was deleted"},
		"no match":      {judge{}, nil, ready.Pending, "only 0 match"},
		"too few":       {judge{wait: plan.Wait{MinCount: 3}}, objects{a, b}, ready.Pending, "2 of 3 ready; only 2"},
		"one not ready": {judge{}, objects{a, starting}, ready.Pending, "1 of 2 ready; c: "},
		"all ready":     {judge{wait: plan.Wait{MinCount: 2}}, objects{a, b}, ready.Ready, ""},
		"still there":   {judge{wait: plan.Wait{Absent: true}}, objects{a}, ready.Pending, "a: still exists"},
		"gone":          {judge{wait: plan.Wait{Absent: true}, only: b}, objects{a}, ready.Ready, ""},
	} {
		found := assessAt(&test.judge, 0, test.objects...)
		require.Equal(t, test.state, found.state, name)
		require.Contains(t, found.reason, test.reason, name)
	}
}

func TestAFailureCountsOnlyAfterAnUnbrokenGrace(t *testing.T) {
	broken, err := ready.ParsePredicate("status.phase == 'Broken'")
	require.NoError(t, err)
	j := &judge{wait: plan.Wait{Check: ready.Check{FailWhen: []ready.Predicate{broken}, FailAfter: new(time.Minute)}}}

	require.Equal(t, time.Minute, assessAt(j, 0, widget("a", "Broken")).recheck)
	require.Equal(t, 10*time.Second, assessAt(j, 50, widget("a", "Broken")).recheck)
	require.Zero(t, assessAt(j, 55, widget("a", "Starting")).recheck)
	require.Equal(t, ready.Pending, assessAt(j, 70, widget("a", "Broken")).state)
	require.Equal(t, ready.Failed, assessAt(j, 130, widget("a", "Broken")).state)
}

func TestOnlyAnObjectWithNoStatusAtAllIsAssumedReady(t *testing.T) {
	var warnings []string
	wait := plan.Wait{AssumeReadyAfter: new(time.Minute)}
	warnf := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	j := &judge{wait: wait, warnf: warnf}
	silent := widget("a", "")
	delete(silent.Object, "status")

	require.Equal(t, time.Minute, assessAt(j, 0, silent).recheck)
	require.Equal(t, ready.Pending, assessAt(j, 60, widget("a", "Starting")).state)
	require.Empty(t, warnings)
	require.Equal(t, ready.Ready, assessAt(j, 60, silent).state)
	require.Len(t, warnings, 1)
}

func podThat(container map[string]any) *unstructured.Unstructured {
	container["name"] = "app"
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Pod", "metadata": map[string]any{"name": "a", "uid": "a"},
		"spec": map[string]any{"containers": []any{map[string]any{"name": "app"}}},
		"status": map[string]any{
			"phase": "Running", "containerStatuses": []any{container},
			"conditions": []any{map[string]any{"type": "Ready", "status": fmt.Sprint(container["condition"])}},
		},
	}}
}

func waitingIn(reason, message string) *unstructured.Unstructured {
	waiting := map[string]any{"reason": reason, "message": message}
	return podThat(map[string]any{"state": map[string]any{"waiting": waiting}})
}

func TestATryThatIsOverdueIsNotWaitedFor(t *testing.T) {
	j, stuck := &judge{}, waitingIn("CrashLoopBackOff", "back-off 1m20s restarting")
	assessAt(j, 0, stuck)
	require.Contains(t, assessAt(j, 99, stuck).reason, "the kubelet has yet to try again")
	require.Equal(t, ready.Failed, assessAt(j, 100, stuck).state)
}

func TestAPauseThatNamesNoCauseIsJudgedByThePullBeforeIt(t *testing.T) {
	for cause, state := range map[string]ready.State{"web: not found": ready.Failed, "i/o timeout": ready.Pending} {
		j := &judge{}
		assessAt(j, 0, waitingIn("ErrImagePull", cause))
		assessAt(j, 10, waitingIn("ImagePullBackOff", "Back-off pulling image"))
		require.Equal(t, state, assessAt(j, 400, waitingIn("ImagePullBackOff", "Back-off pulling image")).state)
	}
}

func TestUptimeCountsOnTheClustersClockOrElseByWhatWasSeen(t *testing.T) {
	for name, test := range map[string]struct {
		skew, startedAt, readyAt int64
	}{
		"just started":          {0, 0, 10},
		"up for a while":        {0, -8, 2},
		"this machine is slow":  {3600, 3600, 10},
		"this machine is fast":  {-3600, -3600, 10},
		"the node alone is off": {0, 3600, 10},
	} {
		running := map[string]any{"startedAt": time.Unix(1000+test.startedAt, 0).UTC().Format(time.RFC3339)}
		pod := podThat(map[string]any{"ready": true, "condition": "True", "state": map[string]any{"running": running}})
		j := &judge{wait: plan.Wait{Check: ready.Check{Settle: ready.DefaultSettle}}}
		j.skew = time.Duration(test.skew) * time.Second
		require.Equal(t, time.Duration(test.readyAt)*time.Second, assessAt(j, 0, pod).recheck, name)
		require.Equal(t, ready.Ready, assessAt(j, test.readyAt, pod).state, name)
	}
}
