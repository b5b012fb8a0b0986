package chart

import (
	"context"
	"encoding/base64"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A template may encode, hash or cut a secret in any way. So a probe renders the chart with other secrets, and each
// field that then differs is marked.

// probe says which secrets to vary.
type probe struct {
	// generated picks the random values and the release's own Secrets. Otherwise it is what the chart is given: secret
	// values, and the Secrets of others.
	generated bool
	vary      func(string) string
	// mayFail is set for one whose values a chart may well refuse.
	mayFail bool
}

var probes = []probe{
	{generated: true, vary: value.Shift},
	{vary: value.Shift},
	// This one finds what depends on a secret's length or punctuation.
	{vary: func(text string) string { return strings.Repeat("x", len(text)+1) }, mayFail: true},
}

// traced is a document with what the probes have found.
type traced struct {
	Document
	// marked has every secret field marked, and generated only those that depend on generated values.
	marked, generated any
	// parts are the stretches of its longer fields that come from a secret.
	parts []string
}

func (d *draft) traceSecrets(ctx context.Context) (documents []*traced, notes any, _ error) {
	notes = value.HideIf(quotesASecret(d.latest.notes, d.latest.documents), d.latest.notes)
	for _, document := range d.latest.documents {
		documents = append(documents, &traced{Document: document, marked: document.Tree, generated: document.Tree})
	}
	for _, p := range probes {
		if !d.hasSecretsFor(p) {
			continue
		}
		varied, err := d.runProbe(ctx, p)
		if ctx.Err() != nil {
			return nil, nil, context.Cause(ctx)
		}
		failed := errors.Join(err, varied.err) != nil
		if failed && p.mayFail {
			continue
		}
		if failed {
			d.warnf("it does not render with other secrets, so all its fields are treated as secret")
		}
		notes = value.HideDifferences(notes, varied.notes)
		for i, counterpart := range counterparts(d.latest.documents, varied.documents, d.release.Namespace) {
			documents[i].mark(p, d.withIdentity(p, documents[i].Tree, counterpart))
		}
	}
	return documents, notes, d.traceLookedUp(ctx, documents)
}

// quotesASecret reports whether a text has what one of the Secrets holds. A password in the values need not be marked.
func quotesASecret(text string, documents []Document) bool {
	secrets := redact.New()
	for _, document := range documents {
		if document.target("").Is(manifest.Secret) {
			for _, encoded := range value.Texts(withFoldedData(document.Tree), "data") {
				secrets.Learn(value.Hidden{Value: decoded(encoded)})
			}
		}
	}
	return secrets.Finds(text)
}

// traceLookedUp marks the fields that a chart fills at random at first, and from a workload of its own ever after.
// Nothing in that workload says that the value is a secret, and the rendering that generated it may be lost.
func (d *draft) traceLookedUp(ctx context.Context, documents []*traced) error {
	isOwnObject := func(answer map[string]any) bool {
		return len(answer) > 0 && answer["kind"] != manifest.Secret.Kind && d.isOwn(answer)
	}
	if !slices.ContainsFunc(slices.Collect(maps.Values(d.lookups.answers)), isOwnObject) {
		return nil
	}
	atFirst, _ := d.run(ctx, d.job, func(ctx context.Context, query lookupQuery) (map[string]any, error) {
		answer, err := d.lookups.live(ctx, query)
		if isOwnObject(answer) {
			return map[string]any{}, nil
		}
		return answer, err
	})
	randomValues := redact.New()
	for _, call := range atFirst.calls {
		randomValues.Learn(value.Hidden{Value: call.Value})
	}
	generated := probe{generated: true}
	for i, first := range counterparts(d.latest.documents, atFirst.documents, d.release.Namespace) {
		varied := varyWhere(documents[i].Tree, first, randomValues)
		documents[i].mark(generated, d.withIdentity(generated, documents[i].Tree, varied))
	}
	return context.Cause(ctx)
}

// varyWhere copies a plain tree, with another text wherever its counterpart has a secret.
func varyWhere(tree, counterpart any, secrets *redact.Redactor) any {
	switch tree := tree.(type) {
	case map[string]any:
		fields := map[string]any{}
		for key, field := range tree {
			fields[key] = varyWhere(field, value.At(counterpart, key), secrets)
		}
		return fields
	case []any:
		items := make([]any, len(tree))
		for i, item := range tree {
			items[i] = varyWhere(item, value.At(counterpart, i), secrets)
		}
		return items
	case string:
		if secrets.Finds(counterpart) {
			return value.Shift(tree)
		}
	}
	return tree
}

func (t *traced) mark(p probe, varied any) {
	value.Leaves(t.Tree, func(path value.Path, text string) {
		t.parts = append(t.parts, shiftedParts(text, value.Text(varied, path...))...)
	})
	t.marked = value.HideDifferences(t.marked, varied)
	if p.generated {
		t.generated = value.HideDifferences(t.generated, varied)
	}
}

// shortestEmbedded keeps the random end of a name, and a looked-up "true", from being masked wherever they stand.
const shortestEmbedded = 8

// alphanumeric matches what value.Shift changes.
var alphanumeric = regexp.MustCompile(`[\pL\pN]+`)

// shiftedParts returns the stretches of a text that a probe has shifted, unless that is all of it.
func shiftedParts(text, varied string) (parts []string) {
	if len(text) != len(varied) || text == varied || varied == value.Shift(text) {
		return nil
	}
	from, to := -1, 0
	endPart := func() {
		if from >= 0 && to-from >= shortestEmbedded {
			parts = append(parts, text[from:to])
		}
		from = -1
	}
	for _, word := range alphanumeric.FindAllStringIndex(text, -1) {
		if varied[word[0]:word[1]] != value.Shift(text[word[0]:word[1]]) {
			endPart()
			continue
		}
		if from < 0 {
			from = word[0]
		}
		to = word[1]
	}
	endPart()
	return parts
}

// withIdentity settles whether what names an object is secret. A random name is not: it only keeps objects apart, and
// one secret name hides the whole diff. With no counterpart, a name is secret if it has a secret in it.
func (d *draft) withIdentity(p probe, tree, counterpart any) any {
	if counterpart != nil && !p.generated {
		return counterpart
	}
	identity := map[string]any{}
	for _, key := range []string{"name", "generateName", "namespace"} {
		if text, ok := value.At(tree, "metadata", key).(string); ok {
			identity[key] = text
			if !p.generated {
				identity[key] = redact.New(d.release.Values).Redact(text)
			}
		}
	}
	return merged(counterpart, map[string]any{"metadata": identity})
}

// counterparts returns what each document has become in a probe, or nil. Where a template gives as many documents as
// before, they go by their order, since a name may have changed.
func counterparts(documents, varied []Document, namespace string) []any {
	byTemplate, byID := map[string][]any{}, map[manifest.ID]any{}
	for _, document := range varied {
		byTemplate[document.Template] = append(byTemplate[document.Template], document.Tree)
		byID[document.target(namespace).ID] = document.Tree
	}
	counts, seen := map[string]int{}, map[string]int{}
	for _, document := range documents {
		counts[document.Template]++
	}
	found := make([]any, len(documents))
	for i, document := range documents {
		found[i] = byID[document.target(namespace).ID]
		if trees := byTemplate[document.Template]; len(trees) == counts[document.Template] {
			found[i] = trees[seen[document.Template]]
		}
		seen[document.Template]++
	}
	return found
}

func (d *draft) hasSecretsFor(p probe) bool {
	if (p.generated && len(d.job.Random.Kept) > 0) || (!p.generated && value.HasHidden(d.release.Values)) {
		return true
	}
	return slices.ContainsFunc(d.lookedUpSecrets(), func(secret any) bool { return d.isVariedBy(p, secret) })
}

func (d *draft) isVariedBy(p probe, object any) bool { return d.isOwn(object) == p.generated }

// isOwn reports whether a looked-up object is the release's. One that is being adopted may lack Helm's marks.
func (d *draft) isOwn(live any) bool {
	id := Document{Tree: live}.target(d.release.Namespace).ID
	isIt := func(rendered Document) bool { return rendered.target(d.release.Namespace).ID == id }
	return isOf(d.release, live) || slices.ContainsFunc(d.latest.documents, isIt)
}

func (d *draft) runProbe(ctx context.Context, p probe) (run, error) {
	sent := d.job
	sent.IsProbe = true
	sent.Random = randomSource{Offered: map[string]offer{}}
	for _, made := range d.latest.calls {
		sent.Random.Offered[made.Position] = offer{Value: value.Vary(value.HideIf(p.generated, made.Value), p.vary)}
	}
	copies := redact.New(value.Hidden{Value: d.job.Random.Kept})
	if !p.generated {
		sent.Values = encodeTree(value.Fields(value.Vary(d.release.Values, p.vary)))
		copies = redact.New(d.release.Values)
	}
	return d.run(ctx, sent, func(ctx context.Context, query lookupQuery) (map[string]any, error) {
		answer, err := d.lookups.live(ctx, query)
		vary := func(node any) any { return d.varySecret(p, node) }
		if query.Kind != manifest.Secret.Kind {
			vary = func(node any) any { return varyCopy(p, node, copies) }
		}
		return value.Fields(value.Rewrite(answer, vary)), err
	})
}

// varySecret changes, in place, the data of a looked-up Secret.
func (d *draft) varySecret(p probe, node any) any {
	if value.Text(node, "kind") == manifest.Secret.Kind && d.isVariedBy(p, node) {
		data := value.Fields(node, "data")
		for key, text := range value.Texts(data) {
			data[key] = base64.StdEncoding.EncodeToString([]byte(p.vary(decoded(text))))
		}
		// kubectl keeps a copy of the data here.
		delete(value.Fields(node, "metadata", "annotations"), "kubectl.kubernetes.io/last-applied-configuration")
	}
	return node
}

// varyCopy changes a text of any other looked-up object, if an earlier rendering has put a secret there.
func varyCopy(p probe, node any, copies *redact.Redactor) any {
	if text, isText := node.(string); isText && copies.Finds(text) {
		return p.vary(text)
	}
	return node
}

func (d *draft) lookedUpSecrets() (secrets []any) {
	if d.lookups == nil {
		return nil
	}
	for query, answer := range d.lookups.answers {
		if query.Kind == manifest.Secret.Kind && len(answer) > 0 {
			secrets = append(secrets, objectsIn(answer)...)
		}
	}
	return secrets
}
