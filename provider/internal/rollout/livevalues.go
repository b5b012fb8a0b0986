package rollout

import (
	"context"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// catchUp follows the apply phase. An operator that kubewait does not know may have answered a change by rewriting a
// Secret, after another object had taken a value from that. Such an object is applied again, with those that follow it.
func (r *run) catchUp(ctx context.Context, p *plan.Plan, declared apply.Declarations, applied applyResult) error {
	if !applied.gaveOperatorsWork {
		return nil
	}
	outdated := sets.New[manifest.ID]()
	for item, d := range declared {
		if len(item.Bindings) > 0 && !item.IsTask() && r.hasOtherLiveValues(ctx, d) {
			outdated.Insert(item.ID)
		}
	}
	if outdated.Len() == 0 {
		return nil
	}
	outdated = withTakers(outdated, declared)
	for item := range declared {
		_, stands := r.applier.Standing(item)
		r.leftAlone[item] = !outdated.Has(item.ID) || !stands || item.IsTask()
	}
	again, err := r.applyAndWait(ctx, p, declared, 0)
	for i, evidence := range again.evidence {
		if !r.leftAlone[evidence.Item] {
			applied.evidence[i] = evidence
		}
	}
	return err
}

// withTakers adds to some objects all that take a value from them, however indirectly.
func withTakers(changed sets.Set[manifest.ID], declared apply.Declarations) sets.Set[manifest.ID] {
	for count := -1; count != changed.Len(); {
		count = changed.Len()
		for item := range declared {
			if changed.HasAny(sourcesOf(item)...) {
				changed.Insert(item.ID)
			}
		}
	}
	return changed
}

// sourcesOf lists the objects whose values decide how an item is applied.
func sourcesOf(item *plan.Item) (sources []manifest.ID) {
	for _, binding := range item.Bindings {
		sources = append(sources, binding.Wait.Target.ID)
	}
	for _, need := range item.RestartsFor() {
		sources = append(sources, need.ID)
	}
	return sources
}

// hasOtherLiveValues reports whether an object was applied with other values from the cluster than its declaration
// takes now, as after an update that changed only a binding or a rule. Doubt counts as yes.
func (r *run) hasOtherLiveValues(ctx context.Context, d *apply.Declaration) bool {
	record, stands := r.applier.Standing(d.Item)
	takesLiveValues := len(sourcesOf(d.Item)) > 0 || record.Digests.HasLiveValues()
	if !stands || record.Released || !takesLiveValues {
		return false
	}
	return r.applier.ResolveNow(ctx, r.waiters.For(d.Item.Target()), d) != nil || record.Digests != d.Digests()
}
