package dialect

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Rule gives settings to the objects that it matches.
type Rule struct {
	Origin   manifest.Origin
	Match    Match
	Settings Settings
	// Edits is set for a rule that also patches or skips. Whether it matches anything is decided before the edit.
	Edits bool
}

// Match selects objects. Its zero value selects all.
type Match struct {
	// Group is nil for any group.
	Group                 *string
	Kind, Namespace, Name string
	Labels                map[string]string
	// Chart is the name of a release.
	Chart string
}

// ReadRule reads one entry of the `rules` input, and rejects each field that nothing has read by then.
func ReadRule(r *value.Reader) Rule {
	rule := Rule{Origin: manifest.Origin{Source: r.Path().String()}, Settings: readSettings(r, sameName)}
	if match := r.Object("match"); match != nil {
		rule.Match = ReadMatch(match)
	}
	if r.Has("dependsOn") {
		rule.Settings.DependsOn = []Dependency{}
	}
	for _, entry := range r.Objects("dependsOn") {
		dependency := readDependency(entry)
		dependency.MayBeSelf = rule.Match.Name == ""
		rule.Settings.DependsOn = append(rule.Settings.DependsOn, dependency)
	}
	r.RejectOthers()
	return rule
}

// ReadMatch reads a whole Match, and rejects any other field.
func ReadMatch(r *value.Reader) Match {
	match := readIdentity(r)
	match.Labels = manifest.ReadLabels(r, "selector")
	match.Chart = value.Read(r, "chart", value.Checking(manifest.CheckName))
	r.RejectOthers()
	return match
}

func readIdentity(r *value.Reader) Match {
	match := Match{
		Kind:      value.Read(r, "kind", value.Checking(manifest.CheckKind)),
		Namespace: value.Read(r, "namespace", value.Checking(manifest.CheckNamespace)),
		Name:      value.Read(r, "name", value.Checking(manifest.CheckName)),
	}
	if parsed := value.Read(r, "apiVersion", value.Parsing(parseGroup)); parsed != nil {
		match.Group = &parsed.Group
	}
	return match
}

// parseGroup reads an apiVersion, or a group alone, since the version plays no part in a match.
func parseGroup(text string) (*schema.GroupVersion, error) {
	if !strings.Contains(text, "/") && (strings.Contains(text, ".") || manifest.IsBuiltIn(text)) {
		return &schema.GroupVersion{Group: text}, nil
	}
	parsed, err := manifest.ParseAPIVersion(text)
	return &parsed, err
}

// Matches reports whether an object is selected.
func (m Match) Matches(object manifest.Object) bool {
	is := func(want, have string) bool { return want == "" || want == have }
	return (m.Group == nil || *m.Group == object.ID.Group) && is(m.Chart, object.Origin.Release) &&
		is(m.Kind, object.ID.Kind) && is(m.Namespace, object.ID.Namespace) && is(m.Name, object.ID.Name) &&
		(len(m.Labels) == 0 || manifest.HasLabels(object.Content.GetLabels(), m.Labels))
}
