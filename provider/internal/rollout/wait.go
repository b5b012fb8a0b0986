package rollout

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// feed is a watch that runs only while it is wanted, with the last thing that it sent.
type feed struct {
	snapshots <-chan cluster.Snapshot
	stop      context.CancelFunc
	latest    *cluster.Snapshot
	errors    tolerance
}

func (f *feed) want(ctx context.Context, c Cluster, wanted bool, target manifest.Target, known *unstructured.Unstructured) {
	if wanted && f.snapshots == nil {
		ctx, f.stop = context.WithCancel(ctx)
		f.snapshots = c.Watch(ctx, target, known)
	} else if !wanted && f.snapshots != nil {
		f.stop()
		*f = feed{}
	}
}

// waiter follows a target and its Pods, then its Secret, and while the target is missing its Namespace.
type waiter struct {
	judge
	// prefix names the target when it is not the task's own subject.
	prefix                             string
	target, secret, namespace, podFeed feed
}

// wait blocks until a wait passes or fails. With the answer to an apply, it judges that first, and accepts no other UID.
func (t *task) wait(ctx context.Context, wait plan.Wait, applied *turn) (Evidence, error) {
	w := &waiter{judge: judge{task: t, wait: wait}}
	if applied != nil {
		w.only, w.beforeUpdate = applied.object, applied.before
		w.target.latest = &cluster.Snapshot{Kind: applied.kind, Objects: []*unstructured.Unstructured{applied.object}}
	}
	return w.run(ctx, w.only)
}

// failedVerdict is the error of a wait whose object has failed.
type failedVerdict struct {
	reason, unmet string
	grace         time.Duration
}

func (f failedVerdict) Error() string { return f.reason }

func (t *task) waitForOther(ctx context.Context, wait plan.Wait) error {
	w := &waiter{judge: judge{task: t, wait: wait}, prefix: "waits for " + wait.Target.String() + ": "}
	_, err := w.run(ctx, nil)
	if err != nil {
		return fmt.Errorf("%s%w", w.prefix, err)
	}
	t.seen, t.kindMissing = nil, false
	return nil
}

func (t *task) waitGone(ctx context.Context, target manifest.Target, live *unstructured.Unstructured) error {
	target.ID, target.AnyVersion = manifest.Identify(live), true
	w := &waiter{judge: judge{task: t, wait: plan.Wait{Target: target, Absent: true}, only: live}}
	_, err := w.run(ctx, nil)
	return err
}

func (w *waiter) run(ctx context.Context, known *unstructured.Unstructured) (Evidence, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for {
		var recheck <-chan time.Time
		if w.target.latest != nil {
			finding := w.assess(ctx)
			switch finding.State {
			case ready.Ready:
				return finding.evidence, nil
			case ready.Failed:
				return Evidence{}, failedVerdict{finding.Reason, finding.failure.Unmet, finding.failure.Grace}
			}
			w.followPods(ctx)
			w.note("%s%s", w.prefix, finding.Reason)
			if finding.recheck > 0 {
				recheck = time.After(finding.recheck)
			}
		}
		w.target.want(ctx, w.Cluster, true, w.wait.Target, known)
		if err := w.next(ctx, recheck); err != nil {
			return Evidence{}, err
		}
	}
}

func (w *waiter) next(ctx context.Context, recheck <-chan time.Time) error {
	select {
	case <-ctx.Done():
		return interrupted(ctx)
	case <-recheck:
	case snapshot := <-w.namespace.snapshots:
		w.namespace.latest = &snapshot
		if cluster.IsNotPermitted(snapshot.Err) {
			w.namespace.stop()
		}
	case snapshot := <-w.podFeed.snapshots:
		// Pods only bring a failure forward, so no error about them ends the wait.
		if w.pods = snapshot.Objects; cluster.IsNotPermitted(snapshot.Err) {
			w.podFeed.stop()
		}
	case snapshot := <-w.secret.snapshots:
		return w.take(&w.secret, snapshot)
	case snapshot := <-w.target.snapshots:
		w.kindMissing = cluster.IsNoKind(snapshot.Err)
		return w.take(&w.target, snapshot)
	}
	return nil
}

// followPods watches those of the workload that is being waited for. With a selector, that is the first one not ready.
func (w *waiter) followPods(ctx context.Context) {
	pods, wanted := podsOf(w.seen)
	if wanted = wanted && !w.wait.Absent; wanted && w.podsOwner != w.seen.GetUID() {
		w.podFeed.want(ctx, w.Cluster, false, pods, nil)
		w.podsOwner, w.pods = w.seen.GetUID(), nil
	}
	w.podFeed.want(ctx, w.Cluster, wanted, pods, nil)
}

func (w *waiter) take(from *feed, snapshot cluster.Snapshot) error {
	from.latest = &snapshot
	if snapshot.Err == nil {
		from.errors = tolerance{}
	} else if !w.provesAbsence(snapshot.Err) && !w.tolerates(&from.errors, snapshot.Err) {
		return snapshot.Err
	}
	return nil
}

// assess keeps judging the target while it waits for the Secret, so that failWhen still ends the wait.
func (w *waiter) assess(ctx context.Context) finding {
	snapshot := *w.target.latest
	found := w.judge.assess(ctx, snapshot)
	if found.State == ready.Ready && w.wait.Secret == nil {
		return found
	}

	namespace := w.wait.Target.Namespace
	missing := cluster.IsNoKind(snapshot.Err) || (snapshot.Err == nil && snapshot.Kind.Namespaced && len(snapshot.Objects) == 0)
	w.namespace.want(ctx, w.Cluster, missing && namespace != "" && found.State == ready.Pending, namespaceTarget(namespace), nil)
	if latest := w.namespace.latest; latest != nil && latest.Err == nil && len(latest.Objects) == 0 {
		reason := "Namespace " + namespace + " does not exist yet"
		if snapshot.Err != nil {
			reason += ", and " + found.Reason
		}
		found.Reason = reason
	}

	if w.wait.Secret == nil {
		return found
	}
	// The watch starts only now, so that a Secret left from before the target was ready is never read.
	w.secret.want(ctx, w.Cluster, found.State == ready.Ready, coreTarget(w.wait.Secret.ID), nil)
	if found.State != ready.Ready {
		return found
	}
	if w.secret.latest == nil {
		return finding{Verdict: ready.Verdict{Reason: "is ready; reading " + w.wait.Secret.ID.String()}}
	}
	return found.withSecret(*w.wait.Secret, *w.secret.latest)
}
