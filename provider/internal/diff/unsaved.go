package diff

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// mostUnsaved is how many fields a record lists. A preview names fewer.
const mostUnsaved = 50

// RecordUnsaved notes in the records what a failed update has applied. The saved objects stay those of the last
// success, and the next preview must compare with what the cluster really holds.
func RecordUnsaved(inputs Inputs) {
	for _, object := range inputs.Objects {
		record, recorded := inputs.Records.Of(object.ID)
		was, isSaved := inputs.Saved[object.ID]
		if !recorded || !isSaved || !record.Holds(inputs.Owner.Digest(object.Content.Object)) {
			continue
		}
		record.Unsaved = map[string]string{}
		for text, path := range differingPaths(was.Marked, object.Marked) {
			if len(record.Unsaved) < mostUnsaved {
				record.Unsaved[text] = fieldDigest(inputs.Owner, object, path)
			}
		}
		inputs.Records[record.ID] = record
	}
}

func fieldDigest(owner inventory.Owner, object manifest.Object, path value.Path) string {
	return owner.Digest(value.Plain(value.At(object.Marked, path...)))
}

// differingPaths returns the fields in which two marked manifests differ, by their text. A mark alone is no difference.
func differingPaths(before, after map[string]any) map[string]value.Path {
	paths := map[string]value.Path{}
	value.Compare(nil, before, after, func(path value.Path, was, is any) {
		if value.HasUnknown(is) || value.AsText(value.Plain(was)) != value.AsText(value.Plain(is)) {
			paths[path.String()] = path
		}
	})
	return paths
}
