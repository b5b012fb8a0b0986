package plan

import (
	"cmp"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const rbacGroup = "rbac.authorization.k8s.io"

// readRoles gives each workload its bindings, and those of their rules that let it write. What a workload may write is
// the best evidence of what it is for.
func (b *builder) readRoles() {
	bindings := map[manifest.ID][]*Item{}
	for _, item := range b.itemsWhere(func(item *Item) bool { return item.ID.Group == rbacGroup }) {
		for _, subject := range value.Items(item.Content.Object, "subjects") {
			id := manifest.ID{
				Kind:      value.Text(subject, "kind"),
				Namespace: cmp.Or(value.Text(subject, "namespace"), item.ID.Namespace),
				Name:      value.Text(subject, "name"),
			}
			bindings[id] = append(bindings[id], item)
		}
	}
	for _, item := range b.itemsWhere(func(item *Item) bool { return item.podTemplate() != nil }) {
		item.bindings = bindings[item.serviceAccount()]
		item.writeRules = slices.DeleteFunc(b.grants(item.bindings), func(rule any) bool {
			return !hasAny(value.Items(rule, "verbs"), "create", "update", "patch", "*")
		})
	}
}

// grants returns the rules of the roles that bindings name, as far as the set declares them.
func (b *builder) grants(bindings []*Item) (rules []any) {
	for _, binding := range bindings {
		kind := value.Text(binding.Content.Object, "roleRef", "kind")
		name := value.Text(binding.Content.Object, "roleRef", "name")
		if kind == "ClusterRole" && name == "cluster-admin" {
			all := []any{"*"}
			rules = append(rules, map[string]any{"apiGroups": all, "resources": all, "verbs": all})
		}
		roleRef := dialect.Match{Group: new(rbacGroup), Kind: kind, Namespace: binding.ID.Namespace, Name: name}
		for _, role := range b.find(roleRef) {
			rules = append(rules, b.rulesOf(role, map[*Item]bool{})...)
		}
	}
	return rules
}

// rulesOf returns a role's rules, with those that it gets by aggregation.
func (b *builder) rulesOf(role *Item, seen map[*Item]bool) []any {
	seen[role] = true
	rules := slices.Clone(value.Items(role.Content.Object, "rules"))
	for _, part := range b.partsOf(role) {
		if !seen[part] {
			rules = append(rules, b.rulesOf(part, seen)...)
		}
	}
	return rules
}

// partsOf returns the ClusterRoles of the set that a role aggregates.
func (b *builder) partsOf(role *Item) []*Item {
	selectors := value.Items(role.Content.Object, "aggregationRule", "clusterRoleSelectors")
	if len(selectors) == 0 || role.ID.Group != rbacGroup {
		return nil
	}
	return b.itemsWhere(func(part *Item) bool {
		selects := func(selector any) bool { return manifest.Selects(selector, part.Content.GetLabels()) }
		return part.ID.Group == rbacGroup && part.ID.Kind == "ClusterRole" && slices.ContainsFunc(selectors, selects)
	})
}

// inferAggregation puts an aggregated ClusterRole after its parts, and so deletes it first. Kubernetes writes it
// whenever a part goes, which could create it again.
func (b *builder) inferAggregation() {
	for _, role := range b.plan.Items {
		for _, part := range b.partsOf(role) {
			b.infer(predecessor{item: part}, role, "aggregates it")
		}
	}
}

// mayWrite reports whether a workload's role lets it write a resource, by name or by a wildcard.
func (i *Item) mayWrite(group, plural string) bool {
	return slices.ContainsFunc(i.writeRules, func(rule any) bool { return covers(rule, group, plural) })
}

// writes reports whether a workload's role names one of the resources. A wildcard says nothing about its purpose.
func (i *Item) writes(resources ...string) bool {
	return slices.ContainsFunc(i.writeRules, func(rule any) bool {
		return hasAny(value.Items(rule, "resources"), resources...)
	})
}

// covers reports whether an admission rule or an RBAC rule applies to a resource. An empty plural stands for any
// resource of the group.
func covers(rule any, group, plural string) bool {
	return hasAny(value.Items(rule, "apiGroups"), group, "*") &&
		(plural == "" || hasAny(value.Items(rule, "resources"), plural, plural+"/status", "*", "*/*"))
}

func hasAny(list []any, words ...string) bool {
	return slices.ContainsFunc(list, func(item any) bool { return slices.Contains(words, value.Text(item)) })
}
