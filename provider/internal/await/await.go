// Package await waits on a cluster: for a verdict on an object, for it to go, or for a request to stop failing.
// After a failure it reads the object's Pods, events and log.
package await

import (
	"context"
	"io"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Cluster is what a wait needs of cluster.Client.
type Cluster interface {
	Server() string
	Skew() time.Duration
	RetryLimit(err error) time.Duration
	Kind(ctx context.Context, target manifest.Target) (cluster.Kind, error)
	AwaitKind(ctx context.Context, target manifest.Target)
	Get(ctx context.Context, kind cluster.Kind, id manifest.ID) (*unstructured.Unstructured, error)
	List(ctx context.Context, kind cluster.Kind, target manifest.Target) ([]*unstructured.Unstructured, error)
	Names(ctx context.Context, kind cluster.Kind, namespace string) ([]string, error)
	CRD(ctx context.Context, kind cluster.Kind) (*unstructured.Unstructured, error)
	Watch(ctx context.Context, target manifest.Target, known *unstructured.Unstructured) <-chan cluster.Snapshot
	Warnings(ctx context.Context, object *unstructured.Unstructured) ([]*unstructured.Unstructured, error)
	Log(ctx context.Context, pod manifest.ID, container string, previous bool, lines int) (string, error)
	OpenLog(ctx context.Context, pod manifest.ID, options cluster.LogOptions) (io.ReadCloser, error)
}

// Waiter does all the waiting of one step, and remembers what it saw last. It serves one goroutine.
type Waiter struct {
	Cluster Cluster
	// Subject is the object that the step is about.
	Subject manifest.Target
	// RetryLimit says for how long an error is worth retrying.
	RetryLimit func(error) time.Duration
	// OnWaiting hears each reason for waiting, not yet redacted.
	OnWaiting func(string)
	// Outlet takes warnings, and learns of the secrets and the names that the reasons may hold.
	Outlet *report.Outlet
	// Definitions are shared by the waiters of one run.
	Definitions *Definitions
	Others      Others
	// DeleteStuckPod is nil unless the step may delete a Pod that holds its subject up. It reports whether it has.
	DeleteStuckPod func(ctx context.Context, pod *unstructured.Unstructured) bool
	// ReadGroup has the subjects of the steps that started with this one, or is nil.
	ReadGroup *cluster.ReadGroup

	last        Observation
	replicaSets map[types.UID]*unstructured.Unstructured
}

// Others is the rest of a run, as the clock of a fixable failure sees it.
type Others interface {
	// SetFailing tells them whether this step has such a failure, and so is no help to theirs.
	SetFailing(failing bool)
	// CouldFix reports whether one of them may yet end it.
	CouldFix() bool
	// LastChange returns when the latest of them ended, or else when the run began.
	LastChange() time.Time
}

// alone is the Others of a step that has none. Anything may have been fixed until it began.
type alone struct{ began time.Time }

func (alone) SetFailing(bool)         {}
func (alone) CouldFix() bool          { return false }
func (a alone) LastChange() time.Time { return a.began }

// Observation is what a Waiter saw last, which explains a timeout or a failure.
type Observation struct {
	// Object is the last version that was judged, or nil.
	Object *unstructured.Unstructured
	// WaitingFor is "" if the step never had to wait.
	WaitingFor string
	// KindMissing is set while the kind is not served.
	KindMissing bool
}

// Last returns what the waiter saw last.
func (w *Waiter) Last() Observation { return w.last }

// FirstRead returns the context for a read of the subject. The first one may share its request with the read group.
func (w *Waiter) FirstRead(ctx context.Context) context.Context {
	group := w.ReadGroup
	w.ReadGroup = nil
	return cluster.InReadGroup(ctx, group)
}

func (w *Waiter) waitingFor(reason string) {
	w.last.WaitingFor = reason
	w.OnWaiting(reason)
}

// Evidence is the very version of an object that passed its wait.
type Evidence struct {
	ID manifest.ID
	// Object is nil for one that is absent, or that a TTL removed after it had run.
	Object *unstructured.Unstructured
	Values map[string]any
	Secret *unstructured.Unstructured
	// Matches has the evidence of each object that a selector matches. The first is this one.
	Matches []Evidence
	// ByGeneralRule is as in ready.Verdict.
	ByGeneralRule bool
}

// FailedError is the error of a wait whose object has failed.
type FailedError struct {
	Reason string
	// Unmet is what was being waited for, where Reason is about something else.
	Unmet string
	// Grace is how long the failure had to last.
	Grace time.Duration
	// Next is advice, or "".
	Next string
}

func (e FailedError) Error() string { return e.Reason }

// InterruptedError is a timeout or a cancellation. The waiter's last observation says what it cut short.
type InterruptedError struct{ Cause error }

func (e InterruptedError) Error() string { return e.Cause.Error() }
func (e InterruptedError) Unwrap() error { return e.Cause }

func interrupted(ctx context.Context) error { return InterruptedError{context.Cause(ctx)} }
