package ready

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// subject is the object under judgement.
type subject struct {
	*unstructured.Unstructured
	guardGeneration bool
}

func (s subject) kind() string { return s.GroupVersionKind().GroupKind().String() }

func (s subject) field(path ...string) any {
	node, _, _ := unstructured.NestedFieldNoCopy(s.Object, path...)
	return node
}

func (s subject) text(path ...string) string {
	text, _ := s.field(path...).(string)
	return text
}

func (s subject) count(path ...string) int64 {
	count, _ := integer(s.field(path...))
	return count
}

// time returns zero for a field that is not a timestamp.
func (s subject) time(path ...string) time.Time {
	parsed, _ := time.Parse(time.RFC3339, s.text(path...))
	return parsed
}

// integer reads a number. It accepts a numeric string too, which is how some operators write a generation.
func integer(node any) (int64, bool) {
	switch node := node.(type) {
	case int64:
		return node, true
	case float64:
		return int64(node), true
	case string:
		number, err := strconv.ParseInt(node, 10, 64)
		return number, err == nil
	}
	return 0, false
}

// show writes a value for a message. Nothing from a Secret is ever shown.
func (s subject) show(node any) string {
	switch node := node.(type) {
	case map[string]any:
		if len(node) == 0 {
			return "empty"
		}
		return "a map with " + strings.Join(slices.Sorted(maps.Keys(node)), ", ")
	case []any:
		return fmt.Sprintf("a list of %d", len(node))
	}
	if s.isSecret() {
		return value.Mask
	}
	if text, ok := node.(string); ok {
		return strconv.Quote(text)
	}
	shown, _ := json.Marshal(node)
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
