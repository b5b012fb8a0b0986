package chart

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A field may hold a hash or a part of a value that kubewait has never seen, as after a takeover from Helm. That value
// cannot be read back. So the call gets a new one, and what the template makes of it is replaced by the old text.

// replacements maps each such new text to the old one.
type replacements map[string]string

// shortestReplaced keeps a text from being replaced where it stands by chance.
const shortestReplaced = 6

// keepDerivedTexts adds the replacements for the values that are new, and warns of a field that changes all the same.
func (g *generation) keepDerivedTexts() {
	rendered := map[[2]any]map[string]field{}
	if len(g.unclaimed) > 0 {
		for _, o := range objectsOf(g.latest.documents, g.release.Namespace) {
			rendered[o.position()] = o.fields
		}
	}
	added := replacements{}
	for _, i := range g.unclaimed {
		var lost []use
		isKept := false
		for _, u := range g.deciding(i) {
			was, existed := u.earlierField()
			is := rendered[u.object.position()][u.field.name]
			if from, to, ok := u.replacement(is, was); ok {
				added[from], isKept = to, true
			} else if existed && u.isAlone() && !slices.Equal(was.texts, is.texts) {
				lost = append(lost, u)
			}
		}
		if len(lost) > 0 && !isKept && generators[g.calls[i].Function].fixedLength {
			g.warnf("%s: %s gets a new random value, since what it holds is not of the form that the chart gives it",
				lost[0].object.id, lost[0].field.path)
		}
	}
	g.latest.documents = added.applyTo(g.latest.documents)
	maps.Copy(g.replacements, added)
}

// position identifies an object among the runs of one rendering, in which its name may differ.
func (o *object) position() [2]any { return [2]any{o.Template + " " + o.id.Kind, o.ordinal} }

func (u use) earlierField() (_ field, existed bool) {
	for _, earlier := range u.object.earlier {
		if was, existed := earlier.fields[u.field.name]; existed {
			return was, true
		}
	}
	return field{}, false
}

// isAlone reports whether no other value goes into the field.
func (u use) isAlone() bool {
	return !u.isShared && !u.field.isFile && (u.literal == nil || len(u.literal.all) == 1)
}

// replacement returns the words of two versions of a field that the value decides, if all else is the same.
func (u use) replacement(is, was field) (from, to string, ok bool) {
	depth := min(len(u.field.texts), len(u.varied.texts), len(is.texts), len(was.texts)) - 1
	if u.literal != nil || u.isShared || depth < 0 {
		return "", "", false
	}
	before, after := commonWords(u.field.texts[depth], u.varied.texts[depth])
	middleOf := func(text string) string {
		text, hasStart := strings.CutPrefix(text, before)
		text, hasEnd := strings.CutSuffix(text, after)
		if !hasStart || !hasEnd {
			return ""
		}
		return text
	}
	from, to = middleOf(is.texts[depth]), middleOf(was.texts[depth])
	return from, to, len(from) >= shortestReplaced && len(from) == len(to)
}

// commonWords returns the whole words with which two different texts both start, and those with which they end.
func commonWords(a, b string) (start, end string) {
	shorter := min(len(a), len(b))
	first, last := 0, 0
	for first < shorter && a[first] == b[first] {
		first++
	}
	for last < shorter-first && a[len(a)-1-last] == b[len(b)-1-last] {
		last++
	}
	isInWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return strings.TrimRightFunc(a[:first], isInWord), strings.TrimLeftFunc(a[len(a)-last:], isInWord)
}

// applyTo returns plain documents with the old texts, even inside base64.
func (r replacements) applyTo(documents []Document) []Document {
	if len(r) == 0 {
		return documents
	}
	var pairs []string
	for _, from := range slices.Sorted(maps.Keys(r)) {
		pairs = append(pairs, from, r[from])
	}
	replacer := strings.NewReplacer(pairs...)
	replace := func(node any) any {
		text, isText := node.(string)
		if !isText {
			return node
		}
		for depth, decoding := range decodingsOf(text) {
			if replaced := replacer.Replace(decoding); replaced != decoding {
				for range depth {
					replaced = base64.StdEncoding.EncodeToString([]byte(replaced))
				}
				return replaced
			}
		}
		return text
	}
	documents = slices.Clone(documents)
	for i := range documents {
		documents[i].Tree = value.Rewrite(documents[i].Tree, replace)
	}
	return documents
}

// inUse returns those whose old text the documents still hold.
func (r replacements) inUse(documents []Document) replacements {
	if len(r) == 0 {
		return nil
	}
	var all strings.Builder
	for _, document := range documents {
		value.Leaves(document.Tree, func(_ value.Path, text string) {
			all.WriteString(strings.Join(decodingsOf(text), "\n") + "\n")
		})
	}
	used := maps.Clone(r)
	maps.DeleteFunc(used, func(_, to string) bool { return !strings.Contains(all.String(), to) })
	return used
}
