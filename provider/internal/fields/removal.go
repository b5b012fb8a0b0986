package fields

import (
	"crypto/sha256"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	smdvalue "sigs.k8s.io/structured-merge-diff/v6/value"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Removal is a field that `remove` has taken from someone else's object. It is stored as JSON;
// docs/contributing/stored-formats.md has the format.
type Removal struct {
	// Query is the digest of the entry of `remove`. One that has selected nothing has a Removal with no Path.
	Query string `json:"query"`
	// Path is as in PatchedField. Index is where an item stood in its list.
	Path  []string `json:"path,omitempty"`
	Index int      `json:"index,omitempty"`
	Value any      `json:"value,omitempty"`
	// Left is the default that the server has put in its place, or nil.
	Left any `json:"left,omitempty"`
	// Owners are the field managers that have lost fields to the removal, each with those fields.
	Owners []metav1.ManagedFieldsEntry `json:"owners,omitempty"`
	// WasPatchedIn is set for a field that only a patch, which has gone since, had added. It does not come back.
	WasPatchedIn bool `json:"wasPatchedIn,omitempty"`
}

func (r Removal) path() fieldpath.Path { return PatchedField{Path: r.Path}.path() }

func (r Removal) is(other Removal) bool {
	return r.Query == other.Query && slices.Equal(r.Path, other.Path) && r.Index == other.Index
}

func (r Removal) String() string { return describePath(r.path()) }

// holdsIn reports whether an object is still without the field, or has only its default.
func (r Removal) holdsIn(live *unstructured.Unstructured) bool {
	current, exists := valueAt(live, r.path())
	return !exists || (r.Left != nil && value.AsText(current) == value.AsText(r.Left))
}

// QueryDigest stands for an entry of `remove`, whose text may hold a secret.
func QueryDigest(query value.Query) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(query.String())))
}

// Removable returns the fields that some queries select in a live object, less the defaults that earlier removals have
// left. None lies in another.
func Removable(queries []value.Query, known []Removal, live *unstructured.Unstructured) (found []Removal) {
	owners := ownershipOf(managersOf(live))
	selected := make([][]value.Path, len(queries))
	for i, query := range queries {
		selected[i] = query.Find(live.Object)
	}
	paths := slices.Concat(selected...)
	for i, query := range queries {
		for _, path := range selected[i] {
			isAround := func(other value.Path) bool { return len(other) < len(path) && path.HasPrefix(other) }
			field := Removal{
				Query: QueryDigest(query), Path: spell(placeOf(live.Object, path, owners)),
				Value: value.At(live.Object, path...),
			}
			field.Index, _ = path[len(path)-1].(int)
			isDefault := func(earlier Removal) bool {
				return slices.Equal(earlier.Path, field.Path) && earlier.holdsIn(live)
			}
			isFound := func(other Removal) bool {
				return slices.Equal(other.Path, field.Path) && other.Index == field.Index
			}
			if !slices.ContainsFunc(paths, isAround) && !slices.ContainsFunc(known, isDefault) &&
				!slices.ContainsFunc(found, isFound) {
				found = append(found, field)
			}
		}
	}
	return found
}

// placeOf turns a path into one that still leads to its field when items have moved. An item of a list with no keys
// goes by its name, or else by its value if it is the one to be removed.
func placeOf(node any, path value.Path, owners ownership) (place fieldpath.Path) {
	for depth, step := range path {
		items := value.Items(node)
		node = value.At(node, step)
		element, index := owners.counterpart(node, items)
		switch key, isField := step.(string); {
		case isField:
			element = fieldpath.FieldNameElement(key)
		case index == step:
		case depth == len(path)-1:
			element = fieldpath.ValueElement(smdvalue.NewValueInterface(node))
		case value.Text(node, "name") != "":
			element = fieldpath.KeyElementByFields("name", value.Text(node, "name"))
		default:
			element = fieldpath.IndexElement(step.(int))
		}
		place, owners = append(place, element), owners.child(element)
	}
	return place
}

// Without returns a copy of a live object that lacks some fields.
func Without(live *unstructured.Unstructured, removals []Removal) *unstructured.Unstructured {
	left := value.Copy(live.Object)
	for _, removal := range removals {
		left = without(left, removal.path())
	}
	return &unstructured.Unstructured{Object: value.Fields(left)}
}

// ContestedRemovals names the removals whose fields another kubewait resource has set.
func (p Patcher) ContestedRemovals(removals []Removal, live *unstructured.Unstructured) (contest Contest) {
	for _, removal := range removals {
		isElsewhere := func(m manager) bool { return fieldsAround(m.owned, removal.path()).Empty() }
		p.addTo(&contest, removal.String(), slices.DeleteFunc(managersOf(live), isElsewhere))
	}
	return contest
}

// fieldsAround returns the members of a set that lie at or under a place, or that are an atomic value around it.
func fieldsAround(set *fieldpath.Set, place fieldpath.Path) *fieldpath.Set {
	around := set.Difference(set.RecursiveDifference(fieldpath.NewSet(place)))
	leaves := set.Leaves()
	for length := 1; length < len(place); length++ {
		if leaves.Has(place[:length]) {
			around.Insert(place[:length])
		}
	}
	return around
}

// Completed adds to removals what only the server's answer to them tells: the defaults, and who has lost fields.
func Completed(removals []Removal, live, answer *unstructured.Unstructured) []Removal {
	removals = slices.Clone(removals)
	for i, removal := range removals {
		removals[i].Left, _ = valueAt(answer, removal.path())
		for _, m := range managersOf(live) {
			if lost := fieldsAround(m.owned, removal.path()); !lost.Empty() && !m.isRemover() {
				removals[i].Owners = append(removals[i].Owners, m.with(lost))
			}
		}
	}
	return removals
}

// withRestored puts a removed field back into a tree, and returns the tree.
func withRestored(tree any, removal Removal) any {
	path := removal.path()
	if path[len(path)-1].FieldName != nil {
		return with(tree, path, removal.Value)
	}
	list := path[:len(path)-1]
	items, _ := valueAt(&unstructured.Unstructured{Object: value.Fields(tree)}, list)
	index := min(removal.Index, len(value.Items(items)))
	return with(tree, list, slices.Insert(slices.Clone(value.Items(items)), index, removal.Value))
}
