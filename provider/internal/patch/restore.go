package patch

import (
	"context"
	"reflect"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Restore releases the recorded fields that are no longer declared, and restores the values that they replaced.
// It goes before the wait, since a field may have been dropped because it keeps the object from being ready.
func (w Writer) Restore(ctx context.Context) error {
	if !w.Restores() {
		return nil
	}
	release, _ := w.leaving()
	var err error
	if release.Patcher, err = w.patcher(); err != nil {
		return err
	}
	recorded := w.Recorded
	waiter := w.Waiters.For(recorded.Target())
	if err := waiter.Retry(ctx, func() error { return w.restoreAll(ctx, release) }); err != nil {
		learnReplaced(w.Waiters.Outlet.Secrets, recorded)
		return report.Errorf("%s: the patched fields cannot be restored (server %s): %w\n"+
			"  next: Fix the cause, and run again. To leave them as they are, use `%s`",
			recorded.String(), report.Own(w.Cluster.Server()), err, w.Waiters.Outlet.Commands.Forget)
	}
	_, w.Recorded.Removed = w.splitRemovals(w.Recorded.Removed)
	w.forgetReleased(release)
	return nil
}

// restoreAll undoes in the reverse order: what was set, and then what was removed.
func (w Writer) restoreAll(ctx context.Context, release fields.Release) error {
	kind, live, err := await.Fetch(ctx, w.Cluster, w.Recorded.Target())
	if err != nil || live == nil {
		return err
	}
	if !w.Recorded.isOfObject(live) {
		// Nothing that is recorded holds for a namesake. Its own backup tells if a killed run has patched it.
		w.Recorded.UID, w.Recorded.Fields, w.Recorded.Removed = string(live.GetUID()), nil, nil
	}
	w.learnSecret(live)
	if live, err = w.restoreFields(ctx, release, kind, live); err != nil {
		return err
	}
	return w.restoreRemoved(ctx, fields.Remover{Patcher: release.Patcher, Backups: w.Backups}, kind, live)
}

// forgetReleased keeps even an empty record of the declared target, so that a delete finds a killed run's fields.
func (w Writer) forgetReleased(release fields.Release) {
	release.Fields = w.Recorded.Fields
	w.Recorded.Fields = release.Kept()
	if w.Declared == nil || !w.Recorded.IsOf(w.Declared.Target) {
		w.Recorded = nil
	}
}

// restoreFields can be repeated after either of its writes. It returns the object as they have left it.
func (w Writer) restoreFields(
	ctx context.Context, release fields.Release, kind cluster.Kind, live *unstructured.Unstructured,
) (_ *unstructured.Unstructured, err error) {
	recorded := w.Recorded
	recorded.Fields = release.Patcher.Inherit(w.Backups.RecoverOwn(release.Patcher, recorded.Fields, live), live)
	release.Fields = recorded.Fields
	if patch := release.RestoreValues(live); patch != nil {
		if live, err = w.Cluster.JSONPatchAs(ctx, release.Patcher.Manager, kind, live, patch); err != nil {
			return nil, err
		}
	}
	patch, err := release.ReturnFields(live)
	if err != nil || patch == nil {
		return live, err
	}
	return w.Cluster.JSONPatchAs(ctx, release.Patcher.Manager, kind, live, patch)
}

// learnReplaced hides the values that a patch has replaced, which the server may quote when it refuses one.
func learnReplaced(redactor *redact.Redactor, recorded *Record) {
	for _, field := range recorded.Fields {
		if !reflect.DeepEqual(field.Value, field.Set) {
			redactor.Learn(value.Hidden{Value: field.Value})
		}
	}
	for _, removal := range recorded.Removed {
		redactor.Learn(value.Hidden{Value: removal.Value})
	}
}
