package ready

import (
	"cmp"
	"slices"
	"strings"
)

var (
	// stateNouns end the names of the fields that hold a state.
	stateNouns = []string{"phase", "state", "status", "health", "compliant"}
	// resultNouns do too, but operators also put other things there, so only a known word counts.
	resultNouns = []string{"result", "outcome", "stage", "lifecycle", "readiness"}
)

// stateEvidence reads phase, state and the like, and fields such as updateStatus that report on one aspect.
func (s section) stateEvidence() (all []evidence) {
	for _, key := range s.keys() {
		if noun := lastWord(key); slices.Contains(stateNouns, noun) || slices.Contains(resultNouns, noun) {
			all = append(all, s.weighState(key, s.holdsMainState(key))...)
		}
	}
	return all
}

// namesMainState is true for phase, currentState or clusterStatus, and false for backupStatus.
func (s subject) namesMainState(name string) bool {
	all := words(name)
	return slices.Contains(stateNouns, lastWord(name)) && s.isAboutTheWhole(all[:len(all)-1])
}

// holdsMainState reports whether a field speaks for the whole object, as status.phase and status.health.status do.
func (s section) holdsMainState(key string) bool {
	if s.isTop() {
		return s.namesMainState(key)
	}
	parent, _ := s.path[1].(string)
	return len(s.path) == 2 && s.namesMainState(key) && (s.namesMainState(parent) || key == "health")
}

// weighState reads one field. A main state must be good, while an aspect or a part need only not be bad.
func (s section) weighState(key string, main bool) []evidence {
	text, _ := s.fields[key].(string)
	if text == "" || isPastOrDesired(key) || (!main && s.isAboutBackups(key)) {
		return nil
	}
	class := classifyState(text)
	if main {
		class = s.classifyMainState(text)
	}
	switch {
	case s.proves(class):
		return []evidence{s.says(true, key)}
	case !main && (s.hasReady || isTurnedOff(text)), isRestingStep(text) && s.isSaidToBeHealthy():
		return nil
	case class == bad || class == busy || (!s.hasReady && (main || class == up)):
		return []evidence{s.says(false, key)}
	}
	return nil
}

// isRestingStep is true for a state that some operators pass through, and others end at.
func isRestingStep(text string) bool {
	return slices.Contains([]string{"configured", "created", "initialised", "initialized", "registered", "started"},
		strings.ToLower(text))
}

// isSaidToBeHealthy reports whether a health field or a condition says that the whole of a service is up.
func (s section) isSaidToBeHealthy() bool {
	_, available := s.trueCondition("Available")
	_, healthy := s.trueCondition("Healthy")
	health := cmp.Or(s.text("status", "health"), s.text("status", "healthStatus"), s.text("status", "health", "status"))
	return !s.isRun && (available || healthy || classifyState(health).isGood())
}

// classifyMainState adds what can be said only of a state that speaks for the whole object.
func (s subject) classifyMainState(text string) wordClass {
	class := classifyState(text)
	switch {
	case class >= busy:
		return class
	case soundsUnsettled(text):
		return busy
	case hasWord(text, "scheduled") && hasWord(s.GetKind(), "cron", "schedule", "scheduled"):
		// For a kind that only starts others, that is all there is.
		return up
	case class == up && hasWord(text, "accepted", "admitted"):
		// As a condition, or as one controller's answer, it is all that a policy gets. A phase has others after it.
		return underway
	case class.isGood() && s.namesAPrerequisite(text):
		return underway
	}
	return class
}

// soundsUnsettled is true for Unknown, and for a state such as Verifying, whose form says that work is going on.
func soundsUnsettled(text string) bool {
	all := words(text)
	if len(all) == 0 || classifyState(all[0]) != neutral {
		return false
	}
	return all[0] == "unknown" ||
		strings.HasSuffix(all[0], "ing") && !slices.Contains([]string{"everything", "nothing", "warning"}, all[0])
}
