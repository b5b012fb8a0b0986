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
		if !counts {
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
		return against, c.is("True")
	case class == busy:
		return against, !c.isSettled()
	case class == neutral || c.isOptional():
		return against, false
	case !c.is("True"):
		return against, c.isSummary() || !c.isOneOf("Running") || s.proves(up)
	case slices.Contains([]string{"failed", "failure"}, lastWord(c.reason)) && classify(c.reason) == bad:
		return against, !c.isOneOf("Ready")
	}
	return evidence{true, c.String()}, s.proves(class) && !c.isOnlyAStep()
}

// isSettled reads a condition such as Progressing. Deployments, and all that copies them, keep it True once they
// are done, and make it False when they give up.
func (c condition) isSettled() bool {
	switch class := classify(c.reason); {
	case c.is("True"):
		return class == finished || (class == up && !hasWord(c.reason, "created", "updated"))
	case c.isOneOf("Progressing"):
		return c.is("False") && class != bad
	}
	return true
}

// isSummary reports whether the condition's type speaks for the whole object.
func (c condition) isSummary() bool {
	return c.isOneOf("Ready", "Available", "Succeeded", "Complete", "Completed", "Healthy",
		"Programmed", "Established", "Synced", "Reconciled")
}

// isOptional is true for a condition that may stay False on an object that is all it will ever be.
func (c condition) isOptional() bool {
	return !c.isSummary() && !c.is("True") &&
		(c.isOneOf("Active") || isPastOrDesired(c.kind) || hasWord(c.kind, "upgrade", "update", "backup") ||
			hasWord(c.reason, "disabled", "enabled", "skipped",
				"required", "requested", "needed", "applicable", "configured"))
}

// isOnlyAStep is true for good news that comes before the work is done.
func (c condition) isOnlyAStep() bool {
	switch {
	case c.isOneOf("Synced"):
		// Crossplane says so as soon as it has sent its request, and adds Ready later.
		return c.reason == "ReconcileSuccess" && c.message == ""
	case c.isOneOf("Running"):
		// Ansible operators say so of their own playbook.
		return c.reason == "Running"
	}
	return isPastOrDesired(c.kind) || hasWord(c.kind, "initialized", "initialised", "created", "configured")
}

// contradicts picks out the objections that stand against Ready=True.
func (c condition) contradicts(summary condition) bool {
	if classify(c.kind) == busy {
		// Some operators append a condition for each state, and never take one back.
		return c.is("True") && (c.isOneOf("Reconciling") || c.since == "" || c.since >= summary.since)
	}
	return c.isOneOf("Stalled", "Failed", "Failure", "Error", "Degraded", "Invalid") ||
		(c.isOneOf("Synced") && c.is("False"))
}
