package ready

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// longestState is the most words that a state has. More make a sentence, in which a good word may stand by chance.
const longestState = 4

var stateNouns = []string{"phase", "state", "status", "health", "compliant"}

// stateEvidence reads phase, state and the like, and fields such as updateStatus that report on one aspect.
func (s section) stateEvidence() (all []evidence) {
	for _, key := range s.keys() {
		text, _ := s.fields[key].(string)
		if text == "" || !slices.Contains(stateNouns, lastWord(key)) || isPastOrDesired(key) {
			continue
		}
		class := classify(text)
		if class.isGood() && len(words(text)) > longestState {
			class = neutral
		}
		main := s.isTop() && (len(words(key)) == 1 || hasWord(key, "overall"))
		switch {
		case s.proves(class):
			all = append(all, s.says(true, key))
		case s.hasReady && !main:
		// With nothing else to sum up, a main state that is not known to be good is not good.
		case class == bad || class == busy || (!s.hasReady && (main || class == up)):
			all = append(all, s.says(false, key))
		}
	}
	return all
}

// The names of fields, in lower case and without a leading "is".
var (
	readyFlags = []string{
		"ready", "readytouse", "healthy", "available", "synced", "applied", "success", "succeeded", "provisioned",
	}
	errorFields = []string{"error", "errors", "errormessage", "failed", "failuremessage", "failurereason"}
)

// flagEvidence reads `ready: true` and its like, and fields that hold an error.
func (s section) flagEvidence() (all []evidence) {
	for _, key := range s.keys() {
		value := s.fields[key]
		name := strings.TrimPrefix(strings.ToLower(key), "is")
		flag := strings.ToLower(fmt.Sprint(value))
		switch {
		case s.hasReady && key != "ready":
		case slices.Contains(readyFlags, name):
			if flag == "true" || flag == "false" {
				all = append(all, s.says(flag == "true", key))
			}
		case slices.Contains(errorFields, name):
			if holdsSomething(value) {
				all = append(all, s.says(false, key))
			}
		}
	}
	return all
}

// holdsSomething reports whether an error field is filled in. A number is not: a count of failures includes those that
// were retried.
func holdsSomething(value any) bool {
	switch value := value.(type) {
	case string:
		return value != "" && !strings.EqualFold(value, "false")
	case []any:
		return len(value) > 0
	case map[string]any:
		return len(value) > 0
	}
	return value == true
}

// counted pairs the names for how many there are with the names for how many there should be.
var counted = []struct{ have, want []string }{
	{[]string{"readyReplicas", "availableReplicas", "ready"}, []string{"replicas", "desiredReplicas", "size"}},
	{[]string{"readyInstances"}, []string{"instances"}},
	{[]string{"availableNodes", "readyNodes"}, []string{"expectedNodes", "desiredNodes"}},
	{[]string{"numberReady"}, []string{"desiredNumberScheduled"}},
	{[]string{"readyPods"}, []string{"pods"}},
	{[]string{"currentHealthy"}, []string{"desiredHealthy", "expectedMachines"}},
}

var fraction = regexp.MustCompile(`^(\d+) ?/ ?(\d+)$`)

func (s section) countEvidence() (all []evidence) {
	compare := func(key string, want int64) (evidence, bool) {
		have, stated := integer(s.fields[key])
		return evidence{have >= want, fmt.Sprintf("%s.%s is %d of %d", s.path, key, have, want)}, stated
	}
	for _, names := range counted {
		want, stated := s.wanted(names.want)
		for _, key := range names.have {
			if found, ok := compare(key, want); ok && stated {
				all = append(all, found)
				break
			}
		}
	}
	if s.hasReady {
		return all
	}
	total := max(s.number("replicas"), s.number("desiredNumberScheduled"))
	for _, key := range s.keys() {
		found, ok := compare(key, total)
		if ok && !found.good && strings.HasPrefix(key, "updated") && !s.holdsSomeBack() {
			all = append(all, found)
		}
		text, _ := s.fields[key].(string)
		if match := fraction.FindStringSubmatch(text); match != nil && hasWord(key, "ready", "replicas", "available") {
			all = append(all, s.says(match[1] == match[2] && match[2] != "0", key))
		} else if s.number(key) > 0 && hasWord(key, "unavailable") && !hasWord(key, "max") {
			all = append(all, s.says(false, key))
		}
	}
	return all
}

func (s section) number(key string) int64 {
	number, _ := integer(s.fields[key])
	return number
}

// wanted returns how many there should be. It prefers the spec, since a zero in the status may only mean that nothing
// has been made yet.
func (s section) wanted(names []string) (int64, bool) {
	for _, name := range names {
		if want, stated := integer(s.field("spec", name)); stated && s.isTop() {
			return want, true
		}
		if want, stated := integer(s.fields[name]); stated && (want > 0 || s.isTop()) {
			return max(want, 1), true
		}
	}
	return 0, false
}

// holdsSomeBack is true for a rollout that is meant to leave some replicas as they are.
func (s section) holdsSomeBack() bool {
	for _, partition := range []any{
		s.field("spec", "updateStrategy", "partition"),
		s.field("spec", "updateStrategy", "rollingUpdate", "partition"),
	} {
		if partition != nil && partition != int64(0) {
			return true
		}
	}
	return s.text("spec", "updateStrategy", "type") == "OnDelete"
}
