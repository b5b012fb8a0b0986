package ready

import (
	"fmt"
	"slices"
	"strings"
)

var (
	stateFields = [][]string{{"phase"}, {"state"}, {"status"}, {"health"}, {"health", "status"}}
	goodStates  = []string{
		"active", "available", "bound", "complete", "completed", "deployed", "established", "green", "healthy",
		"ok", "online", "provisioned", "ready", "running", "succeeded", "success", "successful", "synced",
	}
	badStates = []string{"degraded", "error", "failed", "failure", "invalid", "red", "unhealthy"}
)

// evidence is one thing that a status says for or against readiness.
type evidence struct {
	good bool
	text string
}

// generalRule judges a custom resource that has no rule of its own.
func generalRule(s subject, facts Facts) Verdict {
	if !facts.StatusSubresource {
		return readyIf(true, "its kind has no status")
	}
	if stalled, ok := s.trueCondition("Stalled"); ok && !s.isBehind(stalled.generation) {
		return failed(0, stalled.String())
	}
	all := slices.Concat(conditionEvidence(s), stateEvidence(s), replicaEvidence(s))
	if len(all) == 0 {
		description, missing := s.describe(fieldPath{"status"})
		if missing {
			description = "has no status yet"
		}
		return pending(description + "; if its status never shows readiness, set readyWhen")
	}
	for _, item := range all {
		if !item.good {
			return pending(join("; ", item.text, s.message(item.text)))
		}
	}
	return readyIf(true, all[0].text)
}

func conditionEvidence(s subject) (all []evidence) {
	for _, kind := range append([]string{"Reconciling"}, badConditions...) {
		if bad, ok := s.trueCondition(kind); ok && !s.isBehind(bad.generation) {
			all = append(all, evidence{false, bad.String()})
		}
	}
	for _, kind := range goodConditions {
		good, ok := s.condition(kind)
		if !ok {
			continue
		}
		if lag := s.conditionLag(kind); lag != "" {
			return append(all, evidence{false, lag})
		}
		// Ready sums up the others.
		if all = append(all, evidence{good.is("True"), good.String()}); kind == "Ready" {
			break
		}
	}
	if flag, ok := s.field("status", "ready").(bool); ok {
		all = append(all, evidence{flag, fmt.Sprint("status.ready is ", flag)})
	}
	return all
}

// stateEvidence lets a word that it does not know count against readiness only where no Ready condition speaks.
func stateEvidence(s subject) (all []evidence) {
	_, hasReady := s.condition("Ready")
	for _, field := range stateFields {
		path := append([]string{"status"}, field...)
		word := strings.ToLower(s.text(path...))
		good := slices.Contains(goodStates, word)
		if word != "" && (good || !hasReady || slices.Contains(badStates, word)) {
			all = append(all, evidence{good, strings.Join(path, ".") + " is " + s.show(s.field(path...))})
		}
	}
	return all
}

func replicaEvidence(s subject) []evidence {
	want, stated := integer(s.field("spec", "replicas"))
	if !stated {
		want, stated = integer(s.field("status", "replicas"))
		want = max(want, 1)
	}
	for _, field := range []string{"readyReplicas", "availableReplicas"} {
		if have, counted := integer(s.field("status", field)); stated && counted {
			return []evidence{{have >= want, fmt.Sprintf("status.%s is %d of %d", field, have, want)}}
		}
	}
	return nil
}
