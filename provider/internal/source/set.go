package source

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Set collects objects from any mix of sources, and every fault that it meets on the way.
type Set struct {
	// Bindings are marked strings that replace ${name}.
	Bindings map[string]any
	// Selector holds the labels that a Secret made from ejson gets.
	Selector map[string]string

	Objects  []manifest.Object
	Problems []manifest.Problem
	Warnings []string
	// Unidentified holds the marked trees that stand for objects whose identity is still unknown.
	Unidentified []any
	// Unrendered has the error of each chart that may only have missed what another resource is going to make.
	Unrendered []string
	// UnknownCharts has a sentence for each chart that waits for an unknown input.
	UnknownCharts []string
	// Empty names each file, text, chart and kustomization that was read and holds nothing.
	Empty []string
	// FilledValues names the values files that hold some.
	FilledValues []string

	// defers is set while objects go to unedited.
	defers   bool
	unedited []unedited
	// releaseNamespaces has the namespace of each chart.
	releaseNamespaces map[string]string

	bytes, count int
	// full is set at a limit, after which nothing more is read.
	full bool
}

func (s *Set) problemf(origin manifest.Origin, format string, args ...any) {
	s.Problems = append(s.Problems, manifest.Problem{Origin: origin, Message: fmt.Sprintf(format, args...)})
}

// Add takes one marked tree: an object, or a List of them.
func (s *Set) Add(origin manifest.Origin, tree any) {
	if s.admit(origin, tree) {
		s.add(origin, bind(tree, s.Bindings))
	}
}

func (s *Set) add(origin manifest.Origin, tree any) {
	_, hidden := value.Peel(tree)
	tree = value.HideFields(tree, "apiVersion", "kind")
	marked, isMap := tree.(map[string]any)
	switch {
	case s.full:
	case value.IsUnknown(tree):
		s.Unidentified = append(s.Unidentified, tree)
	case !isMap:
		s.problemf(origin, "must be an object with apiVersion, kind and metadata, not %s", value.TypeName(tree))
	case manifest.IsList(marked):
		s.addItems(origin, marked, hidden)
	case strings.HasPrefix(value.Text(marked, "apiVersion"), "kapp.k14s.io/") && marked["kind"] == "Config":
		s.Warnings = append(s.Warnings, origin.String()+": kapp's Config is not read; "+
			"its wait and rebase rules become `readyWhen` and `ignoreFields`")
	default:
		s.addObject(origin, marked)
	}
}

func (s *Set) addItems(origin manifest.Origin, marked map[string]any, secret bool) {
	list, hidden := value.Peel(value.HideIf(secret, marked["items"]))
	items, isList := list.([]any)
	if value.IsUnknown(list) {
		s.Unidentified = append(s.Unidentified, list)
	} else if !isList && list != nil {
		s.problemf(origin, "items must be a list, not %s", value.TypeName(list))
	}
	for _, item := range items {
		s.add(origin, value.HideIf(hidden, manifest.ItemOf(marked, item)))
	}
}

func (s *Set) addObject(origin manifest.Origin, marked map[string]any) {
	s.count++
	if s.count > manifest.MaxObjects {
		s.full = true
		s.problemf(origin, "%v", manifest.ErrTooMany)
		return
	}
	if s.defers {
		s.unedited = append(s.unedited, unedited{origin, marked})
	} else {
		s.parse(origin, marked)
	}
}

func (s *Set) parse(origin manifest.Origin, marked map[string]any) {
	object, identified, problems := manifest.Parse(origin, marked)
	s.Problems = append(s.Problems, problems...)
	switch {
	case !identified:
		s.Unidentified = append(s.Unidentified, object.Marked)
	case len(problems) == 0:
		s.Objects = append(s.Objects, object)
	}
}

// Place settles each object's namespace, and sorts the objects by identity. Identical copies become one object, and
// copies that differ are a problem.
func (s *Set) Place(scopes manifest.Scopes, defaultNamespace string) {
	for i, object := range s.Objects {
		s.Objects[i] = object.In(scopes.Place(object.ID, s.namespaceFor(object.Origin, defaultNamespace)).Namespace)
	}
	slices.SortStableFunc(s.Objects, func(a, b manifest.Object) int {
		return cmp.Or(a.ID.Compare(b.ID), precedenceOf(a)-precedenceOf(b))
	})
	var distinct []manifest.Object
	sameGenerateName := map[manifest.ID]int{}
	for _, object := range s.Objects {
		if object.IsGenerated() {
			// Several objects may share a generateName.
			sameGenerateName[object.ID]++
			if sameGenerateName[object.ID] > 1 {
				object.ID.Name += strconv.Itoa(sameGenerateName[object.ID])
			}
			distinct = append(distinct, object)
		} else if last := len(distinct) - 1; last >= 0 && distinct[last].ID == object.ID {
			s.compareCopies(distinct[last], object)
		} else {
			distinct = append(distinct, object)
		}
	}
	s.Objects = distinct
}

// precedenceOf is lower for the copy of a CRD that Helm would install: a chart's own before a subchart's, and either
// before a hook for Helm 2.
func precedenceOf(object manifest.Object) int {
	switch {
	case object.Origin.InCRDs:
		return 1 + strings.Count(object.Origin.Source, "/charts/")
	case isHelm2CRD(object):
		return math.MaxInt32
	}
	return 0
}

func isHelm2CRD(object manifest.Object) bool {
	return object.Origin.Release != "" &&
		strings.Contains(object.Content.GetAnnotations()[manifest.HookAnnotation], "crd-install")
}

// compareCopies reports a second copy of an object that differs from the one that is used.
func (s *Set) compareCopies(used, other manifest.Object) {
	switch {
	case reflect.DeepEqual(used.Marked, other.Marked), isHelm2CRD(other):
	case !other.Origin.InCRDs:
		s.Problems = append(s.Problems, other.Problemf("is declared twice; first in %s, differently", used.Origin))
	case !reflect.DeepEqual(used.Content.Object["spec"], other.Content.Object["spec"]):
		s.Warnings = append(s.Warnings, other.Problemf("is left out for the other copy in %s", used.Origin).Error())
	}
}

// Select rejects each object that lacks the selector's labels or, as a filter, leaves it out.
func (s *Set) Select(asFilter bool) {
	s.Objects = slices.DeleteFunc(s.Objects, func(object manifest.Object) bool {
		mayMatchLater := value.HasUnknown(value.At(object.Marked, "metadata", "labels"))
		if mayMatchLater || manifest.HasLabels(object.Content.GetLabels(), s.Selector) {
			return false
		}
		if !asFilter {
			s.Problems = append(s.Problems,
				object.Problemf("does not have the labels of `selector`; add them, or set selectorAsFilter"))
		}
		return asFilter
	})
}

// AddYAML takes a stream of YAML or JSON documents. All that a secret text holds stays secret,
// except for the identities of its objects.
func (s *Set) AddYAML(source, text string, secret bool) {
	documents, problems := manifest.Documents(source, text)
	s.Problems = append(s.Problems, problems...)
	before := s.count
	for _, document := range documents {
		s.Add(document.Origin, value.HideIf(secret, document.Tree))
	}
	if s.count == before {
		s.noteEmpty(source)
	}
}
