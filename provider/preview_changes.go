package provider

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// previewer works out what an update will do to each declared object, from the state alone.
type previewer struct {
	owner   inventory.Owner
	records inventory.Records
	objects []manifest.Object
	// saved has the objects of the stored inputs.
	saved map[manifest.ID]manifest.Object
	// planned is nil while the inputs that shape it are unknown.
	planned *plan.Plan
	// recreated lists what a server has said that it will not change in place.
	recreated []manifest.ID
	// edits has the fields that will change, for each object that exists.
	edits map[manifest.ID][]edit
}

// edit is a field that will change.
type edit struct {
	path      value.Path
	isUnknown bool
}

func newPreviewer(o *operation, previous *spec, planned *plan.Plan) *previewer {
	pv := &previewer{
		owner: o.owner, records: o.state.records, objects: o.spec.objects, planned: planned,
		saved: objectsByID(previous), edits: map[manifest.ID][]edit{},
	}
	for _, object := range pv.objects {
		if record, recorded := pv.records.Of(object.ID); recorded && !pv.isApplied(object, record) {
			pv.edits[object.ID] = pv.editsOf(object, record)
		}
	}
	return pv
}

func objectsByID(s *spec) map[manifest.ID]manifest.Object {
	objects := map[manifest.ID]manifest.Object{}
	for _, object := range value.Or(s, spec{}).objects {
		objects[object.ID] = object
	}
	return objects
}

func (pv *previewer) isApplied(object manifest.Object, record inventory.Record) bool {
	return !value.HasUnknown(object.Marked) && record.Holds(pv.owner.Digest(object.Content.Object))
}

// editsOf compares a manifest with what was really applied: the saved one, but for what a failed update has changed.
func (pv *previewer) editsOf(object manifest.Object, record inventory.Record) []edit {
	paths := map[string]value.Path{}
	if saved, isSaved := pv.saved[object.ID]; isSaved {
		paths = differingPaths(saved.Marked, object.Marked)
	}
	for text, applied := range record.Unsaved {
		paths[text] = parsePath(text)
		if applied == fieldDigest(pv.owner, object, paths[text]) {
			delete(paths, text)
		}
	}
	edits := []edit{}
	for _, text := range slices.Sorted(maps.Keys(paths)) {
		edits = append(edits, edit{paths[text], value.HasUnknown(value.At(object.Marked, paths[text]...))})
	}
	return edits
}

// changes has at most one for each object.
func (pv *previewer) changes() (changes []report.Change) {
	items := map[manifest.ID]*plan.Item{}
	for _, item := range value.Or(pv.planned, plan.Plan{}).Items {
		items[item.ID] = item
	}
	for _, object := range pv.objects {
		item, isPlanned := items[object.ID]
		if pv.planned == nil {
			item = &plan.Item{Object: object}
		} else if !isPlanned || item.Observed {
			continue
		}
		if change, isChanged := pv.changeOf(item); isChanged {
			change.ID = object.ID
			changes = append(changes, change)
		}
	}
	return changes
}

func (pv *previewer) changeOf(item *plan.Item) (_ report.Change, changes bool) {
	record, recorded := pv.records.Of(item.ID)
	_, isEdited := pv.edits[item.ID]
	drift := withoutIgnored(record.Drift, item)
	change := func(verb report.Verb, detail string) (report.Change, bool) {
		return report.Change{Verb: verb, Detail: detail}, true
	}
	switch reason := apply.RerunReason(pv.owner, item, record); {
	case item.Transient:
		return change(report.Apply, ", as each update does")
	case !recorded && item.Adopt:
		return change(report.Create, ", or adopt it")
	case !recorded:
		return change(report.Create, "")
	case item.Replace:
		return change(report.Replace, ", as each update does")
	case reason != "":
		return report.Change{Verb: report.Rerun, Detail: ": " + reason, IsUncertain: pv.isUncertain(item.ID)}, true
	case record.Missing:
		return change(report.Apply, " again: it is missing")
	case isEdited:
		return pv.updateOf(item), true
	case len(drift) > 0:
		return change(report.Repair, ": "+strings.Join(drift, ", "))
	}
	if indirect, follows := pv.indirectChangeOf(item, record); follows {
		return indirect, true
	}
	return report.Change{Verb: report.WaitFor, Detail: ": it is not ready"}, record.Unready
}

// isUncertain reports whether only unknown values would change an object.
func (pv *previewer) isUncertain(id manifest.ID) bool {
	return len(pv.edits[id]) > 0 && !slices.ContainsFunc(pv.edits[id], func(e edit) bool { return !e.isUnknown })
}

// mostFields is how many a line names.
const mostFields = 6

func (pv *previewer) updateOf(item *plan.Item) report.Change {
	var changed, immutable []string
	isCertain, touchesSpec, mayBeImmutable := false, false, false
	applied := cmp.Or(pv.saved[item.ID].Content, item.Content)
	for _, e := range pv.edits[item.ID] {
		changed = append(changed, e.path.String())
		touchesSpec = touchesSpec || e.path[0] != "metadata"
		isImmutable := fields.IsImmutable(applied, e.path)
		if isImmutable {
			immutable = append(immutable, e.path.String())
		}
		if isImmutable || differsInImmutable(applied, item.Content, e.path) {
			mayBeImmutable = true
			isCertain = isCertain || !e.isUnknown
		}
	}
	change := report.Change{Verb: report.Update, IsUncertain: pv.isUncertain(item.ID)}
	change.Detail = ": " + report.List(changed, mostFields)
	if len(changed) == 0 {
		change.Detail = ", which the last update left in doubt"
		if item.Recreate && !item.IsTask() {
			mayBeImmutable = true
			change.Detail = ": the last update left it in doubt"
		}
	}
	isConfirmed := slices.Contains(pv.recreated, item.ID)
	switch {
	case isConfirmed || (item.Recreate && mayBeImmutable):
		change.Verb, change.IsUncertain = report.Recreate, !isConfirmed && !isCertain
		if inventory.IsStorage(item.ID) || item.Storage.DeletesClaims {
			change.Detail = ", and lose its data" + change.Detail
		}
	case len(immutable) > 0 && (inventory.IsStorage(item.ID) || item.Storage.DeletesClaims):
		change.Detail += fmt.Sprintf(" (%s is immutable, and a new object would not have the data)", immutable[0])
	case len(immutable) > 0 && pv.planned != nil:
		change.Detail += fmt.Sprintf(" (%s is immutable, so this needs `recreate`)", immutable[0])
	case item.Recreate && touchesSpec && !manifest.IsBuiltIn(item.ID.Group):
		change.Detail += " (or may recreate it, if that is immutable)"
	case value.Or(item.RestartOnChange, false) && pv.changedConfiguration(item) != nil:
		change.Detail += ", and restart it for " + pv.changedConfiguration(item).String()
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

// indirectChangeOf is for an object whose own manifest stays the same.
func (pv *previewer) indirectChangeOf(item *plan.Item, record inventory.Record) (_ report.Change, changes bool) {
	restarts := value.Or(item.RestartOnChange, false) && len(item.Configuration()) > 0
	changed := pv.changedConfiguration(item)
	switch {
	case restarts && changed != nil:
		// A live value may go to a key that the workload does not read.
		isUncertain := pv.isUncertain(*changed) || len(pv.edits[*changed]) == 0
		detail := ": " + changed.String() + " changes"
		return report.Change{Verb: report.Restart, Detail: detail, IsUncertain: isUncertain}, true
	case pv.planned != nil && restarts != record.HasConfiguration():
		return report.Change{Verb: report.Restart, Detail: ": restartOnChange changes its Pod template"}, true
	case record.Outdated && restarts && len(item.Bindings) == 0:
		return report.Change{Verb: report.Restart, Detail: ": a Secret or ConfigMap that it uses has changed"}, true
	case record.Outdated && restarts:
		detail := ": a value that it takes from the cluster, or a Secret or ConfigMap that it uses, has changed"
		return report.Change{Verb: report.Restart, Detail: detail, IsUncertain: true}, true
	case record.Outdated:
		return liveValueChange(item, ": a value that it takes from the cluster has changed", false), true
	}
	for _, binding := range item.Bindings {
		if _, isEdited := pv.edits[binding.Wait.Target.ID]; isEdited {
			return liveValueChange(item, ": it takes a value from "+binding.Wait.Target.String(), true), true
		}
	}
	return report.Change{}, false
}

// liveValueChange is the line for an object that gets another live value, in a field that may be immutable.
func liveValueChange(item *plan.Item, detail string, isUncertain bool) report.Change {
	switch {
	case item.Recreate && item.IsTask():
		return report.Change{Verb: report.Rerun, Detail: detail, IsUncertain: true}
	case item.Recreate:
		detail += " (or may recreate it, if that is immutable)"
	}
	return report.Change{Verb: report.Update, Detail: detail, IsUncertain: isUncertain}
}

// changedConfiguration names a Secret or a ConfigMap of the set in which something that a workload reads will change.
func (pv *previewer) changedConfiguration(workload *plan.Item) *manifest.ID {
	for _, need := range workload.Configuration() {
		isRead := func(e edit) bool {
			isContent := slices.Contains([]any{"data", "stringData", "binaryData"}, e.path[0])
			return isContent &&
				(len(need.Keys) == 0 || len(e.path) == 1 || slices.Contains(value.List(need.Keys), e.path[1]))
		}
		if record, _ := pv.records.Of(need.ID); record.Outdated || slices.ContainsFunc(pv.edits[need.ID], isRead) {
			return &need.ID
		}
	}
	return nil
}

// staleNote has one line if Pods will go on with configuration that the update changes, and nobody has said that
// they should.
func (pv *previewer) staleNote() []string {
	var workloads []string
	var example *manifest.ID
	for _, item := range value.Or(pv.planned, plan.Plan{}).Items {
		saved, exists := pv.saved[item.ID]
		template := value.Path{"spec", "template"}
		if !exists || item.RestartOnChange != nil ||
			!reflect.DeepEqual(value.At(saved.Content.Object, template...),
				value.At(item.Content.Object, template...)) {
			continue
		}
		if changed := pv.changedConfiguration(item); changed != nil {
			workloads, example = append(workloads, item.ID.String()), changed
		}
	}
	if example == nil {
		return nil
	}
	return []string{fmt.Sprintf("the Pods of %s keep the old values, such as those of %s; "+
		"a rule with `restartOnChange: true` rolls them, and false ends this note",
		report.List(workloads, report.MostNamed), example)}
}
