package chart

import (
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A random value is first kept by its call. That is not enough where Helm drew it, where the update that drew it failed
// and so was not saved, or where the call has moved. So each value is also looked for in the field where it lands:
// what an earlier version of that field holds in its place is recovered.

// recoverRandomValues renders again if an earlier version of the objects has other random values.
func (d *draft) recoverRandomValues(ctx context.Context) error {
	randomTexts := randomTextsOf(d.latest.calls)
	if len(randomTexts) == 0 {
		return nil
	}
	previous := d.previousObjects()
	for _, document := range d.latest.documents {
		holders := fieldsHolding(document.Tree, randomTexts)
		earlier := []any{previous[document.target(d.release.Namespace).ID]}
		mayBeUnsaved := func(l holder) bool { return earlier[0] == nil || l.hasNewValue(d.previous) }
		if slices.ContainsFunc(holders, mayBeUnsaved) {
			live, err := d.liveVersion(ctx, document)
			if err != nil {
				return err
			}
			earlier = slices.Insert(earlier, 0, live)
		}
		for _, holder := range holders {
			holder.recoverFrom(earlier)
		}
	}

	offered := recoveredValues(d.latest.calls, randomTexts)
	differs := func(made randomCall) bool {
		return offered[made.Position] != nil && !reflect.DeepEqual(offered[made.Position], made.Value)
	}
	if !slices.ContainsFunc(d.latest.calls, differs) {
		return nil
	}
	d.forgetMoved(offered)
	d.job.Random.Offered = offered
	var err error
	d.latest, err = d.render(ctx)
	return err
}

// forgetMoved keeps a value that has gone to another call from serving its old one too, now or in a later rendering.
func (d *draft) forgetMoved(offered map[string]any) {
	hasOffer := map[string]bool{}
	for _, made := range d.latest.calls {
		hasOffer[made.Key] = offered[made.Position] != nil
	}
	taken := slices.Collect(maps.Values(offered))
	maps.DeleteFunc(d.job.Random.Kept, func(key string, kept any) bool {
		isIt := func(other any) bool { return reflect.DeepEqual(other, kept) }
		return !hasOffer[key] && slices.ContainsFunc(taken, isIt)
	})
}

// previousObjects returns those of the previous rendering, without marks.
func (d *draft) previousObjects() map[manifest.ID]any {
	objects := map[manifest.ID]any{}
	for _, document := range value.Or(d.previous, Rendering{}).Documents {
		if !document.InCRDs {
			document.Tree = value.Plain(document.Tree)
			objects[document.target(d.release.Namespace).ID] = document.Tree
		}
	}
	return objects
}

// liveVersion returns a document's object in the cluster, if that is the release's or is about to be.
func (d *draft) liveVersion(ctx context.Context, document Document) (any, error) {
	live, err := d.lookups.objectOf(ctx, document)
	if live == nil || (!d.renderer.Adopt && !isOf(d.release, live)) {
		return nil, err
	}
	return live, nil
}

// randomText is a text that a call returned: its whole value, or a certificate's Cert or Key.
type randomText struct {
	call        randomCall
	field, text string
	// isInAField is set once it has been seen in an object. recovered is what stood there before, or "".
	isInAField bool
	recovered  string
	// mayLackCapitals is set when recovered comes from a field that has the text in lower case.
	mayLackCapitals bool
}

// recoverAs takes what stood in one of the text's places. The first counts, unless a later one has the capitals.
func (p *randomText) recoverAs(found string, isLowered bool) {
	if p.recovered != "" && (isLowered || !p.mayLackCapitals) {
		return
	}
	p.recovered, p.mayLackCapitals = found, isLowered
	if isLowered && found == strings.ToLower(p.text) {
		p.recovered = p.text
	}
}

// shortestText keeps a text that is in a field by chance from being taken for a random one.
const shortestText = 4

func randomTextsOf(calls []randomCall) (randomTexts []*randomText) {
	for _, made := range calls {
		value.Leaves(made.Value, func(path value.Path, text string) {
			if text = strings.TrimSpace(text); len(text) >= shortestText &&
				generators[made.Function].isRecoverable() {
				randomTexts = append(randomTexts, &randomText{call: made, field: path.String(), text: text})
			}
		})
	}
	return randomTexts
}

// recoveredValues returns, by position, each value of which all that has landed was recovered.
func recoveredValues(calls []randomCall, randomTexts []*randomText) map[string]any {
	values := map[string]any{}
	for _, made := range calls {
		own := slices.DeleteFunc(slices.Clone(randomTexts), func(p *randomText) bool {
			return p.call.Position != made.Position || !p.isInAField
		})
		if len(own) == 0 || slices.ContainsFunc(own, func(p *randomText) bool { return p.recovered == "" }) {
			continue
		}
		if !slices.ContainsFunc(own, func(p *randomText) bool { return p.recovered != p.text }) {
			values[made.Position] = made.Value
			continue
		}
		certificate := map[string]any{"Cert": "", "Key": ""}
		values[made.Position] = certificate
		for _, p := range own {
			if p.field == "" {
				values[made.Position] = strings.Replace(value.Text(made.Value), p.text, p.recovered, 1)
			} else {
				certificate[p.field] = p.recovered + "\n"
			}
		}
	}
	return values
}

// holder is a field that holds random texts.
type holder struct {
	path value.Path
	// encodings is how many times the field must be decoded from base64 to give text.
	encodings int
	text      string
	places    []place
}

// place is where a random text stands in a holder's text.
type place struct {
	of         *randomText
	start, end int
	isLowered  bool
}

// maxEncodings allows for a value that is encoded once for its program, and again for a Secret.
const maxEncodings = 2

func fieldsHolding(tree any, randomTexts []*randomText) (holders []holder) {
	value.Leaves(withFoldedData(tree), func(path value.Path, text string) {
		for encodings := 0; encodings <= maxEncodings && len(text) >= shortestText; encodings++ {
			if places := placesIn(text, randomTexts); len(places) > 0 {
				holders = append(holders, holder{path, encodings, text, places})
			}
			text = decoded(text)
		}
	})
	slices.SortFunc(holders, func(a, b holder) int { return strings.Compare(a.path.String(), b.path.String()) })
	return holders
}

func placesIn(text string, randomTexts []*randomText) (places []place) {
	for _, p := range randomTexts {
		// Names take no capitals.
		for _, form := range slices.Compact([]string{p.text, strings.ToLower(p.text)}) {
			for from := 0; strings.Contains(text[from:], form); {
				start := from + strings.Index(text[from:], form)
				from = start + len(form)
				p.isInAField = true
				places = append(places, place{p, start, from, form != p.text})
			}
		}
	}
	slices.SortFunc(places, func(a, b place) int { return a.start - b.start })
	return places
}

// hasNewValue reports whether the field has a value that the previous rendering had not generated.
func (l holder) hasNewValue(previous *Rendering) bool {
	return slices.ContainsFunc(l.places, func(at place) bool {
		return previous == nil || !reflect.DeepEqual(previous.Kept[at.of.call.Key], at.of.call.Value)
	})
}

// longestRepeat is the most that a regular expression counts.
const longestRepeat = 1000

// recoverFrom reads the random texts from the first version of the object whose field is the same around them.
func (l holder) recoverFrom(versions []any) {
	pattern, end := `(?s)^`, 0
	for _, at := range l.places {
		group := `(.+?)`
		if length := at.end - at.start; generators[at.of.call.Function].fixedLength && length <= longestRepeat {
			group = fmt.Sprintf(`(.{%d})`, length)
		}
		pattern += regexp.QuoteMeta(l.text[min(end, at.start):at.start]) + group
		end = at.end
	}
	shape, err := regexp.Compile(pattern + regexp.QuoteMeta(l.text[end:]) + `$`)
	if err != nil {
		// The field is not text.
		return
	}
	for _, version := range versions {
		text := value.Text(withFoldedData(version), l.path...)
		for range l.encodings {
			text = decoded(text)
		}
		for i, found := range shape.FindStringSubmatch(text) {
			if i > 0 {
				l.places[i-1].of.recoverAs(found, l.places[i-1].isLowered)
			}
		}
	}
}

// withFoldedData returns a plain Secret with its stringData in its data, as a server has it. It passes all else on.
func withFoldedData(tree any) any {
	if value.Text(tree, "kind") != manifest.Secret.Kind || value.At(tree, "stringData") == nil {
		return tree
	}
	data := map[string]any{}
	for key, text := range value.Texts(tree, "stringData") {
		data[key] = base64.StdEncoding.EncodeToString([]byte(text))
	}
	folded := value.Fields(merged(tree, map[string]any{"data": data}))
	delete(folded, "stringData")
	return folded
}
