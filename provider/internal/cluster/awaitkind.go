package cluster

import (
	"context"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

var crdResource = manifest.CRD.WithVersion("v1").GroupVersion().WithResource("customresourcedefinitions")

// AwaitKind returns when the server no longer denies knowing the target's kind, or the context ends.
// Discovery cannot be watched and trails the CRD, so each change to a CRD starts a quick series of looks.
func (c *Client) AwaitKind(ctx context.Context, target manifest.Target) {
	// One caller watches, and the others then find the kind known.
	lock := c.kindLocks.getOrCreate(target.GroupKind().WithVersion(target.Version), func() *semaphore.Weighted {
		return semaphore.NewWeighted(1)
	})
	if lock.Acquire(ctx, 1) != nil {
		return
	}
	defer lock.Release(1)
	if _, err := c.Kind(ctx, target); IsNoKind(err) {
		c.watchForKind(ctx, target)
	}
}

func (c *Client) watchForKind(ctx context.Context, target manifest.Target) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var changes <-chan watch.Event
	limit := pollInterval
	if stream, err := c.metadata.Resource(crdResource).Watch(ctx, metav1.ListOptions{}); err == nil {
		defer stream.Stop()
		changes, limit = stream.ResultChan(), resync
	}
	backoff := NewBackoff(limit)
	look := time.After(backoff.Step())
	for {
		select {
		case <-ctx.Done():
			return
		case event, open := <-changes:
			crd, isCRD := event.Object.(*metav1.PartialObjectMetadata)
			if isCRD && strings.HasSuffix(crd.Name, target.Group) {
				backoff = NewBackoff(limit)
				look = time.After(backoff.Step())
			} else if !open {
				changes, backoff = nil, NewBackoff(pollInterval)
				look = time.After(pollInterval)
			}
		case <-look:
			if _, err := c.Kind(ctx, target); !IsNoKind(err) {
				return
			}
			look = time.After(backoff.Step())
		}
	}
}
