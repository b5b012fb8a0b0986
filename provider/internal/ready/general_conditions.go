package ready

import (
	"slices"
	"strings"
)

func (s section) conditionEvidence() (all []evidence) {
	conditions := latestOfEach(readConditions(s.fields["conditions"]))
	summary := slices.IndexFunc(conditions, func(c condition) bool { return strings.EqualFold(c.kind, "Ready") })
	for i, c := range conditions {
		found, counts := s.weigh(c)
		if summary >= 0 && i != summary {
			counts = counts && !found.good && c.contradicts(conditions[summary])
		}
		if !counts || (summary < 0 && c.isLeftBehindBy(conditions)) {
			continue
		}
		if !s.isTop() {
			found.text = s.path.String() + " has " + found.text
		}
		all = append(all, found)
	}
	return all
}

// weigh reads a condition by the words of its type.
func (s section) weigh(c condition) (found evidence, counts bool) {
	class := classify(c.kind)
	against := evidence{false, c.String()}
	switch {
	case s.isBehind(c.generation):
		// Operators leave a condition of a step untouched for good, but not one that sums up.
		lag := evidence{false, s.describeLag("condition "+c.kind, c.generation)}
		return lag, c.isSummary() || (class.isGood() && !s.isTop())
	case class == bad:
		// Some operators list a condition only while it holds, and give it no status.
		return against, (c.is("True") || c.status == "") && !hasWord(c.kind, "warning")
	case class == busy:
		return against, !c.isSettled()
	case c.isOptional():
		return against, false
	case class == neutral:
		return s.weighByReason(c)
	case !c.is("True"):
		// A run takes back Running and Started when it ends.
		return against, c.isSummary() || !s.isRun || class == finished || classify(c.reason) == bad
	case slices.Contains([]string{"failed", "failure"}, lastWord(c.reason)) && classify(c.reason) == bad:
		return against, !c.isOneOf("Ready")
	}
	return evidence{true, c.String()}, s.proves(class) && !s.isOnlyAStep(c)
}

// weighByReason reads a condition whose type is only a topic, such as Deployment or Reconcile.
func (s section) weighByReason(c condition) (found evidence, counts bool) {
	switch class := classify(c.reason); {
	case class == bad:
		return evidence{false, c.String()}, hasWord(c.reason, "error", "failed", "failure")
	case class == busy:
		return evidence{false, c.String()}, !c.is("True") && !hasWord(c.reason, "awaiting", "waiting")
	}
	return evidence{}, false
}

// isSettled reads a condition such as Progressing. Deployments, and all that copies them, keep it True once they
// are done, and make it False when they give up.
func (c condition) isSettled() bool {
	switch class := classify(c.reason); {
	case c.is("True"):
		return class == finished || (class == up && !hasWord(c.reason, "updated"))
	case c.isOneOf("Progressing"):
		return c.is("False") && class != bad
	}
	return true
}

// isLeftBehindBy is true for Creating=True with a later Running=True, in a list that is a history of states.
func (c condition) isLeftBehindBy(others []condition) bool {
	return classify(c.kind) == busy && !c.isOneOf("Progressing", "Reconciling") && c.since != "" &&
		slices.ContainsFunc(others, func(other condition) bool {
			return other.since > c.since && other.is("True") && (other.isOneOf("Running") || other.marksTheEnd())
		})
}

// isSummary reports whether the condition's type speaks for the whole object.
func (c condition) isSummary() bool {
	return c.isOneOf("Ready", "Available", "Succeeded", "Complete", "Completed", "Healthy",
		"Programmed", "Established", "Synced", "Reconciled")
}

// marksTheEnd is true for the conditions with which a run ends.
func (c condition) marksTheEnd() bool { return c.isOneOf("Complete", "Completed", "Done", "Finished") }

// isOptional is true for a condition that may stay False on an object that is all it will ever be.
func (c condition) isOptional() bool {
	return !c.isSummary() && !c.is("True") &&
		(c.isOneOf("Active") || isPastOrDesired(c.kind) || hasWord(c.kind, sideActivities...) ||
			hasWord(c.kind, reversals...) || isTurnedOff(c.reason))
}

// isOnlyAStep is true for good news that comes before the work is done.
func (s section) isOnlyAStep(c condition) bool {
	switch {
	case s.isRun && lastWord(c.kind) == "ready" && hasWord(c.kind, countedNouns...):
		return true
	case c.isOneOf("Synced"):
		// Crossplane says so as soon as it has sent its request, and adds Ready later.
		return c.reason == "ReconcileSuccess" && c.message == ""
	case c.isOneOf("Running"):
		// Ansible operators say so of their own playbook.
		return c.reason == "Running"
	}
	return isPastOrDesired(c.kind) || s.namesAPrerequisite(c.kind) ||
		hasWord(c.kind, "initialized", "initialised", "created", "configured")
}

// contradicts picks out the objections that stand against Ready=True.
func (c condition) contradicts(summary condition) bool {
	if classify(c.kind) == busy {
		// Some operators append a condition for each state, and never take one back.
		return c.is("True") && (c.isOneOf("Reconciling") || c.since == "" || c.since >= summary.since)
	}
	if classify(c.kind) == bad {
		return c.isGeneralTrouble()
	}
	return c.is("False") && c.isOneOf("Synced", "Reconciled", "Available", "Healthy", "UpToDate")
}

// isGeneralTrouble is true for Degraded, HasErrors or ReconcileFailed, and false for BackupFailed, which is about one
// feature.
func (c condition) isGeneralTrouble() bool {
	trouble := []string{"stalled", "failed", "failure", "error", "errors", "degraded", "invalid", "terminal"}
	general := []string{"has", "occurred", "reconcile", "reconciliation", "sync", "spec", "config", "configuration"}
	return hasWord(c.kind, trouble...) && !slices.ContainsFunc(words(c.kind), func(word string) bool {
		return !slices.Contains(trouble, word) && !slices.Contains(general, word)
	})
}
