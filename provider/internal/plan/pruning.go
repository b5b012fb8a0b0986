package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Pruning is what a resource's inputs say about deleting. The zero value has every default.
type Pruning struct {
	NoPrune             bool
	ProtectedNamespaces []string
	// DeleteData selects the objects that an update may delete although they hold data.
	DeleteData []dialect.Match
	// Charts names the releases that the resource has.
	Charts []string
	// IgnoreDialects names the tools whose annotations on a live object do not protect it.
	IgnoreDialects []string
}

// Policy returns the one that decides on an occasion.
func (p Pruning) Policy(occasion inventory.Occasion, owner inventory.Owner) inventory.Policy {
	return inventory.Policy{
		Occasion: occasion, Owner: owner, NoPrune: p.NoPrune, ProtectedNamespaces: p.ProtectedNamespaces,
		Charts: p.Charts, DeletesData: p.DeletesData,
	}
}

// DeletesData reports whether deleteData matches an object. With no live object, it takes any selector to match, so
// that a preview never promises to keep what the run deletes.
func (p Pruning) DeletesData(record inventory.Record, live *unstructured.Unstructured) bool {
	object := manifest.Object{ID: record.ID, Origin: manifest.Origin{Release: record.Chart}, Content: live}
	return slices.ContainsFunc(p.DeleteData, func(match dialect.Match) bool {
		if live == nil {
			match.Labels = nil
		}
		return match.Matches(object)
	})
}

// ProtectionOf returns what a live object's annotations forbid.
func (p Pruning) ProtectionOf(live *unstructured.Unstructured) inventory.Protection {
	return inventory.Protection(dialect.ProtectionOf(live, p.IgnoreDialects))
}

// readStorage tells each item what data its object holds.
func (b *builder) readStorage() {
	items := b.plan.All()
	ofChart := map[string]inventory.Storage{}
	for _, item := range items {
		item.Storage = inventory.StorageOf(item.Content)
		if chart := item.Origin.Release; chart != "" && item.MayHoldData() {
			prefixes := slices.Concat(ofChart[chart].ClaimPrefixes, item.Storage.ClaimPrefixes)
			ofChart[chart] = inventory.Storage{HasPasswords: true, ClaimPrefixes: prefixes}
		}
	}
	for _, item := range items {
		if item.ID.Is(manifest.Secret) && item.Origin.MayBeGenerated {
			item.Storage = ofChart[item.Origin.Release]
		}
	}
}

// Describe gives a record what a later delete must know of the object, since that has no manifest.
func (i *Item) Describe(record *inventory.Record) {
	storage := i.Storage
	if i.ID.Is(manifest.Secret) && i.Origin.MayBeGenerated && record.Storage.HasPasswords {
		// Storage may have left the chart in an earlier update, and still be there.
		prefixes := sets.New(storage.ClaimPrefixes...).Insert(record.Storage.ClaimPrefixes...)
		storage = inventory.Storage{HasPasswords: true, ClaimPrefixes: sets.List(prefixes)}
	}
	record.Storage = storage
	record.Chart = i.Origin.Release
	record.Hook = record.Chart != "" && i.IsHook() && !i.IsGenerated()
	record.IgnoresKeep = !value.Or(i.settings.Retain, true)
}

// SetPolicy copies to a record the settings that deletion needs, since that has no manifests.
func (i *Item) SetPolicy(record *inventory.Record) {
	record.Retain = i.Retain
	record.KeepOnPrune, record.KeepOnDestroy = i.KeepOnPrune, i.KeepOnDestroy
	record.Transient = i.Transient
	record.TimeoutSeconds = i.Wait.Timeout.Seconds()
	record.Kept, record.Released = false, false
	i.Describe(record)
}
