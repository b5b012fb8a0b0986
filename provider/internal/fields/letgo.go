package fields

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// An object that is retained must be free for any tool to take: no mark, and no field that only kubewait may change.
// Yet managedFields cannot just lose our entry. Where that leaves none, the server gives every field to
// "before-first-apply", which conflicts as ours did. So the entry moves under a field that no object has. There it
// binds nobody, and tells a later takeover which fields were the manifest's.
const (
	retainedManager = "retained"
	retainedField   = "retained-by"
)

// marks are the annotations that kubewait adds to an object's own metadata.
var marks = []string{
	manifest.OwnerAnnotation, manifest.StackAnnotation, manifest.DigestAnnotation,
	manifest.StackIDAnnotation, manifest.KeyAnnotation, manifest.PublicNameAnnotation,
}

// LetGo returns a JSON patch for exactly the version that was read, which takes kubewait's marks and its field manager
// off an object. Stack is what RetainedBy will return.
func LetGo(live *unstructured.Unstructured, stack string) []byte {
	ours, others := splitManagers(live)
	others = slices.DeleteFunc(others, func(m manager) bool {
		return m.entry.Manager == manifest.FieldManager || m.isRetained()
	})
	place := fieldpath.MakePathOrDie(retainedField, stack)
	setAside := fieldpath.NewSet(place)
	for path := range ours.owned.Difference(markFields()).All() {
		setAside.Insert(slices.Concat(place, path))
	}
	ours.entry.Manager = retainedManager
	entries := []metav1.ManagedFieldsEntry{ours.with(setAside)}
	for _, other := range others {
		entries = append(entries, other.entry)
	}
	return handoverPatch(live, entries, marksOn(live))
}

// IsMark reports whether a path leads to one of the marks.
func IsMark(path value.Path) bool {
	return len(path) == 3 && path.HasPrefix(value.Path{"metadata", "annotations"}) &&
		slices.Contains(marks, fmt.Sprint(path[2]))
}

func markFields() *fieldpath.Set {
	set := &fieldpath.Set{}
	for _, name := range marks {
		set.Insert(fieldpath.MakePathOrDie("metadata", "annotations", name))
	}
	return set
}

func marksOn(live *unstructured.Unstructured) (paths []value.Path) {
	for _, name := range marks {
		if path := (value.Path{"metadata", "annotations", name}); value.At(live.Object, path...) != nil {
			paths = append(paths, path)
		}
	}
	return paths
}

func (m manager) isRetained() bool {
	_, stack := m.setAside()
	return stack != ""
}

// setAside returns the fields that LetGo has moved into an entry, and its stack. That is "" for any other entry but
// ours, between a handover and its apply.
func (m manager) setAside() (owned *fieldpath.Set, stack string) {
	byStack := m.owned.WithPrefix(fieldpath.FieldNameElement(retainedField))
	for element := range byStack.Members.All() {
		if (m.entry.Manager == retainedManager || m.isOurs()) && element.FieldName != nil {
			return byStack.WithPrefix(element), *element.FieldName
		}
	}
	return &fieldpath.Set{}, ""
}

// RetainedBy returns the stack that has let go of an object. It is "" if none has, or if a tool has deployed it since.
func RetainedBy(live *unstructured.Unstructured) (stack string) {
	for _, m := range managersOf(live) {
		if (m.isOurs() && !m.isRetained()) || m.hasDeployed() {
			return ""
		}
		_, retainer := m.setAside()
		stack = cmp.Or(stack, retainer)
	}
	return stack
}

// hasDeployed reports whether the manager is a deployer that holds more than a takeover leaves to it.
func (m manager) hasDeployed() bool {
	return !deployedFields([]manager{m}, m.entry.APIVersion).Empty()
}

// unclaimedFields returns those that were set aside in an API version, and that nobody has taken since.
func unclaimedFields(managers []manager, apiVersion string) *fieldpath.Set {
	unclaimed, claimed := &fieldpath.Set{}, &fieldpath.Set{}
	for _, m := range managers {
		if setAside, _ := m.setAside(); m.managesObjectIn(apiVersion) {
			unclaimed = unclaimed.Union(setAside)
		}
		claimed = claimed.Union(m.owned)
	}
	return unclaimed.Difference(claimed)
}

var helmManagers = []string{"helm", "helm-controller", "nelm"}

// HelmHasWritten reports whether Helm holds fields of an object. A takeover from Helm leaves it none.
func HelmHasWritten(live *unstructured.Unstructured) bool {
	ours, others := splitManagers(live)
	return slices.ContainsFunc(others, func(m manager) bool {
		return slices.Contains(helmManagers, m.entry.Manager) && m.managesObjectIn(ours.entry.APIVersion) &&
			m.hasDeployed()
	})
}

// LastApplied returns when an apply of kubewait's last changed an object, by the server's clock, or else zero.
func LastApplied(live *unstructured.Unstructured) time.Time {
	ours, _ := splitManagers(live)
	return value.Or(ours.entry.Time, metav1.Time{}).Time
}
