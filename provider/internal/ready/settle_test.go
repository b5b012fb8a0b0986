package ready

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestHowLongAContainerMustStayUp(t *testing.T) {
	after := func(end string) string {
		return "restartCount: 1, lastState: {terminated: {startedAt: '2026-01-01T00:00:00Z', " +
			"finishedAt: '2026-01-01T" + end + "Z'}}, "
	}
	for name, test := range map[string]struct {
		spec, past string
		needed     []time.Duration
	}{
		"with no probe":      {"", "", []time.Duration{10 * time.Second}},
		"with a probe":       {"readinessProbe: {}", after("00:00:30"), nil},
		"with only another":  {"livenessProbe: {}", "", []time.Duration{10 * time.Second}},
		"after a short run":  {"", after("00:00:02"), []time.Duration{12 * time.Second}},
		"after a longer run": {"", after("00:00:30"), []time.Duration{40 * time.Second}},
		"after many": {
			"", strings.Replace(after("00:00:05"), "Count: 1", "Count: 7", 1), []time.Duration{25 * time.Second},
		},
		"after a run for hours": {"", after("05:00:00"), []time.Duration{10 * time.Second}},
	} {
		pod := objectOf(t, "v1 Pod", "spec: {containers: [{name: app, "+test.spec+"}]}, status: {phase: Running, "+
			"conditions: [{type: Ready, status: 'True'}], "+
			"containerStatuses: [{name: app, ready: true, "+test.past+"state: {running: {}}}]}")
		verdict := Check{Settle: DefaultSettle}.Judge(pod, Facts{BuiltIn: true})
		var needed []time.Duration
		for _, uptime := range verdict.Uptimes {
			needed = append(needed, uptime.Needed)
		}
		require.Equal(t, []any{Ready, test.needed}, []any{verdict.State, needed}, name)
	}
}

func TestAWorkloadsReadyStatusDoesNotOutweighItsPods(t *testing.T) {
	web := objectOf(t, "apps/v1 Deployment", "spec: {replicas: 1, template: {spec: {containers: [{name: app}]}}}, "+
		"status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, "+
		"conditions: [{type: Available, status: 'True'}]}")
	exited := []*unstructured.Unstructured{podWith(t, "state: {terminated: {exitCode: 1}}")}
	for _, readyWhen := range [][]Predicate{nil, mustParse(t, "status.readyReplicas >= 1")} {
		check := Check{Settle: DefaultSettle, ReadyWhen: readyWhen}
		require.Equal(t, Pending, check.Judge(web, Facts{BuiltIn: true, Pods: exited}).State)
		require.Len(t, check.Judge(web, Facts{BuiltIn: true}).Uptimes, 1, "with no Pods to see, it is timed itself")
	}
}

func TestWhichVerdictsRestOnAStatusFromBeforeTheUpdate(t *testing.T) {
	const widget, isReady = "example.com/v1 Widget", "status: {phase: Ready}"
	for name, test := range map[string]struct {
		check       Check
		before, now string
		isUndated   bool
	}{
		"the same status":    {Check{}, isReady, isReady, true},
		"under readyWhen":    {Check{ReadyWhen: mustParse(t, "has(status.phase)")}, isReady, isReady, true},
		"under failWhen":     {Check{FailWhen: mustParse(t, "has(status.phase)")}, isReady, isReady, true},
		"a new status":       {Check{}, isReady, "status: {phase: Ready, nodes: 2}", false},
		"existence is asked": {Check{ReadyWhen: []Predicate{Exists}}, isReady, isReady, false},
		"ignoreGeneration":   {Check{IgnoreGeneration: true}, isReady, isReady, false},
	} {
		facts := Facts{StatusSubresource: true, BeforeUpdate: objectOf(t, widget, test.before)}
		require.Equal(t, test.isUndated, test.check.Judge(objectOf(t, widget, test.now), facts).IsUndated, name)
	}
}

func TestFailWhenSeesTheCurrentConditionsOfAStatusThatIsOtherwiseOld(t *testing.T) {
	check := Check{FailWhen: mustParse(t, "status.conditions.exists(c, c.reason == 'BuildFailed')")}
	for generation, state := range map[string]State{"2": Failed, "1": Pending} {
		object := objectOf(t, "example.com/v1 Widget", "status: {observedGeneration: 1, conditions: ["+
			"{type: Reconciling, status: 'True', reason: Retrying, observedGeneration: 2}, "+
			"{type: Ready, status: 'False', reason: BuildFailed, observedGeneration: "+generation+"}]}")
		require.Equal(t, state, check.Judge(object, Facts{StatusSubresource: true}).State)
	}
}

func TestARolloutMustHaveSeenTheDeploymentThatHoldsItsTemplate(t *testing.T) {
	for seen, state := range map[string]State{"1": Pending, "2": Ready} {
		rollout := objectOf(t, "argoproj.io/v1alpha1 Rollout", "spec: {workloadRef: {kind: Deployment, name: web}}, "+
			"status: {phase: Healthy, workloadObservedGeneration: '"+seen+"'}")
		_, name, _ := Followed(rollout)
		require.Equal(t, "web", name)
		facts := Facts{StatusSubresource: true, Followed: objectOf(t, "apps/v1 Deployment", "spec: {}")}
		require.Equal(t, state, Check{}.Judge(rollout, facts).State)
	}
}
