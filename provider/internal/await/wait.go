package await

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// Applied is an object as the server stored it.
type Applied struct {
	Kind   cluster.Kind
	Object *unstructured.Unstructured
	// SpecChanged is set when this run has changed the spec, so that Object still has the old status.
	SpecChanged bool
}

// Until blocks until a wait passes or fails.
func (w *Waiter) Until(ctx context.Context, wait plan.Wait) (Evidence, error) {
	return w.newSession(wait).run(ctx)
}

// UntilApplied is Until for an object that was just applied. It judges the server's answer first, watches only if
// that does not pass, and accepts no other UID.
func (w *Waiter) UntilApplied(ctx context.Context, wait plan.Wait, applied Applied) (Evidence, error) {
	s := w.newSession(wait)
	s.judge.only = applied.Object
	if applied.SpecChanged {
		s.judge.beforeUpdate = applied.Object
	}
	s.startAfter = applied.Object
	s.target.latest = &cluster.Snapshot{Kind: applied.Kind, Objects: []*unstructured.Unstructured{applied.Object}}
	return s.run(ctx)
}

// UntilOther is Until for something that the step's own subject has to wait for.
func (w *Waiter) UntilOther(ctx context.Context, wait plan.Wait) error {
	_, err := w.EvidenceOfOther(ctx, wait)
	return err
}

// EvidenceOfOther is UntilOther for a caller that needs what has passed.
func (w *Waiter) EvidenceOfOther(ctx context.Context, wait plan.Wait) (Evidence, error) {
	s := w.newSession(wait)
	s.prefix = "waits for " + wait.Target.String() + ": "
	evidence, err := s.run(ctx)
	if err != nil {
		return Evidence{}, fmt.Errorf("%s%w", s.prefix, err)
	}
	// What was seen of the other must not explain a later failure of the subject.
	w.last = Observation{WaitingFor: w.last.WaitingFor}
	return evidence, nil
}

// UntilGone blocks until an object that is being deleted has vanished. A namesake is not it.
func (w *Waiter) UntilGone(ctx context.Context, live *unstructured.Unstructured) error {
	return w.UntilDeleted(ctx, live, cluster.Deletion{})
}

// UntilDeleted is UntilGone after a delete, whose answer is the first observation.
func (w *Waiter) UntilDeleted(ctx context.Context, live *unstructured.Unstructured, deletion cluster.Deletion) error {
	if deletion.Gone {
		return nil
	}
	target := manifest.Target{ID: manifest.Identify(live), Version: w.Subject.Version, AnyVersion: true}
	s := w.newSession(plan.Wait{Target: target, Absent: true})
	s.judge.only = live
	if held := deletion.Held; held != nil {
		s.startAfter = held
		s.target.latest = &cluster.Snapshot{Objects: []*unstructured.Unstructured{held}}
	}
	_, err := s.run(ctx)
	return err
}

// session is one wait. It follows the target and its Pods, then its Secret, and its Namespace while it is missing.
type session struct {
	waiter *Waiter
	wait   plan.Wait
	judge  judge
	// prefix names the target when it is not the step's own subject.
	prefix string
	// startAfter is a version of the target that has been seen already, or nil.
	startAfter *unstructured.Unstructured

	target, secret, namespace, pods watch
	known                           knownPods
	// podsAreDue tells when to start the watch of the Pods. It is nil but for that delay.
	podsAreDue <-chan time.Time
	// secretHint is looked up once, when the Secret is first found missing.
	secretHint *string
}

func (w *Waiter) newSession(wait plan.Wait) *session {
	return &session{waiter: w, wait: wait, judge: newJudge(wait, w.Others, w.Outlet.Warnf)}
}

func (s *session) run(ctx context.Context) (Evidence, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for {
		var recheck <-chan time.Time
		if s.target.latest != nil {
			found, err := s.assess(ctx)
			if err != nil {
				return Evidence{}, err
			}
			switch found.state {
			case ready.Ready:
				return found.evidence, nil
			case ready.Failed:
				failure := found.failure
				return Evidence{}, FailedError{found.reason, failure.Unmet, failure.Grace, failure.Next}
			}
			s.followPods(ctx)
			s.waiter.waitingFor(s.prefix + found.reason)
			s.waiter.Others.SetFailing(s.judge.hasFixableFailure())
			if s.mayHaveRefusedPods() {
				found.recheck = min(cmp.Or(found.recheck, refusalInterval), refusalInterval)
			}
			if found.recheck > 0 {
				recheck = time.After(found.recheck)
			}
		}
		s.target.start(ctx, s.waiter.Cluster, s.wait.Target, s.startAfter)
		if err := s.next(ctx, recheck); err != nil {
			return Evidence{}, err
		}
	}
}

// next blocks until there is something new to judge.
func (s *session) next(ctx context.Context, recheck <-chan time.Time) error {
	select {
	case <-ctx.Done():
		return interrupted(ctx)
	case <-recheck:
	case <-s.podsAreDue:
		s.podsAreDue = nil
	case snapshot := <-s.namespace.snapshots:
		s.namespace.receiveOptional(snapshot)
	case snapshot := <-s.pods.snapshots:
		s.pods.receiveOptional(snapshot)
		s.known.pods = snapshot.Objects
	case snapshot := <-s.secret.snapshots:
		return s.receive(&s.secret, snapshot)
	case snapshot := <-s.target.snapshots:
		s.waiter.last.KindMissing = cluster.IsNoKind(snapshot.Err)
		return s.receive(&s.target, snapshot)
	}
	return nil
}

// receive takes a snapshot that the wait cannot do without. It returns an error that has outlasted its retry limit.
func (s *session) receive(from *watch, snapshot cluster.Snapshot) error {
	from.latest = &snapshot
	if snapshot.Err == nil {
		from.streak = errorStreak{}
		return nil
	}
	if s.judge.provesAbsence(snapshot.Err) || from.streak.tolerates(s.waiter.RetryLimit(snapshot.Err)) {
		return nil
	}
	return snapshot.Err
}

// assess judges the target, and then its Secret. The target is judged even while only the Secret is missing,
// so that failWhen still ends the wait.
func (s *session) assess(ctx context.Context) (finding, error) {
	definition, err := s.waiter.definitionFor(ctx, s.wait, *s.target.latest)
	if err != nil {
		return finding{}, err
	}
	s.lookForRefusedPods(ctx)
	s.judge.skew = s.waiter.Cluster.Skew()
	found := s.judge.assess(*s.target.latest, s.waiter.factsOf(ctx, definition, s.known), time.Now())
	if pod, remove := found.stuckPod, s.waiter.DeleteStuckPod; pod != nil && remove != nil && remove(ctx, pod) {
		found = finding{reason: "replaces Pod " + pod.GetName() + ", which could not start", object: found.object}
	}
	s.noteNames(found.object)
	if found.object != nil {
		s.waiter.last.Object = found.object
	}
	switch {
	case found.state != ready.Ready:
		s.secret.stop()
		found.reason = s.withMissingNamespace(ctx, found)
	case s.wait.Secret != nil:
		found = s.assessSecret(ctx, found)
	}
	return found, nil
}

// assessSecret holds a ready finding back until the Secret has its keys.
func (s *session) assessSecret(ctx context.Context, found finding) finding {
	need := *s.wait.Secret
	s.namespace.stop()
	// The watch starts only now, so that a Secret left from before the target was ready is never read.
	s.secret.start(ctx, s.waiter.Cluster, need.ID.V1(), nil)
	if s.secret.latest == nil {
		return pendingf("is ready; reading %s", need.ID)
	}
	found = found.withSecret(need, *s.secret.latest)
	if isMissing(*s.secret.latest) {
		if s.secretHint == nil {
			s.secretHint = new(s.waiter.nearMisses(ctx, need, s.secret.latest.Kind))
		}
		found.reason += *s.secretHint
	}
	return found
}

func (s *session) mayHaveRefusedPods() bool {
	workload := s.waiter.last.Object
	return workload != nil && workload.GetUID() == s.known.owner && lacksPods(workload, s.known.pods)
}

// lookForRefusedPods reads a workload's events, now and then, while it makes no Pod.
func (s *session) lookForRefusedPods(ctx context.Context) {
	switch {
	case !s.mayHaveRefusedPods():
		s.known.refusal = ""
	case time.Since(s.known.askedAt) >= refusalInterval:
		s.known.askedAt = time.Now()
		s.known.refusal = s.waiter.podRefusal(ctx, s.waiter.last.Object, s.known.pods)
	}
}

// withMissingNamespace returns a finding's reason, or a better one if the target's Namespace is missing too.
func (s *session) withMissingNamespace(ctx context.Context, found finding) string {
	target, namespace := *s.target.latest, s.wait.Target.Namespace
	missing := cluster.IsNoKind(target.Err) || (target.Err == nil && target.Kind.Namespaced && len(target.Objects) == 0)
	if !missing || namespace == "" || found.state != ready.Pending {
		s.namespace.stop()
		return found.reason
	}
	s.namespace.start(ctx, s.waiter.Cluster, manifest.NamespaceNamed(namespace).V1(), nil)
	if latest := s.namespace.latest; latest == nil || latest.Err != nil || len(latest.Objects) > 0 {
		return found.reason
	}
	reason := "Namespace " + namespace + " does not exist yet"
	if target.Err != nil {
		reason += ", and " + found.reason
	}
	return reason
}

// podDelay spares the requests for the Pods of a workload that is soon ready. Unless it must settle, they only explain
// a wait, and bring a failure forward.
const podDelay = 2 * time.Second

// followPods watches those of the workload that is being waited for. With a selector, that is the first one not ready.
func (s *session) followPods(ctx context.Context) {
	workload := s.waiter.last.Object
	target, hasPods := PodsOf(workload)
	if !hasPods || s.wait.Absent {
		s.pods.stop()
		return
	}
	if s.known.owner != workload.GetUID() {
		s.pods.stop()
		s.known = knownPods{owner: workload.GetUID(), askedAt: time.Now()}
		s.podsAreDue = time.After(podDelay)
	}
	if s.podsAreDue == nil || len(s.judge.upSince) > 0 {
		s.pods.start(ctx, s.waiter.Cluster, target, nil)
	}
}
