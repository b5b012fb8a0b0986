package plan

import (
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// secretProducers lists, for each Secret, the objects whose operator makes it.
func (b *builder) secretProducers() map[manifest.ID][]*Item {
	producers := map[manifest.ID][]*Item{}
	for _, item := range b.itemsWhere((*Item).isCustom) {
		for _, id := range item.Produces() {
			producers[id] = append(producers[id], item)
		}
	}
	return producers
}

// Produces lists the Secrets that a known operator makes of the item.
func (i *Item) Produces() (secrets []manifest.ID) {
	for _, secret := range ready.Secrets(i.Content) {
		if !secret.IsInput {
			id := manifest.ID{Kind: manifest.Secret.Kind, Namespace: secret.Namespace, Name: secret.Name}
			secrets = append(secrets, id)
		}
	}
	return secrets
}

// KeysOf points at the Secret that holds the private key for an item's encrypted values.
func KeysOf(item *Item) manifest.ID {
	return manifest.ID{Kind: manifest.Secret.Kind, Namespace: item.ID.Namespace, Name: manifest.KeysSecret}
}

// linkSealedSecrets puts a Secret with encrypted values after whatever provides its private key.
func (b *builder) linkSealedSecrets() {
	sealed := b.itemsWhere(func(item *Item) bool { return item.SealedWith() != "" })
	if len(sealed) == 0 {
		return
	}
	producers := b.secretProducers()
	for _, item := range sealed {
		for _, source := range append([]*Item{b.byID[KeysOf(item)]}, producers[KeysOf(item)]...) {
			b.infer(predecessor{item: source, required: true}, item, "its private key")
		}
	}
}

// linkBoundSecrets puts an object after whatever makes a Secret that it takes a value from. Until that is ready, the
// Secret may still have the value from before this update.
func (b *builder) linkBoundSecrets() {
	producers := sync.OnceValue(b.secretProducers)
	for _, item := range b.plan.Items {
		for _, binding := range item.Bindings {
			source := binding.Wait.Target.ID
			for _, producer := range producers()[source] {
				b.infer(predecessor{item: producer, required: true}, item, "produces "+source.String())
			}
		}
	}
}
