package provider

import (
	"context"
	"fmt"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// mostDetails is how many live fields a preview shows.
const mostDetails = 100

// preview tells the user what a create or an update will do, in lines that need no --diff.
func (o *operation) preview(ctx context.Context, isUpdate bool) error {
	o.previewPatch()
	found, err := o.engine.Diff(ctx, o.connection.config.serverPreview)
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
	return err
}

// previewNotes explain an update that no input shows.
func (o *operation) previewNotes(isUpdate bool) (notes []string) {
	if o.connection.movedFrom(o.state.Server) {
		notes = append(notes, "will check everything again: the server is no longer "+o.state.Server)
	}
	if o.connection.isUnknown && isUpdate {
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
