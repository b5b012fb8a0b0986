package await

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// watch is one of a session's watches, with the last thing that it sent. Its zero value is not running.
type watch struct {
	snapshots <-chan cluster.Snapshot
	cancel    context.CancelFunc
	latest    *cluster.Snapshot
	streak    errorStreak
}

// start does nothing to a watch that is running.
func (w *watch) start(ctx context.Context, c Cluster, target manifest.Target, known *unstructured.Unstructured) {
	if w.snapshots == nil {
		ctx, w.cancel = context.WithCancel(ctx)
		w.snapshots = c.Watch(ctx, target, known)
	}
}

// stop also forgets what the watch has sent.
func (w *watch) stop() {
	if w.snapshots != nil {
		w.cancel()
		*w = watch{}
	}
}

// receiveOptional takes a snapshot that only improves a message, or brings a failure forward.
// No error ends the wait, and a watch that RBAC forbids is not tried again.
func (w *watch) receiveOptional(snapshot cluster.Snapshot) {
	w.latest = &snapshot
	if cluster.Is(snapshot.Err, cluster.NotPermitted) {
		w.cancel()
	}
}
