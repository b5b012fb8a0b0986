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
