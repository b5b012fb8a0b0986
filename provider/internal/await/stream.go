package await

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// A streamed log is a courtesy too: none of its errors ends a wait.
const (
	// reopenInterval spaces out the tries at a log that has broken off, or could not be opened.
	reopenInterval = 2 * time.Second
	// catchUpTimeout bounds the reading of what has been written already, and so what a log adds to a wait.
	catchUpTimeout = 15 * time.Second
	// lastTries is how often the rest of a log is asked for once the wait has ended.
	lastTries = 3
	// mostFollowed bounds the open requests of one Job. The other containers are read as these end.
	mostFollowed = 10
)

// StreamLogs shows the output of a live Job or run-once Pod as it runs. Call finish when the wait has ended: it
// returns once the last lines have been shown, or at once after Ctrl-C.
func (w *Waiter) StreamLogs(
	ctx context.Context, task *unstructured.Unstructured, show func(report.Own),
) (finish func()) {
	s := &logStream{
		waiter: w, task: task, transcript: report.NewTranscript(w.Outlet.Secrets, show),
		logs: map[logKey]*containerLog{},
	}
	// The lines before a timeout are the ones that explain it.
	reading, cancel := context.WithCancel(context.WithoutCancel(ctx))
	waitEnded, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		defer panics.Recover(reading, new(error))
		if err := s.run(reading, waitEnded); err != nil && !isCancelled(ctx) {
			w.Outlet.Warnf("%v", s.explain(err))
		}
	}()
	return func() {
		defer cancel()
		if isCancelled(ctx) {
			cancel()
		}
		defer time.AfterFunc(catchUpTimeout, cancel).Stop()
		close(waitEnded)
		<-done
	}
}

func isCancelled(ctx context.Context) bool { return errors.Is(context.Cause(ctx), context.Canceled) }

// logStream reads the logs of one Job or Pod. It uses only those fields of its waiter that never change.
type logStream struct {
	waiter     *Waiter
	task       *unstructured.Unstructured
	transcript *report.Transcript
	logs       map[logKey]*containerLog
}

type logKey struct {
	pod       types.UID
	container string
	attempt   int64
}

// logError is a request that a log cannot do without.
type logError struct {
	// verb completes "no permission to".
	verb string
	err  error
}

func (e logError) Error() string { return e.err.Error() }
func (e logError) Unwrap() error { return e.err }

// needing says what a request was for. It passes nil on.
func needing(verb string, err error) error {
	if err == nil {
		return nil
	}
	return logError{verb, err}
}

// explain names no object for a missing permission, so that a run with many Jobs says it once.
func (s *logStream) explain(err error) report.Message {
	if denied, ok := errors.AsType[logError](err); ok && cluster.Is(denied.err, cluster.NotPermitted) {
		return report.Own("logs are not streamed: no permission to " + denied.verb)
	}
	return report.Sprintf("the log of %s may be incomplete: %v", manifest.Identify(s.task), err)
}

func (s *logStream) run(ctx context.Context, waitEnded <-chan struct{}) error {
	ctx, cancel := context.WithCancel(ctx)
	defer s.stopFollowing()
	defer cancel()
	target, hasPods := s.target()
	if !hasPods {
		return nil
	}
	snapshots := s.waiter.Cluster.Watch(ctx, target, nil)
	reopen := time.NewTicker(reopenInterval)
	defer reopen.Stop()
	var pods cluster.Snapshot
	for !s.transcript.IsFull() {
		select {
		case <-waitEnded:
			return s.finish(ctx, target)
		case pods = <-snapshots:
		case <-reopen.C:
		}
		if err := s.advance(ctx, pods, true); cluster.Is(err, cluster.NotPermitted) {
			return err
		}
	}
	return nil
}

func (s *logStream) target() (manifest.Target, bool) {
	if id := manifest.Identify(s.task); id.Is(manifest.Pod) {
		return id.V1(), true
	}
	return PodsOf(s.task)
}

// finish looks at the Pods afresh, since a Job may end before the watch has seen one.
func (s *logStream) finish(ctx context.Context, target manifest.Target) (err error) {
	backoff := cluster.NewBackoff(cluster.LongestPause)
	for range lastTries {
		err = s.advance(ctx, Look(ctx, s.waiter.Cluster, target), false)
		if err == nil || cluster.Is(err, cluster.NotPermitted) {
			break
		}
		cluster.Pause(ctx, backoff)
	}
	// What is still followed belongs to a Pod that has been deleted, and cannot be read again.
	for _, log := range s.logs {
		log.awaitEnd(ctx)
	}
	return err
}

// advance reads each log that has ended, in order, and follows the others. Without follow it reads those too, as far
// as they go. It returns the first error.
func (s *logStream) advance(ctx context.Context, pods cluster.Snapshot, follow bool) error {
	first := needing("list Pods", pods.Err)
	for _, pod := range s.ownPods(pods.Objects) {
		for _, attempt := range ready.Attempts(pod) {
			err := s.advanceOne(ctx, pod, attempt, follow)
			if cluster.Is(err, cluster.NotPermitted) {
				return err
			}
			// A kubelet may have removed the container of the run before.
			if !attempt.Previous {
				first = cmp.Or(first, err)
			}
		}
	}
	return first
}

// ownPods returns those of this very task, the oldest first.
func (s *logStream) ownPods(pods []*unstructured.Unstructured) []*unstructured.Unstructured {
	own := slices.DeleteFunc(slices.Clone(pods), func(pod *unstructured.Unstructured) bool {
		return pod.GetUID() != s.task.GetUID() && !metav1.IsControlledBy(pod, s.task)
	})
	slices.SortStableFunc(own, func(a, b *unstructured.Unstructured) int {
		return a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time)
	})
	return own
}

func (s *logStream) advanceOne(
	ctx context.Context, pod *unstructured.Unstructured, attempt ready.Attempt, follow bool,
) error {
	if s.transcript.IsFull() {
		return nil
	}
	log, err := s.logOf(ctx, pod, attempt)
	switch {
	case err != nil || log.isComplete:
		return err
	case attempt.Ended || !follow:
		return log.catchUp(ctx, attempt)
	case log.isFollowed() || s.countFollowed() >= mostFollowed:
		return nil
	}
	return log.follow(ctx)
}

// logOf returns the log of an attempt, once the Secrets that it may hold can be masked. They are read anew for each
// attempt, as the kubelet does.
func (s *logStream) logOf(
	ctx context.Context, pod *unstructured.Unstructured, attempt ready.Attempt,
) (*containerLog, error) {
	key := logKey{pod.GetUID(), attempt.Container, attempt.Number}
	if log := s.logs[key]; log != nil {
		return log, nil
	}
	if err := s.waiter.learnSecrets(ctx, plan.SecretsOf(pod)); err != nil {
		return nil, needing("get a Pod's Secrets, whose values its log may hold", err)
	}
	s.logs[key] = &containerLog{
		cluster: s.waiter.Cluster, transcript: s.transcript, pod: manifest.Identify(pod), container: attempt.Container,
	}
	return s.logs[key], nil
}

func (s *logStream) countFollowed() (count int) {
	for _, log := range s.logs {
		if log.isFollowed() {
			count++
		}
	}
	return count
}

// stopFollowing returns once no more lines can be shown.
func (s *logStream) stopFollowing() {
	for _, log := range s.logs {
		log.stopFollowing()
	}
}
