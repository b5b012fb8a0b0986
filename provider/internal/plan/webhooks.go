package plan

import (
	"net/url"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func (i *Item) isWebhookConfiguration() bool {
	return !i.isCustom() && strings.HasSuffix(i.ID.Kind, "WebhookConfiguration")
}

// inferBackends registers a webhook or an aggregated API only once something answers behind it.
func (b *builder) inferBackends() {
	servers := b.itemsWhere((*Item).isServer)
	for _, item := range b.plan.Items {
		var clients []any
		switch {
		case item.ID.Is(manifest.APIService):
			clients = []any{item.Content.Object["spec"]}
		case item.isWebhookConfiguration():
			for _, webhook := range value.Items(item.Content.Object, "webhooks") {
				clients = append(clients, value.At(webhook, "clientConfig"))
			}
		}
		for _, client := range clients {
			for _, backend := range b.backends(item, client, servers) {
				b.infer(predecessor{item: backend, serves: true}, item, "its backend")
			}
		}
	}
}

// backends returns the Service and the workloads that answer at a webhook's or an APIService's client config.
func (b *builder) backends(holder *Item, client any, servers []*Item) (found []*Item) {
	namespace, name := value.Text(client, "service", "namespace"), value.Text(client, "service", "name")
	if address, err := url.Parse(value.Text(client, "url")); err == nil {
		if labels := strings.Split(address.Hostname(), "."); len(labels) > 2 && labels[2] == "svc" {
			namespace, name = labels[1], labels[0]
		}
	}
	service := b.item(manifest.Service, namespace, name)
	if service != nil {
		found = append(found, service)
	}
	for _, server := range servers {
		backs := false
		switch {
		case service != nil && value.At(service.Content.Object, "spec", "selector") != nil:
			backs = service.selects(server)
		case service != nil || name == "":
			// With a URL or a Service that selects nothing, names are all there is to go by.
			backs = slices.Contains([]string{name, holder.ID.Name}, server.ID.Name) ||
				strings.Contains(server.ID.Name, "webhook")
		}
		if backs {
			found = append(found, server)
		}
	}
	return found
}

// inferAdmission puts a custom resource after the webhooks that admit it, and the APIService that serves it.
func (b *builder) inferAdmission() {
	crds := b.crds()
	extensions := b.itemsWhere(func(item *Item) bool {
		return item.isWebhookConfiguration() || item.ID.Is(manifest.APIService)
	})
	for _, item := range b.itemsWhere((*Item).isCustom) {
		plural := ""
		if crd := crds[item.ID.GroupKind()]; crd != nil {
			plural = value.Text(crd.Content.Object, "spec", "names", "plural")
		}
		coversItem := func(rule any) bool { return covers(rule, item.ID.Group, plural) }
		for _, extension := range extensions {
			if value.Text(extension.Content.Object, "spec", "group") == item.ID.Group {
				b.infer(predecessor{item: extension, serves: true}, item, "serves its kind")
			}
			for _, webhook := range value.Items(extension.Content.Object, "webhooks") {
				if slices.ContainsFunc(value.Items(webhook, "rules"), coversItem) {
					b.infer(predecessor{item: extension, serves: true}, item, "admits its kind")
				}
			}
		}
	}
}
