package ready

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func podWith(t *testing.T, container string) *unstructured.Unstructured {
	return objectOf(t, "v1 Pod",
		"metadata: {name: p}, status: {phase: Running, containerStatuses: [{name: app, "+container+"}]}")
}

const (
	crashed   = "restartCount: 3, lastState: {terminated: {exitCode: 1}}, "
	crashLoop = crashed + "state: {waiting: {reason: CrashLoopBackOff}}"
)

func TestAContainerThatCannotStartFailsItsWorkload(t *testing.T) {
	for _, test := range []struct {
		container string
		state     State
		reason    string
	}{
		{crashLoop, Failed, `container "app" of Pod p is in CrashLoopBackOff (exit 1, 3 restarts)`},
		{
			"restartCount: 1, state: {terminated: {exitCode: 137, reason: OOMKilled}}",
			Failed, "(exit 137, OOMKilled, 1 restart)",
		},
		{"state: {waiting: {reason: ErrImagePull, message: 'web:2: not found'}}", Failed, "web:2: not found"},
		{"state: {waiting: {reason: ImagePullBackOff, message: Back-off pulling image}}", Failed, "ImagePullBackOff"},
		{
			"state: {waiting: {reason: CreateContainerConfigError, message: secret db not found}}",
			Failed, "secret db not found",
		},
		{"state: {waiting: {reason: ErrImagePull, message: 429 Too Many Requests}}", Pending, "429"},
		{
			"state: {waiting: {reason: CreateContainerConfigError, message: failed to sync configmap cache}}",
			Pending, "",
		},
		{"state: {waiting: {reason: ContainerCreating}}", Pending, ""},
		{"state: {terminated: {exitCode: 1}}", Pending, "has failed (exit 1)"},
		{crashed + "state: {running: {}}", Pending, "is running, and is not ready"},
	} {
		t.Run(test.container, func(t *testing.T) {
			expected := verdictCase{state: test.state, reason: test.reason}
			pod := podWith(t, test.container)
			job := objectOf(t, "batch/v1 Job", "status: {active: 1}")
			expected.check(t, Check{}.Judge(job, Facts{BuiltIn: true, Pods: []*unstructured.Unstructured{pod}}))
			expected.check(t, Check{}.Judge(pod, Facts{BuiltIn: true}))
		})
	}
}

func TestACrashLoopKeepsItsClockWhileTheContainerRuns(t *testing.T) {
	looping := Check{}.Judge(podWith(t, crashLoop), Facts{BuiltIn: true}).Failures[0]
	restarted := podWith(t, crashed+"state: {running: {}}")
	running := Check{FailAfter: new(time.Minute)}.Judge(restarted, Facts{BuiltIn: true}).Failures[0]
	require.Equal(t, looping.Clause, running.Clause)
	require.Equal(t, []any{false, podGrace}, []any{looping.Dormant, looping.Grace})
	require.Equal(t, []any{true, time.Minute}, []any{running.Dormant, running.Grace})
}

func TestWithAPredicateEveryPodMustBeDoomed(t *testing.T) {
	check := Check{ReadyWhen: mustParse(t, "status.readyReplicas >= 1")}
	web := objectOf(t, "apps/v1 Deployment", "status: {}")
	pods := []*unstructured.Unstructured{podWith(t, crashLoop), podWith(t, "state: {running: {}}")}
	require.Equal(t, Pending, check.Judge(web, Facts{BuiltIn: true, Pods: pods}).State)
	require.Equal(t, Failed, check.Judge(web, Facts{BuiltIn: true, Pods: pods[:1]}).State)
}

func TestARegistrysErrorIsToldByItsWordsAndNotByAName(t *testing.T) {
	for message, passes := range map[string]bool{
		`unexpected status from HEAD request: 504 Gateway Time-out`:  true,
		`failed to do request: dial tcp 192.0.2.1:443: i/o timeout`:  true,
		`toomanyrequests: You have reached your pull rate limit`:     true,
		`unexpected status code 503`:                                 true,
		`failed to copy: unexpected EOF`:                             true,
		`failed to resolve reference "web:fix-timeout": not found`:   false,
		`failed to resolve reference "example.com:503/web:429": 404`: false,
		`unexpected status from HEAD request: 401 Unauthorized`:      false,
		`couldn't find key timeout in ConfigMap shop/settings`:       false,
	} {
		require.Equal(t, passes, isTransientError(message), message)
	}
}

func TestAJobsBackoffLimitDecidesHowOftenAContainerMayCrash(t *testing.T) {
	pod := podWith(t, crashLoop)
	pod.Object["spec"] = map[string]any{"restartPolicy": "OnFailure"}
	for limit, state := range map[string]State{"6": Pending, "5": Pending, "4": Failed} {
		job := objectOf(t, "batch/v1 Job", "spec: {backoffLimit: "+limit+"}, status: {active: 1}")
		require.Equal(t, state, Check{}.Judge(job, Facts{BuiltIn: true, Pods: []*unstructured.Unstructured{pod}}).State)
	}
}

func TestHowASidecarExitsMattersOnlyWhileThereIsWorkLeft(t *testing.T) {
	for work, state := range map[string]State{"terminated: {exitCode: 0}": Pending, "running: {}": Failed} {
		pod := objectOf(t, "v1 Pod", "spec: {restartPolicy: Never, "+
			"initContainers: [{name: s, restartPolicy: Always}]}, "+
			"status: {phase: Running, containerStatuses: [{name: app, state: {"+work+"}}], "+
			"initContainerStatuses: [{name: s, restartCount: 2, state: {terminated: {exitCode: 143}}}]}")
		require.Equal(t, state, Check{}.Judge(pod, Facts{BuiltIn: true}).State, work)
	}
}

func TestAPodThatShouldKeepRunningAndHasEndedHasFailed(t *testing.T) {
	stopped := objectOf(t, "v1 Pod", "spec: {restartPolicy: Always}, status: {phase: Succeeded}")
	verdictCase{state: Failed, reason: "has been stopped"}.check(t, Check{}.Judge(stopped, Facts{BuiltIn: true}))
}

func TestAStatefulSetsMinReadySecondsHolds(t *testing.T) {
	for available, state := range map[string]State{"0": Pending, "1": Ready} {
		set := objectOf(t, "apps/v1 StatefulSet", "spec: {replicas: 1, minReadySeconds: 30}, status: {replicas: 1, "+
			"observedGeneration: 2, readyReplicas: 1, currentReplicas: 1, availableReplicas: "+available+"}")
		require.Equal(t, state, Check{}.Judge(set, Facts{BuiltIn: true}).State)
	}
}

func TestTheLogOfACrashIsOfferedWhileItsContainerRunsAgain(t *testing.T) {
	blinking, isAny := MostTroubled(podWith(t, crashed+"ready: true, state: {running: {}}"))
	require.Equal(t, []bool{true, true, true}, []bool{isAny, blinking.HasLog, blinking.Crashed})
	_, isAny = MostTroubled(podWith(t, "ready: true, state: {running: {}}"))
	require.False(t, isAny)
}
