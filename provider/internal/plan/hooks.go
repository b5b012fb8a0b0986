package plan

import (
	"cmp"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Event is what is happening to a set as a whole. Only hooks tell the first two apart, or have a part in the others.
type Event int

// The events.
const (
	Install Event = iota
	Upgrade
	BeforeDelete
	AfterDelete
)

// EventOf is the event of an apply.
func EventOf(installing bool) Event {
	if installing {
		return Install
	}
	return Upgrade
}

// stage is the coarsest order. Each has waves of its own.
type stage int

const (
	before stage = iota - 1
	during
	after
)

type moment struct {
	event Event
	stage stage
}

// hook is an object that is applied at some moments, to do some work, and is not kept up in between.
type hook struct {
	moments                        []moment
	cleanOnSuccess, cleanOnFailure bool
	// oneAtATime and onlyRunsAreAwaited are how Helm runs hooks. A chart may count on either.
	oneAtATime, onlyRunsAreAwaited bool
}

// stagesIn lists, in order, when an object is applied in an event.
func (t traits) stagesIn(event Event) (stages []stage) {
	switch {
	case t.skipped:
		return nil
	case t.hook == nil && event <= Upgrade:
		return []stage{during}
	}
	for _, moment := range value.Or(t.hook, hook{}).moments {
		if moment.event == event {
			stages = append(stages, moment.stage)
		}
	}
	slices.Sort(stages)
	return slices.Compact(stages)
}

// isManaged is false for an object that no event ever writes.
func (t traits) isManaged() bool {
	return !t.skipped && !t.observed && (t.hook == nil || len(t.hook.moments) > 0)
}

// settleLifecycle gives an item what follows from its traits, where no rule or annotation of ours says otherwise.
func (i *Item) settleLifecycle(event Event) {
	runs, replace, mayDelete := ready.RunsOnce(i.Content), i.traits.replace, !i.Retain && !i.ID.IsContainer()
	i.Observed, i.Transient = i.traits.observed, i.traits.hook != nil || i.IsGenerated()
	if i.settings.Retain == nil {
		i.KeepOnPrune, i.KeepOnDestroy = i.traits.keepOnPrune, i.traits.keepOnDestroy
	}
	if hook := i.traits.hook; hook != nil {
		i.CleanOnSuccess, i.CleanOnFailure = hook.cleanOnSuccess && mayDelete, hook.cleanOnFailure && mayDelete
		// An install that is tried again does not repeat the work that it has done. A ConfigMap does no work.
		replace = replace || ((runs || i.isCustom()) && (event != Install || i.isRepeat))
		if hook.onlyRunsAreAwaited && !runs && !i.ID.IsContainer() && i.settings.ReadyWhen == nil {
			i.Wait.Check.ReadyWhen = []ready.Predicate{ready.Exists}
		}
	}
	i.Recreate = value.Or(i.settings.Recreate, runs || replace || (i.traits.hook != nil && !i.ID.Is(manifest.Claim))) && mayDelete
	i.Rerun = cmp.Or(i.settings.Rerun, OnChangeOrFailure)
	if replace && runs {
		i.Rerun = cmp.Or(i.settings.Rerun, EveryUpdate)
	}
	i.Replace = replace && !runs && i.Recreate
}

// linkSerialHooks lets the Jobs and Pods of one wave go by name.
func (b *builder) linkSerialHooks() {
	serial := b.itemsWhere(func(item *Item) bool {
		return item.traits.hook != nil && item.traits.hook.oneAtATime && ready.RunsOnce(item.Content)
	})
	slices.SortStableFunc(serial, func(a, b *Item) int { return cmp.Compare(a.ID.Name, b.ID.Name) })
	for _, wave := range groupBy(serial, func(item *Item) int { return item.slot }) {
		for i := 1; i < len(wave); i++ {
			b.infer(predecessor{Item: wave[i-1]}, wave[i], "hooks run one at a time")
		}
	}
}
