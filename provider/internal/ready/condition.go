package ready

import (
	"fmt"
	"slices"
	"strings"
)

// condition is read loosely, because operators give it every shape.
type condition struct {
	kind, status, reason, message string
	generation                    any
}

// Conditions whose True is good news, most telling first, and those whose True is bad news.
var (
	goodConditions = []string{"Ready", "Available", "Succeeded", "Complete", "Completed", "Healthy", "Programmed", "Established", "Synced", "Reconciled"}
	badConditions  = []string{"Stalled", "Failed", "Error", "Degraded"}
)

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
			conditions = append(conditions, condition{text("type"), text("status"), text("reason"), text("message"), fields["observedGeneration"]})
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

func (c condition) isTrouble() bool {
	return c.is("True") == slices.Contains(badConditions, c.kind)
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
