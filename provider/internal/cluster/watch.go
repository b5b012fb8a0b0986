package cluster

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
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
// Many watches of one kind in one namespace share a request. It polls only where RBAC allows no watch.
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
	backoff := NewBackoff(LongestPause)
	for ctx.Err() == nil {
		started := time.Now()
		err := w.listAndWatch(ctx)
		if err != nil && ctx.Err() == nil {
			w.send(ctx, Snapshot{Err: err})
		}
		if time.Since(started) > pollInterval {
			backoff = NewBackoff(LongestPause)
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
			Pause(ctx, backoff)
		}
	}
}

// listAndWatch reads once, then follows changes for as long as one watch lasts.
func (w *watcher) listAndWatch(ctx context.Context) (err error) {
	defer panics.Recover(ctx, &err)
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
		selected, err := w.client.selected(ctx, kind, w.target)
		if err == nil {
			return selected.objects, selected.resourceVersion, nil
		} else if !isBarred(err) || w.target.Name == "" {
			return nil, "", err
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

// follow sends changes, from a watch of its own or from the shared one. It returns no error:
// however the watch ends, the next read tells what is true.
func (w *watcher) follow(ctx context.Context, kind Kind, objects []*unstructured.Unstructured, resourceVersion string) {
	sub := &subscriber{
		target:  w.target,
		wake:    make(chan struct{}, 1),
		sharing: make(chan struct{}),
		version: parseVersion(resourceVersion),
	}
	scope := w.client.scope(kind, w.target.Namespace)
	if sub.version > 0 {
		scope.subscribe(ctx, sub)
		defer scope.unsubscribe(sub)
	}
	if !isClosed(sub.sharing) {
		w.followAlone(ctx, kind, sub, named(objects), resourceVersion)
	}
	for isClosed(sub.sharing) && ctx.Err() == nil {
		snapshot, isSubscribed := scope.view(sub)
		if !isSubscribed {
			return
		}
		if snapshot != nil {
			w.send(ctx, *snapshot)
		}
		select {
		case <-ctx.Done():
		case <-sub.wake:
		}
	}
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

func (w *watcher) followAlone(
	ctx context.Context, kind Kind, sub *subscriber, objects byName, resourceVersion string,
) {
	watchCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		select {
		case <-sub.sharing:
			cancel()
		case <-watchCtx.Done():
		}
	}()
	options := selecting(w.target)
	options.ResourceVersion = resourceVersion
	onEvent := func(object *unstructured.Unstructured, deleted bool) {
		sub.version = parseVersion(object.GetResourceVersion())
		if deleted {
			delete(objects, nameOf(object))
		} else {
			objects[nameOf(object)] = object
		}
		w.send(ctx, Snapshot{Kind: kind, Objects: sortedByName(slices.Collect(maps.Values(objects)))})
	}
	w.noWatch = isBarred(w.client.stream(watchCtx, kind, w.target.Namespace, options, onEvent))
}

func sortedByName(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	slices.SortFunc(objects, func(a, b *unstructured.Unstructured) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	return objects
}

// stream passes on the changes of one watch. Its error is that of opening it.
func (c *Client) stream(
	ctx context.Context, kind Kind, namespace string, options metav1.ListOptions,
	onEvent func(_ *unstructured.Unstructured, deleted bool),
) error {
	ctx, cancel := context.WithTimeout(ctx, wait.Jitter(resync, 0.2))
	defer cancel()
	stream, err := c.resource(kind, namespace).Watch(ctx, options)
	if err != nil {
		return err
	}
	defer stream.Stop()
	for event := range stream.ResultChan() {
		object, ok := event.Object.(*unstructured.Unstructured)
		if !ok || event.Type == watch.Error {
			break
		}
		if event.Type != watch.Bookmark {
			onEvent(object, event.Type == watch.Deleted)
		}
	}
	return nil
}
