package rollout

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A field has drifted when its value differs and the server no longer lists it as ours. Anyone's edit
// takes the field from us, while defaulting, normalising and mutating webhooks do not.

const replicasField = "spec.replicas"

type driftedField struct {
	path string
	// overwritten is false for a field that is only missing, which conflicts with nobody.
	overwritten bool
}

// fieldSet is a FieldsV1 tree. Nil means that nothing at or below this point is ours.
type fieldSet = map[string]any

func appliedFields(live *unstructured.Unstructured) fieldSet {
	for _, entry := range value.Items(live.Object, "metadata", "managedFields") {
		if value.Text(entry, "manager") == cluster.FieldManager && value.Text(entry, "operation") == string(metav1.ManagedFieldsOperationApply) {
			return value.Fields(entry, "fieldsV1")
		}
	}
	return nil
}

var digestField = value.Path{"metadata", "annotations", manifest.DigestAnnotation}.String()

// findDrift also finds a write of our own that the state never heard of, as after a crash. Only the digest shows that.
func findDrift(desired, live *unstructured.Unstructured, record inventory.Record) []driftedField {
	found := slices.DeleteFunc(driftAt(nil, desired.Object, live.Object, appliedFields(live)), func(field driftedField) bool { return field.path == digestField })
	if marked := markedDigest(live); marked != "" && marked != record.Digest {
		found = append(found, driftedField{path: digestField})
	}
	return found
}

func driftAt(path value.Path, desired, live any, ours fieldSet) (found []driftedField) {
	switch desired := desired.(type) {
	case nil:
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(desired)) {
			found = append(found, driftAt(path.With(key), desired[key], value.At(live, key), value.Fields(ours, "f:"+key))...)
		}
	case []any:
		return driftInList(path, desired, value.Items(live), ours)
	default:
		omittedZero := live == nil && reflect.ValueOf(desired).IsZero() && !isData(path)
		if ours == nil && !omittedZero && (live == nil || fmt.Sprint(desired) != fmt.Sprint(live)) {
			return []driftedField{{path.String(), live != nil}}
		}
	}
	return found
}

// isData is true in the maps where an empty string is a value, and not a default that the server leaves out.
func isData(path value.Path) bool {
	return len(path) > 1 && slices.Contains([]any{"data", "labels", "annotations"}, path[len(path)-2])
}

func driftInList(path value.Path, desired, live []any, ours fieldSet) (found []driftedField) {
	switch {
	case ours != nil && len(ours) == 0:
		return nil
	case ours == nil && len(desired) != len(live):
		return []driftedField{{path.String(), len(live) > 0}}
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
			found = append(found, driftedField{path: path.With(i).String()})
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
		if encoded, keyed := strings.CutPrefix(name, "k:"); !keyed || json.Unmarshal([]byte(encoded), &candidate) != nil {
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

// isAutoscaled reports whether a controller, and not a person, sets the replicas.
func isAutoscaled(live *unstructured.Unstructured) bool {
	return slices.ContainsFunc(live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Subresource == "scale" && !strings.HasPrefix(entry.Manager, "kubectl")
	})
}

// keepIgnored gives each ignored field its live value. Leaving out a field that is still ours would reset it.
func keepIgnored(desired, live *unstructured.Unstructured, ignored []value.Query) {
	for _, field := range ignored {
		paths, livePaths := field.Find(desired.Object), field.Find(live.Object)
		if len(livePaths) != len(paths) {
			livePaths = paths
		}
		for i, path := range paths {
			node := value.At(live.Object, livePaths[i]...)
			switch parent, last := value.At(desired.Object, path[:len(path)-1]...), path[len(path)-1]; parent := parent.(type) {
			case map[string]any:
				if parent[last.(string)] = value.Plain(node); node == nil {
					delete(parent, last.(string))
				}
			case []any:
				if node != nil {
					parent[last.(int)] = value.Plain(node)
				}
			}
		}
	}
}
