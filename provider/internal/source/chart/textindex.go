package chart

import (
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// shortestText keeps a text that is in a field by chance from being taken for a generated one.
const shortestText = 8

// textIndex finds many generated values in a text in one pass. It has them by their first bytes.
type textIndex map[string][]indexedText

// indexedText is a whole value, or a certificate's Cert or Key.
type indexedText struct {
	// call is a number of the index's maker.
	call int
	// part is "" for a whole value.
	part, text string
}

// occurrence is an indexed text in a longer one.
type occurrence struct {
	indexedText
	start int
}

func (o occurrence) end() int { return o.start + len(o.text) }

func (index textIndex) add(call int, generated any) {
	value.Leaves(generated, func(path value.Path, text string) {
		if text = withoutLineEnd(text); len(text) >= shortestText {
			index[text[:shortestText]] = append(index[text[:shortestText]], indexedText{call, path.String(), text})
		}
	})
}

// withoutLineEnd drops the one that ends a PEM block, which templates often trim. A password's spaces are part of it.
func withoutLineEnd(text string) string { return strings.TrimSuffix(text, "\n") }

// find returns the occurrences in order. None overlaps another.
func (index textIndex) find(text string) (found []occurrence) {
	for at := 0; at+shortestText <= len(text); at++ {
		var longest indexedText
		for _, candidate := range index[text[at:at+shortestText]] {
			if len(candidate.text) > len(longest.text) && strings.HasPrefix(text[at:], candidate.text) {
				longest = candidate
			}
		}
		if longest.text != "" {
			found = append(found, occurrence{longest, at})
			at += len(longest.text) - 1
		}
	}
	return found
}
