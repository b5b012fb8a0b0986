package ready

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestStatesThatWaitingCannotFix(t *testing.T) {
	const (
		deployment = "apps/v1 Deployment"
		autoscaler = "autoscaling/v2 HorizontalPodAutoscaler"
		token      = "type: kubernetes.io/service-account-token"
	)
	refused := func(message string) string {
		return "spec: {replicas: 1}, status: {observedGeneration: 2, " +
			"conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate, message: " + message + "}]}"
	}
	able := func(status, reason string) string {
		return "status: {conditions: [{type: AbleToScale, status: '" + status + "', reason: " + reason + "}]}"
	}
	for _, test := range []verdictCase{
		{deployment, "spec: {paused: true, replicas: 1}, status: {observedGeneration: 2}", Failed, "spec.paused"},
		{
			deployment, "spec: {paused: true, replicas: 1}, status: {observedGeneration: 2, updatedReplicas: 1}",
			Pending, "",
		},
		{"batch/v1 Job", "spec: {suspend: true}", Failed, "spec.suspend"},
		{"batch/v1 Job", "metadata: {labels: {kueue.x-k8s.io/queue-name: q}}, spec: {suspend: true}", Pending, ""},
		{"batch/v1 CronJob", "spec: {suspend: true}", Ready, ""},
		{widget, "spec: {suspend: true}, status: {observedGeneration: 1}", Failed, "spec.suspend"},
		{widget, "spec: {suspend: true}, status: {phase: Ready}", Ready, ""},
		{widget, "metadata: {annotations: {crossplane.io/paused: 'true'}}", Failed, "crossplane.io/paused"},
		{deployment, refused("violates PodSecurity"), Failed, "cannot be created: violates PodSecurity"},
		{deployment, refused("failed calling webhook"), Pending, ""},
		{autoscaler, "status: {}", Pending, "no status yet"},
		{autoscaler, able("True", "ReadyForNewScale"), Ready, ""},
		{autoscaler, able("False", "FailedGetScale"), Failed, "FailedGetScale"},
		{
			"autoscaling/v1 HorizontalPodAutoscaler",
			`metadata: {annotations: {autoscaling.alpha.kubernetes.io/conditions: ` +
				`'[{"type": "AbleToScale", "status": "True"}]'}}`,
			Ready, "",
		},
		{"v1 Secret", token, Pending, "token"},
		{"v1 Secret", token + ", data: {token: eA==}", Ready, ""},
	} {
		t.Run(test.subject+" "+test.fields, func(t *testing.T) {
			facts := Facts{BuiltIn: test.subject != widget, StatusSubresource: true}
			verdict := Check{}.Judge(objectOf(t, test.subject, test.fields), facts)
			test.check(t, verdict)
			for _, failure := range verdict.Failures {
				require.NotEmpty(t, failure.Next)
				require.LessOrEqual(t, failure.Grace, podGrace)
			}
		})
	}
}

func TestAWaitForAnObjectToBeResumedIsNoDeadEnd(t *testing.T) {
	resumed, err := ParsePredicate("!spec.suspend")
	require.NoError(t, err)
	verdict := Check{ReadyWhen: []Predicate{resumed}}.Judge(objectOf(t, widget, "spec: {suspend: true}"), Facts{})
	require.Equal(t, Pending, verdict.State)
}

func TestOnlyAnOldPodThatCannotStartHoldsAStatefulSetForGood(t *testing.T) {
	const (
		crashes       = "status: {containerStatuses: [{name: app, " + crashLoop + "}]}"
		fitsNoNode    = "status: {conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable}]}"
		slowlyStarts  = "status: {containerStatuses: [{name: app, state: {running: {}}}]}"
		slowlyPulls   = "status: {containerStatuses: [{state: {waiting: {reason: ErrImagePull, message: timed out}}}]}"
		partitionedAt = "updateStrategy: {rollingUpdate: {partition: 2}}"
	)
	for name, test := range map[string]struct {
		spec, revision, pod string
		isStuck             bool
	}{
		"it crashes":                          {"", "failed", crashes, true},
		"it fits no node":                     {"", "failed", fitsNoNode, true},
		"it has fitted before":                {"", "good", fitsNoNode, false},
		"it is slow to start":                 {"", "failed", slowlyStarts, false},
		"its registry is slow":                {"", "failed", slowlyPulls, false},
		"the controller does not wait for it": {"podManagementPolicy: Parallel", "failed", crashes, false},
		"it is below the partition":           {partitionedAt, "good", crashes, false},
	} {
		old := objectOf(t, "v1 Pod", "metadata: {name: db-1}, "+test.pod)
		old.SetLabels(map[string]string{revisionLabel: test.revision})
		set := objectOf(t, "apps/v1 StatefulSet", "metadata: {name: db}, spec: {replicas: 3, "+test.spec+"}, "+
			"status: {observedGeneration: 2, currentRevision: good}")
		verdict := Check{}.Judge(set, Facts{BuiltIn: true, OtherPods: []*unstructured.Unstructured{old}})
		require.Equal(t, test.isStuck, verdict.State == Failed && verdict.Failures[0].StuckPod == old, name)
	}
}

func TestADeadlineThatWasMissedBeforeTheWaitGetsAGrace(t *testing.T) {
	missed := objectOf(t, "apps/v1 Deployment", "status: {observedGeneration: 2, "+
		"conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}")
	require.Zero(t, Check{}.Judge(missed, Facts{BuiltIn: true}).Failures[0].Grace)
	require.Equal(t, podGrace, Check{}.Judge(missed, Facts{BuiltIn: true, AtStart: missed}).Failures[0].Grace)
}

func TestWhatASchemaSaysOfAStatus(t *testing.T) {
	const anyField = "x-kubernetes-preserve-unknown-fields: true"
	for schema, shape := range map[string]StatusShape{
		anyField: StatusUnknown,
		"properties: {status: {type: object, additionalProperties: {}}}":             StatusUnknown,
		"properties: {spec: {type: object}}":                                         StatusEmpty,
		"properties: {status: {type: object}}":                                       StatusEmpty,
		"properties: {status: {type: object, properties: {observedGeneration: {}}}}": StatusEmpty,
		"properties: {status: {type: object, properties: {phase: {}}}}":              StatusDeclared,
		"properties: {status: {type: object, " + anyField + "}}":                     StatusDeclared,
	} {
		crd := objectOf(t, "apiextensions.k8s.io/v1 CustomResourceDefinition",
			"spec: {versions: [{name: v1, schema: {openAPIV3Schema: {"+schema+"}}}]}")
		require.Equal(t, shape, ReadDefinition(crd, "v1").Status, schema)
		require.Equal(t, StatusUnknown, ReadDefinition(crd, "v2").Status)
	}
}
