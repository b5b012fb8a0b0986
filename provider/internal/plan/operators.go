package plan

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

const rbacGroup = "rbac.authorization.k8s.io"

var operatorName = regexp.MustCompile(`operator|controller|(^|-)manager($|-)`)

// inferOperators orders a CRD, then its operator, then its instances. Deletion then leaves the
// operator alive until it has cleared their finalizers.
func (b *builder) inferOperators() {
	crds, bindings, servers := b.crds(), b.bindingsBySubject(), b.itemsWhere((*Item).isServer)
	operators := map[schema.GroupKind][]*Item{}
	for _, kind := range slices.SortedFunc(maps.Keys(crds), func(a, b schema.GroupKind) int { return cmp.Compare(a.String(), b.String()) }) {
		operators[kind] = b.operatorsOf(crds[kind], servers, bindings)
		for _, operator := range operators[kind] {
			b.infer(predecessor{Item: crds[kind]}, operator, "operates its kind")
		}
	}
	for _, item := range b.Items {
		for _, operator := range operators[item.ID.GroupKind()] {
			b.infer(predecessor{Item: operator, serves: true}, item, "its operator")
		}
	}
}

// operatorsOf returns the workloads with the best claim to run a CRD's controller.
func (b *builder) operatorsOf(crd *Item, servers []*Item, bindings map[manifest.ID][]*Item) (operators []*Item) {
	group, plural := manifest.DefinedKind(crd.Content).Group, manifest.Text(crd.Content.Object, "spec", "names", "plural")
	const byNameOrWildcard, byRole = 1, 2
	best := byNameOrWildcard
	for _, server := range servers {
		claim := 0
		if operatorName.MatchString(server.ID.Name) {
			claim = byNameOrWildcard
		}
		for _, rule := range b.grants(bindings[server.serviceAccount()]) {
			if !covers(rule, group, plural) || !hasAny(manifest.Items(rule, "verbs"), "update", "patch", "*") {
				continue
			}
			if claim = max(claim, byNameOrWildcard); hasAny(manifest.Items(rule, "apiGroups"), group) {
				claim = byRole
			}
		}
		if claim > best {
			best, operators = claim, nil
		}
		if claim == best {
			operators = append(operators, server)
		}
	}
	return operators
}

func (b *builder) grants(bindings []*Item) (rules []any) {
	for _, binding := range bindings {
		kind, name := manifest.Text(binding.Content.Object, "roleRef", "kind"), manifest.Text(binding.Content.Object, "roleRef", "name")
		if kind == "ClusterRole" && name == "cluster-admin" {
			all := []any{"*"}
			rules = append(rules, map[string]any{"apiGroups": all, "resources": all, "verbs": all})
		}
		for _, role := range b.find(Match{Group: new(rbacGroup), Kind: kind, Namespace: binding.ID.Namespace, Name: name}) {
			rules = append(rules, manifest.Items(role.Content.Object, "rules")...)
		}
	}
	return rules
}

func (b *builder) bindingsBySubject() map[manifest.ID][]*Item {
	bindings := map[manifest.ID][]*Item{}
	for _, item := range b.itemsWhere(func(item *Item) bool { return item.ID.Group == rbacGroup }) {
		for _, subject := range manifest.Items(item.Content.Object, "subjects") {
			id := manifest.ID{
				Kind:      manifest.Text(subject, "kind"),
				Namespace: cmp.Or(manifest.Text(subject, "namespace"), item.ID.Namespace),
				Name:      manifest.Text(subject, "name"),
			}
			bindings[id] = append(bindings[id], item)
		}
	}
	return bindings
}
