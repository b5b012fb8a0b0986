package ready

import (
	"fmt"
	"slices"
	"strings"
)

// isBehind is false for a generation that is absent or not a number: such a status cannot be dated.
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
	field := operatorRules().Rules[s.kind()].GenerationPrefix
	if field == "" {
		return ""
	}
	if observed, _, _ := strings.Cut(s.text("status", field), "-"); s.isBehind(observed) {
		return s.describeLag("status."+field, observed)
	}
	return ""
}
