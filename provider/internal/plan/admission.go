package plan

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// namespaceNameLabel is the label that Kubernetes gives every Namespace.
const namespaceNameLabel = "kubernetes.io/metadata.name"

// pluralOf guesses the name of a kind's resource.
func pluralOf(id manifest.ID) string {
	resource, _ := meta.UnsafeGuessKindToResource(id.GroupKind().WithVersion(""))
	return resource.Resource
}

// inferAdmission puts an object after the webhooks that admit or convert it, and the APIService that serves it.
func (b *builder) inferAdmission() {
	crds := b.crds()
	configs := b.itemsWhere((*Item).isWebhookConfiguration)
	apis := b.itemsOf(manifest.APIService)
	for _, item := range b.plan.Items {
		crd := crds[item.ID.GroupKind()]
		if crd != nil {
			for _, backend := range crd.backends {
				b.infer(predecessor{item: backend, serves: true}, item, "converts its kind")
			}
		}
		for _, api := range apis {
			if item.isCustom() && value.Text(api.Content.Object, "spec", "group") == item.ID.Group {
				b.infer(predecessor{item: api, serves: true}, item, "serves its kind")
			}
		}
		for _, config := range configs {
			if reason := b.whyAdmittedBy(config, item, crd); reason != "" {
				b.inferWorkingWebhook(config, item, reason)
			}
		}
	}
}

// inferWorkingWebhook puts an object after a webhook configuration, and after all that it takes for that to answer.
func (b *builder) inferWorkingWebhook(config, item *Item, reason string) {
	if slices.Contains(config.backends, item) || !b.infer(predecessor{item: config, serves: true}, item, reason) {
		return
	}
	for _, admitter := range config.admitters {
		b.infer(predecessor{item: admitter, serves: true}, item, "serves or sets up "+config.ID.String())
	}
}

// whyAdmittedBy says why an object needs a webhook configuration, or "". Its CRD may be nil.
func (b *builder) whyAdmittedBy(config, item, crd *Item) string {
	const admits = "admits its kind"
	if !item.isCustom() {
		// A backend may need any of the others, with no name to show it.
		isLeaf := !isFoundation(item.ID) && item.podTemplate() == nil && item.clientConfigs() == nil
		names := func(rule any) bool { return hasAny(value.Items(rule, "resources"), pluralOf(item.ID)) }
		if isLeaf && slices.ContainsFunc(config.webhooks(), func(webhook any) bool {
			return slices.ContainsFunc(value.Items(webhook, "rules"), names) && b.interceptsObject(webhook, item)
		}) {
			return admits
		}
		return ""
	}

	plural := ""
	if crd != nil {
		plural = value.Text(crd.Content.Object, "spec", "names", "plural")
	}
	var rules []any
	for _, webhook := range config.webhooks() {
		rules = append(rules, value.Items(webhook, "rules")...)
	}
	namesGroup := func(rule any) bool { return hasAny(value.Items(rule, "apiGroups"), item.ID.Group) }
	isBackend := func(operator *Item) bool { return slices.Contains(config.backends, operator) }
	switch {
	case slices.ContainsFunc(rules, func(rule any) bool { return covers(rule, item.ID.Group, plural) }):
		return admits
	case slices.ContainsFunc(rules, namesGroup) || slices.ContainsFunc(item.operators, isBackend):
		// It admits what the operator makes of the object.
		return "a webhook of its operator"
	}
	return ""
}

// inferInjection puts a workload after each webhook that mutates its Pods. A Pod that came too early would lack
// its sidecar, and nothing would say so.
func (b *builder) inferInjection() {
	workloads := b.itemsWhere(func(item *Item) bool { return item.podTemplate() != nil })
	for _, config := range b.itemsWhere((*Item).isWebhookConfiguration) {
		if !strings.HasPrefix(config.ID.Kind, "Mutating") {
			continue
		}
		needed := b.calledBy(config.backends...)
		for _, workload := range workloads {
			mutates := func(webhook any) bool { return b.interceptsPods(webhook, workload) }
			isNeeded := func(backend *Item) bool { return needed[workload] || workload.setsUp(backend) }
			if slices.ContainsFunc(config.webhooks(), mutates) && !slices.ContainsFunc(config.backends, isNeeded) {
				b.inferWorkingWebhook(config, workload, "mutates its Pods")
			}
		}
	}
}

// blocksWhileDown reports whether an object, or its Pods, cannot be created while a configuration's backend is down.
func (b *builder) blocksWhileDown(config, item *Item) bool {
	return slices.ContainsFunc(config.webhooks(), func(webhook any) bool {
		return value.Text(webhook, "failurePolicy") != "Ignore" &&
			(b.interceptsObject(webhook, item) || b.interceptsPods(webhook, item))
	})
}

func (b *builder) interceptsObject(webhook any, item *Item) bool {
	return b.intercepts(webhook, item.ID, item.Content.GetLabels())
}

func (b *builder) interceptsPods(webhook any, workload *Item) bool {
	pod := manifest.ID{Kind: manifest.Pod.Kind, Namespace: workload.ID.Namespace}
	template := workload.podTemplate()
	return template != nil && b.intercepts(webhook, pod, value.Texts(template, "metadata", "labels"))
}

// intercepts reports whether a webhook may be called for the creation of an object of a built-in kind.
func (b *builder) intercepts(webhook any, id manifest.ID, labels map[string]string) bool {
	coversCreation := func(rule any) bool {
		return hasAny(value.Items(rule, "operations"), "CREATE", "*") &&
			hasAny(value.Items(rule, "apiGroups"), id.Group, "*") &&
			hasAny(value.Items(rule, "resources"), pluralOf(id), "*", "*/*")
	}
	return slices.ContainsFunc(value.Items(webhook, "rules"), coversCreation) &&
		manifest.Selects(value.At(webhook, "objectSelector"), labels) &&
		(id.Namespace == "" || b.maySelectNamespace(value.At(webhook, "namespaceSelector"), id.Namespace))
}

// maySelectNamespace matches a selector to a Namespace. One outside the set may have any labels, so that only what
// the selector says of its name can rule it out.
func (b *builder) maySelectNamespace(selector any, name string) bool {
	labels := map[string]string{namespaceNameLabel: name}
	if namespace := b.item(manifest.Namespace, "", name); namespace != nil {
		maps.Copy(labels, namespace.Content.GetLabels())
		return manifest.Selects(selector, labels)
	}
	aboutName := slices.DeleteFunc(slices.Clone(value.Items(selector, "matchExpressions")), func(clause any) bool {
		return value.Text(clause, "key") != namespaceNameLabel
	})
	wanted := value.Text(selector, "matchLabels", namespaceNameLabel)
	return (wanted == "" || wanted == name) && manifest.Selects(map[string]any{"matchExpressions": aboutName}, labels)
}
