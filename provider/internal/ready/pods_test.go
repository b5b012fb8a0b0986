package ready

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func podWith(t *testing.T, container string) *unstructured.Unstructured {
	return objectOf(t, "v1 Pod", "metadata: {name: p}, status: {phase: Running, containerStatuses: [{name: app, "+container+"}]}")
}

const (
	crashed   = "restartCount: 3, lastState: {terminated: {exitCode: 1}}, "
	crashLoop = crashed + "state: {waiting: {reason: CrashLoopBackOff}}"
)

func TestAContainerThatCannotStartFailsItsWorkload(t *testing.T) {
	for container, test := range map[string]verdictCase{
		crashLoop: {state: Failed, reason: `container "app" of Pod p is in CrashLoopBackOff (exit 1, 3 restarts)`},
		"restartCount: 1, state: {terminated: {exitCode: 137, reason: OOMKilled}}":                        {state: Failed, reason: "(exit 137, OOMKilled, 1 restart)"},
		"state: {waiting: {reason: ErrImagePull, message: 'web:2: not found'}}":                           {state: Failed, reason: "web:2: not found"},
		"state: {waiting: {reason: ImagePullBackOff, message: Back-off pulling image}}":                   {state: Failed, reason: "ImagePullBackOff"},
		"state: {waiting: {reason: CreateContainerConfigError, message: secret db not found}}":            {state: Failed, reason: "secret db not found"},
		"state: {waiting: {reason: ErrImagePull, message: 429 Too Many Requests}}":                        {state: Pending, reason: "429"},
		"state: {waiting: {reason: CreateContainerConfigError, message: failed to sync configmap cache}}": {state: Pending},
		"state: {waiting: {reason: ContainerCreating}}":                                                   {state: Pending},
		"state: {terminated: {exitCode: 1}}":                                                              {state: Pending, reason: "has failed (exit 1)"},
		crashed + "state: {running: {}}":                                                                  {state: Pending, reason: "is running, and is not ready"},
	} {
		t.Run(container, func(t *testing.T) {
			pod, job := podWith(t, container), objectOf(t, "batch/v1 Job", "status: {active: 1}")
			test.check(t, Check{}.Judge(job, Facts{BuiltIn: true, Pods: []*unstructured.Unstructured{pod}}))
			test.check(t, Check{}.Judge(pod, Facts{BuiltIn: true}))
		})
	}
}

func TestACrashLoopKeepsItsClockWhileTheContainerRuns(t *testing.T) {
	looping := Check{}.Judge(podWith(t, crashLoop), Facts{BuiltIn: true}).Failures[0]
	running := Check{FailAfter: new(time.Minute)}.Judge(podWith(t, crashed+"state: {running: {}}"), Facts{BuiltIn: true}).Failures[0]
	require.Equal(t, looping.Clause, running.Clause)
	require.Equal(t, []any{false, podGrace, true, time.Minute}, []any{looping.Dormant, looping.Grace, running.Dormant, running.Grace})
}

func TestWithAPredicateEveryPodMustBeDoomed(t *testing.T) {
	check := Check{ReadyWhen: mustParse(t, "status.readyReplicas >= 1")}
	web, pods := objectOf(t, "apps/v1 Deployment", "status: {}"), []*unstructured.Unstructured{podWith(t, crashLoop), podWith(t, "state: {running: {}}")}
	require.Equal(t, Pending, check.Judge(web, Facts{BuiltIn: true, Pods: pods}).State)
	require.Equal(t, Failed, check.Judge(web, Facts{BuiltIn: true, Pods: pods[:1]}).State)
}
