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
	changed := c.changedConfiguration(item)
	switch {
	case restarts && changed != nil:
		// A live value may go to a key that the workload does not read.
		isUncertain := c.isUncertain(*changed) || len(c.edits[*changed]) == 0
		return Change{Action: Restart, Cause: ConfigurationEdited, Source: *changed, IsUncertain: isUncertain}
	case c.Plan != nil && restarts != (record.Digests.Configuration != ""):
		return Change{Action: Restart, Cause: RestartOnChangeEdited}
	case record.Outdated && restarts && len(item.Bindings) == 0:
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

// changedConfiguration names a Secret or a ConfigMap of the set in which something that a workload reads will change.
func (c *Comparison) changedConfiguration(workload *plan.Item) *manifest.ID {
	for _, need := range workload.Configuration() {
		isRead := func(e edit) bool {
			isContent := slices.Contains([]any{"data", "stringData", "binaryData"}, e.path[0])
			return isContent &&
				(len(need.Keys) == 0 || len(e.path) == 1 || slices.Contains(value.List(need.Keys), e.path[1]))
		}
		if record, _ := c.Records.Of(need.ID); record.Outdated || slices.ContainsFunc(c.edits[need.ID], isRead) {
			return &need.ID
		}
	}
	return nil
}

// StaleNote has one line if Pods will go on with configuration that the update changes, and nobody has said that
// they should.
func (c *Comparison) StaleNote() []string {
	var workloads []string
	var example *manifest.ID
	for _, item := range value.Or(c.Plan, plan.Plan{}).Items {
		saved, exists := c.Saved[item.ID]
		template := value.Path{"spec", "template"}
		if !exists || item.RestartOnChange != nil ||
			!reflect.DeepEqual(value.At(saved.Content.Object, template...),
				value.At(item.Content.Object, template...)) {
			continue
		}
		if changed := c.changedConfiguration(item); changed != nil {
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
