package ready

import (
	"fmt"
	"slices"
	"strings"
)

// readyFlags are the names of fields, in lower case and without a leading "is".
var readyFlags = strings.Fields(`accepted applied available complete completed connected deployed enforced established
	healthy insync installed online operational programmed provisioned ready readytouse reconciled succeeded success
	successful synced synchronized valid`)

// flagEvidence reads `ready: true`, `upgrading: true` and their like.
func (s section) flagEvidence() (all []evidence) {
	for _, key := range s.keys() {
		flag, isFlag := boolean(s.fields[key])
		if !isFlag || isPastOrDesired(key) || (s.hasReady && key != "ready") {
			continue
		}
		name := strings.TrimPrefix(strings.ToLower(key), "is")
		switch {
		case slices.Contains(readyFlags, name):
			if !flag || s.proves(classify(key)) {
				all = append(all, s.says(flag, key))
			}
		case flag && (vocabulary[name] >= busy || name == "haserrors" || lastWord(key) == "inprogress"):
			all = append(all, s.says(false, key))
		case !flag && lastWord(key) == "ready" && !hasWord(key, sideActivities...):
			// A flag such as workersReady proves nothing when true, since others may be left out while false.
			all = append(all, s.says(false, key))
		}
	}
	return all
}

// errorEvidence reads the fields that hold an error.
func (s section) errorEvidence() (all []evidence) {
	for _, key := range s.keys() {
		if !s.hasReady && namesAnError(key) && !isPastOrDesired(key) && holdsSomething(s.fields[key]) {
			all = append(all, s.quotesError(key))
		}
	}
	return all
}

// boolean reads a flag, which some operators write as a string.
func boolean(value any) (flag, isFlag bool) {
	text, _ := value.(string)
	flag = value == true || strings.EqualFold(text, "true")
	return flag, flag || value == false || strings.EqualFold(text, "false")
}

// namesAnError is true for error, validationErrors, errorMessage or failureReason.
func namesAnError(key string) bool {
	return key == "failed" || hasWord(key, "error", "errors", "failure") &&
		slices.Contains([]string{"error", "errors", "message", "msg", "reason", "summary"}, lastWord(key))
}

// holdsSomething reports whether an error field is filled in. A number is not: a count of failures includes those that
// were retried.
func holdsSomething(value any) bool {
	switch value := value.(type) {
	case string:
		return value != "" && !slices.Contains([]string{"false", "none", "0"}, strings.ToLower(value))
	case []any:
		return len(value) > 0
	case map[string]any:
		return len(value) > 0
	}
	return false
}

// quotesError shows the first message of an error field, which may be a list or a map.
func (s section) quotesError(key string) evidence {
	first := s.fields[key]
	if items, isList := first.([]any); isList {
		first = items[0]
	}
	if fields, isMap := first.(map[string]any); isMap && fields["message"] != nil {
		first = fields["message"]
	}
	return evidence{false, fmt.Sprintf("%s.%s says %s", s.path, key, s.show(first))}
}
