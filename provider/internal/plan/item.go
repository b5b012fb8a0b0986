package plan

import (
	"cmp"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Item is a declared object with all that was decided about it.
type Item struct {
	manifest.Object
	Wait Wait
	// Awaited is false when `wait: false` skips the item's own wait.
	Awaited bool
	// Externals must pass before the item is applied. They start at the item's turn, so their evidence is fresh.
	Externals []Wait
	// Needs must exist before the item is written: the Secret gate.
	Needs []Need
	// Bindings are read once the externals have passed.
	Bindings []Binding
	// RestartOnChange is nil where the user has not said.
	RestartOnChange *bool
	// MadeWithNamespace marks an object that Kubernetes puts in a Namespace of the set, and that needs no `adopt`.
	MadeWithNamespace bool
	// PatchedByOperator marks a webhook configuration that a workload of the set may change.
	PatchedByOperator bool

	Adopt, ForceConflicts, Retain, Recreate bool
	Rerun                                   dialect.Rerun
	IgnoreFields                            []value.Query

	// Observed objects are made by someone else, and only waited for.
	Observed bool
	// Transient objects, which are hooks and those with a generateName, need not exist between runs.
	Transient bool
	// Shared objects, which are the CRDs of a chart's crds/, may be declared by many. As Helm does, a run uses one as
	// it is where it is someone else's.
	Shared bool
	// Replace deletes and creates the object on each update.
	Replace                        bool
	CleanOnSuccess, CleanOnFailure bool
	KeepOnPrune, KeepOnDestroy     bool
	// InRollback is set when the item is applied to undo an update.
	InRollback bool
	// IsRestored marks a hook that has a part in a rollback only as an ordinary object does.
	IsRestored bool
	// Paused objects are created, and from then on left alone.
	Paused  bool
	Storage inventory.Storage

	Phase Phase
	// Level is the place in the order of deletion, which goes down the levels.
	Level int

	// settling is nil unless the item has a second wait, for its containers to have stayed up.
	settling *Wait
	// template is found once, since nearly every inference asks for it.
	template map[string]any
	settings dialect.Settings
	traits   dialect.Traits
	// ownWave and ownDependencies are set when a rule or a kubewait/ annotation has spoken.
	ownWave, ownDependencies bool
	// idle items have no part in this event. isRepeat marks the second run of a hook in one event.
	idle, isRepeat bool
	// inSet is the item's place among all objects. inChart is its place among those of its chart that share that.
	inSet, inChart wave
	// followsInstall marks a post-install hook that may start once the release is applied.
	followsInstall bool
	// waveIndex numbers the distinct pairs of inSet and inChart, from 0.
	waveIndex int
	// step is the length of the longest chain of objects before this one.
	step int
	// applied and ready are the vertices of the item's apply and of its own wait.
	applied, ready graph.Vertex
	// after lists the items that have an edge to this one.
	after []predecessor
	// bindings and writeRules are a workload's RBAC.
	bindings   []*Item
	writeRules []any
	// operators are the workloads that reconcile a custom resource.
	operators []*Item
	// backends answer for a webhook configuration, an APIService or a CRD. admitters must be ready, besides
	// a webhook configuration itself, for it to work.
	backends, admitters []*Item
	// speculative marks a workload that left the main phase only in case an operator needs it.
	speculative bool
}

// predecessor is an item that another one waits for.
type predecessor struct {
	item *Item
	// serves marks an operator or a webhook, which moves forward to a custom resource that needs it.
	serves bool
	// ownPredicate marks a dependency that the dependent judges by a readyWhen of its own.
	ownPredicate bool
	// onlyApplied marks one that has to exist, and need not be ready.
	onlyApplied bool
	// required marks an inferred edge that is no guess.
	required bool
}

// newItem returns the item for one apply of an object. It has no place in the order yet.
func newItem(object manifest.Object, resolved dialect.Result, options Options, isRepeat bool) *Item {
	settings := resolved.Settings
	item := &Item{
		Object:          object,
		Wait:            WaitFor(settings, object.Target()),
		Awaited:         true,
		Adopt:           options.Adopt,
		RestartOnChange: settings.RestartOnChange,
		ForceConflicts:  value.Or(settings.ForceConflicts, options.ForceConflicts),
		Retain:          value.Or(settings.Retain, false),
		IgnoreFields:    slices.Concat(settings.IgnoreFields, object.IgnoreFields),
		Observed:        resolved.Traits.Observed,
		Paused:          resolved.Traits.Paused,
		Shared:          object.Origin.InCRDs,
		Transient:       resolved.Traits.Hook != nil || object.IsGenerated(),
		inSet:           wave{number: value.Or(settings.Wave, 0)},
		inChart:         wave{number: resolved.Traits.WaveInChart},
		settings:        settings,
		traits:          resolved.Traits,
		ownWave:         resolved.Own.Wave != nil,
		ownDependencies: resolved.Own.DependsOn != nil,
		isRepeat:        isRepeat,
	}
	item.template = item.findPodTemplate()
	item.Wait.Check.IgnoreDeadline = resolved.Traits.IgnoreDeadline
	item.Wait.Check.DeclaresStatus = len(value.Fields(object.Content.Object, "status")) > 0
	item.setLifecycle(options.Events.Of(object))
	return item
}

// setLifecycle gives an item what follows from its traits, where no rule or annotation of ours says otherwise.
func (i *Item) setLifecycle(event dialect.Event) {
	mayDelete := inventory.MayRecreate(i.ID, i.Retain)
	i.InRollback = event == dialect.Rollback
	if event == dialect.Rollback && !i.IsHook() {
		mayDelete = mayDelete && inventory.MayRemoveInRollback(i.ID) && !i.DeletesClaims()
	}
	runs := ready.RunsOnce(i.Content)
	replace := i.traits.Replace
	if i.settings.Retain == nil {
		i.KeepOnPrune = i.traits.KeepOnPrune
		i.KeepOnDestroy = i.traits.KeepOnDestroy
	}
	if hook := i.traits.Hook; hook != nil {
		i.CleanOnSuccess = hook.CleanOnSuccess && mayDelete
		i.CleanOnFailure = hook.CleanOnFailure && mayDelete
		// A hook that does work is made anew each time, except that an install that is tried again does not repeat it.
		doesWork := runs || i.isCustom()
		replace = replace || (doesWork && (event != dialect.Install || i.isRepeat))
		if hook.OnlyRunsAreAwaited && !runs && !i.ID.IsContainer() && i.settings.ReadyWhen == nil {
			i.Wait.Check.ReadyWhen = []ready.Predicate{ready.Exists}
		}
	}
	recreateByDefault := runs || replace || (i.IsHook() && !i.ID.Is(manifest.Claim))
	i.Recreate = value.Or(i.settings.Recreate, recreateByDefault) && mayDelete
	i.Rerun = cmp.Or(i.settings.Rerun, dialect.OnChangeOrFailure)
	if replace && runs {
		i.Rerun = cmp.Or(i.settings.Rerun, dialect.EveryUpdate)
	}
	i.Replace = replace && !runs && i.Recreate
}

// MayHoldData reports whether the item is storage, or may make some.
func (i *Item) MayHoldData() bool {
	return i.ID.Is(manifest.Claim) || i.isCustom() || value.At(i.Content.Object, "spec", "volumeClaimTemplates") != nil
}

// DeletesClaims reports whether the item is a StatefulSet whose claims go with it.
func (i *Item) DeletesClaims() bool { return inventory.StorageOf(i.Content).DeletesClaims }

// AsksToRecreate reports whether a rule or an annotation has said `recreate`, which is otherwise only a default.
func (i *Item) AsksToRecreate() bool { return i.Recreate && value.Or(i.settings.Recreate, false) }

// ShowsRelease is as that of the item's record.
func (i *Item) ShowsRelease() bool {
	return inventory.Record{ID: i.ID, Transient: i.Transient}.ShowsRelease()
}

// IsHook reports whether the item is applied only at some events.
func (i *Item) IsHook() bool { return i.traits.Hook != nil }

// RunsAtUpgrades is false for a hook that only the other events apply.
func (i *Item) RunsAtUpgrades() bool {
	isUpgrade := func(moment dialect.Moment) bool { return moment.Event == dialect.Upgrade }
	return !i.IsHook() || slices.ContainsFunc(i.traits.Hook.Moments, isUpgrade)
}

func (i *Item) isCustom() bool { return !manifest.IsBuiltIn(i.ID.Group) }
