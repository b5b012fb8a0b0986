package source

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// markedTree parses YAML in which UNKNOWN is an unknown value, and {SECRET: x} is a secret x.
func markedTree(t *testing.T, text string) any {
	documents, problems := manifest.Documents("test", text)
	require.Empty(t, problems)
	return value.Rewrite(documents[0].Tree, func(node any) any {
		if node == "UNKNOWN" {
			return value.Unknown{}
		}
		if secret, ok := value.Fields(node)["SECRET"]; ok {
			return value.Hidden{Value: secret}
		}
		return node
	})
}

func readEdits(t *testing.T, rules string) ([]Edit, error) {
	r := value.NewReader(map[string]any{"rules": markedTree(t, rules)})
	_, edits := ReadRules(r)
	return edits, manifest.Join(manifest.ProblemsOf(r))
}

// edited returns the set that some rules make of some objects, in the namespace "shop".
func edited(t *testing.T, rules string, objects ...string) *Set {
	edits, err := readEdits(t, rules)
	require.NoError(t, err)
	set := &Set{}
	set.DeferForEdits()
	for _, object := range objects {
		set.Add(manifest.Origin{Source: "test"}, markedTree(t, object))
	}
	set.Edit(edits, "shop")
	return set
}

func namesIn(set *Set) string {
	var names []string
	for _, object := range set.Objects {
		names = append(names, object.ID.Name)
	}
	return strings.Join(names, " ")
}

func configMapWith(metadata string) string {
	return "{apiVersion: v1, kind: ConfigMap, metadata: {" + metadata + "}}"
}

func TestRulesDecideInOrderWhichObjectsStay(t *testing.T) {
	objects := []string{
		configMapWith("name: a, labels: {tier: web}"),
		configMapWith("name: b, namespace: other"),
		configMapWith("name: c, annotations: {kubewait/skip: 'true'}"),
		"{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: d}}",
	}
	for rules, expected := range map[string]string{
		"[]": "a b d",
		"[{match: {kind: ConfigMap}, skip: true}]":        "d",
		"[{match: {namespace: shop}, skip: true}]":        "b d",
		"[{match: {apiVersion: v1}, skip: true}]":         "d",
		"[{match: {selector: {tier: web}}, skip: true}]":  "b d",
		"[{skip: true}, {match: {name: b}, skip: false}]": "b",
		"[{match: {name: b}, skip: false}, {skip: true}]": "",
		"[{match: {name: c}, skip: false}]":               "a b c d",

		"[{match: {name: a}, patch: {metadata: {name: z}}}]":                                 "z b d",
		"[{match: {name: a}, patch: {metadata: {name: z}}}, {match: {name: z}, skip: true}]": "b d",
		"[{match: {name: a}, patch: {metadata: {annotations: {kubewait/skip: 'true'}}}}]":    "b d",
		"[{match: {name: c}, patch: {metadata: {annotations: {kubewait/skip: null}}}}]":      "a b c d",
		"[{match: {name: a}, jsonPatch: [{op: remove, path: /nothing}], skip: true}]":        "b d",
	} {
		t.Run(rules, func(t *testing.T) {
			set := edited(t, rules, objects...)
			require.Empty(t, set.Problems)
			require.Empty(t, set.Warnings)
			require.Equal(t, expected, namesIn(set))
		})
	}
}

func TestARuleMatchesAChartsObjectsInTheNamespaceOfItsRelease(t *testing.T) {
	for _, match := range []string{"chart: certs", "namespace: security"} {
		edits, err := readEdits(t, "[{match: {"+match+"}, skip: true}]")
		require.NoError(t, err)
		set := &Set{releaseNamespaces: map[string]string{"certs": "security"}}
		set.DeferForEdits()
		set.Add(manifest.Origin{Release: "certs"}, markedTree(t, configMapWith("name: a")))
		set.Add(manifest.Origin{}, markedTree(t, configMapWith("name: b")))
		set.Edit(edits, "shop")
		require.Equal(t, "b", namesIn(set))
	}
}

func TestARuleKnowsTheScopeOfAKindFromTheSetsCRD(t *testing.T) {
	set := edited(t, "[{match: {namespace: shop}, skip: true}]",
		"{apiVersion: example.com/v1, kind: Planet, metadata: {name: mars}}",
		"{apiVersion: example.com/v1, kind: Note, metadata: {name: todo}}",
		`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: planets.example.com},
		  spec: {group: example.com, scope: Cluster, names: {kind: Planet}}}`)
	require.Equal(t, "mars planets.example.com", namesIn(set))
}

func TestAnInvalidObjectCanBeFixedOrSkipped(t *testing.T) {
	for _, invalid := range []string{
		configMapWith("name: a, labels: {version: 1}"),
		"{kind: ConfigMap, metadata: {name: a}}",
		"{apiVersion: v1, kind: ConfigMap, metadata: oops}",
	} {
		require.NotEmpty(t, edited(t, "[]", invalid).Problems)
		require.Empty(t, edited(t, "[{match: {kind: ConfigMap}, skip: true}]", invalid).Problems)
		fixed := edited(t, "[{patch: {apiVersion: v1, metadata: {name: a, labels: {version: '1'}}}}]", invalid)
		require.Empty(t, fixed.Problems)
		require.Equal(t, "a", namesIn(fixed))
	}
}

func TestASelectorMatchesAnObjectThatHasAnInvalidLabel(t *testing.T) {
	set := edited(t, "[{match: {selector: {tier: web}}, patch: {metadata: {labels: {version: '1'}}}}]",
		configMapWith("name: a, labels: {tier: web, version: 1}"))
	require.Empty(t, set.Problems)
}

func TestARuleThatMatchesNothingWarns(t *testing.T) {
	set := edited(t, "[{match: {name: a}, patch: {metadata: {name: z}}}, {match: {name: a}, skip: true}]",
		configMapWith("name: a"))
	require.Equal(t, []string{"rules[1] matches no object"}, set.Warnings)
}

func TestABadEditIsRejectedWithoutBeingQuoted(t *testing.T) {
	for rule, expected := range map[string]string{
		"patch: hunter2":                           "rules[0].patch",
		"patch: [hunter2]":                         "rules[0].patch",
		"skip: perhaps":                            "rules[0].skip",
		"jsonPatch: {op: hunter2}":                 "rules[0].jsonPatch",
		"jsonPatch: [hunter2]":                     "RFC 6902",
		"jsonPatch: [null]":                        "RFC 6902",
		"jsonPatch: [{op: add, path: /a}]":         "RFC 6902",
		"jsonPatch: [{op: set, path: hunter2}]":    "RFC 6902",
		"jsonPatch: [{op: remove, path: hunter2}]": "RFC 6902",
	} {
		_, err := readEdits(t, "[{"+rule+"}]")
		require.ErrorContains(t, err, expected, rule)
		require.NotContains(t, err.Error(), "hunter2")
	}
}

// An object that a preview took as it stands would show each field of an earlier patch as deleted.
func TestAnObjectThatAnUnknownValueMayEditIsUnknown(t *testing.T) {
	const bySelector = "[{match: {selector: {tier: web}}, patch: {data: {a: b}}}]"
	const byName = "[{match: {name: a}, jsonPatch: [{op: remove, path: /nothing}]}]"
	plain := configMapWith("name: a")
	for _, test := range []struct{ rules, object string }{
		{"UNKNOWN", plain},
		{"[UNKNOWN]", plain},
		{"[{patch: UNKNOWN}]", plain},
		{"[{jsonPatch: UNKNOWN}]", plain},
		{"[{jsonPatch: [UNKNOWN]}]", plain},
		{"[{jsonPatch: [{op: add, path: UNKNOWN, value: 1}]}]", plain},
		{"[{skip: UNKNOWN}]", plain},
		{"[{match: UNKNOWN, skip: true}]", plain},
		{"[{match: {name: UNKNOWN}, skip: true}]", plain},
		{"[{skip: true}, {skip: UNKNOWN}]", plain},
		{"[{patch: UNKNOWN}]", configMapWith("name: a, labels: {version: 1}")},
		{"[{patch: {metadata: {labels: {tier: UNKNOWN}}}}, " + bySelector[1:], plain},
		{bySelector, configMapWith("name: a, labels: {tier: UNKNOWN}")},
		{bySelector, configMapWith("name: a, labels: UNKNOWN")},
		{byName, configMapWith("name: UNKNOWN")},
		{"[{match: {namespace: shop}, skip: true}]", configMapWith("name: a, namespace: UNKNOWN")},
		{"[]", configMapWith("name: a, annotations: {kubewait/skip: UNKNOWN}")},
		{"[{patch: {data: {a: b}}}]", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: UNKNOWN}"},
		{"[{patch: {spec: {a: b}}}]", "{apiVersion: a.b/v1, kind: Note, metadata: {name: a}, spec: UNKNOWN}"},
		{"[{patch: {spec: {containers: [{name: app, env: [{name: A}]}]}}}]", podWith("{name: app, env: UNKNOWN}")},
		{"[{patch: {spec: {containers: [{name: UNKNOWN, image: b}]}}}]", podWith("{name: app, image: a}")},
		{"[{patch: {spec: {containers: [{name: app, image: b}]}}}]", podWith("{name: UNKNOWN, image: a}")},
	} {
		t.Run(test.rules+" on "+test.object, func(t *testing.T) {
			set := edited(t, test.rules, test.object)
			require.Empty(t, set.Problems)
			require.Empty(t, set.Warnings)
			require.Empty(t, set.Objects)
			require.NotEmpty(t, set.Unidentified)
		})
	}
}

func TestAnUnknownValueLeavesOtherObjectsKnown(t *testing.T) {
	for _, rules := range []string{
		"[{match: {name: a}, patch: UNKNOWN}]",
		"[{match: {kind: Pod, name: UNKNOWN}, skip: true}]",
		"[{match: {selector: {tier: db}}, skip: true}]",
	} {
		set := edited(t, rules, configMapWith("name: b, labels: {tier: web, version: UNKNOWN}"))
		require.Equal(t, "b", namesIn(set), rules)
	}
}
