package redact

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// PublicNames are phrases that name something public, such as `container "app"`. A secret that happens to be "app" is
// not masked inside one, since whoever knows the name would learn the secret from the gap.
// The zero value is ready to use, and is safe for concurrent use.
type PublicNames struct {
	mu      sync.Mutex
	phrases map[string]bool
	lengths map[int]bool
}

// Add notes phrases. Each needs a word beside the name, or it would spare the secret wherever it stands.
// One that starts with a newline counts only at the start of a line. Add does nothing on a nil receiver.
func (n *PublicNames) Add(phrases ...string) {
	if n == nil {
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.phrases == nil {
		n.phrases, n.lengths = map[string]bool{}, map[int]bool{}
	}
	for _, phrase := range phrases {
		n.phrases[phrase] = true
		n.lengths[len(phrase)] = true
	}
}

// span is text[from:to].
type span struct{ from, to int }

// find returns where the phrases stand in a text, by their start, and the longest first.
func (n *PublicNames) find(text string) (found []span) {
	if n == nil {
		return nil
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	lengths := slices.Sorted(maps.Keys(n.lengths))
	text = "\n" + text
	for start := range len(text) {
		if start > 0 && text[start] != '\n' && isLetter(text[start-1]) {
			continue
		}
		for _, length := range slices.Backward(lengths) {
			if end := start + length; end <= len(text) && n.phrases[text[start:end]] {
				found = append(found, span{max(start-1, 0), end - 1})
			}
		}
	}
	return found
}

func isLetter(b byte) bool { return ('a' <= b && b <= 'z') || ('A' <= b && b <= 'Z') }

// Sparing makes the redactor leave the names alone, and returns it. Call it before any other use.
func (r *Redactor) Sparing(names *PublicNames) *Redactor {
	r.public = names
	return r
}

// Public returns the names that the redactor spares, or nil.
func (r *Redactor) Public() *PublicNames { return r.public }

// isNameField reports whether a secret under a key is itself the name of something. The keys of a Secret's
// data, which may be learnt with no parent, are the user's own and say nothing.
func isNameField(parent, key string) bool {
	if parent == "" || parent == "data" || parent == "stringData" {
		return false
	}
	return key == "name" || key == "namespace" || key == "kind" || strings.HasSuffix(key, "Name")
}

// maskAroundNames masks all of a text but its public names. The caller holds the lock.
func (r *Redactor) maskAroundNames(text string) string {
	var masked strings.Builder
	done := 0
	for _, name := range r.public.find(text) {
		if name.to <= done || !r.maySpare(text, name) {
			continue
		}
		from := max(name.from, done)
		masked.WriteString(r.mask(text[done:from]))
		masked.WriteString(text[from:name.to])
		done = name.to
	}
	return masked.String() + r.mask(text[done:])
}

// maySpare is false for a name that the program has made a secret, and for one that a longer secret runs through.
func (r *Redactor) maySpare(text string, name span) bool {
	for form := range r.secretNames {
		if strings.Contains(text[name.from:name.to], form) {
			return false
		}
	}
	for form := range r.forms {
		if runsThrough(text, form, name.from) || runsThrough(text, form, name.to) {
			return false
		}
	}
	return true
}

// runsThrough reports whether a form stands in a text with a part on each side of an offset.
func runsThrough(text, form string, offset int) bool {
	return strings.Contains(text[max(offset-len(form)+1, 0):min(offset+len(form)-1, len(text))], form)
}
