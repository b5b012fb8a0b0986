package plan

import (
	"cmp"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// stagesIn lists, in order, when an object with the given traits is applied in an event.
func stagesIn(event dialect.Event, traits dialect.Traits) (stages []dialect.Stage) {
	switch {
	case traits.Skipped:
		return nil
	case traits.Hook == nil && event.AppliesObjects():
		return []dialect.Stage{dialect.During}
	case traits.Hook == nil:
		return nil
	}
	for _, moment := range traits.Hook.Moments {
		if moment.Event == event {
			stages = append(stages, moment.Stage)
		}
	}
	slices.Sort(stages)
	return slices.Compact(stages)
}

// isLastingHook reports whether an item is a hook that does no work and stays, such as a ConfigMap for a migration.
// The release may use it too, so a rollback must restore what an upgrade has written there.
func (i *Item) isLastingHook() bool {
	return i.IsHook() && !i.IsGenerated() && !ready.RunsOnce(i.Content) && !i.isCustom() && !i.CleanOnSuccess
}

// linkSerialHooks runs the Jobs and Pods among one wave's Helm hooks one at a time, by name.
func (b *builder) linkSerialHooks() {
	serial := b.itemsWhere(func(item *Item) bool {
		return item.IsHook() && item.traits.Hook.OneAtATime && ready.RunsOnce(item.Content)
	})
	slices.SortStableFunc(serial, func(a, b *Item) int { return cmp.Compare(a.ID.Name, b.ID.Name) })
	for _, release := range byRelease(serial) {
		for _, wave := range byWave(release) {
			for i := 1; i < len(wave); i++ {
				b.infer(predecessor{item: wave[i-1], required: true}, wave[i], "hooks run one at a time")
			}
		}
	}
}
