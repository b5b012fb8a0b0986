package ready

import (
	"cmp"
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
	underway: `allocated approved assigned bootstrapped configured created initialised initialized launched prepared
		registered resolved scheduled started submitted validated verified`,
	up: `accepted active admitted applied attached available bound compliant connected current deployed enforced
		established exists green healthy installed issued live ok online operational programmed provisioned published
		reconciled running serving stable steady synced synchronised synchronized updated uptodate valid`,
	finished: "complete completed done finished passed ready succeed succeeded success successful successfully",
	busy: `activating allocating applying attaching awaiting bootstrapping building cloning configuring connecting
		creating decommissioning deleting deploying deprovisioning destroying detaching downgrading downloading
		draining expanding finalizing importing initialising initializing inprogress installing issuing launching
		migrating modifying pending preparing processing progressing promoting provisioning pulling queued rebalancing
		rebooting rebuilding reconciling reconfiguring recovering recreating redeploying registering reloading
		removing repairing resharding resizing restarting restoring resuming retrying rolling rotating scaling
		starting stopping suspending syncing terminating uninstalling updating upgrading uploading validating
		verifying waiting`,
	bad: `aborted backoff blocked broken canceled cancelled conflict conflicted conflicting conflicts corrupt
		corrupted crash crashed crashing crashloop critical dead degraded denied disallowed disconnected down err
		error errored errors evicted exceeded exhausted expired fail failed failing failure failures fatal fault
		faulted faulty forbidden halted impaired inactive incompatible incomplete insufficient invalid killed lost
		malformed misconfigured mismatch missing noncompliant notready offline oomkilled orphan orphaned outdated
		outofsync partial partially paused problem problems red refused rejected revoked stale stalled stuck suspended
		terminal timedout timeout unable unauthorized unavailable unbound unhealthy unreachable unready unrecoverable
		unresolved unresponsive unsatisfiable unsatisfied unschedulable unstable unsuccessful unsupported unsynced`,
})

// stateVocabulary has the words that count only in a state. The condition MetricsEnabled is about a feature, while the
// phase Enabled is about the whole.
var stateVocabulary = indexByWord(map[wordClass]string{
	underway: "replicating",
	up: `accepting activated alive collecting consuming converged distributed effective enabled enforcing
		forwarding fulfilled functional good injected inservice inuse joined listening loaded monitoring mounted
		normal operating passing polling promoted propagated protected reachable realized receiving replicated
		runnable satisfied streaming upgraded usable watching`,
	finished: `built executed exported imported migrated processed restored uploaded`,
	bad:      `deleted destroyed hibernated hibernating removed stopped terminated undeployed uninstalled`,
})

// sideActivities are what a ready object may never have done.
var sideActivities = strings.Fields("backup failover maintenance resize restart restore switchover update upgrade")

// specFaults are what a controller can find wrong in a spec as soon as it reads it.
var specFaults = strings.Fields("conflict conflicted conflicting conflicts errors invalid misconfigured missing")

// prerequisites are what an operator sees to before the thing itself.
var prerequisites = strings.Fields(`certificate certificates certs configmap credentials dependencies dependency
	finalizer infrastructure namespace network prerequisites pvc rbac ref refs secret secrets spec storage volume
	volumes`)

// Good news about one of these activities is not good news about the object.
var (
	preparations = strings.Fields(`admission bootstrap bootstrapping init initialisation initialising initialization
		initializing precheck preflight preparation preparing scheduling submission validation`)
	reversals = strings.Fields(`abort cancel cancellation cleanup delete deleting deletion destroy removal revert
		rollback shutdown stopping teardown terminating termination uninstall`)
)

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
)

// compounds are the phrases that count as one word.
var compounds = map[string]string{
	"at latest": "uptodate", "back off": "backoff", "in progress": "inprogress", "in service": "inservice",
	"in sync": "synced", "in use": "inuse", "no matching": "missing", "not found": "missing",
	"out of date": "outdated", "out of sync": "outofsync", "roll back": "rollback", "rolled back": "rollback",
	"rolled out": "deployed", "timed out": "timedout", "up to date": "uptodate",
}

// words splits EKSControlPlaneReady, HEALTH_OK and "Waiting for Pods" alike.
func words(text string) (all []string) {
	for _, next := range word.FindAllString(strings.ToLower(wordStart.ReplaceAllString(text, "$1$3 $2$4")), -1) {
		all = append(all, next)
		for start := max(0, len(all)-longestCompound); start < len(all)-1; start++ {
			if compound, ok := compounds[strings.Join(all[start:], " ")]; ok {
				all = append(all[:start], compound)
			}
		}
	}
	return all
}

const longestCompound = 3

// classify returns the class of a condition's type, a reason or a field's name.
func classify(text string) wordClass { return classifyWords(words(text), nil) }

// classifyState returns the class of the value of a field such as phase.
func classifyState(text string) wordClass {
	all := words(text)
	switch class := classifyWords(all, stateVocabulary); {
	case class != busy && hasWord(text, reversals...):
		return bad
	case class.isGood() && len(all) > longestState:
		return neutral
	default:
		return class
	}
}

// longestState is the most words that a state has. More make a sentence, in which a good word may stand by chance.
const longestState = 4

// classifyWords lets the worst word decide, so that "Waiting for Pods to be ready" is busy.
func classifyWords(all []string, overrides map[string]wordClass) (worst wordClass) {
	negated := false
	for i, word := range all {
		found := cmp.Or(overrides[word], vocabulary[word])
		switch {
		case slices.Contains([]string{"no", "non", "not", "never", "cannot", "without"}, word):
			negated = true
		case negated && (found == bad || found == busy):
			found = neutral
			negated = false
		case negated && found != neutral:
			found = bad
		case found == busy && startsWithATopic(all[i:]):
			found = neutral
		case word == "ready" && namesNextStep(all[i+1:]):
			found = underway
		}
		worst = max(worst, found)
	}
	if worst.isGood() && (hasAny(all, preparations) || hasAny(all, reversals)) {
		return underway
	}
	return worst
}

// startsWithATopic is true where the first word names some work and does not say that it is going on, as in
// ProvisioningSucceeded or ScalingEnabled. It is false for PendingCompletion.
func startsWithATopic(all []string) bool {
	if len(all) < 2 || hasAny(all[:1], []string{"awaiting", "pending", "waiting"}) {
		return false
	}
	return vocabulary[all[1]] == finished ||
		slices.Contains([]string{"allowed", "disabled", "enabled", "limited", "possible", "supported"}, all[1])
}

// namesNextStep reads what follows "ready". ReadyToStart has work ahead of it, and ReadyToUse has none.
func namesNextStep(rest []string) bool {
	return len(rest) > 1 && (rest[0] == "to" || rest[0] == "for") &&
		!hasAny(rest, []string{"use", "serve", "accept", "connections", "requests", "traffic"})
}

// isTurnedOff is true for a reason or a state that says that a feature was not asked for.
func isTurnedOff(text string) bool {
	return hasWord(text, "disabled", "skipped", "unconfigured", "unmanaged", "unused") ||
		hasWord(text, "not", "no") &&
			hasWord(text, "enabled", "required", "requested", "needed", "applicable", "configured", "specified", "used")
}

func lastWord(text string) string {
	if all := words(text); len(all) > 0 {
		return all[len(all)-1]
	}
	return ""
}

func hasWord(text string, wanted ...string) bool { return hasAny(words(text), wanted) }

func hasAny(all, wanted []string) bool {
	return slices.ContainsFunc(all, func(word string) bool { return slices.Contains(wanted, word) })
}
