package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// reference is a mention of another object by name.
type reference struct {
	dialect.Match
	// field is the key that it stands under, which stands in for a kind that is left out.
	field string
}

// impliedKinds are the defaults that a field's name does not give away.
var impliedKinds = map[string]string{
	"backendRefs": "Service", "configMapKeyRef": "ConfigMap", "parentRefs": "Gateway",
	"scaleTargetRef": "Deployment", "secretKeyRef": "Secret", "volumeName": "PersistentVolume",
}

// inferReferences puts an object after those that it names. Workloads have a stricter reading of their own.
func (b *builder) inferReferences(producers map[manifest.ID][]*Item) {
	for _, item := range b.plan.Items {
		if item.podTemplate() != nil || item.ID.Is(manifest.CRD) {
			continue
		}
		for _, ref := range referencesOf(item) {
			for _, named := range b.named(ref) {
				// What is named may well be waiting for the object that names it, as its owner.
				onlyApplied := !named.isCustom() || !ready.IsPrerequisite(named.ID.GroupKind())
				b.infer(predecessor{item: named, onlyApplied: onlyApplied}, item, "names it in "+ref.field)
				if ref.field == "scaleTargetRef" && !named.idle {
					item.Wait.Check.TargetIsDeclared = true
				}
			}
			secret := manifest.ID{Kind: manifest.Secret.Kind, Namespace: ref.Namespace, Name: ref.Name}
			if ref.canMean(secret) {
				for _, producer := range producers[secret] {
					b.infer(predecessor{item: producer}, item, "produces "+secret.String())
				}
			}
		}
		b.inferParents(item)
	}
}

// inferParents puts a custom resource after one of its own API group that it names in that operator's label, as
// `strimzi.io/cluster` names a topic's Kafka. It is then deleted first, while its finalizer can still be cleared.
func (b *builder) inferParents(item *Item) {
	if !item.isCustom() {
		return
	}
	labels := item.Content.GetLabels()
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		domain, _, hasDomain := strings.Cut(key, "/")
		if !hasDomain || !strings.HasSuffix("."+item.ID.Group, "."+domain) {
			continue
		}
		for _, parent := range b.byName[labels[key]] {
			isPeer := parent.ID.Kind == item.ID.Kind || parent.Content.GetLabels()[key] == labels[key]
			if parent.ID.Group == item.ID.Group && parent.ID.Namespace == item.ID.Namespace && !isPeer {
				b.infer(predecessor{item: parent, onlyApplied: true}, item, "names it in label "+key)
			}
		}
	}
}

func (b *builder) named(ref reference) (found []*Item) {
	for _, item := range b.byName[ref.Name] {
		if ref.canMean(item.ID) {
			found = append(found, item)
		}
	}
	return found
}

// canMean reports whether the reference may point at id. With no kind, it reads issuerRef as an Issuer, canaryService
// as a Service, and tokenSecretRef or secretName as a Secret.
func (r reference) canMean(id manifest.ID) bool {
	if (r.Group != nil && *r.Group != id.Group) || (id.Namespace != "" && id.Namespace != r.Namespace) {
		return false
	}
	if r.Kind != "" {
		return r.Kind == id.Kind
	}
	field := strings.ToLower(r.field)
	kind := strings.ToLower(id.Kind)
	return slices.ContainsFunc([]string{"", "s", "es", "ref", "refs", "name", "names"}, func(suffix string) bool {
		return strings.HasSuffix(field, kind+suffix)
	})
}

// referencesOf lists all that might be the name of another object in an item's spec.
func referencesOf(item *Item) (found []reference) {
	var visit func(field string, node any)
	visit = func(field string, node any) {
		ref := reference{dialect.Match{Kind: impliedKinds[field], Namespace: item.ID.Namespace}, field}
		switch node := node.(type) {
		case []any:
			for _, element := range node {
				visit(field, element)
			}
		case string:
			ref.Name = node
		case map[string]any:
			ref = ref.from(node, item)
			for _, key := range slices.Sorted(maps.Keys(node)) {
				if !holdsNoReference(key) {
					visit(key, node[key])
				}
			}
		}
		if ref.Name != "" {
			found = append(found, ref)
		}
	}
	for _, field := range []string{"spec", "roleRef", "subjects"} {
		visit(field, item.Content.Object[field])
	}
	// The controller manager deletes a token whose ServiceAccount does not exist.
	account := value.At(item.Content.Object, "metadata", "annotations", "kubernetes.io/service-account.name")
	visit("serviceAccountName", account)
	return found
}

// holdsNoReference is true for free-form maps; for a back-reference, which names what will use the object; and for
// a Gateway's certificates, since it must be up for the challenge that gets them.
func holdsNoReference(field string) bool {
	hasSuffix := func(suffix string) bool { return strings.HasSuffix(strings.ToLower(field), suffix) }
	return slices.Contains([]string{"claimRef", "consumerRef", "certificateRefs"}, field) ||
		slices.ContainsFunc([]string{"labels", "annotations", "selector"}, hasSuffix)
}

// from returns the reference with what a map such as {kind, name, namespace} says.
func (r reference) from(fields map[string]any, holder *Item) reference {
	r.Name = value.Text(fields, "name")
	r.Namespace = cmp.Or(value.Text(fields, "namespace"), r.Namespace)
	r.Kind = cmp.Or(value.Text(fields, "kind"), r.Kind)
	// In Flux, a dependency with no kind is of the holder's own.
	if r.field == "dependsOn" && r.Kind == "" {
		r.Kind = holder.ID.Kind
	}
	if group := cmp.Or(value.Text(fields, "group"), value.Text(fields, "apiGroup")); group != "" && group != "core" {
		r.Group = &group
	} else if parsed, err := manifest.ParseAPIVersion(value.Text(fields, "apiVersion")); err == nil {
		r.Group = &parsed.Group
	}
	return r
}
