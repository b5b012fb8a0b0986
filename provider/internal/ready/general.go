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
	if !facts.StatusSubresource {
		return readyIf(true, "its kind has no status")
	}
	if stalled, ok := s.trueCondition("Stalled"); ok && !s.isBehind(stalled.generation) {
		return failed(0, stalled.String())
	}
	all := s.evidence()
	if objection := firstObjection(all); objection != "" {
		return pending(join("; ", objection, s.message(objection)))
	}
	if len(all) > 0 {
		return readyIf(true, all[0].text)
	}
	description, missing := s.describe(fieldPath{"status"})
	if missing {
		description = "has no status yet"
	}
	return pending(description + "; if its status never shows readiness, set readyWhen")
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
}

func (s subject) evidence() []evidence {
	fields, _ := s.field("status").(map[string]any)
	_, hasReady := s.condition("Ready")
	top := section{s, fieldPath{"status"}, fields, hasReady}
	return slices.Concat(
		top.generationEvidence(), top.conditionEvidence(), top.stateEvidence(),
		top.flagEvidence(), top.countEvidence(), top.nestedEvidence(),
	)
}

func (s section) keys() []string { return slices.Sorted(maps.Keys(s.fields)) }

func (s section) isTop() bool { return len(s.path) == 1 }

func (s section) says(good bool, key string) evidence {
	return evidence{good, s.path.String() + "." + key + " is " + s.show(s.fields[key])}
}

// deepestSection reaches status.parents[0] and status.statuses.name.
const deepestSection = 3

// nestedEvidence reads the parts of a status that reports on each listener, node or component apart.
func (s section) nestedEvidence() (all []evidence) {
	visit := func(value any, path ...any) {
		if fields, ok := value.(map[string]any); ok && len(s.path)+len(path) <= deepestSection {
			inner := section{subject: s.subject, path: slices.Concat(s.path, path), fields: fields}
			all = slices.Concat(all, inner.conditionEvidence(), inner.stateEvidence(), inner.nestedEvidence())
			if len(inner.path) == 2 {
				all = slices.Concat(all, inner.flagEvidence(), inner.countEvidence())
			}
		}
	}
	for _, key := range s.keys() {
		if (s.hasReady && key != "health") || isPastOrDesired(key) ||
			hasWord(key, "condition", "conditions", "spec", "template") {
			continue
		}
		visit(s.fields[key], key)
		items, _ := s.fields[key].([]any)
		for i, item := range items {
			visit(item, key, int64(i))
		}
	}
	return all
}

// isPastOrDesired is true for a field that tells of the past, or of what is wanted.
func isPastOrDesired(key string) bool {
	return hasWord(key,
		"last", "previous", "prev", "history", "events", "recent", "desired", "target", "next", "requested") &&
		!strings.HasPrefix(key, "lastOperation")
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

// endsByItself is true for the kinds whose name says that Running is not yet done.
func (s subject) endsByItself() bool {
	kind := s.GetKind()
	finite := []string{"job", "run", "task", "workflow", "backup", "restore", "migration", "build", "experiment"}
	return !hasWord(kind, "cron", "scheduled", "scaled", "session") &&
		slices.Contains(finite, lastWord(kind))
}

// proves reports whether a word of this class means that the object is ready.
func (s subject) proves(class wordClass) bool {
	return class == finished || (class == up && !s.endsByItself())
}
