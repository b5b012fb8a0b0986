package diff

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// This file has the changes to an object whose own manifest stays the same.

func (c *Comparison) indirectChangeOf(item *plan.Item, record inventory.Record) Change {
	restarts := value.Or(item.RestartOnChange, false) && len(item.Configuration()) > 0
	changed := c.changedAmong(item.RestartsFor())
	switch {
	case changed != nil:
		// A live value may go to a key that the workload does not read.
		isUncertain := c.isUncertain(*changed) || len(c.edits[*changed]) == 0
		return Change{Action: Restart, Cause: ConfigurationEdited, Source: *changed, IsUncertain: isUncertain}
	case c.Plan != nil && restarts != (record.Digests.Configuration != ""):
		return Change{Action: Restart, Cause: RestartOnChangeEdited}
	case record.StalePods, record.Outdated && restarts && len(item.Bindings) == 0:
		return Change{Action: Restart, Cause: ConfigurationOutdated}
	case record.Outdated && restarts:
		return Change{Action: Restart, Cause: MaybeConfigurationOutdated, IsUncertain: true}
	case record.Outdated:
		return withLiveValue(item, Change{Cause: Outdated})
	}
	for _, binding := range item.Bindings {
		if _, isEdited := c.edits[binding.Wait.Target.ID]; isEdited {
			return withLiveValue(item, Change{Cause: BindingEdited, Source: binding.Wait.Target.ID, IsUncertain: true})
		}
	}
	return Change{}
}

// withLiveValue completes the change of an object that gets another live value, in a field that may be immutable.
func withLiveValue(item *plan.Item, change Change) Change {
	change.Action = Update
	switch {
	case item.Recreate && item.IsTask():
		change.Action, change.IsUncertain = Rerun, true
	case item.Recreate:
		change.Caveat = MayRecreate
	}
	return change
}

// changedAmong names a Secret or a ConfigMap of the set in which something that is needed will change.
func (c *Comparison) changedAmong(needs []plan.Need) *manifest.ID {
	for _, need := range needs {
		record, _ := c.Records.Of(need.ID)
		if record.Outdated || need.ReadsAny(c.ChangedKeys(need.ID)) {
			return &need.ID
		}
	}
	return nil
}

var contentFields = []any{"data", "stringData", "binaryData"}

// ChangedKeys lists the keys of a Secret or a ConfigMap that an edit or a repair will change.
func (c *Comparison) ChangedKeys(id manifest.ID) (keys []string) {
	record, _ := c.Records.Of(id)
	var paths []value.Path
	for _, drifted := range record.Drift {
		paths = append(paths, value.ParsePath(drifted))
	}
	for _, e := range c.edits[id] {
		paths = append(paths, e.path)
	}
	for _, path := range paths {
		switch {
		case !slices.Contains(contentFields, path[0]):
		case len(path) > 1:
			keys = append(keys, fmt.Sprint(path[1]))
		default:
			// The edit is of a whole map where that is new, secret or unknown.
			next := slices.IndexFunc(c.Objects, func(object manifest.Object) bool { return object.ID == id })
			keys = append(keys, plan.KeysThatDiffer(c.Saved[id].Content, c.Objects[next].Content)...)
		}
	}
	return keys
}

// keepsTemplate reports whether a workload exists, and its manifest has the Pod template that it had.
func (c *Comparison) keepsTemplate(item *plan.Item) bool {
	saved, exists := c.Saved[item.ID]
	template := value.Path{"spec", "template"}
	return exists &&
		reflect.DeepEqual(value.At(saved.Content.Object, template...), value.At(item.Content.Object, template...))
}

// StaleNote has one line if Pods will not be restarted for configuration that the update changes, and nobody has said
// that they should not. A mounted file changes under them, but few programs read one twice.
func (c *Comparison) StaleNote() []string {
	var workloads []string
	var example *manifest.ID
	for _, item := range value.Or(c.Plan, plan.Plan{}).Items {
		if item.RestartOnChange != nil || !c.keepsTemplate(item) || c.changedAmong(item.RestartsFor()) != nil {
			continue
		}
		if changed := c.changedAmong(item.Configuration()); changed != nil {
			workloads, example = append(workloads, item.ID.String()), changed
		}
	}
	if example == nil {
		return nil
	}
	return []string{fmt.Sprintf("the Pods of %s may keep the old values, such as those of %s; "+
		"a rule with `restartOnChange: true` rolls them, and false ends this note",
		report.List(workloads, report.MostNamed), example)}
}
