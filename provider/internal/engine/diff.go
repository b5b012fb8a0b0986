package engine

import (
	"context"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Diff is what an Apply would do.
type Diff struct {
	Changes []diff.Change
	// Details have a sentence for each field that a takeover changes, and then the drift of rollout.ServerPreview.
	Details []report.Message
	// Untried is as there.
	Untried error
	// StalePods has one line if Pods will go on with configuration that the update changes.
	StalePods []string
}

// Diff writes nothing, and needs no cluster. With askServer it sends each change as a dry run, and then its error is
// one that Apply would meet. The diff is valid after an error too.
func (o *Operation) Diff(ctx context.Context, askServer bool) (_ Diff, err error) {
	var server rollout.ServerPreview
	if askServer {
		server, err = o.askServer(ctx)
	}
	inputs := o.diffInputs(o.planForEvents())
	inputs.Recreated = server.Recreated
	var details []report.Message
	inputs.Adoptions, details = o.adoptions(ctx, inputs.Plan)
	compared := diff.Compare(inputs)
	for _, object := range o.Spec.Objects {
		if object.ID.Is(manifest.ConfigMap) || object.ID.Is(manifest.Secret) {
			o.host.Program.NoteChanged(object.ID, compared.ChangedKeys(object.ID))
		}
	}
	return Diff{
		Changes: append(compared.Changes(), o.prunes(ctx)...), Details: append(details, server.Drift...),
		Untried: server.Untried, StalePods: compared.StaleNote(),
	}, o.Outlet.Error(err)
}

// adoptions asks the cluster, if it is there, what the objects that may be adopted are like.
func (o *Operation) adoptions(
	ctx context.Context, planned *plan.Plan,
) (_ map[manifest.ID]diff.Adoption, details []report.Message) {
	items := slices.DeleteFunc(slices.Clone(value.Or(planned, plan.Plan{}).Items), func(item *plan.Item) bool {
		record, _ := o.State.Records.Of(item.ID)
		return !item.Adopt || diff.Pending(o.owner, item, record, true) != diff.Adoptable
	})
	if len(items) == 0 {
		return nil, nil
	}
	run, isThere := o.rolloutIfThere(ctx)
	if !isThere {
		return nil, nil
	}
	foreseen, adoptions := run.ForeseeAdoptions(ctx, planned, items), map[manifest.ID]diff.Adoption{}
	for _, item := range items {
		if adoption, isKnown := foreseen[item.ID]; isKnown {
			adoptions[item.ID], details = adoption.Adoption, append(details, adoption.Details...)
		}
	}
	return adoptions, details
}

// rolloutIfThere is newRollout for a preview, which goes on without a cluster that does not answer.
func (o *Operation) rolloutIfThere(ctx context.Context) (_ rollout.Rollout, isThere bool) {
	client, err := o.host.Connect()
	if err != nil {
		return rollout.Rollout{}, false
	}
	err = client.Glance(ctx, func(ctx context.Context) error {
		_, err := client.Kind(ctx, manifest.NamespaceNamed("default").V1())
		return err
	})
	run, _ := o.newRollout()
	return run, err == nil
}

// StalePods is that one part of Diff, for a run that has had no preview.
func (o *Operation) StalePods() []string {
	mayGoStale := func(item *plan.Item) bool { return item.RestartOnChange == nil && len(item.Configuration()) > 0 }
	if o.Spec.Plan == nil || !slices.ContainsFunc(o.Spec.Plan.Items, mayGoStale) {
		return nil
	}
	return diff.Compare(o.diffInputs(o.Spec.Plan)).StaleNote()
}

// RestoresFields reports whether an Apply is known to restore fields that are no longer patched.
func (o *Operation) RestoresFields() bool {
	return o.patch().Restores() && !o.Spec.PatchIsUnknown
}

func (o *Operation) diffInputs(planned *plan.Plan) diff.Inputs {
	return diff.Inputs{
		Owner: o.owner, Records: o.State.Records, Objects: o.Spec.Objects, Saved: o.previous.Spec().objectsByID(),
		Plan: planned,
	}
}

// planForEvents returns the plan with this update's hooks, or nil while there is none.
func (o *Operation) planForEvents() *plan.Plan {
	if o.Spec.Plan == nil {
		return nil
	}
	// The problems of every event are among the spec's.
	planned, _ := o.Spec.Plan.For(o.runOptions().Events(), nil)
	return planned
}

func (o *Operation) askServer(ctx context.Context) (rollout.ServerPreview, error) {
	run, err := o.newRollout()
	switch {
	case err != nil:
		return rollout.ServerPreview{Untried: err}, nil //nolint:nilerr // A preview needs no cluster.
	case o.Spec.Plan == nil:
		return rollout.ServerPreview{Untried: report.Errorf("some inputs are not known yet")}, nil
	}
	return run.Preview(ctx, o.Spec.Plan, o.runOptions())
}
