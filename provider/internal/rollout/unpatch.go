package rollout

import (
	"context"
	"reflect"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Unpatch releases the recorded fields that are no longer declared, and restores the values that they replaced.
// It goes before the wait, since a field may have been dropped because it keeps the object from being ready.
func (r Rollout) Unpatch(ctx context.Context) error {
	recorded := r.Patching.Recorded
	if recorded == nil {
		return nil
	}
	run := newRun(r, destroyPatience)
	patcher, err := run.patcher()
	if err != nil {
		return err
	}
	release := fields.Release{Patcher: patcher, Fields: recorded.Fields}
	if declared := r.Patching.Declared; declared != nil && recorded.IsOf(declared.Target) {
		release.Staying = declared.Content.Object
		if len(release.Kept()) == len(recorded.Fields) {
			return nil
		}
	}

	waiter := run.waiters.For(recorded.Target())
	if err := waiter.Retry(ctx, func() error { return run.releaseFields(ctx, recorded, release) }); err != nil {
		learnReplaced(r.Outlet.Secrets, recorded)
		return report.Errorf("%s: the patched fields cannot be restored (server %s): %w\n"+
			"  next: Fix the cause, and run again. To leave them as they are, use `%s`",
			recorded.String(), report.Own(r.Cluster.Server()), err, r.Outlet.Commands.Forget)
	}
	release.Fields = recorded.Fields
	recorded.Fields = release.Kept()
	if len(recorded.Fields) == 0 {
		r.Patching.Recorded = nil
	}
	return nil
}

// releaseFields starts from a fresh read, and can be repeated after either of its writes.
func (r *run) releaseFields(ctx context.Context, recorded *inventory.Patched, release fields.Release) error {
	kind, live, err := await.Fetch(ctx, r.cluster, recorded.Target())
	if err != nil || live == nil || string(live.GetUID()) != recorded.UID {
		return err
	}
	r.learnSecret(live)
	recorded.Fields = release.Patcher.Inherit(recorded.Fields, live)
	release.Fields = recorded.Fields

	if patch := release.RestoreValues(live); patch != nil {
		live, err = r.cluster.JSONPatchAs(ctx, release.Patcher.Manager, kind, live, patch)
		if err != nil {
			return err
		}
	}
	patch, err := release.ReturnFields(live)
	if err != nil || patch == nil {
		return err
	}
	_, err = r.cluster.JSONPatchAs(ctx, release.Patcher.Manager, kind, live, patch)
	return err
}

// learnReplaced hides the values that a patch has replaced, which the server may quote when it refuses one.
func learnReplaced(redactor *redact.Redactor, recorded *inventory.Patched) {
	for _, field := range recorded.Fields {
		if !reflect.DeepEqual(field.Value, field.Set) {
			redactor.Learn(value.Hidden{Value: field.Value})
		}
	}
}
