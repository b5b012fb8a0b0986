package apply

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// replacedObject is one that was deleted to make way for a new one.
type replacedObject struct {
	at     placement
	object *unstructured.Unstructured
	record inventory.Record
	// wasRecorded is false for an object that was being adopted or taken over.
	wasRecorded bool
}

// deleteForReplacement deletes an object so that it can be created again, and waits until it has gone.
func (w *writer) deleteForReplacement(
	ctx context.Context, at placement, live *unstructured.Unstructured, record inventory.Record,
) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	// To put back a Job or a hook would be to run the old one again.
	if !ready.RunsOnce(live) && !w.declared.Item.Transient {
		w.replaced = &replacedObject{at, live, record, record.UID == string(live.GetUID())}
	}
	record.Digests = inventory.Digests{}
	record.Run = nil
	w.applier.Ledger.Put(record)
	// A delete that Ctrl-C cut short could land after putBack has found the object still there.
	deleting, cancel := uninterrupted(ctx)
	defer cancel()
	deletion, err := w.applier.Cluster.Delete(deleting, at.kind, live, metav1.DeletePropagationBackground)
	if err != nil {
		return err
	}
	w.waiter.RetryLimit = outlastingOldObject(w.waiter.RetryLimit)
	if err := w.waiter.UntilDeleted(ctx, live, deletion); err != nil {
		return err
	}
	return w.waitForOldPods(ctx, live)
}

// addressLag is how long a server may take to free the ports and addresses of a Service that is gone.
const addressLag = 30 * time.Second

// outlastingOldObject returns the retry limit for a create that follows a delete. checkReplacement has excused these
// refusals since the old object causes them, and it goes on doing so until a controller has noticed that it is gone.
// For a quota that can take until its next resync.
func outlastingOldObject(retryLimit func(error) time.Duration) func(error) time.Duration {
	return func(err error) time.Duration {
		switch cluster.Classify(err) {
		case cluster.QuotaExceeded:
			return cluster.UntilTimeout
		case cluster.AlreadyAllocated:
			return addressLag
		}
		return retryLimit(err)
	}
}

// uninterrupted returns a context that has a few seconds of its own, even after the run's timeout or Ctrl-C.
func uninterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
}

// putBack creates the old object again after its replacement has failed, and says how that went.
func (w *writer) putBack(ctx context.Context, old replacedObject) {
	ctx, cancel := uninterrupted(ctx)
	defer cancel()
	a := w.applier
	var restored *unstructured.Unstructured
	retrying := a.Waiters.For(w.waiter.Subject)
	retrying.RetryLimit = outlastingOldObject(retrying.RetryLimit)
	err := retrying.Retry(ctx, func() error {
		live, err := a.Cluster.Get(ctx, old.at.kind, old.at.id)
		if live != nil && live.GetDeletionTimestamp() != nil {
			err = w.waiter.UntilGone(ctx, live)
			live = nil
		}
		if err == nil && live == nil {
			live, err = a.Cluster.Create(ctx, old.at.kind, fields.ForRestoring(old.object), false)
		}
		if err != nil || !fields.IsBeingRestored(live, old.object) {
			return err
		}
		restored = live
		return a.Cluster.JSONPatch(ctx, old.at.kind, live, fields.RestoreManagers(live, old.object))
	})
	switch {
	case err != nil && restored == nil:
		a.Outlet.Warnf("%s may have been deleted for its replacement, and could not be put back: %v",
			old.at.id, err)
	case restored != nil:
		a.Outlet.Warnf("%s was deleted for a replacement that failed, and is put back as a new object", old.at.id)
		if old.wasRecorded {
			old.record.UID = string(restored.GetUID())
			a.Ledger.Put(old.record)
		}
	}
}

// waitForOldPods keeps two runs of a migration from overlapping.
func (w *writer) waitForOldPods(ctx context.Context, job *unstructured.Unstructured) error {
	pods, hasPods := await.PodsOf(job)
	if !hasPods || !manifest.Identify(job).Is(manifest.Job) || ready.Run(job).State != ready.Pending {
		return nil
	}
	err := w.waiter.UntilOther(ctx, plan.Wait{Target: pods, Absent: true})
	if cluster.Is(err, cluster.NotPermitted) {
		return nil
	}
	return err
}
