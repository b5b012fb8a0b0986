package ready

import (
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// exampleField is a part of an example that a real object might lack: a key of a map, or a whole condition.
type exampleField struct {
	// path names a condition by its type and any other item by its index, as in status.parents.0.conditions.Accepted.
	path  string
	value any
}

func (f exampleField) contains(path string) bool { return strings.HasPrefix(path, f.path+".") }

// rewriteFields copies a node. Each field becomes what change returns, and is left out if that is nil.
func rewriteFields(node any, path string, change func(exampleField) any) any {
	switch node := node.(type) {
	case map[string]any:
		copied := map[string]any{}
		for _, key := range slices.Sorted(maps.Keys(node)) {
			field := exampleField{join(".", path, key), node[key]}
			if isAlwaysThere(field.path) {
				copied[key] = field.value
			} else if changed := change(field); changed != nil {
				copied[key] = rewriteFields(changed, field.path, change)
			}
		}
		return copied
	case []any:
		copied := []any{}
		for i, item := range node {
			name := strconv.Itoa(i)
			if conditions := readConditions([]any{item}); len(conditions) > 0 && strings.HasSuffix(path, "conditions") {
				name = conditions[0].kind
				item = change(exampleField{path + "." + name, item})
			}
			if item != nil {
				copied = append(copied, rewriteFields(item, path+"."+name, change))
			}
		}
		return copied
	}
	return node
}

func isAlwaysThere(path string) bool {
	if strings.Contains(path, ".conditions.") {
		return strings.HasSuffix(path, ".type") || strings.HasSuffix(path, ".status")
	}
	return slices.Contains([]string{
		"apiVersion", "kind", "metadata.name", "metadata.namespace", "metadata.generation",
	}, path)
}

// variant is an example's object, or what is left of it.
type variant struct {
	object map[string]any
	facts  Facts
}

func (v variant) verdict() Verdict {
	return Check{}.Judge(&unstructured.Unstructured{Object: v.object}, v.facts)
}

func (v variant) isReady() bool { return v.verdict().State == Ready }

func (v variant) rewrite(change func(exampleField) any) variant {
	return variant{rewriteFields(v.object, "", change).(map[string]any), v.facts}
}

func (v variant) fields() (fields []exampleField) {
	v.rewrite(func(field exampleField) any {
		if field.path != "metadata" {
			fields = append(fields, field)
		}
		return field.value
	})
	return fields
}

func (v variant) with(path string, value any) variant {
	return v.rewrite(func(field exampleField) any {
		if field.path == path {
			return value
		}
		return field.value
	})
}

func (v variant) without(path string) variant { return v.with(path, nil) }

// only keeps the named fields and those around them, but none within them. So to name `status` excuses nothing.
func (v variant) only(paths []string) variant {
	return v.rewrite(func(field exampleField) any {
		if field.path == "metadata" || field.leadsTo(paths) {
			return field.value
		}
		return nil
	})
}

func (f exampleField) leadsTo(paths []string) bool {
	return slices.Contains(paths, f.path) || slices.ContainsFunc(paths, f.contains)
}

func forOperatorExamples(t *testing.T, check func(t *testing.T, next example, whole variant)) {
	files, err := fs.Glob(operatorFiles, "operators/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		forExamples(t, file, func(t *testing.T, next example, s subject) {
			check(t, next, variant{s.Object, next.facts()})
		})
	}
}

// Real objects lack what their CRD makes optional, and what their release did not have yet.
func TestAReadyExampleNeedsOnlyItsEvidence(t *testing.T) {
	forOperatorExamples(t, func(t *testing.T, next example, whole variant) {
		if !whole.isReady() {
			return
		}
		for _, field := range whole.fields() {
			if verdict := whole.without(field.path).verdict(); !field.leadsTo(next.Evidence) {
				assert.Equal(t, Ready, verdict.State,
					"the rule needs %s, which is not named as evidence: %s", field.path, verdict.Reason)
			}
		}
		bare := whole.only(next.Evidence)
		require.True(t, bare.isReady(), "its evidence alone is not enough: %s", bare.verdict().Reason)
		for _, path := range next.Evidence {
			assert.False(t, whole.without(path).isReady() && bare.without(path).isReady(),
				"%s is named as evidence, but it is ready without that", path)
		}
	})
}

// A rule that does without a field must not take its absence for good news.
func TestAnUnreadyExampleTurnsReadyOnlyWithoutItsEvidence(t *testing.T) {
	forOperatorExamples(t, func(t *testing.T, next example, whole variant) {
		if whole.isReady() {
			return
		}
		for _, field := range whole.fields() {
			assert.True(t, field.leadsTo(next.Evidence) || !whole.without(field.path).isReady(),
				"it is ready without %s, which is not named as evidence", field.path)
		}
		for _, path := range next.Evidence {
			assert.True(t, whole.without(path).isReady(), "%s is named as evidence, but decides nothing", path)
		}
	})
}

// Go leaves out a zero or a false that is marked omitempty. A generation is never zero, so its absence means more.
func TestAMissingCountOrFlagIsJudgedAsZero(t *testing.T) {
	forOperatorExamples(t, func(t *testing.T, next example, whole variant) {
		var unlike []string
		for _, field := range whole.fields() {
			var zero any
			switch field.value.(type) {
			case int64, float64:
				zero = int64(0)
			case bool:
				zero = false
			}
			if zero == nil || !strings.HasPrefix(field.path, "status.") || strings.HasSuffix(field.path, "Generation") {
				continue
			}
			if whole.with(field.path, zero).isReady() != whole.without(field.path).isReady() {
				unlike = append(unlike, field.path)
			}
		}
		assert.ElementsMatch(t, next.UnlikeZero, unlike, "unlikeZero must list what is judged otherwise when missing")
	})
}
