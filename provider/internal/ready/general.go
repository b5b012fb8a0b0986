package ready

import (
	"maps"
	"slices"
	"strings"
)

// evidence is one thing that a status says for or against readiness.
type evidence struct {
	good bool
	text string
}

// generalRule judges a custom resource that has no rule of its own: it needs some evidence for readiness, and none
// against.
func generalRule(s subject, facts Facts) Verdict {
	if !facts.expectsStatus() {
		return readyIf(true, "its kind has no status")
	}
	if stalled, ok := s.trueCondition("Stalled"); ok && !s.isBehind(stalled.generation) {
		return failed(0, stalled.String())
	}
	all := s.evidence(facts.Definition.Columns...)
	if objection := firstObjection(all); objection != "" {
		return pending(join("; ", objection, s.message(objection)))
	}
	if len(all) > 0 {
		return Verdict{State: Ready, Reason: all[0].text, ByGeneralRule: true}
	}
	description, missing := s.describe(fieldPath{"status"})
	if missing {
		description = "has no status yet"
	}
	return pending(description + "; if its status never shows readiness, set readyWhen")
}

// expectsStatus reports whether a controller can say anything about an object of the kind.
func (f Facts) expectsStatus() bool {
	if f.Definition.Status == StatusUnknown {
		return f.StatusSubresource
	}
	return f.Definition.Status == StatusDeclared
}

func firstObjection(all []evidence) string {
	if i := slices.IndexFunc(all, func(item evidence) bool { return !item.good }); i >= 0 {
		return all[i].text
	}
	return ""
}

// section is the status, or a map inside it.
type section struct {
	subject
	path   fieldPath
	fields map[string]any
	// hasReady is true when a Ready condition speaks for the whole, so that only a plain contradiction counts beside
	// it.
	hasReady bool
	// isRun is true for an object that ends by itself, for which Running is not yet done.
	isRun bool
}

// evidence lists all that the status says. The columns are those of the kind's CRD, where it was read.
func (s subject) evidence(columns ...Column) []evidence {
	fields, _ := s.field("status").(map[string]any)
	_, hasReady := s.condition("Ready")
	top := section{s, fieldPath{"status"}, fields, hasReady, s.endsByItself(columns)}
	all := slices.Concat(
		top.generationEvidence(), top.conditionEvidence(), top.errorEvidence(), top.stateEvidence(),
		top.flagEvidence(), top.countEvidence(), top.rolloutEvidence(), top.columnEvidence(columns), top.allClear(),
	)
	if top.isRun && len(all) > 0 && firstObjection(all) == "" {
		// A run that has succeeded may list steps that failed, and were retried or allowed to.
		return all
	}
	return slices.Concat(all, top.nestedEvidence())
}

func (s section) keys() []string { return slices.Sorted(maps.Keys(s.fields)) }

func (s section) isTop() bool { return len(s.path) == 1 }

func (s section) says(good bool, key string) evidence {
	return evidence{good, s.path.String() + "." + key + " is " + s.show(s.fields[key])}
}

// isPastOrDesired is true for a field that tells of the past, or of what is wanted. What was last observed is the
// present.
func isPastOrDesired(key string) bool {
	if hasWord(key, "last") && hasWord(key, "observed", "known") || strings.HasPrefix(key, "lastOperation") {
		return false
	}
	return hasWord(key, "last", "previous", "prev", "past", "old", "history", "events", "recent", "retries", "attempts",
		"desired", "target", "next", "requested")
}

// generationEvidence reads the other names that operators give to observedGeneration.
func (s section) generationEvidence() (all []evidence) {
	for _, key := range s.keys() {
		name := strings.TrimPrefix(strings.ToLower(key), "last")
		dates := slices.Contains([]string{"observedgeneration", "reconciledgeneration", "processedgeneration"}, name)
		if dates && s.isBehind(s.fields[key]) {
			all = append(all, evidence{false, s.describeLag("status."+key, s.fields[key])})
		}
	}
	return all
}

// runNouns end the names of the kinds that do a piece of work once.
var runNouns = strings.Fields(`backup build download experiment job migration operation restore run scan task test
	upgrade upload workflow`)

// endsByItself goes by the kind's name, by a condition such as Complete, or by a column for the time that it ended.
func (s subject) endsByItself(columns []Column) bool {
	if hasWord(s.GetKind(), "cron", "scheduled", "scaled", "session") {
		return false
	}
	// A service may use Complete too, for its latest rollout.
	conditions := s.conditions()
	serves := slices.ContainsFunc(conditions, func(c condition) bool {
		return c.isOneOf("Ready", "Available", "Healthy")
	})
	return slices.Contains(runNouns, lastWord(s.GetKind())) ||
		!serves && (slices.ContainsFunc(conditions, condition.marksTheEnd) ||
			slices.ContainsFunc(columns, Column.showsTheEnd))
}

// proves reports whether a word of this class means that the object is ready.
func (s section) proves(class wordClass) bool { return class == finished || (class == up && !s.isRun) }

// isAboutTheWhole reports whether some words name the object, as "redis cluster" does for a RedisCluster, and no part
// or aspect of it.
func (s subject) isAboutTheWhole(qualifiers []string) bool {
	kind := strings.ToLower(s.GetKind())
	return !slices.ContainsFunc(qualifiers, func(word string) bool {
		return !slices.Contains([]string{"overall", "current", "cluster"}, word) && !strings.Contains(kind, word)
	})
}

// namesAPrerequisite is true for SecretsReady or StorageProvisioned, unless that is what the kind is for.
func (s subject) namesAPrerequisite(text string) bool {
	return slices.ContainsFunc(words(text), func(word string) bool {
		return slices.Contains(prerequisites, word) && !s.isAboutTheWhole([]string{strings.TrimSuffix(word, "s")})
	})
}

// isAboutBackups is true for BackupInProgress or backupStatus, unless backups are what the kind is for. A service is
// no more or less ready for them.
func (s section) isAboutBackups(name string) bool {
	kind := strings.ToLower(s.kind())
	return hasWord(name, "backup", "backups") && !hasWord(name, "restore", "restored", "restoring") && !s.isRun &&
		!strings.Contains(kind, "backup") && !strings.Contains(kind, "schedule")
}
