package ready

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// isBehind reports whether an observed generation is older than the object's. It is false for one that is absent or not
// a number: such a status cannot be dated.
func (s subject) isBehind(observed any) bool {
	generation, dated := integer(observed)
	return s.guardGeneration && dated && generation < s.GetGeneration()
}

func (s subject) describeLag(what string, observed any) string {
	return fmt.Sprintf("%s is from generation %v, and the object is at %d", what, observed, s.GetGeneration())
}

// lag says why the status as a whole is old, or "". One old condition does not make it so:
// operators leave some, such as Initialized, untouched for good.
func (s subject) lag() string {
	observed := s.field("status", "observedGeneration")
	if _, dated := integer(observed); !dated {
		var generations []int64
		for _, condition := range s.conditions() {
			if generation, dated := integer(condition.generation); dated {
				generations = append(generations, generation)
			}
		}
		if len(generations) > 0 {
			observed = slices.Max(generations)
		}
	}
	if s.isBehind(observed) {
		return s.describeLag("its status", observed)
	}
	return ""
}

// conditionLag says which of the named conditions is old, or "".
func (s subject) conditionLag(names ...string) string {
	for _, name := range names {
		if found, ok := s.condition(name); ok && s.isBehind(found.generation) {
			return s.describeLag("condition "+found.kind, found.generation)
		}
	}
	return ""
}

// operatorLag covers the operators that date their status in a field of their own.
func (s subject) operatorLag() string {
	rule := s.operatorRule()
	if rule == nil || rule.GenerationPrefix == "" {
		return ""
	}
	if observed, _, _ := strings.Cut(s.text("status", rule.GenerationPrefix), "-"); s.isBehind(observed) {
		return s.describeLag("status."+rule.GenerationPrefix, observed)
	}
	return ""
}

// inheritsFailure reports whether a failure is still the one from before an update, where no generation says so.
func (s subject) inheritsFailure(facts Facts) bool {
	before := subject{Unstructured: facts.BeforeUpdate}
	switch {
	case facts.BeforeUpdate == nil || !s.guardGeneration:
		return false
	case s.kind() == "Deployment.apps":
		// Its controller moves on to the new generation, and keeps this condition until a Pod makes progress.
		return s.missedDeadlineAsIn(facts.BeforeUpdate)
	}
	return !facts.BuiltIn && reflect.DeepEqual(before.field("status"), s.field("status"))
}

// missedDeadlineAsIn reports whether a Deployment shows the very failure of its progress deadline that an earlier
// version, which may be nil, showed.
func (s subject) missedDeadlineAsIn(earlier *unstructured.Unstructured) bool {
	if earlier == nil || s.kind() != "Deployment.apps" {
		return false
	}
	was, _ := subject{Unstructured: earlier}.condition("Progressing")
	is, _ := s.condition("Progressing")
	return is.is("False") && was.since == is.since && was.message == is.message
}
