package ready

import "slices"

// deepestSection reaches status.parents[0] and status.statuses.name.
const deepestSection = 3

// nestedEvidence reads the parts of a status that reports on each listener, node or component apart.
func (s section) nestedEvidence() (all []evidence) {
	for _, key := range s.keys() {
		if isPastOrDesired(key) || hasWord(lastWord(key), "condition", "conditions") ||
			hasWord(key, "spec", "template") || s.isAboutBackups(key) {
			continue
		}
		all = append(all, s.part(s.fields[key], key).partEvidence()...)
		items, _ := s.fields[key].([]any)
		for i, item := range items {
			all = append(all, s.part(item, key, int64(i)).partEvidence()...)
		}
	}
	return all
}

// part returns the section for a value under a key. It has no fields unless the value is a map.
func (s section) part(value any, key string, index ...any) section {
	s.fields, _ = value.(map[string]any)
	s.path = slices.Concat(s.path, fieldPath{key}, index)
	// Health is a second opinion on the whole, and not a detail that Ready sums up.
	s.hasReady = s.hasReady && key != "health"
	s.isRun = s.isRun || hasWord(key, "operation", "upgrade", "migration", "restore")
	return s
}

func (s section) partEvidence() []evidence {
	switch {
	case s.fields == nil || len(s.path) > deepestSection || (s.hasReady && len(s.path) > 2):
		return nil
	case s.hasReady:
		return slices.Concat(s.stateEvidence(), s.countEvidence())
	}
	all := slices.Concat(
		s.conditionEvidence(), s.errorEvidence(), s.stateEvidence(), s.nestedEvidence(), s.flagEvidence(),
		s.countEvidence(), s.rolloutEvidence(),
	)
	if s.isBehind(s.fields["observedGeneration"]) {
		// The part may be old, and so proves nothing. That is no objection: it may be another object's generation.
		return slices.DeleteFunc(all, func(item evidence) bool { return item.good })
	}
	return all
}
