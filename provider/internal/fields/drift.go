// Package fields compares a declared object with the live one: what to send, who owns a field, and what has drifted.
// It does no I/O.
package fields

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// The paths of the marks that drift covers, though the user never wrote them.
var (
	digestMark = value.Path{"metadata", "annotations", manifest.DigestAnnotation}
	stackMark  = value.Path{"metadata", "annotations", manifest.StackAnnotation}
)

// DigestPath is among the paths of drift when a run that the state does not know of has written the object.
var DigestPath = digestMark.String()

// Drift is a declared field whose value differs, and that the server no longer lists as ours. Anyone's edit
// takes the field from us, while defaulting, normalising and mutating webhooks do not.
type Drift struct {
	Path value.Path
	// Overwritten is false for a field that is only missing, which conflicts with nobody.
	Overwritten bool
}

// IsMark reports whether the field is one of kubewait's own marks.
func (d Drift) IsMark() bool {
	return slices.Equal(d.Path, digestMark) || slices.Equal(d.Path, stackMark)
}

// FindDrift lists the fields that have drifted. It also finds marks that are out of date: the stack's after
// a rename, and the digest after a write of our own that the state never heard of, as in a crash.
func FindDrift(desired, live *unstructured.Unstructured, recordedDigest string) []Drift {
	finder := driftFinder{custom: isCustom(desired)}
	owners := ownershipOf(managersOf(live))
	found := withExclusions(finder.at(nil, desired.Object, live.Object, owners), exclusionsOf(desired, live, owners))
	found = slices.DeleteFunc(found, func(field Drift) bool { return slices.Equal(field.Path, digestMark) })
	if marked := value.Text(live.Object, digestMark...); marked != "" && marked != recordedDigest {
		found = append(found, Drift{Path: digestMark})
	}
	stackDiffers := value.Text(live.Object, stackMark...) != value.Text(desired.Object, stackMark...)
	isStackMark := func(field Drift) bool { return slices.Equal(field.Path, stackMark) }
	if stackDiffers && !slices.ContainsFunc(found, isStackMark) {
		found = append(found, Drift{Path: stackMark})
	}
	return found
}

type driftFinder struct {
	// custom is set for a custom resource, in which a map that we own with nothing under it need not be atomic:
	// it may be one with no schema, whose last key someone has deleted.
	custom bool
}

func (f driftFinder) at(path value.Path, desired, live any, owners ownership) (found []Drift) {
	fields, isMap := desired.(map[string]any)
	items, isList := desired.([]any)
	allOurs := owners.ours.isWhole() && owners.theirs.below.Empty()
	switch {
	case desired == nil, allOurs && (!isMap || !f.custom):
		return nil
	case isMap:
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			if liveField := value.At(live, key); !allOurs || liveField == nil {
				found = append(found, f.at(path.With(key), fields[key], liveField, owners.field(key))...)
			}
		}
	case isList:
		found = f.inList(path, items, value.Items(live), owners)
	case owners.ours.isEmpty() && (live == nil || !sameScalar(desired, live)):
		return []Drift{{path, live != nil}}
	}
	// In an atomic value, what someone has added is an edit too.
	takenWhole := owners.ours.isEmpty() && owners.theirs.isWhole()
	if len(found) == 0 && takenWhole && hasMore(live, desired) {
		return []Drift{{path, true}}
	}
	return found
}

func (f driftFinder) inList(path value.Path, desired, live []any, owners ownership) (found []Drift) {
	keys := owners.keys()
	if keys.Empty() && len(desired) != len(live) {
		return []Drift{{path, len(live) > 0}}
	}
	for i, item := range desired {
		if keys.Empty() {
			found = append(found, f.at(path.With(i), item, live[i], ownershipOf(nil))...)
			continue
		}
		element, known := bestElement(keys, item)
		if index := indexOf(live, element); known && index >= 0 {
			found = append(found, f.at(path.With(i), item, live[index], owners.child(element))...)
		} else if !known || owners.ours.child(element).isEmpty() {
			found = append(found, f.unlessPresent(path.With(i), item, live)...)
		}
	}
	return found
}

// unlessPresent returns the drift of an item that no manager lists: none if the list has one like it.
func (f driftFinder) unlessPresent(path value.Path, item any, live []any) []Drift {
	nobody := ownershipOf(nil)
	if slices.ContainsFunc(live, func(other any) bool { return f.at(nil, item, other, nobody) == nil }) {
		return nil
	}
	return []Drift{{Path: path}}
}

// hasMore reports whether a live value has a key, at any depth, that the desired one lacks.
func hasMore(live, desired any) (more bool) {
	walk(live, nil, func(path value.Path, _ any) { more = more || value.At(desired, path...) == nil })
	return more
}
