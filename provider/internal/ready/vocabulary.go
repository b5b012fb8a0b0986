package ready

import (
	"regexp"
	"slices"
	"strings"
)

// wordClass is what the words of a state, a condition's type or a reason say about readiness.
type wordClass int

const (
	neutral wordClass = iota
	// underway is a step that was reached on the way, such as Scheduled. It proves nothing.
	underway
	// up is good news about something that keeps running, and finished about anything.
	up
	finished
	busy
	bad
)

func (t wordClass) isGood() bool { return t == up || t == finished }

var vocabulary = indexByWord(map[wordClass]string{
	underway: `allocated approved assigned bootstrapped registered resolved scheduled started submitted validated
		verified`,
	up: `accepted active admitted applied attached available bound compliant configured connected created
		current deployed established exists green healthy initialised initialized installed issued live ok
		online operational programmed provisioned published reconciled running serving stable steady synced
		synchronised synchronized updated uptodate valid`,
	finished: "complete completed done finished passed ready succeed succeeded success successful successfully",
	busy: `applying attaching awaiting bootstrapping building cloning configuring connecting creating deleting
		deploying draining expanding importing initialising initializing inprogress installing issuing
		launching migrating modifying pending preparing processing progressing provisioning queued
		reconciling recovering resizing restarting restoring retrying rolling scaling starting stopping
		syncing terminating updating upgrading waiting`,
	bad: `aborted blocked broken canceled cancelled conflict conflicted crash crashed degraded denied
		disconnected down err error errored errors exceeded expired fail failed failing failure fatal fault
		faulted inactive incomplete insufficient invalid lost missing noncompliant offline orphan orphaned
		outdated outofsync partial partially red rejected stale stalled stuck terminal timedout timeout
		unable unavailable unhealthy unreachable unready unrecoverable unresolved unschedulable unsuccessful
		unsynced`,
})

func indexByWord(lists map[wordClass]string) map[string]wordClass {
	byWord := map[string]wordClass{}
	for class, list := range lists {
		for word := range strings.FieldsSeq(list) {
			byWord[word] = class
		}
	}
	return byWord
}

var (
	wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z])`)
	word      = regexp.MustCompile(`[a-z]+`)
	compounds = strings.NewReplacer("up to date", "uptodate", "in progress", "inprogress", "out of sync", "outofsync",
		"in sync", "synced", "timed out", "timedout", "rolled out", "deployed", "at latest", "uptodate")
)

// words splits EKSControlPlaneReady, HEALTH_OK and "Waiting for Pods" alike.
func words(text string) []string {
	spaced := strings.Join(word.FindAllString(strings.ToLower(wordStart.ReplaceAllString(text, "$1$3 $2$4")), -1), " ")
	return strings.Fields(compounds.Replace(spaced))
}

// classify returns the class of a text. The worst word decides, so that "Waiting for Pods to be ready" is busy.
func classify(text string) (worst wordClass) {
	negated := false
	for _, word := range words(text) {
		found := vocabulary[word]
		switch {
		case slices.Contains([]string{"no", "non", "not", "never", "cannot", "without"}, word):
			negated = true
		case negated && (found == bad || found == busy):
			found = neutral
			negated = false
		case negated && found != neutral:
			found = bad
		}
		worst = max(worst, found)
	}
	return worst
}

func lastWord(text string) string {
	if all := words(text); len(all) > 0 {
		return all[len(all)-1]
	}
	return ""
}

func hasWord(text string, wanted ...string) bool {
	return slices.ContainsFunc(words(text), func(word string) bool { return slices.Contains(wanted, word) })
}
