package ready

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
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

// currentPart returns the object with as much of its status as is current, or false if none is. Flux, for one, dates a
// failure in its conditions, and moves observedGeneration only on success.
func (s subject) currentPart() (subject, bool) {
	if s.lag() == "" {
		return s, true
	}
	current := slices.DeleteFunc(slices.Clone(value.Items(s.Object, "status", "conditions")), func(condition any) bool {
		generation, isDated := integer(value.At(condition, "observedGeneration"))
		return !isDated || generation < s.GetGeneration()
	})
	fields := maps.Clone(s.Object)
	fields["status"] = map[string]any{"conditions": current}
	return subject{&unstructured.Unstructured{Object: fields}, s.guardGeneration}, len(current) > 0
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
func (s subject) operatorLag(facts Facts) string {
	rule := s.operatorRule()
	if rule == nil || !s.guardGeneration {
		return ""
	}
	if observed, _, _ := strings.Cut(s.text("status", rule.GenerationPrefix), "-"); s.isBehind(observed) {
		return s.describeLag("status."+rule.GenerationPrefix, observed)
	}
	if followed := facts.Followed; followed != nil && rule.Follows != nil {
		observed := s.field("status", rule.Follows.Generation)
		if (subject{followed, true}).isBehind(observed) {
			return fmt.Sprintf("its status is from generation %v of %s %s, which is at %d",
				observed, followed.GetKind(), followed.GetName(), followed.GetGeneration())
		}
	}
	return ""
}

// Followed points at the object, in the same namespace, that holds a part of this one's spec. It returns false if
// there is none.
func Followed(object *unstructured.Unstructured) (_ schema.GroupVersionKind, name string, isAny bool) {
	s := subject{Unstructured: object}
	rule := s.operatorRule()
	if rule == nil || rule.Follows == nil {
		return schema.GroupVersionKind{}, "", false
	}
	reference := s.field("spec", rule.Follows.Reference)
	name = value.Text(reference, "name")
	kind := schema.FromAPIVersionAndKind(value.Text(reference, "apiVersion"), value.Text(reference, "kind"))
	return kind, name, name != ""
}

// keepsStatus reports whether an object has a status, and it is the one from before this run changed the spec.
func (s subject) keepsStatus(facts Facts) bool {
	return facts.BeforeUpdate != nil && s.guardGeneration && s.field("status") != nil &&
		reflect.DeepEqual(facts.BeforeUpdate.Object["status"], s.field("status"))
}

// inheritsFailure reports whether a failure is still the one from before an update, where no generation says so.
func (s subject) inheritsFailure(facts Facts) bool {
	switch {
	case facts.BeforeUpdate == nil || !s.guardGeneration:
		return false
	case s.kind() == "Deployment.apps":
		// Its controller moves on to the new generation, and keeps this condition until a Pod makes progress.
		return s.missedDeadlineAsIn(facts.BeforeUpdate)
	}
	return !facts.BuiltIn && s.keepsStatus(facts)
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
