package ready

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

// example is one entry of a file in testdata. Its object is named "x", in namespace "ns", at generation 2.
type example struct {
	Of      string          `json:"of"`
	Is      string          `json:"is"`
	Says    string          `json:"says"`
	Secrets []string        `json:"secrets"`
	Has     json.RawMessage `json:"has"`
}

func forExamples(t *testing.T, file string, check func(t *testing.T, next example, s subject)) {
	text, err := os.ReadFile(filepath.Join("testdata", file))
	require.NoError(t, err)
	var examples []example
	require.NoError(t, yaml.UnmarshalStrict(text, &examples))
	for i, next := range examples {
		t.Run(fmt.Sprint(file, " ", i+1, " ", next.Of), func(t *testing.T) {
			object := objectOf(t, next.Of, strings.TrimSuffix(strings.TrimPrefix(string(next.Has), "{"), "}"))
			object.SetName("x")
			object.SetNamespace("ns")
			verdict := Check{}.Judge(object, Facts{StatusSubresource: true})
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

func TestTheGeneralRule(t *testing.T) {
	forExamples(t, "general.yaml", func(t *testing.T, _ example, s subject) { require.Nil(t, s.operatorRule()) })
}
