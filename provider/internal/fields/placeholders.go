package fields

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// LeaveFilledPlaceholders takes out of a Secret or a ConfigMap each key that it declares with no content, and that
// someone has filled in since, as an operator does with a certificate. To apply the key again would erase that.
func LeaveFilledPlaceholders(desired, live *unstructured.Unstructured) {
	id := manifest.Identify(desired)
	if !id.Is(manifest.Secret) && !id.Is(manifest.ConfigMap) {
		return
	}
	// What another deploy tool has written is an earlier manifest's, which an adoption replaces.
	fillers := sync.OnceValue(func() ownership {
		return ownershipOf(slices.DeleteFunc(managersOf(live), manager.isDeployer))
	})
	for _, part := range []string{"data", "binaryData"} {
		isEncoded := id.Is(manifest.Secret) || part == "binaryData"
		maps.DeleteFunc(value.Fields(desired.Object, part), func(key string, declared any) bool {
			return isPlaceholder(value.Text(declared), isEncoded) &&
				!isPlaceholder(value.Text(live.Object, part, key), isEncoded) &&
				fillers().field(part).field(key).theirs.itself
		})
	}
}

// isPlaceholder takes an empty JSON object for one too, since a pull Secret must have at least that.
func isPlaceholder(text string, isEncoded bool) bool {
	if decoded, err := base64.StdEncoding.DecodeString(text); isEncoded && err == nil {
		text = string(decoded)
	}
	text = strings.TrimSpace(text)
	return text == "" || text == "{}"
}
