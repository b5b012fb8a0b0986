package source

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Edit is the part of a rule that changes or leaves out the objects that it matches.
type Edit struct {
	Origin manifest.Origin
	Match  dialect.Match
	// Skip is nil where the rule says nothing of it.
	Skip *bool
	// Patch and JSONPatch are marked, or nil.
	Patch     any
	JSONPatch []any
	// isUnknown is set when a preview cannot tell what the edit does, or to which objects.
	isUnknown bool
}

// ReadRules reads the `rules` input, and splits it into the settings for a plan and the edits for a set.
func ReadRules(inputs *value.Reader) (rules []dialect.Rule, edits []Edit) {
	for _, r := range inputs.Objects("rules") {
		edit := Edit{Skip: r.Bool("skip"), JSONPatch: r.Items("jsonPatch")}
		if r.Object("patch") != nil {
			edit.Patch = r.Raw("patch")
		}
		if err := checkJSONPatch(edit.JSONPatch); err != nil {
			r.Problemf("jsonPatch", "%v", err)
			edit.JSONPatch = nil
		}
		rule := dialect.ReadRule(r)
		rule.Edits = r.Has("skip") || r.Has("patch") || r.Has("jsonPatch")
		rules = append(rules, rule)
		if rule.Edits {
			edit.Origin, edit.Match = rule.Origin, rule.Match
			mayMove := rule.Match.Namespace != "" && value.IsUnknown(inputs.Raw("namespace"))
			if mayMove {
				edit.Match.Namespace = ""
			}
			edit.isUnknown = mayMove || value.HasUnknown([]any{r.Raw("match"), r.Raw("skip")}) ||
				value.IsUnknown(r.Raw("patch")) || value.IsUnknown(r.Raw("jsonPatch"))
			edits = append(edits, edit)
		}
	}
	// What is not known yet may turn out to be any edit.
	if value.IsUnknown(inputs.Raw("rules")) || slices.ContainsFunc(inputs.Items("rules"), value.IsUnknown) {
		edits = append(edits, Edit{isUnknown: true})
	}
	return rules, edits
}

// unedited is an object as its source has it. Nothing has checked it yet, since an edit may fix it or leave it out.
type unedited struct {
	origin manifest.Origin
	marked map[string]any
}

// DeferForEdits holds back the objects that are added from now on, until Edit is called.
func (s *Set) DeferForEdits() { s.defers = true }

// Edit applies the edits, in order, to each object that was held back, and then checks the objects.
//
// An object that an unknown value may yet edit becomes unknown. As it stands, a preview would show it with the fields
// of an earlier patch deleted.
func (s *Set) Edit(edits []Edit, defaultNamespace string) {
	var crds []manifest.Object
	for _, object := range s.unedited {
		if value.Plain(object.marked["kind"]) == manifest.CRD.Kind {
			crds = append(crds, object.outline(nil, ""))
		}
	}
	editor := editor{edits: edits, scopes: manifest.KnownScopes(crds), matched: make([]bool, len(edits))}
	anyIsUnknown := false
	for _, object := range s.unedited {
		marked, err := editor.edit(object, s.namespaceFor(object.origin, defaultNamespace))
		switch {
		case errors.Is(err, errUnknownInput):
			anyIsUnknown = true
		case err != nil:
			s.problemf(object.origin, "%v", err)
		case isCiphertext(marked):
			s.problemf(object.origin, "%v", errSOPS)
		case marked != nil:
			s.parse(object.origin, marked)
		}
	}
	if anyIsUnknown {
		s.Unidentified = append(s.Unidentified, value.Unknown{})
	}
	for i, edit := range edits {
		if !editor.matched[i] && !edit.isUnknown && len(s.Unidentified)+len(s.Problems) == 0 {
			s.Warnings = append(s.Warnings, edit.Origin.String()+" matches no object")
		}
	}
	s.unedited, s.defers = nil, false
}

// editor applies edits to one object after another, and notes which of them have matched.
type editor struct {
	edits   []Edit
	scopes  manifest.Scopes
	matched []bool
}

// edit returns an object as the edits leave it, or nil for one that is skipped.
func (e editor) edit(object unedited, defaultNamespace string) (map[string]any, error) {
	var skip *bool
	// A failure waits for the last edit, which may skip the object.
	var failure error
	for i, edit := range e.edits {
		outline := object.outline(e.scopes, defaultNamespace)
		match, isWhole := object.decidablePartOf(edit.Match)
		if !match.Matches(outline) {
			continue
		}
		if edit.isUnknown || !isWhole {
			return nil, errUnknownInput
		}
		e.matched[i] = true
		skip = cmp.Or(edit.Skip, skip)
		if patched, err := edit.apply(object.marked); err == nil {
			object.marked = patched
		} else if failure == nil {
			failure = fmt.Errorf("%s cannot be patched by %s: %w", object.nameInMessages(outline.ID), edit.Origin, err)
		}
	}

	annotation := object.metadata("annotations", "kubewait/skip")
	if skip == nil && value.IsUnknown(annotation) {
		return nil, errUnknownInput
	}
	// The reader of annotations reports a value that is not a boolean.
	asksToBeSkipped, _ := strconv.ParseBool(value.Text(value.Plain(annotation)))
	if value.Or(skip, asksToBeSkipped) {
		return nil, nil
	}
	return object.marked, failure
}

// metadata returns the marked value at a path in the metadata. Within an unknown value, all is unknown.
func (u unedited) metadata(path ...string) any {
	node := u.marked["metadata"]
	for _, key := range path {
		if !value.IsUnknown(node) {
			bare, _ := value.Peel(node)
			node = value.At(bare, key)
		}
	}
	return node
}

// decidablePartOf returns a match without what it asks of the object's unknown values, and whether that is all of it.
func (u unedited) decidablePartOf(match dialect.Match) (part dialect.Match, isWhole bool) {
	part = match
	if value.HasUnknown([]any{u.marked["apiVersion"], u.marked["kind"]}) {
		// The kind decides whether there is a namespace.
		part.Group, part.Kind, part.Namespace = nil, "", ""
	}
	if value.IsUnknown(u.metadata("namespace")) {
		part.Namespace = ""
	}
	if value.HasUnknown([]any{u.metadata("name"), u.metadata("generateName")}) {
		part.Name = ""
	}
	part.Labels = maps.Clone(match.Labels)
	maps.DeleteFunc(part.Labels, func(key, _ string) bool { return value.IsUnknown(u.metadata("labels", key)) })
	return part, reflect.DeepEqual(part, match)
}

func (u unedited) nameInMessages(id manifest.ID) string {
	if (manifest.Object{Marked: u.marked}).HasHiddenIdentity() {
		return "an object with a secret name"
	}
	return id.String()
}

// outline is as much of the object as a match needs, with its namespace settled.
func (u unedited) outline(scopes manifest.Scopes, defaultNamespace string) manifest.Object {
	spec, _ := value.Peel(u.marked["spec"])
	content := &unstructured.Unstructured{Object: value.Fields(value.Plain(map[string]any{
		"apiVersion": u.marked["apiVersion"], "kind": u.marked["kind"], "metadata": u.marked["metadata"],
		"spec": map[string]any{
			"group": value.At(spec, "group"), "names": value.At(spec, "names"), "scope": value.At(spec, "scope"),
		},
	}))}
	// One label that is not a string would hide them all.
	content.SetLabels(value.Texts(content.Object, "metadata", "labels"))
	id := scopes.Place(manifest.Identify(content), defaultNamespace)
	if id.Name == "" {
		id.Name = content.GetGenerateName() + "*"
	}
	return manifest.Object{ID: id, Origin: u.origin, Content: content}
}
