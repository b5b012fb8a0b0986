package plan

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// inferStorage puts a claim after a default StorageClass, and after whatever makes the volumes of a class in the set.
func (b *builder) inferStorage() {
	provisioners := b.itemsWhere(func(item *Item) bool { return item.isServer() && item.writes("persistentvolumes") })
	defaults := b.itemsWhere(func(item *Item) bool {
		return item.ID.Is(manifest.StorageClass) &&
			item.Content.GetAnnotations()["storageclass.kubernetes.io/is-default-class"] == "true"
	})
	for _, claim := range b.itemsOf(manifest.Claim) {
		class, named := value.At(claim.Content.Object, "spec", "storageClassName").(string)
		if named && b.item(manifest.StorageClass, "", class) == nil {
			continue
		}
		for _, provisioner := range provisioners {
			b.infer(predecessor{item: provisioner, serves: true}, claim, "provisions volumes")
		}
		for _, fallback := range defaults {
			if !named {
				b.infer(predecessor{item: fallback}, claim, "the default class")
			}
		}
	}
}
