package provider

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// mostDetails is how many live fields a preview shows.
const mostDetails = 100

// previewUpdate returns the outputs, with those unknown that the update may change. New triggers may change any.
func (o *operation) previewUpdate(ctx context.Context, hasNewTriggers bool) (property.Map, error) {
	changes, err := o.preview(ctx, true)
	if err != nil || hasNewTriggers {
		return previewOutputs(o.kind, nil), err
	}
	return previewOutputs(o.kind, o.spec.KnownOutputs(o.state, changes, o.engine.Untouched(ctx, changes))), nil
}

// previewOutputs are those of a resource whose wait is going to run.
func previewOutputs(kind resources.Type, known tree) property.Map {
	outputs := tree{}
	for _, name := range kind.OutputNames() {
		outputs[name] = value.Unknown{}
	}
	maps.Copy(outputs, known)
	return properties.Outputs(outputs)
}

// preview tells the user what a create or an update will do, in lines that need no --diff.
func (o *operation) preview(ctx context.Context, isUpdate bool) ([]diff.Change, error) {
	o.previewPatch()
	found, err := o.engine.Diff(ctx, o.connection.Config.ServerPreview)
	if !o.kind.ListsNewObjects() && !isUpdate {
		found.Changes = slices.DeleteFunc(found.Changes, func(change diff.Change) bool {
			return change.Cause != diff.Adopted
		})
	}
	lines := diff.Lines(found.Changes, o.kind.DeleteDataInput)
	for _, sentence := range found.Details[:min(len(found.Details), mostDetails)] {
		lines = append(lines, o.engine.Outlet.Text(sentence))
	}
	if more := len(found.Details) - mostDetails; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more fields", more))
	}
	lines = append(lines, o.previewNotes(isUpdate)...)
	if found.Untried != nil {
		untried := report.Sprintf("serverPreview could not try every change: %v", found.Untried)
		lines = append(lines, o.engine.Outlet.Text(untried))
	}
	o.note(append(lines, found.StalePods...)...)
	return found.Changes, err
}

// previewNotes explain an update that no input shows.
func (o *operation) previewNotes(isUpdate bool) (notes []string) {
	if o.connection.MovedFrom(o.state.Server) {
		notes = append(notes, "will check everything again: the server is no longer "+o.state.Server)
	}
	if o.connection.IsUnknown && isUpdate {
		notes = append(notes, "may check everything again: the provider's cluster is not known yet")
	}
	if o.state.IsRenamed {
		notes = append(notes, "will check everything again: the stack has a new name")
	}
	if surprise := o.engine.Surprise(); surprise != "" {
		notes = append(notes, "will check everything again: "+surprise)
	}
	if o.state.HasPostponed() {
		notes = append(notes, "will check everything again: the last update left a paused object alone")
	}
	for _, cause := range o.spec.Unrendered {
		notes = append(notes, "will render a chart in the update, since its `lookup` finds nothing yet: "+cause)
	}
	notes = append(notes, stored.TextsAt(o.spec.Checked, stored.UnknownChartsKey)...)
	if o.spec.Plan == nil && isUpdate {
		notes = append(notes, "some inputs are not known yet, so any prunes and reruns cannot be named")
	}
	return notes
}

// previewPatch says what an update will do to someone else's object.
func (o *operation) previewPatch() {
	if o.spec.Patch != nil {
		o.note("will patch " + o.spec.Patch.Target.String())
	}
	if !o.engine.RestoresFields() {
		return
	}
	// The paths are left to Pulumi's diff, which knows those that are secret.
	name := o.state.Patched.String()
	if o.state.HidesNames {
		name = o.state.Patched.Kind + " " + value.Mask
	}
	o.note("will restore the fields of " + name + " that are no longer patched")
}
