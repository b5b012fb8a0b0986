package ready

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// condition is one entry of status.conditions. It is read loosely, because operators give it every shape.
type condition struct {
	kind, status, reason, message string
	// since is in RFC 3339, and so sorts as text.
	since      string
	generation any
}

func (s subject) conditions() []condition { return readConditions(s.field("status", "conditions")) }

func readConditions(list any) []condition {
	items, _ := list.([]any)
	conditions := make([]condition, 0, len(items))
	for _, item := range items {
		fields, _ := item.(map[string]any)
		text := func(key string) string {
			if fields[key] == nil {
				return ""
			}
			return fmt.Sprint(fields[key])
		}
		if text("type") != "" {
			conditions = append(conditions, condition{
				kind:       text("type"),
				status:     text("status"),
				reason:     text("reason"),
				message:    text("message"),
				since:      text("lastTransitionTime"),
				generation: fields["observedGeneration"],
			})
		}
	}
	return conditions
}

// condition returns the last of a type, since some operators append and never replace.
func (s subject) condition(kind string) (condition, bool) {
	for _, candidate := range slices.Backward(s.conditions()) {
		if strings.EqualFold(candidate.kind, kind) {
			return candidate, true
		}
	}
	return condition{}, false
}

func (s subject) trueCondition(kind string) (condition, bool) {
	found, ok := s.condition(kind)
	return found, ok && found.is("True")
}

func (c condition) is(status string) bool { return strings.EqualFold(c.status, status) }

func (c condition) isOneOf(kinds ...string) bool {
	return slices.ContainsFunc(kinds, func(kind string) bool { return strings.EqualFold(c.kind, kind) })
}

func (c condition) isTrouble() bool {
	switch classify(c.kind) {
	case bad:
		return c.is("True")
	case busy:
		return classify(c.reason) == bad
	}
	return !c.is("True")
}

func latestOfEach(conditions []condition) (latest []condition) {
	for i, c := range conditions {
		if !slices.ContainsFunc(conditions[i+1:], func(later condition) bool { return later.isOneOf(c.kind) }) {
			latest = append(latest, c)
		}
	}
	return latest
}

// Conditions describes each condition of an object, and marks those of an older generation.
func Conditions(object *unstructured.Unstructured) (lines []string) {
	s := subject{object, true}
	for _, c := range latestOfEach(s.conditions()) {
		line := c.String()
		if s.isBehind(c.generation) {
			line += fmt.Sprintf(" [generation %v]", c.generation)
		}
		lines = append(lines, line)
	}
	return lines
}

func (c condition) String() string {
	text := c.kind + "=" + c.status
	if c.reason != "" {
		text += " (" + c.reason + ")"
	}
	return join(": ", text, c.message)
}

// describeCondition says what there is of a condition, or which others there are.
func (s subject) describeCondition(kind string) string {
	if found, ok := s.condition(kind); ok {
		return found.String()
	}
	var others []string
	for _, other := range s.conditions() {
		others = append(others, other.kind)
	}
	if len(others) == 0 {
		return "it has no conditions yet"
	}
	return fmt.Sprintf("it has no condition %s (it has: %s)", kind, strings.Join(others, ", "))
}
