package chart

import (
	"context"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// past is what the set's last successful update had. Which release an object was in does not matter.
type past struct {
	objects map[manifest.ID]any
	// values are the generated ones. texts finds them in a field, and byField by the key of a use.
	values  []keptValue
	texts   textIndex
	byField map[string][]keptValue
}

// keptValue is a generated value of a stored rendering.
type keptValue struct {
	// call is the key of the call that gave it.
	call  string
	value any
}

// offer returns the value for a call. A password stays even where the chart now asks for another length, since a
// database may have it. A hash or a certificate must go with its arguments.
func (k keptValue) offer() offer {
	if generators[functionIn(k.call)].fixedLength {
		return offer{Value: k.value}
	}
	return offer{Value: k.value, Arguments: argumentsIn(k.call)}
}

func (r Renderer) past() *past {
	p := &past{objects: map[manifest.ID]any{}, texts: textIndex{}, byField: map[string][]keptValue{}}
	if r.Applied != nil {
		for _, applied := range r.Applied() {
			p.objects[applied.ID] = applied.Content.Object
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.Previous)) {
		rendering := r.Previous[name]
		for _, document := range rendering.Documents {
			if !document.InCRDs {
				id, tree := document.unmarked()
				p.objects[id] = tree
			}
		}
		for _, call := range slices.Sorted(maps.Keys(rendering.Kept)) {
			kept := keptValue{call, rendering.Kept[call]}
			p.texts.add(len(p.values), kept.value)
			p.values = append(p.values, kept)
			for _, key := range rendering.Fields[call] {
				p.byField[key] = append(p.byField[key], kept)
			}
		}
	}
	return p
}

// object returns the manifest with the identity of a document, or nil.
func (p *past) object(id manifest.ID) any {
	if found := p.objects[id]; found != nil {
		return found
	}
	return p.objects[id.In("")]
}

// valueWith returns the value that a text is, or is the Cert or the Key of.
func (p *past) valueWith(text string) (_ keptValue, isKnown bool) {
	if found := p.texts.find(text); len(found) == 1 && found[0].text == text {
		return p.values[found[0].call], true
	}
	return keptValue{}, false
}

// version is an object as the cluster or the state has it.
type version struct {
	isLive bool
	fields map[string]field
}

// readEarlier gives each object its earlier versions. One from before its token in `regenerate` is left out.
func (d *draft) readEarlier(ctx context.Context, objects []*object) error {
	var documents []Document
	for _, o := range objects {
		documents = append(documents, o.Document)
	}
	if err := d.lookups.readAll(ctx, documents); err != nil {
		return err
	}
	for _, o := range objects {
		live, err := d.liveVersion(ctx, o.Document)
		if err != nil {
			return err
		}
		saved := d.past().object(o.id)
		o.earlier, o.isRegenerated = []version{}, d.release.regenerates(o.id, saved)
		for i, tree := range []any{live, saved} {
			if tree != nil && !d.release.regenerates(o.id, tree) {
				o.earlier = append(o.earlier, version{isLive: i == 0, fields: fieldsOf(withoutBookkeeping(tree))})
			}
		}
	}
	return nil
}

// liveVersion returns a document's object in the cluster, if that is the set's or is about to be.
func (d *draft) liveVersion(ctx context.Context, document Document) (any, error) {
	live, err := d.lookups.objectOf(ctx, document)
	if live == nil {
		return nil, err
	}
	wasApplied := d.past().object(document.target(d.release.Namespace).ID) != nil
	isOfStack := d.renderer.IsOfStack != nil && d.renderer.IsOfStack(&unstructured.Unstructured{Object: live})
	if d.renderer.Adopt || wasApplied || isOfStack || isOf(d.release, live) {
		return live, nil
	}
	return nil, nil
}

// withoutBookkeeping returns an object less what the server changes with each write.
func withoutBookkeeping(tree any) any {
	metadata := maps.Clone(value.Fields(tree, "metadata"))
	delete(metadata, "managedFields")
	delete(metadata, "resourceVersion")
	fields := maps.Clone(value.Fields(tree))
	fields["metadata"] = metadata
	return fields
}

// textIn returns what an earlier version of the field has in the place of a literal use, or "".
func (p *past) textIn(earlier field, u use, function string) string {
	if earlier.isFile && u.field.isFile {
		// The parts of the file are uses too, and tell better which is which.
		return ""
	}
	own := u.literal.all[u.literal.index]
	// The field may have been encoded another number of times.
	texts := slices.Clone(earlier.texts)
	if depth := slices.Index(u.field.texts, u.literal.text); depth < len(texts) {
		texts[0], texts[depth] = texts[depth], texts[0]
	}
	for _, text := range texts {
		if text == u.literal.text {
			return own.text
		}
		if found := u.literal.counterpartIn(text); found != "" {
			return found
		}
		// With one value before and after, it does not matter what has changed around it.
		if known := p.texts.find(text); len(known) == 1 && len(u.literal.all) == 1 &&
			known[0].part == own.part && p.isLike(known[0], function) {
			return known[0].text
		}
	}
	return ""
}

// isLike reports whether a kept value is of a sort that a function gives.
func (p *past) isLike(known occurrence, function string) bool {
	other := functionIn(p.values[known.call].call)
	return other == function || known.part != "" || (generators[other].fixedLength && generators[function].fixedLength)
}

// counterpartIn finds the line of another text that is like the use's, and returns what stands in its place there.
func (l literalUse) counterpartIn(other string) string {
	line, position := lineAround(l.text, l.all, l.index)
	own, others := line.matchesIn(l.text, true), line.matchesIn(other, true)
	if len(others) == 0 && line.around[0] != "" {
		// The end of the line may have changed, if its start tells it from all others.
		own, others = line.matchesIn(l.text, false), line.matchesIn(other, false)
		if len(own) != 1 || len(others) != 1 {
			return ""
		}
	}
	// Lines that are alike go by their order.
	ordinal := slices.IndexFunc(own, func(values []string) bool { return slices.Equal(values, line.values) })
	if ordinal < 0 || ordinal >= len(others) {
		return ""
	}
	return others[ordinal][position]
}

// line is one that holds generated values. A certificate makes it span several.
type line struct {
	values []string
	// around has the text before each value, and that after the last.
	around []string
}

// lineAround returns the line of an occurrence, and its position among the values of that.
func lineAround(text string, all []occurrence, index int) (found line, position int) {
	isOnOneLine := func(i int) bool { return !strings.Contains(text[all[i].end():all[i+1].start], "\n") }
	first, last := index, index
	for first > 0 && isOnOneLine(first-1) {
		first--
	}
	for last+1 < len(all) && isOnOneLine(last) {
		last++
	}
	from := strings.LastIndex(text[:all[first].start], "\n") + 1
	for _, one := range all[first : last+1] {
		found.around, found.values = append(found.around, text[from:one.start]), append(found.values, one.text)
		from = one.end()
	}
	rest, _, _ := strings.Cut(text[from:], "\n")
	found.around = append(found.around, rest)
	return found, index - first
}

// matchesIn returns the values of each line of a text that is like this one: wholly, or up to its last value.
func (l line) matchesIn(text string, wholly bool) (matches [][]string) {
	end := l.around[len(l.values)] + "\n"
	if !wholly {
		end = end[:1]
	}
	for rest := text + "\n"; rest != ""; _, rest, _ = strings.Cut(rest, "\n") {
		if values, after := l.cutValues(rest); values != nil && strings.HasPrefix(after, end) {
			matches = append(matches, values)
		}
	}
	return matches
}

func (l line) cutValues(text string) (values []string, rest string) {
	for i, like := range l.values {
		var matches bool
		if text, matches = strings.CutPrefix(text, l.around[i]); !matches {
			return nil, ""
		}
		length := lengthLike(text, like)
		if length == 0 {
			return nil, ""
		}
		values, text = append(values, text[:length]), text[length:]
	}
	return values, text
}

// lengthLike returns that of the value at the start of a text which the call that gave like may have given, or 0.
func lengthLike(text, like string) int {
	first, _, isPEM := strings.Cut(like, "\n")
	if !isPEM {
		if len(text) < len(like) || strings.Contains(text[:len(like)], "\n") {
			return 0
		}
		return len(like)
	}
	last := like[strings.LastIndex(like, "\n"):]
	if end := strings.Index(text, last); strings.HasPrefix(text, first) && end >= 0 {
		return end + len(last)
	}
	return 0
}
