package plan

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Doubts say which refusals of a dry run might not come again at the object's turn, after the steps before it.
type Doubts struct {
	// Schema is for an object that is invalid, and Admission for one that a webhook, a policy, a quota or RBAC turns down.
	// Earlier is set when something that the object depends on will change first.
	Schema, Admission, Earlier bool
}

// admissionKinds decide what the server takes. So may any custom resource, as a policy or its parameters.
var admissionKinds = []string{
	"ClusterRole", "ClusterRoleBinding", "IngressClass", "LimitRange", "Namespace", "PriorityClass", "ResourceQuota",
	"Role", "RoleBinding", "RuntimeClass", "StorageClass",
}

// Validation is the plan that tries out the items that will change, in no order.
func Validation(changing []*Item) *Plan {
	changes, changedKinds := map[*Item]bool{}, map[schema.GroupKind]bool{}
	firstChange, firstPolicy := -1, (*Item)(nil)
	mutates := false
	for _, item := range changing {
		changes[item] = true
		isAdmission := item.ID.Group == "admissionregistration.k8s.io"
		mutates = mutates || (isAdmission && strings.HasPrefix(item.ID.Kind, "Mutating"))
		if item.ID.Is(manifest.CRD) {
			changedKinds[manifest.DefinedKind(item.Content)] = true
		}
		if firstChange < 0 || item.slot < firstChange {
			firstChange = item.slot
		}
		if (isAdmission || item.isCustom() || slices.Contains(admissionKinds, item.ID.Kind)) && (firstPolicy == nil || item.step < firstPolicy.step) {
			firstPolicy = item
		}
	}
	follows := map[*Item]bool{}
	var followsChange func(item *Item) bool
	followsChange = func(item *Item) bool {
		if _, known := follows[item]; !known {
			follows[item] = slices.ContainsFunc(item.after, func(first predecessor) bool { return changes[first.Item] || followsChange(first.Item) })
		}
		return follows[item]
	}

	plan := &Plan{}
	for _, item := range changing {
		if item.isRepeat {
			continue
		}
		doubts := Doubts{Schema: mutates || changedKinds[item.ID.GroupKind()], Earlier: followsChange(item)}
		doubts.Admission = doubts.Schema || doubts.Earlier || firstChange < item.slot || (firstPolicy != nil && firstPolicy.step < item.step)
		plan.add(Step{Action: Validate, Item: item, Doubts: doubts})
	}
	return plan
}
