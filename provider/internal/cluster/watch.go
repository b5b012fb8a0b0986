package cluster

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

const (
	// resync bounds how long a watch that stalls in silence can hide a change.
	resync       = 15 * time.Second
	pollInterval = time.Second
)

// Snapshot is all that a target matches at one moment, sorted by name, or the reason why that is not known.
type Snapshot struct {
	Kind    Kind
	Objects []*unstructured.Unstructured
	Err     error
}

// Watch sends a snapshot for every change until the context ends, and outlasts every error.
// With a known version of the object, it starts right after that version.
// It polls only where RBAC allows no watch.
func (c *Client) Watch(ctx context.Context, target manifest.Target, known *unstructured.Unstructured) <-chan Snapshot {
	snapshots := make(chan Snapshot)
	w := watcher{client: c, target: target, snapshots: snapshots, known: known}
	go w.run(ctx)
	return snapshots
}

type watcher struct {
	client    *Client
	target    manifest.Target
	snapshots chan<- Snapshot
	known     *unstructured.Unstructured

	noList, noWatch bool
}

func (w *watcher) send(ctx context.Context, snapshot Snapshot) {
	select {
	case w.snapshots <- snapshot:
	case <-ctx.Done():
	}
}

func (w *watcher) run(ctx context.Context) {
	var backoff Backoff
	for ctx.Err() == nil {
		started := time.Now()
		err := w.session(ctx)
		if err != nil && ctx.Err() == nil {
			w.send(ctx, Snapshot{Err: err})
		}
		if time.Since(started) > pollInterval {
			backoff = Backoff{}
		}
		switch {
		case IsNoKind(err):
			w.client.AwaitKind(ctx, w.target)
		case err == nil && w.noWatch:
			select {
			case <-ctx.Done():
			case <-time.After(pollInterval):
			}
		default:
			backoff.Pause(ctx)
		}
	}
}

// session reads once, then follows changes for as long as one watch lasts.
func (w *watcher) session(ctx context.Context) error {
	kind, err := w.client.Kind(ctx, w.target)
	if err != nil {
		return err
	}
	if known := w.known; known != nil {
		w.known = nil
		w.follow(ctx, kind, []*unstructured.Unstructured{known}, known.GetResourceVersion())
		return nil
	}
	objects, resourceVersion, err := w.read(ctx, kind)
	if err != nil {
		return err
	}
	w.send(ctx, Snapshot{Kind: kind, Objects: objects})
	if !w.noWatch {
		w.follow(ctx, kind, objects, resourceVersion)
	}
	return nil
}

func (w *watcher) read(ctx context.Context, kind Kind) ([]*unstructured.Unstructured, string, error) {
	if !w.noList {
		objects, resourceVersion, err := w.client.list(ctx, kind, w.target.Namespace, selecting(w.target))
		if !isBarred(err) || w.target.Name == "" {
			return objects, resourceVersion, err
		}
	}
	object, err := w.client.Get(ctx, kind, w.target.ID)
	if err == nil {
		w.noList, w.noWatch = true, true
	}
	if object == nil {
		return nil, "", err
	}
	return []*unstructured.Unstructured{object}, "", nil
}

func isBarred(err error) bool {
	return apierrors.IsForbidden(err) || apierrors.IsMethodNotSupported(err)
}

// follow returns no error: however the watch ends, the next read tells what is true.
func (w *watcher) follow(ctx context.Context, kind Kind, objects []*unstructured.Unstructured, resourceVersion string) {
	watchCtx, cancel := context.WithTimeout(ctx, wait.Jitter(resync, 0.2))
	defer cancel()
	options := selecting(w.target)
	options.ResourceVersion = resourceVersion
	stream, err := w.client.resource(kind, w.target.Namespace).Watch(watchCtx, options)
	if err != nil {
		w.noWatch = isBarred(err)
		return
	}
	defer stream.Stop()

	byName := map[string]*unstructured.Unstructured{}
	for _, object := range objects {
		byName[object.GetName()] = object
	}
	for event := range stream.ResultChan() {
		object, ok := event.Object.(*unstructured.Unstructured)
		switch {
		case !ok || event.Type == watch.Error:
			return
		case event.Type == watch.Bookmark:
			continue
		case event.Type == watch.Deleted:
			delete(byName, object.GetName())
		default:
			byName[object.GetName()] = object
		}
		w.send(ctx, Snapshot{Kind: kind, Objects: slices.SortedFunc(maps.Values(byName), func(a, b *unstructured.Unstructured) int {
			return strings.Compare(a.GetName(), b.GetName())
		})})
	}
}

var crdResource = schema.GroupVersionResource{Group: manifest.CRD.Group, Version: "v1", Resource: "customresourcedefinitions"}

// AwaitKind returns when the server no longer denies knowing the target's kind, or the context ends.
// Discovery cannot be watched and trails the CRD, so each change to a CRD starts a quick series of looks.
func (c *Client) AwaitKind(ctx context.Context, target manifest.Target) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var changes <-chan watch.Event
	limit := pollInterval
	if stream, err := c.metadata.Resource(crdResource).Watch(ctx, metav1.ListOptions{}); err == nil {
		defer stream.Stop()
		changes, limit = stream.ResultChan(), resync
	}
	var backoff Backoff
	look := time.After(0)
	for {
		select {
		case <-ctx.Done():
			return
		case event, open := <-changes:
			if crd, ok := event.Object.(*metav1.PartialObjectMetadata); ok && strings.HasSuffix(crd.Name, target.Group) {
				backoff = Backoff{}
				look = time.After(backoff.Next(limit))
			} else if !open {
				changes, limit = nil, pollInterval
				look = time.After(limit)
			}
		case <-look:
			if _, err := c.Kind(ctx, target); !IsNoKind(err) {
				return
			}
			look = time.After(backoff.Next(limit))
		}
	}
}
