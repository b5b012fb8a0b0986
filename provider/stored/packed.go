package stored

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A preview prints a new object whole, and a CRD may have 60,000 lines. So `manifests` has only a summary of a large
// object, and the object itself is stored as a secret. A key with two underscores would hide it from policy packs too.
const (
	// PackedKey holds each large object under its key in `manifests`, as JSON, gzipped, in base64.
	PackedKey = "_packed"
	// summaryKey stands in a summary for all that is left out. It changes with the object.
	summaryKey = "$packed"
	// LargestShown is in bytes of JSON.
	LargestShown = 32 << 10
)

// packer has what the old inputs stored, so that an object that has not changed is not compressed again.
type packer struct{ summaries, packed any }

func newPacker(old tree) packer {
	summaries, _ := value.Peel(ManifestsOf(old))
	packed, _ := value.Peel(PackedIn(old))
	return packer{summaries, packed}
}

// pack returns the summary and the packed form of a large object, or else the object and "". One with a mark stays
// as it is, since JSON has none.
func (p packer) pack(key string, marked tree) (stored tree, packed string) {
	if value.HasHidden(marked) || value.HasUnknown(marked) {
		return marked, ""
	}
	// With no marks, it holds only JSON values.
	encoded, _ := json.Marshal(marked)
	if len(encoded) <= LargestShown {
		return marked, ""
	}
	summary := fmt.Sprintf("%d KiB, sha256 %.12x", len(encoded)>>10, sha256.Sum256(encoded))
	stored = tree{"apiVersion": marked["apiVersion"], "kind": marked["kind"], "metadata": marked["metadata"]}
	stored[summaryKey] = summary
	if packed := value.Text(p.packed, key); packed != "" && value.Text(p.summaries, key, summaryKey) == summary {
		return stored, packed
	}
	return stored, value.Compress(encoded)
}

func isSummary(stored any) bool { return value.At(stored, summaryKey) != nil }

// unpack returns the whole object for an entry of `manifests`. If that cannot be read, it returns what is no object.
func unpack(checked tree, key string, stored any) any {
	if !isSummary(stored) {
		return stored
	}
	all, _ := value.Peel(PackedIn(checked))
	var object any
	encoded, err := value.Decompress(value.Text(all, key))
	if err != nil || utiljson.Unmarshal(encoded, &object) != nil {
		return "damaged"
	}
	return object
}

// UnpackAll returns `manifests` with every object whole.
func UnpackAll(checked tree, manifests any) any {
	bare, hidden := value.Peel(manifests)
	if PackedIn(checked) == nil || value.Fields(bare) == nil {
		return manifests
	}
	objects := tree{}
	for key, stored := range value.Fields(bare) {
		objects[key] = unpack(checked, key, stored)
	}
	return value.HideIf(hidden, objects)
}
