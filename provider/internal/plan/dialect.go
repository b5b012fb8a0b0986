package plan

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// dialect translates another tool's annotations into settings and traits.
type dialect struct {
	name string
	// prefixes start the names of its annotations.
	prefixes  []string
	translate func(*translation)
}

// Where two tools speak of one thing, the later one wins.
var dialects = []dialect{
	{"krane", []string{kranePrefix, oldKranePrefix}, translateKrane},
	{"kpt", []string{"config.kubernetes.io/", "cli-utils.sigs.k8s.io/", "client.lifecycle.config.k8s.io/"}, translateKpt},
	{"kapp", []string{kappPrefix}, translateKapp},
	{"flux", []string{fluxPrefix}, translateFlux},
	{"helm", []string{helmPrefix}, translateHelm},
	{"argocd", []string{argoPrefix}, translateArgo},
	{"pulumi", []string{pulumiPrefix}, translatePulumi},
}

// Dialects names the tools whose annotations are read.
func Dialects() (names []string) {
	for _, dialect := range dialects {
		names = append(names, dialect.name)
	}
	return names
}

func isSetting(annotation string) bool {
	return strings.HasPrefix(annotation, annotationPrefix) || slices.ContainsFunc(dialects, func(d dialect) bool {
		return slices.ContainsFunc(d.prefixes, func(prefix string) bool { return strings.HasPrefix(annotation, prefix) })
	})
}

// traits are what other tools can say and a rule cannot.
type traits struct {
	// skipped objects are never applied, and observed ones are only waited for.
	skipped, observed bool
	hook              *hook
	// replace deletes and creates the object on each update.
	replace                    bool
	keepOnPrune, keepOnDestroy bool
	ignoreDeadline             bool
	groups                     []string
	groupRules                 []groupRule
}

// translation is one object on its way through the dialects.
type translation struct {
	Settings
	traits
	// Reader reads the annotations.
	*value.Reader
	object manifest.Object
	names  []string
	// crd has the annotations of the object's CRD. Its problems are that CRD's own.
	crd      *value.Reader
	warnings []string
}

// settingsIn returns the annotations that kubewait or a dialect reads, with their marks.
func settingsIn(object manifest.Object) map[string]any {
	annotations, allHidden := value.Peel(value.At(object.Marked, "metadata", "annotations"))
	fields := map[string]any{}
	for name, node := range value.Fields(annotations) {
		if isSetting(name) {
			fields[name] = value.HideIf(allHidden, node)
		}
	}
	return fields
}

func (b *builder) translate(object manifest.Object) *translation {
	annotations := settingsIn(object)
	t := &translation{
		Reader: value.NewReader(annotations, "metadata", "annotations"), names: slices.Sorted(maps.Keys(annotations)),
		object: object, crd: value.NewReader(b.crdAnnotations[object.ID.GroupKind()]),
	}
	for _, dialect := range dialects {
		if !slices.Contains(b.options.IgnoreDialects, dialect.name) {
			dialect.translate(t)
		}
	}
	for _, problem := range t.Problems() {
		b.problems = append(b.problems, object.Problemf("%v", problem))
	}
	for _, warning := range t.warnings {
		b.Warnings = append(b.Warnings, object.ID.String()+": "+warning)
	}
	return t
}

// decline warns of an annotation, or of one of its values, that has no effect here.
func (t *translation) decline(what, instead string) {
	t.warnings = append(t.warnings, fmt.Sprintf("%s is not honoured: %s", what, instead))
}

func (t *translation) declineIfSet(name, instead string) {
	if t.Has(name) {
		t.decline(name, instead)
	}
}

// declineOthers is for a prefix under which all that a tool reads changes its behaviour.
func (t *translation) declineOthers(prefix string, known ...string) {
	for _, name := range t.names {
		if rest, ok := strings.CutPrefix(name, prefix); ok && !slices.Contains(known, strings.Split(rest, ".")[0]) {
			t.decline(name, "kubewait has nothing like it")
		}
	}
}

func (t *translation) word(name string, words ...string) string {
	return value.Read(t.Reader, name, func(text string, secret bool) (string, error) {
		return value.OneOf(words...)(strings.TrimSpace(text), secret)
	})
}

// words reads a comma-separated list, in any case, and returns each entry as words spells it.
func (t *translation) words(name string, words ...string) []string {
	return value.Read(t.Reader, name, value.Parsing(func(text string) (found []string, err error) {
		for _, entry := range splitList(text) {
			i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, entry) })
			if i < 0 {
				return nil, fmt.Errorf("%q is not one of %v", entry, words)
			}
			found = append(found, words[i])
		}
		return found, nil
	}))
}

func splitList(text string) (entries []string) {
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		if entry = strings.TrimSpace(entry); entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

func (t *translation) waveFrom(name string) {
	if wave := t.Int(name, math.MinInt); wave != nil {
		t.Wave = wave
	}
}

func (t *translation) keep() { t.keepOnPrune, t.keepOnDestroy = true, true }

func (t *translation) skipWait() { t.ReadyWhen = []ready.Predicate{ready.Exists} }

// neverUpdate leaves all but the metadata as it is, once the object exists.
func (t *translation) neverUpdate() {
	for _, field := range slices.Sorted(maps.Keys(t.object.Content.Object)) {
		if path, err := value.ParseQuery(field); err == nil && !slices.Contains([]string{"apiVersion", "kind", "metadata"}, field) {
			t.IgnoreFields = append(t.IgnoreFields, path)
		}
	}
}
