package diff

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Inputs are the two sides of an update.
type Inputs struct {
	Owner   inventory.Owner
	Records inventory.Records
	Objects []manifest.Object
	// Saved has the objects of the last update that succeeded.
	Saved map[manifest.ID]manifest.Object
	// Plan is for this update's events. It is nil while the inputs that shape it are unknown.
	Plan *plan.Plan
	// Recreated lists what a server has said that it will not change in place.
	Recreated []manifest.ID
	// Adoptions has those that the cluster has been asked about.
	Adoptions map[manifest.ID]Adoption
}

// Comparison is of the declared objects with what was applied.
type Comparison struct {
	Inputs
	// edits has the fields that will change, for each object that exists.
	edits map[manifest.ID][]edit
}

// edit is a field that will change.
type edit struct {
	path      value.Path
	isUnknown bool
}

// Compare finds the edits of each object.
func Compare(inputs Inputs) *Comparison {
	c := &Comparison{inputs, map[manifest.ID][]edit{}}
	for _, object := range c.Objects {
		if record, recorded := c.Records.Of(object.ID); recorded && !c.isApplied(object, record) {
			c.edits[object.ID] = c.editsOf(object, record)
		}
	}
	return c
}

func (c *Comparison) isApplied(object manifest.Object, record inventory.Record) bool {
	return !value.HasUnknown(object.Marked) && record.Holds(c.Owner.Digest(object.Content.Object))
}

// editsOf compares a manifest with what was really applied: the saved one, but for what a failed update has changed.
func (c *Comparison) editsOf(object manifest.Object, record inventory.Record) []edit {
	paths := map[string]value.Path{}
	if saved, isSaved := c.Saved[object.ID]; isSaved {
		paths = differingPaths(saved.Marked, object.Marked)
	}
	for text, applied := range record.Unsaved {
		paths[text] = value.ParsePath(text)
		if applied == fieldDigest(c.Owner, object, paths[text]) {
			delete(paths, text)
		}
	}
	edits := []edit{}
	for _, text := range slices.Sorted(maps.Keys(paths)) {
		edits = append(edits, edit{paths[text], value.HasUnknown(value.At(object.Marked, paths[text]...))})
	}
	return edits
}

// Changes has at most one for each object.
func (c *Comparison) Changes() (changes []Change) {
	items := map[manifest.ID]*plan.Item{}
	for _, item := range value.Or(c.Plan, plan.Plan{}).Items {
		items[item.ID] = item
	}
	for _, object := range c.Objects {
		item, isPlanned := items[object.ID]
		if c.Plan == nil {
			item = &plan.Item{Object: object}
		} else if !isPlanned || item.Observed {
			continue
		}
		if change := c.changeOf(item); change.Cause != Unchanged {
			change.ID = object.ID
			changes = append(changes, change)
		}
	}
	return changes
}

func (c *Comparison) changeOf(item *plan.Item) Change {
	record, _ := c.Records.Of(item.ID)
	_, isEdited := c.edits[item.ID]
	switch cause := Pending(c.Owner, item, record, !isEdited); cause {
	case ReplacedEveryUpdate:
		return Change{Action: Replace, Cause: cause}
	case New:
		return Change{Action: Create, Cause: cause}
	case Adoptable:
		return c.adoptionOf(item)
	case RunEdited, RunFailed, RunsEveryUpdate:
		return Change{Action: Rerun, Cause: cause, IsUncertain: c.isUncertain(item.ID)}
	case MadeEveryUpdate, MadeOnce, Missing:
		return Change{Action: Apply, Cause: cause}
	case Edited:
		return c.updateOf(item)
	case Drifted:
		return Change{Action: Repair, Cause: cause, Fields: driftOf(item, record)}
	}
	change := c.indirectChangeOf(item, record)
	if change.Cause == Unchanged && record.Unready {
		return Change{Action: WaitFor, Cause: Unready}
	}
	return change
}

// isUncertain reports whether only unknown values would change an object.
func (c *Comparison) isUncertain(id manifest.ID) bool {
	return len(c.edits[id]) > 0 && !slices.ContainsFunc(c.edits[id], func(e edit) bool { return !e.isUnknown })
}

func (c *Comparison) updateOf(item *plan.Item) Change {
	change := Change{Action: Update, Cause: Edited, IsUncertain: c.isUncertain(item.ID)}
	isCertain, touchesSpec, mayBeImmutable, growsDisks := false, false, false, false
	applied := cmp.Or(c.Saved[item.ID].Content, item.Content)
	for _, e := range c.edits[item.ID] {
		change.Fields = append(change.Fields, e.path.String())
		touchesSpec = touchesSpec || e.path[0] != "metadata"
		if fields.IsGrowth(applied, item.Content, e.path) {
			growsDisks = true
			continue
		}
		isImmutable := fields.IsImmutable(applied, e.path)
		if isImmutable {
			change.Immutable = cmp.Or(change.Immutable, e.path.String())
		}
		if isImmutable || differsInImmutable(applied, item.Content, e.path) {
			mayBeImmutable = true
			isCertain = isCertain || !e.isUnknown
		}
	}
	if len(change.Fields) == 0 {
		change.Cause, mayBeImmutable = InDoubt, !item.IsTask()
	}
	isConfirmed := slices.Contains(c.Recreated, item.ID)
	holdsData := inventory.IsStorage(item.ID) || item.Storage.DeletesClaims
	switch {
	case isConfirmed || (item.Recreate && mayBeImmutable):
		change.Action, change.IsUncertain = Recreate, !isConfirmed && !isCertain
		if holdsData {
			change.Caveat = LosesData
		}
	case change.Immutable != "" && holdsData:
		change.Caveat = WouldLoseData
	case change.Immutable != "" && c.Plan != nil:
		change.Caveat = NeedsRecreate
	case growsDisks && item.Recreate:
		change.Caveat = GrowsDisksOrRecreates
	case growsDisks:
		change.Caveat = GrowsDisks
	case item.Recreate && touchesSpec && !manifest.IsBuiltIn(item.ID.Group):
		change.Caveat = MayRecreate
	case c.changedAmong(item.RestartsFor()) != nil && (item.RestartOnChange != nil || c.keepsTemplate(item)):
		change.Caveat, change.Source = RestartsToo, *c.changedAmong(item.RestartsFor())
	}
	return change
}

// differsInImmutable looks inside an edit, which is a whole map where that is secret or unknown.
func differsInImmutable(applied, next *unstructured.Unstructured, path value.Path) bool {
	was, is := value.At(applied.Object, path...), value.At(next.Object, path...)
	if reflect.DeepEqual(was, is) {
		return false
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(value.Fields(was))), maps.Keys(value.Fields(is)))
	return fields.IsImmutable(applied, path) ||
		slices.ContainsFunc(keys, func(key string) bool { return differsInImmutable(applied, next, path.With(key)) })
}
