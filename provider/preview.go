package provider

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

// preview tells the user what a create or an update will do, in lines that need no --diff.
// previous is nil for a create.
func (o *operation) preview(ctx context.Context, previous *spec) error {
	o.previewPatch()
	var notes []string
	if o.connection.movedFrom(o.state.server) {
		notes = append(notes, "will check everything again: the server is no longer "+o.state.server)
	}
	if o.connection.isUnknown && previous != nil {
		notes = append(notes, "may check everything again: the provider's cluster is not known yet")
	}
	if o.state.outdated {
		notes = append(notes, "will check everything again: the stack has a new name, or a destroy did not finish")
	}
	if o.state.hasPostponed() {
		notes = append(notes, "will check everything again: the last update left a paused object alone")
	}
	planned := o.plannedItems()
	if planned == nil && previous != nil {
		notes = append(notes, "some inputs are not known yet, so any prunes and reruns cannot be named")
	}
	server, err := o.askServer(ctx)
	if server.Untried != nil {
		notes = append(notes, o.outlet.Text(report.Sprintf("serverPreview could not try every change: %v", server.Untried)))
	}
	var drift []string
	for _, sentence := range server.Drift[:min(len(server.Drift), mostDrift)] {
		drift = append(drift, o.outlet.Text(sentence))
	}

	inputs := o.diffInputs(previous, planned)
	inputs.Recreated = server.Recreated
	pv := diff.Compare(inputs)
	changes := append(pv.Changes(), o.prunes(ctx)...)
	if _, isSet := o.kind.(orderedManifest); !isSet && previous == nil {
		// Pulumi's own line says that much.
		changes = nil
	}
	lines := slices.Concat(
		diff.Lines(changes, o.kind.deleteDataInput), drift, notes, pv.StaleNote(),
	)
	if len(lines) > 0 {
		o.outlet.Note(report.Own(strings.Join(lines, "\n")))
	}
	return o.outlet.Error(err)
}

// noteStalePods repeats that one note of the preview, for a run that has none.
func (o *operation) noteStalePods(previous func() *spec) {
	mayGoStale := func(item *plan.Item) bool { return item.RestartOnChange == nil && len(item.Configuration()) > 0 }
	if o.spec.plan == nil || !slices.ContainsFunc(o.spec.plan.Items, mayGoStale) {
		return
	}
	for _, note := range diff.Compare(o.diffInputs(previous(), o.spec.plan)).StaleNote() {
		o.outlet.Note(report.Own(note))
	}
}

// mostDrift is how many live values a preview shows.
const mostDrift = 40

// plannedItems returns the plan for this update's events, or nil while there is none.
func (o *operation) plannedItems() *plan.Plan {
	if o.spec.plan == nil {
		return nil
	}
	// Check has reported the problems of every event.
	planned, _ := o.spec.plan.For(o.runOptions().Events(), nil)
	return planned
}

// askServer tries the changes as dry runs, if the provider has serverPreview.
func (o *operation) askServer(ctx context.Context) (rollout.ServerPreview, error) {
	if !o.connection.config.serverPreview {
		return rollout.ServerPreview{}, nil
	}
	run, err := o.newRollout()
	switch {
	case err != nil:
		return rollout.ServerPreview{Untried: err}, nil //nolint:nilerr // A preview needs no cluster.
	case o.spec.plan == nil:
		return rollout.ServerPreview{Untried: errors.New("some inputs are not known yet")}, nil
	}
	return run.Preview(ctx, o.spec.plan, o.runOptions())
}
