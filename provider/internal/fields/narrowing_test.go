package fields

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

func TestWhichEditsNarrowACRD(t *testing.T) {
	parse := func(text string) (parsed map[string]any) {
		require.NoError(t, yaml.Unmarshal([]byte(text), &parsed))
		return parsed
	}
	crd := func(spec string) *unstructured.Unstructured {
		return &unstructured.Unstructured{Object: parse(`spec: {versions: [{name: v1, storage: true,
			schema: {openAPIV3Schema: {type: object, properties: {spec: ` + spec + `}}}}]}`)}
	}
	const (
		onlyA    = `{type: object, properties: {a: {type: string}}}`
		both     = `{type: object, properties: {a: {type: string}, b: {type: string}}}`
		anything = `{type: object, x-kubernetes-preserve-unknown-fields: true}`
	)
	listOf := func(item string) string { return `{type: array, items: ` + item + `}` }
	mapOf := func(item string) string { return `{type: object, additionalProperties: ` + item + `}` }
	for name, test := range map[string]struct {
		before, after, spec string
		// drops is nil if the edit does not narrow.
		drops []string
	}{
		"a new field":          {onlyA, both, `{a: x}`, nil},
		"no schema any more":   {both, anything, `{b: x}`, nil},
		"a field that is gone": {both, onlyA, `{a: x, b: x}`, []string{"spec.b"}},
		"one that nobody uses": {both, onlyA, `{a: x}`, []string{}},
		"in a list":            {listOf(both), listOf(onlyA), `[{a: x}, {b: x}]`, []string{"spec[1].b"}},
		"in a map":             {mapOf(both), mapOf(onlyA), `{key: {b: x}}`, []string{"spec.key.b"}},
		"a first schema":       {anything, onlyA, `{c: x}`, []string{"spec.c"}},
		"a schema for one part": {
			anything, `{type: object, x-kubernetes-preserve-unknown-fields: true, properties: {part: ` + onlyA + `}}`,
			`{part: {b: x}}`, []string{"spec.part.b"},
		},
	} {
		found := FindNarrowing(crd(test.after), crd(test.before))
		require.Equal(t, test.drops == nil, found.IsEmpty(), name)
		for _, schema := range found.Schemas {
			object := &unstructured.Unstructured{Object: parse("spec: " + test.spec)}
			require.ElementsMatch(t, test.drops, schema.Drops(object), name)
		}
	}
}
