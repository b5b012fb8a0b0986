package ready

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// subject is the object under judgement.
type subject struct {
	*unstructured.Unstructured
	guardGeneration bool
}

func (s subject) kind() string { return s.GroupVersionKind().GroupKind().String() }

func (s subject) field(path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(s.Object, path...)
	return value
}

func (s subject) text(path ...string) string {
	text, _ := s.field(path...).(string)
	return text
}

func (s subject) count(path ...string) int64 {
	count, _ := integer(s.field(path...))
	return count
}

// integer reads a number. It accepts a numeric string too, which is how some operators write a generation.
func integer(value any) (int64, bool) {
	switch value := value.(type) {
	case int64:
		return value, true
	case float64:
		return int64(value), true
	case string:
		number, err := strconv.ParseInt(value, 10, 64)
		return number, err == nil
	}
	return 0, false
}

// show writes a value for a message. Nothing from a Secret is ever shown.
func (s subject) show(value any) string {
	switch value := value.(type) {
	case map[string]any:
		if len(value) == 0 {
			return "empty"
		}
		return "a map with " + strings.Join(slices.Sorted(maps.Keys(value)), ", ")
	case []any:
		return fmt.Sprintf("a list of %d", len(value))
	}
	if s.isSecret() {
		return "[secret]"
	}
	if text, ok := value.(string); ok {
		return strconv.Quote(text)
	}
	shown, _ := json.Marshal(value)
	return string(shown)
}

func (s subject) isSecret() bool { return s.kind() == "Secret" }

// message returns what the controller says about the object, unless it was said already.
func (s subject) message(alreadySaid string) string {
	message := s.text("status", "message")
	if message == "" {
		for _, condition := range s.conditions() {
			if condition.message != "" && condition.isTrouble() && !s.isBehind(condition.generation) {
				if strings.Contains(alreadySaid, condition.message) {
					return ""
				}
				return condition.String()
			}
		}
	}
	if strings.Contains(alreadySaid, message) {
		return ""
	}
	return "status.message: " + message
}
