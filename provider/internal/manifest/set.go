package manifest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Set collects objects from any mix of sources, and every fault that it meets on the way.
type Set struct {
	// Bindings are marked strings that replace ${name}.
	Bindings map[string]any
	// Selector holds the labels that a Secret made from ejson gets.
	Selector map[string]string

	Objects  []Object
	Problems []Problem
	Warnings []string
	// Unidentified holds the marked trees that stand for objects whose identity is still unknown.
	Unidentified []any

	bytes, count int
	// full is set at a limit, after which nothing more is read.
	full bool
}

func (s *Set) problemf(origin Origin, format string, args ...any) {
	s.Problems = append(s.Problems, Problem{origin, fmt.Sprintf(format, args...)})
}

// Add takes one marked tree: an object, or a List of them.
func (s *Set) Add(origin Origin, tree any) {
	if s.admit(origin, tree) {
		s.add(origin, bind(tree, s.Bindings))
	}
}

func (s *Set) add(origin Origin, tree any) {
	_, hidden := Peel(tree)
	tree = open(tree, "apiVersion", "kind")
	marked, isMap := tree.(map[string]any)
	switch {
	case s.full:
	case IsUnknown(tree):
		s.Unidentified = append(s.Unidentified, tree)
	case !isMap:
		s.problemf(origin, "must be an object with apiVersion, kind and metadata, not %s", TypeName(tree))
	case IsList(marked):
		s.addItems(origin, HideIf(hidden, marked["items"]))
	case strings.HasPrefix(Text(marked, "apiVersion"), "kapp.k14s.io/") && marked["kind"] == "Config":
		s.Warnings = append(s.Warnings, origin.String()+": kapp's Config is not read; its wait and rebase rules become `readyWhen` and `ignoreFields`")
	default:
		s.addObject(origin, marked)
	}
}

// IsList reports whether a tree is a List of objects. It does not go by `items` alone: a custom resource may have a field of that name.
func IsList(marked map[string]any) bool {
	_, hasItems := marked["items"]
	return hasItems && strings.HasSuffix(Text(Plain(marked["kind"])), "List")
}

func (s *Set) addItems(origin Origin, list any) {
	list, hidden := Peel(list)
	items, isList := list.([]any)
	if IsUnknown(list) {
		s.Unidentified = append(s.Unidentified, list)
	} else if !isList && list != nil {
		s.problemf(origin, "items must be a list, not %s", TypeName(list))
	}
	for _, item := range items {
		s.add(origin, HideIf(hidden, item))
	}
}

func (s *Set) addObject(origin Origin, marked map[string]any) {
	if s.count++; s.count > maxObjects {
		s.full = true
		s.problemf(origin, "%v", errTooMany)
		return
	}
	marked["metadata"] = open(marked["metadata"], "name", "generateName", "namespace")
	clean(marked)

	check := validator{marked: marked}
	object := Object{Origin: origin, Marked: marked}
	object.ID, object.Version = check.identity()
	subject := ""
	if len(check.faults) == 0 && !check.unidentified && !object.HasHiddenIdentity() {
		subject = object.ID.String() + ": "
	}
	check.body(object.ID)
	for _, fault := range check.faults {
		s.problemf(origin, "%s%s", subject, fault)
	}
	if check.unidentified {
		s.Unidentified = append(s.Unidentified, marked)
	} else if len(check.faults) == 0 {
		object.Content = object.content()
		s.Objects = append(s.Objects, object)
	}
}

// Place settles each object's namespace, sorts the objects by identity, and rejects duplicates.
func (s *Set) Place(scopes Scopes, defaultNamespace string) {
	for i, object := range s.Objects {
		s.Objects[i] = object.In(scopes.Place(object.ID, defaultNamespace).Namespace)
	}
	slices.SortStableFunc(s.Objects, func(a, b Object) int { return a.ID.Compare(b.ID) })
	var distinct []Object
	namesakes := map[ID]int{}
	for _, object := range s.Objects {
		if object.IsGenerated() {
			// Several objects may share a generateName.
			if namesakes[object.ID]++; namesakes[object.ID] > 1 {
				object.ID.Name += strconv.Itoa(namesakes[object.ID])
			}
			distinct = append(distinct, object)
		} else if last := len(distinct) - 1; last >= 0 && distinct[last].ID == object.ID {
			s.Problems = append(s.Problems, object.Problemf("is declared twice; first in %s", distinct[last].Origin))
		} else {
			distinct = append(distinct, object)
		}
	}
	s.Objects = distinct
}

// Select rejects each object that lacks the selector's labels or, as a filter, leaves it out.
func (s *Set) Select(asFilter bool) {
	s.Objects = slices.DeleteFunc(s.Objects, func(object Object) bool {
		if HasLabels(object.Content.GetLabels(), s.Selector) || HasUnknown(At(object.Marked, "metadata", "labels")) {
			return false
		}
		if !asFilter {
			s.Problems = append(s.Problems, object.Problemf("does not have the labels of `selector`; add them, or set selectorAsFilter"))
		}
		return asFilter
	})
}
