package rollout

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// task is one running step.
type task struct {
	*run
	subject manifest.Target
	started time.Time
	// seen is the last version of the object that the step judged.
	seen *unstructured.Unstructured
	// state is what the step waits for, redacted. The status line reads it.
	state atomic.Pointer[string]
	// kindMissing is set while the subject's kind is not served.
	kindMissing bool
	replicaSets map[types.UID]*unstructured.Unstructured
}

func (r *run) newTask(subject manifest.Target) *task {
	return &task{run: r, subject: subject, started: time.Now(), replicaSets: map[types.UID]*unstructured.Unstructured{}}
}

func (t *task) note(format string, args ...any) {
	t.state.Store(new(t.Redactor.Redact(fmt.Sprintf(format, args...))))
}

func (t *task) lastNote() string { return value.Or(t.state.Load(), "") }

// interruption is a timeout or a cancellation. The task's last note says what it cut short.
type interruption struct{ cause error }

func (i interruption) Error() string { return i.cause.Error() }
func (i interruption) Unwrap() error { return i.cause }

func interrupted(ctx context.Context) error { return interruption{context.Cause(ctx)} }

// recoverAs turns a panic into an error. In a goroutine it would take the records of every running resource with it.
func recoverAs(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error in kubewait: %v", cause)
	}
}

// tolerance times an unbroken series of errors of one sort.
type tolerance struct {
	since    time.Time
	patience time.Duration
}

func (t *task) tolerates(series *tolerance, err error) bool {
	patience := min(t.patience(err), t.maxPatience)
	if series.since.IsZero() || series.patience != patience {
		*series = tolerance{time.Now(), patience}
	}
	return time.Since(series.since) < patience
}

// schemaLag is how long a server may go on validating by a CRD's old schema.
const schemaLag = 3 * time.Second

func (t *task) patience(err error) time.Duration {
	if _, edited := t.editedCRDs.Load(t.subject.GroupKind()); edited && cluster.IsSchemaError(err) {
		return schemaLag
	}
	return t.Cluster.Patience(err)
}

// retry repeats an attempt for as long as its errors are of a sort that passes.
func (t *task) retry(ctx context.Context, attempt func() error) error {
	var backoff cluster.Backoff
	var series tolerance
	for ctx.Err() == nil {
		err := attempt()
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			continue
		case !t.tolerates(&series, err):
			return err
		}
		t.note("%v", err)
		if t.kindMissing = cluster.IsNoKind(err); t.kindMissing {
			t.Cluster.AwaitKind(ctx, t.subject)
		} else {
			backoff.Pause(ctx)
		}
	}
	return interrupted(ctx)
}

// fetch reads one object once. It returns nil if the object or its kind does not exist.
func (t *task) fetch(ctx context.Context, target manifest.Target) (cluster.Kind, *unstructured.Unstructured, error) {
	kind, err := t.Cluster.Kind(ctx, target)
	if cluster.IsNoKind(err) {
		return kind, nil, nil
	} else if err != nil {
		return kind, nil, err
	}
	object, err := t.Cluster.Get(ctx, kind, target.ID)
	return kind, object, err
}

func (t *task) unreadable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s cannot be read (server %s): %w", t.subject, t.Cluster.Server(), redacted{err, t.Redactor})
}

func coreTarget(id manifest.ID) manifest.Target { return manifest.Target{ID: id, Version: "v1"} }

func namespaceTarget(name string) manifest.Target {
	return coreTarget(manifest.ID{Kind: manifest.Namespace.Kind, Name: name})
}
