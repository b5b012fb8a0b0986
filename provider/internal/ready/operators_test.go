package ready

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

// example is one entry of a file in testdata. Its object is named "x", in namespace "ns", at generation 2.
type example struct {
	Of      string          `json:"of"`
	Is      string          `json:"is"`
	Says    string          `json:"says"`
	Secrets []string        `json:"secrets"`
	Has     json.RawMessage `json:"has"`
	// Columns maps the name of each printer column to its path.
	Columns map[string]string `json:"columns"`
	// Evidence and UnlikeZero name fields, for the tests in operators_optional_test.go.
	Evidence   []string `json:"evidence"`
	UnlikeZero []string `json:"unlikeZero"`
}

func (e example) object(t *testing.T) *unstructured.Unstructured {
	object := objectOf(t, e.Of, strings.TrimSuffix(strings.TrimPrefix(string(e.Has), "{"), "}"))
	object.SetName("x")
	object.SetNamespace("ns")
	return object
}

func (e example) facts() Facts {
	facts := Facts{StatusSubresource: true}
	for _, name := range slices.Sorted(maps.Keys(e.Columns)) {
		facts.Definition.Columns = append(facts.Definition.Columns, Column{name, e.Columns[name]})
	}
	return facts
}

func forExamples(t *testing.T, file string, check func(t *testing.T, next example, s subject)) {
	text, err := os.ReadFile(filepath.Join("testdata", file))
	require.NoError(t, err)
	var examples []example
	require.NoError(t, yaml.UnmarshalStrict(text, &examples))
	for i, next := range examples {
		t.Run(fmt.Sprint(file, " ", i+1, " ", next.Of), func(t *testing.T) {
			object := next.object(t)
			verdict := Check{}.Judge(object, next.facts())
			require.Equal(t, next.Is, verdict.State.String(), verdict.Reason)
			require.Contains(t, verdict.Reason, next.Says)
			check(t, next, subject{object, true})
		})
	}
}

func TestEachOperatorRuleIsShownByItsTestObjects(t *testing.T) {
	shown := map[*operatorRule]map[string]bool{}
	files := map[string]bool{}
	for _, rule := range operatorRules() {
		shown[rule] = map[string]bool{}
		files[rule.file] = true
	}
	for file := range files {
		forExamples(t, "operators/"+file, func(t *testing.T, next example, s subject) {
			if rule := s.operatorRule(); rule != nil {
				shown[rule][next.Is] = true
			}
			if next.Secrets == nil {
				return
			}
			made := []string{}
			for _, secret := range Secrets(s.Unstructured) {
				made = append(made, secret.Namespace+"/"+secret.Name)
			}
			require.Equal(t, next.Secrets, made)
			for _, rule := range rulesFor(s.kind()) {
				shown[rule]["secrets"] = true
			}
		})
	}
	for rule, seen := range shown {
		for outcome, needed := range map[string]bool{
			"ready":   rule.Passive || len(rule.Ready) > 0,
			"pending": len(rule.Ready) > 0,
			"failed":  len(rule.Failed) > 0,
			"secrets": len(rule.Secrets) > 0,
		} {
			require.True(t, seen[outcome] || !needed,
				"%s: no test object shows %q for %v", rule.file, outcome, rule.Kinds)
		}
	}
}

// The order of the files must not decide which rule judges a kind.
func TestNoKindIsJudgedByTwoFiles(t *testing.T) {
	judges := func(rule *operatorRule) bool { return rule.Passive || len(rule.Ready) > 0 }
	for _, rule := range operatorRules() {
		for _, pattern := range rule.Kinds {
			for _, other := range rulesFor(strings.Replace(pattern, "*", "Any", 1)) {
				if judges(rule) && judges(other) {
					require.Equal(t, rule.file, other.file, "both judge %s", pattern)
				}
			}
		}
	}
}

func TestTheGeneralRule(t *testing.T) {
	forExamples(t, "general.yaml", func(t *testing.T, _ example, s subject) { require.Nil(t, s.operatorRule()) })
}

func TestTheSchemaDecidesWhetherAStatusIsAwaited(t *testing.T) {
	for _, test := range []struct {
		shape       StatusShape
		subresource bool
		state       State
	}{
		{StatusUnknown, false, Ready}, {StatusUnknown, true, Pending},
		{StatusEmpty, false, Ready}, {StatusEmpty, true, Ready},
		{StatusDeclared, false, Pending}, {StatusDeclared, true, Pending},
	} {
		facts := Facts{StatusSubresource: test.subresource, Definition: Definition{Status: test.shape}}
		require.Equal(t, test.state, Check{}.Judge(objectOf(t, widget, "spec: {}"), facts).State, "%+v", test)
	}
}
