// Package fields compares a declared object with the live one: what to send, who owns a field, and what has drifted.
// It does no I/O.
package fields

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Replicas is the path of a workload's replica count.
const Replicas = "spec.replicas"

// Digest is the path of the mark that tells what kubewait last applied.
var Digest = value.Path{"metadata", "annotations", manifest.DigestAnnotation}.String()

// Drift is a declared field whose value differs, and that the server no longer lists as ours. Anyone's edit
// takes the field from us, while defaulting, normalising and mutating webhooks do not.
type Drift struct {
	Path string
	// Overwritten is false for a field that is only missing, which conflicts with nobody.
	Overwritten bool
}

// FindDrift lists the fields that have drifted. It also finds a write of our own that the state never heard of,
// as after a crash: the digest on the object is then not the recorded one.
func FindDrift(desired, live *unstructured.Unstructured, recordedDigest string) []Drift {
	found := driftAt(nil, desired.Object, live.Object, appliedFields(live))
	found = slices.DeleteFunc(found, func(field Drift) bool { return field.Path == Digest })
	marked := value.Text(live.Object, "metadata", "annotations", manifest.DigestAnnotation)
	if marked != "" && marked != recordedDigest {
		found = append(found, Drift{Path: Digest})
	}
	return found
}

func driftAt(path value.Path, desired, live any, ours fieldSet) (found []Drift) {
	switch desired := desired.(type) {
	case nil:
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(desired)) {
			inner := driftAt(path.With(key), desired[key], value.At(live, key), value.Fields(ours, "f:"+key))
			found = append(found, inner...)
		}
	case []any:
		return driftInList(path, desired, value.Items(live), ours)
	default:
		omittedZero := live == nil && reflect.ValueOf(desired).IsZero() && !isData(path)
		if ours == nil && !omittedZero && (live == nil || fmt.Sprint(desired) != fmt.Sprint(live)) {
			return []Drift{{path.String(), live != nil}}
		}
	}
	return found
}

// isData is true in the maps where an empty string is a value, and not a default that the server leaves out.
func isData(path value.Path) bool {
	return len(path) > 1 && slices.Contains([]any{"data", "labels", "annotations"}, path[len(path)-2])
}

func driftInList(path value.Path, desired, live []any, ours fieldSet) (found []Drift) {
	switch {
	case ours != nil && len(ours) == 0:
		return nil
	case ours == nil && len(desired) != len(live):
		return []Drift{{path.String(), len(live) > 0}}
	}
	for i, element := range desired {
		if ours == nil {
			found = append(found, driftAt(path.With(i), element, live[i], nil)...)
		} else if key, member := listMember(ours, element); member != nil {
			var current any
			if at := slices.IndexFunc(live, func(other any) bool { return hasKey(other, key) }); at >= 0 {
				current = live[at]
			}
			found = append(found, driftAt(path.With(i), element, current, member)...)
		} else if !slices.ContainsFunc(live, func(other any) bool { return driftAt(nil, element, other, nil) == nil }) {
			found = append(found, Drift{Path: path.With(i).String()})
		}
	}
	return found
}

// listMember finds an element of a keyed list among our fields. Its key may hold defaults, such as a
// port's protocol, so the member that agrees on the most fields wins.
func listMember(ours fieldSet, element any) (key map[string]any, member fieldSet) {
	best := 0
	for _, name := range slices.Sorted(maps.Keys(ours)) {
		var candidate map[string]any
		encoded, keyed := strings.CutPrefix(name, "k:")
		if !keyed || json.Unmarshal([]byte(encoded), &candidate) != nil {
			continue
		}
		stated := maps.Clone(candidate)
		maps.DeleteFunc(stated, func(field string, _ any) bool { return value.At(element, field) == nil })
		if len(stated) > best && hasKey(element, stated) {
			best, key, member = len(stated), candidate, value.Fields(ours, name)
		}
	}
	return key, member
}

func hasKey(element any, key map[string]any) bool {
	for field, node := range key {
		if fmt.Sprint(value.At(element, field)) != fmt.Sprint(node) {
			return false
		}
	}
	return true
}
