package patch

import (
	"context"
	"reflect"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Restore releases the recorded fields that are no longer declared, and restores the values that they replaced.
// It goes before the wait, since a field may have been dropped because it keeps the object from being ready.
func (w Writer) Restore(ctx context.Context) error {
	release, isAny := w.Leaving()
	if !isAny {
		return nil
	}
	var err error
	if release.Patcher, err = w.patcher(); err != nil {
		return err
	}
	recorded := w.Recorded
	waiter := w.Waiters.For(recorded.Target())
	if err := waiter.Retry(ctx, func() error { return w.restoreFields(ctx, recorded, release) }); err != nil {
		learnReplaced(w.Waiters.Outlet.Secrets, recorded)
		return report.Errorf("%s: the patched fields cannot be restored (server %s): %w\n"+
			"  next: Fix the cause, and run again. To leave them as they are, use `%s`",
			recorded.String(), report.Own(w.Cluster.Server()), err, w.Waiters.Outlet.Commands.Forget)
	}
	w.forgetReleased(release)
	return nil
}

func (w Writer) forgetReleased(release fields.Release) {
	release.Fields = w.Recorded.Fields
	if w.Recorded.Fields = release.Kept(); len(w.Recorded.Fields) == 0 {
		w.Recorded = nil
	}
}

// restoreFields starts from a fresh read, and can be repeated after either of its writes.
func (w Writer) restoreFields(ctx context.Context, recorded *Record, release fields.Release) error {
	kind, live, err := await.Fetch(ctx, w.Cluster, recorded.Target())
	if err != nil || live == nil || string(live.GetUID()) != recorded.UID {
		return err
	}
	w.learnSecret(live)
	recorded.Fields = release.Patcher.Inherit(w.Backups.RecoverOwn(release.Patcher, recorded.Fields, live), live)
	release.Fields = recorded.Fields

	if patch := release.RestoreValues(live); patch != nil {
		live, err = w.Cluster.JSONPatchAs(ctx, release.Patcher.Manager, kind, live, patch)
		if err != nil {
			return err
		}
	}
	patch, err := release.ReturnFields(live)
	if err != nil || patch == nil {
		return err
	}
	_, err = w.Cluster.JSONPatchAs(ctx, release.Patcher.Manager, kind, live, patch)
	return err
}

// learnReplaced hides the values that a patch has replaced, which the server may quote when it refuses one.
func learnReplaced(redactor *redact.Redactor, recorded *Record) {
	for _, field := range recorded.Fields {
		if !reflect.DeepEqual(field.Value, field.Set) {
			redactor.Learn(value.Hidden{Value: field.Value})
		}
	}
}
