package await

import (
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

func crashing(backoff string) *unstructured.Unstructured {
	waiting := map[string]any{"reason": "CrashLoopBackOff", "message": "back-off " + backoff + " restarting"}
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Pod", "metadata": map[string]any{"name": "a", "uid": "a"},
		"status": map[string]any{
			"phase":             "Running",
			"containerStatuses": []any{map[string]any{"state": map[string]any{"waiting": waiting}}},
		},
	}}
}

func TestACrashCountsOnlyOnceNothingElseCouldFixIt(t *testing.T) {
	// After a long back-off, the container gets its next try.
	for backoff, failsAt := range map[string]int64{"10s": 125, "1m20s": 195, "5m0s": 225} {
		othersAreBusy := true
		j := &judge{couldBeFixed: func() bool { return othersAreBusy }}
		assessAt(j, 0, crashing(backoff))
		require.Contains(t, assessAt(j, 100, crashing(backoff)).reason, "may fix that")
		require.True(t, j.hasFixableFailure())

		othersAreBusy = false
		require.Equal(t, ready.Pending, assessAt(j, failsAt-1, crashing(backoff)).state, backoff)
		require.Equal(t, ready.Failed, assessAt(j, failsAt, crashing(backoff)).state, backoff)
	}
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
