package resources

import (
	p "github.com/pulumi/pulumi-go-provider"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

func (orderedManifest) Compare(before, after tree, records inventory.Records) Changes {
	found := compareManifests(before, after, records)
	// A source counts only where it changes an object: moving one to another file is no update.
	if len(found) > 0 && !stored.PredatesSources(before) {
		was, is := stored.UnwrapSources(before), stored.UnwrapSources(after)
		for _, key := range stored.SourceKeys {
			found.compare(value.Path{key}, was[key], is[key])
		}
	}
	isUpgrade := stored.ReadReleases(after).HasUpgradeOf(stored.ReadReleases(before))
	if len(found) == 0 && (isUpgrade || after[stored.UnrenderedKey] != nil) {
		found.mark(value.Path{"charts"}, p.Update)
	}
	skipped := append([]string{stored.ManifestsKey, stored.KnownKey, stored.PackedKey}, stored.SourceKeys...)
	if stored.HasUnfilledNamespace(before) {
		skipped = append(skipped, "namespace")
	}
	found.compareInputs(before, after, skipped...)
	return found
}

func compareManifests(before, after tree, records inventory.Records) Changes {
	found := Changes{}
	was, wasReadable := stored.ManifestsOf(before).(tree)
	is, isReadable := stored.ManifestsOf(after).(tree)
	if !wasReadable || !isReadable {
		found.compare(value.Path{stored.ManifestsKey},
			stored.UnpackAll(before, stored.ManifestsOf(before)), stored.UnpackAll(after, stored.ManifestsOf(after)))
		return found
	}

	declared := map[manifest.ID]bool{}
	for key, marked := range is {
		id, record := recordedIdentity(marked, records)
		declared[id] = true
		old := was[key]
		if stored.IsPackedForm(after, key, marked, old) {
			old = marked
		}
		found.compareObject(stored.PathOf(after, key), old, marked, record)
	}
	// An object may be among those that are not known yet, or have a new key, as when its kind gains a namesake.
	for key, marked := range was {
		id, _ := recordedIdentity(marked, records)
		if is[key] == nil && (!declared[id] || id.Name == "") && after[stored.UnknownKey] == nil {
			found.mark(stored.PathOf(before, key), p.Delete)
		}
	}
	return found
}

func recordedIdentity(marked any, records inventory.Records) (manifest.ID, inventory.Record) {
	id := manifest.Identify(&unstructured.Unstructured{Object: value.Fields(marked)})
	if record, ok := records.Of(id); ok {
		return record.ID, record
	}
	return id, inventory.Record{}
}
