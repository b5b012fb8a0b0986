package plan

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// secretProducers lists, for each Secret, the objects whose operator makes it.
func (b *builder) secretProducers() map[manifest.ID][]*Item {
	producers := map[manifest.ID][]*Item{}
	for _, item := range b.itemsWhere((*Item).isCustom) {
		for _, secret := range ready.Secrets(item.Content) {
			id := manifest.ID{Kind: manifest.Secret.Kind, Namespace: secret.Namespace, Name: secret.Name}
			producers[id] = append(producers[id], item)
		}
	}
	return producers
}
