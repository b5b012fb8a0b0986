package fields

import (
	"fmt"
	"reflect"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// StaysHeadless reports whether the manifest has stopped declaring a Service headless. The server would accept
// that, and keep `clusterIP: None`.
func StaysHeadless(desired, live *unstructured.Unstructured, adopting bool) bool {
	clusterIP := value.Path{"spec", "clusterIP"}
	isExternalName := value.Text(desired.Object, "spec", "type") == "ExternalName"
	isHeadless := manifest.Identify(live).Is(manifest.Service) && value.Text(live.Object, clusterIP...) == "None"
	if !isHeadless || isExternalName {
		return false
	}
	if value.Text(desired.Object, clusterIP...) != "" || len(value.Items(desired.Object, "spec", "clusterIPs")) > 0 {
		return false
	}
	spec := ownershipOf(managersOf(live)).field("spec")
	return adopting || !spec.field("clusterIP").ours.isEmpty() || !spec.field("clusterIPs").ours.isEmpty()
}

// DiscardedEdits names the fields whose new value the server has accepted and ignored: each still has the value that
// the manifest declared before. Previous returns that value, or nil.
func DiscardedEdits(desired, before, after *unstructured.Unstructured, previous func(value.Path) any) (names []string) {
	walk(desired.Object, nil, func(path value.Path, wanted any) {
		if !isComparable(wanted) || path[0] == "metadata" || !isAnchored(desired.Object, path) ||
			!sameItems(desired.Object, after.Object, path) {
			return
		}
		stored := value.At(after.Object, path...)
		unchanged := stored != nil && reflect.DeepEqual(stored, value.At(before.Object, path...))
		if unchanged && !Equivalent(wanted, stored) && Equivalent(previous(path), stored) {
			names = append(names, path.String())
		}
	})
	return names
}

// isComparable reports whether a difference in a value would mean something. An empty string or a 0 may ask for
// the default.
func isComparable(node any) bool {
	_, isBool := node.(bool)
	return isBool || (isScalar(node) && !reflect.ValueOf(node).IsZero())
}

// Equivalent reports whether two scalars may be one value in two forms, as 0.5 and 500m are.
func Equivalent(a, b any) bool {
	if a == nil || b == nil {
		return false
	}
	first, second := fmt.Sprint(a), fmt.Sprint(b)
	if strings.EqualFold(first, second) {
		return true
	}
	firstTime, firstErr := time.ParseDuration(first)
	secondTime, secondErr := time.ParseDuration(second)
	if firstErr == nil && secondErr == nil && firstTime == secondTime {
		return true
	}
	firstAmount, firstErr := resource.ParseQuantity(first)
	secondAmount, secondErr := resource.ParseQuantity(second)
	return firstErr == nil && secondErr == nil && firstAmount.Cmp(secondAmount) == 0
}

// isAnchored reports whether each item on a path can be told by its name, or is the only one.
// Any other may come back in another place.
func isAnchored(tree any, path value.Path) bool {
	for _, step := range path {
		parent := tree
		tree = value.At(parent, step)
		if _, isIndex := step.(int); isIndex && len(value.Items(parent)) > 1 && value.Text(tree, "name") == "" {
			return false
		}
	}
	return true
}
