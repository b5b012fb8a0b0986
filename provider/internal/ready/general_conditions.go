package ready

import "slices"

func (s section) conditionEvidence() (all []evidence) {
	conditions := latestOfEach(readConditions(s.fields["conditions"]))
	hasReady := slices.ContainsFunc(conditions, func(c condition) bool { return c.isOneOf("Ready") })
	for _, c := range conditions {
		found, counts := s.weigh(c)
		if hasReady && !c.isOneOf("Ready") {
			counts = counts && !found.good && c.contradicts()
		}
		if !counts || c.isLeftBehindBy(conditions) || s.isAboutBackups(c.kind) {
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
	class := s.classifyType(c)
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

// classifyType reads a type that names a state of the whole, such as Converged or WidgetStopped, as it would a phase.
func (s section) classifyType(c condition) wordClass {
	all, class := words(c.kind), classify(c.kind)
	if class == neutral && len(all) > 0 && s.isAboutTheWhole(all[:len(all)-1]) && c.is("True") &&
		!hasAny(all, []string{"enabled", "monitoring", "protected"}) {
		return classifyWords(all, stateVocabulary)
	}
	return class
}

// weighByReason reads a condition whose type is only a topic, such as Deployment or Reconcile.
func (s section) weighByReason(c condition) (found evidence, counts bool) {
	switch class := classify(c.reason); {
	case class == bad:
		return evidence{false, c.String()}, hasWord(c.reason, "error", "failed", "failure")
	case class == busy:
		return evidence{false, c.String()}, !c.is("True") && !hasWord(c.reason, "awaiting", "waiting")
	case c.is("True") && c.isOneOf("Health", "Readiness", "Reconcile", "Reconciliation", "Sync"):
		return evidence{true, c.String()}, s.proves(class)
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

// isLeftBehindBy is true for Creating=True with a later Running=True: some operators append a condition for each
// state, and never take one back. In a list that shows this habit, an earlier Error is over too.
func (c condition) isLeftBehindBy(others []condition) bool {
	wasPassed := func(step condition) bool {
		return classify(step.kind) == busy && step.is("True") && !step.isOneOf("Reconciling") &&
			slices.ContainsFunc(others, step.isFollowedBy)
	}
	if c.isOneOf("Error", "Failed") {
		return slices.ContainsFunc(others, c.isFollowedBy) && slices.ContainsFunc(others, func(step condition) bool {
			return !step.isOneOf("Progressing") && wasPassed(step)
		})
	}
	return wasPassed(c)
}

// isFollowedBy reports whether the other condition is later, and says that the work was done.
func (c condition) isFollowedBy(other condition) bool {
	isDone := other.isOneOf("Ready") || !c.isOneOf("Progressing") && (other.isOneOf("Running") || other.marksTheEnd())
	return isDone && other.is("True") && c.since != "" && other.since > c.since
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
	switch {
	case c.isSummary() || c.is("True"):
		return false
	case c.isGauge() || isTurnedOff(c.reason):
		return true
	case c.isOneOf("Running"):
		return classify(c.reason) == finished
	case hasWord(c.kind, sideActivities...) && classify(c.reason) < busy:
		return true
	}
	return c.isOneOf("Active") || isPastOrDesired(c.kind) || hasWord(c.kind, reversals...)
}

// isGauge is true for a condition that only carries a number in its message.
func (c condition) isGauge() bool {
	_, isNumber := integer(c.message)
	return isNumber && c.is("Unknown")
}

// allClear reads a status whose conditions can only name faults in the spec, such as Conflict or MissingSecret. That
// the controller found none in this generation is all that it will ever say. Degraded=False and Failed=False are not
// of this sort: they also hold while a workload starts.
func (s section) allClear() (all []evidence) {
	if s.isRun || s.field("spec", "replicas") != nil {
		return nil
	}
	for _, c := range slices.DeleteFunc(latestOfEach(s.conditions()), condition.isGauge) {
		_, dated := integer(c.generation)
		// A message may tell of a fault that the type does not cover.
		isClear := hasWord(c.kind, specFaults...) && c.is("False") && c.message == ""
		if !isClear || !dated || s.isBehind(c.generation) {
			return nil
		}
		all = append(all, evidence{true, c.String()})
	}
	return all
}

// isOnlyAStep is true for good news that comes before the work is done.
func (s section) isOnlyAStep(c condition) bool {
	switch {
	case s.isRun && lastWord(c.kind) == "ready" && hasWord(c.kind, countedNouns...):
		return true
	case lastWord(c.kind) == "available" && hasWord(c.kind, sideActivities...):
		// UpgradeAvailable is an offer.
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
func (c condition) contradicts() bool {
	switch class := classify(c.kind); {
	case class == busy:
		return c.is("True")
	case class == bad:
		return c.isGeneralTrouble()
	case c.isOneOf("Updated"):
		return c.is("False") && classify(c.reason) >= busy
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
