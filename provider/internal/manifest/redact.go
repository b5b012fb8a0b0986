package manifest

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const (
	// Pulumi's own log filter has the same floor: hiding "1" would garble every message, and so reveal it.
	shortestSecret = 3
	shortestLine   = 8
)

// Redactor removes secret values from text that a server or an operator wrote.
type Redactor struct{ replacer *strings.Replacer }

// NewRedactor knows each hidden value of the trees, in each form in which servers echo values.
func NewRedactor(trees ...any) Redactor {
	forms := map[string]bool{}
	var collect func(tree any, hidden bool)
	collect = func(tree any, hidden bool) {
		switch tree := tree.(type) {
		case Hidden:
			collect(tree.Value, true)
		case map[string]any:
			for _, value := range tree {
				collect(value, hidden)
			}
		case []any:
			for _, value := range tree {
				collect(value, hidden)
			}
		case string, int64, float64:
			if hidden {
				addForms(forms, fmt.Sprint(tree))
			}
		}
	}
	collect(trees, false)

	// Longest first, so that a secret which starts with another is removed whole.
	var pairs []string
	for _, form := range slices.SortedFunc(maps.Keys(forms), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }) {
		pairs = append(pairs, form, "[secret]")
	}
	return Redactor{strings.NewReplacer(pairs...)}
}

func addForms(forms map[string]bool, value string) {
	decoded, _ := base64.StdEncoding.DecodeString(value)
	for _, text := range []string{value, string(decoded)} {
		if len(strings.TrimSpace(text)) < shortestSecret {
			continue
		}
		asJSON, _ := json.Marshal(text)
		for _, quoted := range []string{string(asJSON), strconv.Quote(text)} {
			escaped := quoted[1 : len(quoted)-1]
			twice := strconv.Quote(escaped)
			forms[escaped], forms[twice[1:len(twice)-1]] = true, true
		}
		forms[text], forms[strings.TrimSpace(text)] = true, true
		forms[base64.RawStdEncoding.EncodeToString([]byte(text))] = true
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); len(line) >= shortestLine {
				forms[line] = true
			}
		}
	}
}

// Redact returns text with "[secret]" for each secret in it. The zero Redactor knows none.
func (r Redactor) Redact(text string) string {
	if r.replacer == nil {
		return text
	}
	return r.replacer.Replace(text)
}

// Finds reports whether a tree holds any of the secrets.
func (r Redactor) Finds(tree any) bool {
	encoded, _ := json.Marshal(tree)
	return r.Redact(string(encoded)) != string(encoded)
}
