package fields

import (
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// KeepOperatorsValues gives each declared field of a webhook the value that its operator has set since, as istiod
// sets failurePolicy, unless the user has changed that field since the previous manifest, which may be nil.
// An edit with kubectl, or by a deploy tool, is drift like any other.
func KeepOperatorsValues(desired, live, previous *unstructured.Unstructured) {
	operators := ownershipOf(slices.DeleteFunc(managersOf(live), func(m manager) bool {
		return m.isOurs() || m.isDeployer() || strings.HasPrefix(m.entry.Manager, "kubectl")
	}))
	for _, webhook := range value.Items(desired.Object, "webhooks") {
		index := indexOfWebhook(live, webhook)
		if index < 0 {
			continue
		}
		before := webhook
		if previous != nil {
			before = value.At(previous.Object, "webhooks", indexOfWebhook(previous, webhook))
		}
		path := value.Path{"webhooks", index}
		keepOwned(value.Fields(webhook), value.At(live.Object, path...), before, operators.at(live.Object, path))
	}
}

func indexOfWebhook(config *unstructured.Unstructured, webhook any) int {
	return slices.IndexFunc(value.Items(config.Object, "webhooks"), func(other any) bool {
		return value.Text(other, "name") == value.Text(webhook, "name")
	})
}

func keepOwned(desired map[string]any, live, before any, operators ownership) {
	for key, declared := range desired {
		owners := operators.field(key)
		if !owners.theirs.isWhole() {
			keepOwned(value.Fields(declared), value.At(live, key), value.At(before, key), owners)
		} else if kept := value.At(live, key); kept != nil && reflect.DeepEqual(declared, value.At(before, key)) {
			desired[key] = value.Plain(kept)
		}
	}
}
