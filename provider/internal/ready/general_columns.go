package ready

import (
	"regexp"
	"slices"
	"strings"
)

// The two forms of a column's path that are read. Others, such as .status.conditions[-1:].type, are left alone.
var (
	fieldColumn     = regexp.MustCompile(`^\.(?:status|spec)(?:\.\w+)+$`)
	conditionColumn = regexp.MustCompile(`^\.status\.conditions\[\?\(@\.type ?== ?['"]([^'"]+)['"]\)\]\.status$`)
)

// field returns the path that the column shows, or nil if that is not a plain field.
func (c Column) field() []string {
	if !fieldColumn.MatchString(c.JSONPath) {
		return nil
	}
	return strings.Split(c.JSONPath, ".")[1:]
}

// isSummary is true for a column named Ready, Available or the like.
func (c Column) isSummary() bool { return condition{kind: c.Name}.isSummary() }

func (c Column) showsTheEnd() bool {
	return strings.HasPrefix(c.JSONPath, ".status.") && !isPastOrDesired(c.JSONPath) &&
		hasWord(c.JSONPath, "completion", "completed", "finish", "finished", "termination") &&
		hasWord(c.JSONPath, "time", "timestamp", "at")
}

// columnEvidence reads what `kubectl get` prints. A column's name tells what a field means, whatever the field's own
// name, and an empty column shows what the controller has yet to report.
func (s section) columnEvidence(columns []Column) (all []evidence) {
	for _, column := range columns {
		if isPastOrDesired(column.Name) {
			continue
		}
		if match := conditionColumn.FindStringSubmatch(column.JSONPath); match != nil {
			all = append(all, s.conditionColumnEvidence(column, match[1])...)
		} else if path := column.field(); path != nil && path[0] == "status" {
			all = append(all, s.fieldColumnEvidence(column, path, columns)...)
		}
	}
	return all
}

func (s section) conditionColumnEvidence(column Column, kind string) []evidence {
	tellsState := column.isSummary() || s.namesMainState(column.Name)
	if s.hasReady || !tellsState || classify(kind) >= busy {
		return nil
	}
	found, ok := s.condition(kind)
	if lag := s.conditionLag(kind); lag != "" {
		return []evidence{{false, lag}}
	}
	if ok && found.is("True") && classify(kind) != neutral {
		// The words of its type have been weighed already.
		return nil
	}
	return []evidence{{found.is("True"), s.describeCondition(kind)}}
}

func (s section) fieldColumnEvidence(column Column, path []string, columns []Column) []evidence {
	owner, key := s.sectionAt(path[:len(path)-1]), path[len(path)-1]
	value := owner.fields[key]
	text, _ := value.(string)
	isProse := hasWord(key, "message", "msg", "reason", "error", "description")
	switch {
	case column.isSummary():
		return owner.summaryColumnEvidence(column, key, columns)
	case s.namesMainState(column.Name) && !isProse:
		if (value == nil || value == "") && !s.hasReady && !s.showsAnyState(columns) {
			return []evidence{owner.lacks(key)}
		}
		return owner.weighState(key, true)
	case slices.Contains(stateNouns, lastWord(column.Name)):
		return owner.weighState(key, false)
	case len(words(text)) == 1 && classify(text) == bad && !s.hasReady &&
		!hasWord(column.Name, "type", "mode", "method", "policy", "severity"):
		return []evidence{owner.says(false, key)}
	}
	return nil
}

// summaryColumnEvidence reads the field of a column such as Ready, which may be a flag, a count, a fraction or a word.
func (s section) summaryColumnEvidence(column Column, key string, columns []Column) []evidence {
	value := s.fields[key]
	if flag, isFlag := boolean(value); isFlag {
		return []evidence{s.says(flag, key)}
	}
	if found := s.fractionEvidence(key); found != nil {
		return found
	}
	have, isCount := integer(value)
	want, stated := s.wantedByColumns(columns)
	switch {
	case s.isRun || s.hasReady:
		return nil
	case stated && isCount:
		return []evidence{s.compares(key, have, want)}
	case stated && want == 0:
		// A count is often left out at zero.
		return nil
	case value == nil && (column.isReady() || stated && hasWord(key, countedNouns...)):
		return []evidence{s.lacks(key)}
	case !isCount:
		return s.weighState(key, false)
	}
	return nil
}

func (c Column) isReady() bool { return strings.EqualFold(c.Name, "Ready") }

// wantedByColumns returns how many there should be, by spec.replicas or else by a column such as Desired.
func (s section) wantedByColumns(columns []Column) (int64, bool) {
	if want, stated := integer(s.field("spec", "replicas")); stated {
		return want, true
	}
	for _, column := range columns {
		name, path := strings.ToLower(column.Name), column.field()
		if path == nil || !slices.Contains([]string{"desired", "expected", "replicas", "size", "total"}, name) {
			continue
		}
		if want, stated := integer(s.field(path...)); stated {
			if path[0] == "status" {
				// A zero there may only mean that nothing has been made yet.
				want = max(want, 1)
			}
			return want, true
		}
	}
	return 0, false
}

// showsAnyState is true once a column or a condition speaks for the whole. An empty column beside it may be one that
// the operator no longer fills.
func (s section) showsAnyState(columns []Column) bool {
	isFilled := func(c Column) bool { return s.namesMainState(c.Name) && s.text(c.field()...) != "" }
	return slices.ContainsFunc(s.conditions(), condition.isSummary) || slices.ContainsFunc(columns, isFilled)
}

func (s section) sectionAt(path []string) section {
	s.fields, _ = s.field(path...).(map[string]any)
	s.path = nil
	for _, key := range path {
		s.path = append(s.path, key)
	}
	return s
}

func (s section) lacks(key string) evidence {
	return evidence{false, s.path.String() + "." + key + " is not set yet"}
}
