package ready

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPredicates(t *testing.T) {
	const status = `spec: {replicas: 3}, status: {phase: Up, nodes: 3, ratio: 0.5, version: 1.4.2,
		members: [{name: a, up: true}], conditions: [
		{type: Ready, status: 'True', observedGeneration: 2}, {type: Degraded, status: 'False'},
		{type: Backup, status: 'True', observedGeneration: 1}]}`
	for _, test := range []verdictCase{
		{"condition=Ready", status, Ready, ""},
		{"condition=ready=true", status, Ready, ""},
		{"condition=Degraded=False", status, Ready, ""},
		{"condition=Synced", status, Pending, "no condition Synced (it has: Ready, Degraded, Backup)"},
		{"condition=Backup", status, Pending, "condition Backup is from generation 1"},

		{"jsonpath={.status.phase}", status, Ready, ""},
		{"jsonpath={.status.nodes}=3", status, Ready, ""},
		{"jsonpath={.status.phase}=Down", status, Pending, `.status.phase is "Up"`},
		{"jsonpath={.status.members[?(@.name == 'a')].up}=true", status, Ready, ""},
		{"jsonpath={.status.phsae}", status, Pending, "status.phsae is missing (status has: conditions, members"},
		{"jsonpath={.status.members}=a", status, Failed, "compares a map or a list"},

		{"status.nodes == spec.replicas && status.ratio < 1", status, Ready, ""},
		{"self.status.members.all(m, m.up)", status, Ready, ""},
		{"condition('Ready') && condition('Degraded', 'False')", status, Ready, ""},
		{"semver(status.version).major() == 1 && quantity('1Gi').isGreaterThan(quantity('1Mi'))", status, Ready, ""},
		{"status.nodes > 3", status, Pending, "status.nodes is 3"},
		{"status.members[1].up", status, Pending, "status.members[1] is missing"},
		{"status.phase", status, Failed, "gives string, not a boolean"},
		{"!condition('Degraded')", "spec: {}", Pending, "no conditions yet"},
		{"status.phase != 'Failed'", "spec: {}", Pending, "status is missing"},
		{"true", "status: {observedGeneration: 1}", Ready, ""},
		{"lists.range(2000).all(a, !(-1 in lists.range(2000)))", status, Failed, "over the cost limit"},
	} {
		t.Run(test.subject, func(t *testing.T) {
			check := Check{ReadyWhen: mustParse(t, test.subject)}
			test.check(t, check.Judge(objectOf(t, widget, test.fields), Facts{}))
		})
	}
}

func TestAllOverNoConditionMeansNotYet(t *testing.T) {
	const (
		status = `status: {members: [], parents: [{conditions: []}], conditions: [{type: Issuing, status: 'True'}]}`
		absent = ".filter(c, c.type == 'Ready')"
		isTrue = ".all(c, c.status == 'True')"
	)
	for text, holds := range map[string]bool{
		"status.conditions.filter(c, c.type == 'Issuing')" + isTrue: true,

		"status.conditions" + absent + isTrue:                              false,
		"!status.conditions" + absent + isTrue:                             false,
		"self.status['conditions']" + absent + isTrue:                      false,
		"status.?conditions.orValue([])" + absent + isTrue:                 false,
		"status.conditions" + absent + ".all(i, c, c.status == 'True')":    false,
		"status.conditions" + absent + ".map(c, c.status).all(s, s != '')": false,
		"status.parents.all(p, p.conditions" + absent + isTrue + ")":       false,

		"status.conditions" + absent + isTrue + " || condition('Issuing')":      true,
		"!status.conditions.exists(c, c.type == 'Ready' && c.status != 'True')": true,
		"size(status.conditions" + absent + ") == 0":                            true,
		"status.members.filter(m, m.voter).all(m, m.up)":                        true,
		"status.parents[0].conditions" + isTrue:                                 true,
	} {
		t.Run(text, func(t *testing.T) {
			object := objectOf(t, widget, status)
			verdict := Check{ReadyWhen: mustParse(t, text)}.Judge(object, Facts{})
			if holds {
				verdictCase{state: Ready}.check(t, verdict)
			} else {
				verdictCase{state: Pending, reason: "no condition passes its filter"}.check(t, verdict)
			}
			require.Equal(t, holds, Check{FailWhen: mustParse(t, text)}.Failures(object).State == Failed)
		})
	}
}

func TestABadPredicateIsRefusedWithNoObject(t *testing.T) {
	for text, expected := range map[string]string{
		" ":                            "is empty",
		"condition=Ready=":             "must be condition=Type",
		"jsonpath='{.status.phase}'=A": "no shell quotes",
		"jsonpath={.status.phase}==A":  "one =",
		"jsonpath={.status[}":          "jsonpath",
		"status.a &&\n  = 1":           "at line 2, column 3",
		"'text'":                       "not a boolean",
		"isCondition('Ready')":         "undeclared reference to 'isCondition'",
	} {
		_, err := ParsePredicate(text)
		require.ErrorContains(t, err, expected, text)
	}
}

func TestFailureWinsOverSuccess(t *testing.T) {
	check := Check{ReadyWhen: mustParse(t, "true"), FailWhen: mustParse(t, "status.errors > 0")}
	require.Equal(t, Failed, check.Judge(objectOf(t, widget, "status: {errors: 1}"), Facts{}).State)
	require.Equal(t, Ready, check.Judge(objectOf(t, widget, "status: {}"), Facts{}).State)
}

func TestExtractWaitsForEveryValue(t *testing.T) {
	check := Check{ReadyWhen: mustParse(t, "true"), Extract: map[string]*Expression{}}
	for name, text := range map[string]string{"url": "'db://' + status.host", "ports": "status.ports.map(p, p.port)"} {
		var err error
		check.Extract[name], err = ParseExpression(text)
		require.NoError(t, err)
	}
	verdict := check.Judge(objectOf(t, widget, "status: {host: a}"), Facts{})
	require.Equal(t, Pending, verdict.State)
	require.Contains(t, verdict.Reason, "extract ports has no value yet")

	verdict = check.Judge(objectOf(t, widget, "status: {host: a, ports: [{port: 80}]}"), Facts{})
	require.Equal(t, map[string]any{"url": "db://a", "ports": []any{80.0}}, verdict.Values)
}

func mustParse(t *testing.T, text string) []Predicate {
	predicate, err := ParsePredicate(text)
	require.NoError(t, err)
	return []Predicate{predicate}
}
