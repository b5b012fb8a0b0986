package ready

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// longestState tells a state from a sentence, in which a good word may stand by chance.
const longestState = 4

var stateNouns = []string{"phase", "state", "status", "health", "compliant"}

// stateEvidence reads phase, state and the like, and fields such as updateStatus that report on one aspect.
func (s section) stateEvidence() (all []evidence) {
	for _, key := range s.keys() {
		text, _ := s.fields[key].(string)
		if text == "" || !slices.Contains(stateNouns, lastWord(key)) || isNotNow(key) {
			continue
		}
		news := toneOf(text)
		if news.isGood() && len(words(text)) > longestState {
			news = neutral
		}
		main := s.isTop() && (len(words(key)) == 1 || hasWord(key, "overall"))
		switch {
		case s.proves(news):
			all = append(all, s.says(true, key))
		case s.summed && !main:
		// With nothing else to sum up, a main state that is not known to be good is not good.
		case news == bad || news == busy || (!s.summed && (main || news == up)):
			all = append(all, s.says(false, key))
		}
	}
	return all
}

// flagEvidence reads `ready: true` and its like, and fields that hold an error.
func (s section) flagEvidence() (all []evidence) {
	for _, key := range s.keys() {
		value, name := s.fields[key], strings.TrimPrefix(strings.ToLower(key), "is")
		flag := strings.ToLower(fmt.Sprint(value))
		switch {
		case s.summed && key != "ready":
		case slices.Contains([]string{"ready", "readytouse", "healthy", "available", "synced", "applied", "success", "succeeded", "provisioned"}, name):
			if flag == "true" || flag == "false" {
				all = append(all, s.says(flag == "true", key))
			}
		case slices.Contains([]string{"error", "errors", "errormessage", "failed", "failuremessage", "failurereason"}, name):
			if holdsSomething(value) {
				all = append(all, s.says(false, key))
			}
		}
	}
	return all
}

// holdsSomething is false for a number: a count of failures includes those that were retried.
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
	if s.summed {
		return all
	}
	total := max(s.number("replicas"), s.number("desiredNumberScheduled"))
	for _, key := range s.keys() {
		if found, ok := compare(key, total); ok && !found.good && strings.HasPrefix(key, "updated") && !s.holdsSomeBack() {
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

// wanted prefers the spec. A zero in the status may only mean that nothing has been made yet.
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
	for _, partition := range []any{s.field("spec", "updateStrategy", "partition"), s.field("spec", "updateStrategy", "rollingUpdate", "partition")} {
		if partition != nil && partition != int64(0) {
			return true
		}
	}
	return s.text("spec", "updateStrategy", "type") == "OnDelete"
}
