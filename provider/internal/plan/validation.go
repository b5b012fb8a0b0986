package plan

import (
	"math"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Caveats say which refusals of a dry run might not come again when the object is applied, after the steps before it.
type Caveats struct {
	// Schema is set when an object that is invalid now may be valid then.
	Schema bool
	// Admission is set when a webhook, a policy, a quota or RBAC that turns it down now may accept it then.
	Admission bool
	// Dependency is set when something that the object depends on will change first.
	Dependency bool
	// Hook is set when a Job or a Pod of the object's chart runs first. It may delete the object, or upgrade its CRD.
	Hook bool
}

// admissionKinds decide what the server takes. So may any custom resource, as a policy or its parameters.
var admissionKinds = []string{
	"ClusterRole", "ClusterRoleBinding", "IngressClass", "LimitRange", "Namespace", "PriorityClass", "ResourceQuota",
	"Role", "RoleBinding", "RuntimeClass", "StorageClass",
}

// Validation is the plan that tries out the items that will change, in no order.
func Validation(changing []*Item) *Plan {
	changes := map[*Item]bool{}
	changedKinds := map[schema.GroupKind]bool{}
	mutates := false
	firstHook := map[string]int{}
	firstWave := math.MaxInt
	firstPolicyStep := math.MaxInt
	for _, item := range changing {
		changes[item] = true
		isAdmission := item.ID.Group == admissionGroup
		mutates = mutates || (isAdmission && strings.HasPrefix(item.ID.Kind, "Mutating"))
		if item.ID.Is(manifest.CRD) {
			changedKinds[manifest.DefinedKind(item.Content)] = true
		}
		if first, isKnown := firstHook[item.Origin.Release]; item.Origin.Release != "" && item.IsHook() &&
			item.IsTask() && (!isKnown || item.waveIndex < first) {
			firstHook[item.Origin.Release] = item.waveIndex
		}
		firstWave = min(firstWave, item.waveIndex)
		if isAdmission || item.isCustom() || slices.Contains(admissionKinds, item.ID.Kind) {
			firstPolicyStep = min(firstPolicyStep, item.step)
		}
	}

	plan := &Plan{}
	follows := map[*Item]bool{}
	for _, item := range changing {
		if item.isRepeat {
			continue
		}
		hookWave, hasHook := firstHook[item.Origin.Release]
		followsHook := hasHook && hookWave < item.waveIndex
		caveats := Caveats{
			Hook:       followsHook,
			Schema:     mutates || changedKinds[item.ID.GroupKind()] || (followsHook && item.isCustom()),
			Dependency: followsChange(item, changes, follows),
		}
		followsWaveOrPolicy := firstWave < item.waveIndex || firstPolicyStep < item.step
		caveats.Admission = caveats.Schema || caveats.Dependency || followsWaveOrPolicy
		plan.add(Step{Action: Validate, Item: item, Caveats: caveats})
	}
	return plan
}

// followsChange reports whether an item depends, at any distance, on one that changes. It keeps its answers in memo.
func followsChange(item *Item, changes, memo map[*Item]bool) bool {
	if _, known := memo[item]; !known {
		memo[item] = slices.ContainsFunc(item.after, func(first predecessor) bool {
			return changes[first.item] || followsChange(first.item, changes, memo)
		})
	}
	return memo[item]
}
