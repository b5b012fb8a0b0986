package cluster

import (
	"cmp"
	"context"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
)

// sharedWatch is one watch of a whole scope, for all its subscribers. The scope's lock guards it.
type sharedWatch struct {
	stop    context.CancelFunc
	objects byName
	version uint64
	err     error
	// listsBegun and listsEnded count its lists.
	listsBegun, listsEnded int
	// wanted sizes its next list.
	wanted int
}

// subscriber is a watcher that has read its target, and wants to hear of changes.
type subscriber struct {
	target manifest.Target
	wake   chan struct{}
	// sharing is closed when a shared watch starts.
	sharing chan struct{}
	// version is that of the subscriber's own knowledge. A shared watch may lag, and must never take it back.
	version uint64
	// freshList is the first that the shared watch begins after the subscriber has turned to it. That one
	// counts whatever its version, as after a restore of etcd.
	freshList int
}

// parseVersion returns 0 for a server whose versions cannot be compared.
func parseVersion(resourceVersion string) uint64 {
	version, _ := strconv.ParseUint(resourceVersion, 10, 64)
	return version
}

func (sub *subscriber) notify() {
	select {
	case sub.wake <- struct{}{}:
	default:
	}
}

// subscribe starts the shared watch once there are enough subscribers to be worth it.
func (s *scope) subscribe(ctx context.Context, sub *subscriber) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.subscribers[sub.target.Name] == nil {
		s.subscribers[sub.target.Name] = map[*subscriber]bool{}
	}
	s.subscribers[sub.target.Name][sub] = true
	s.subscriberCount++
	switch {
	case s.shared != nil:
		close(sub.sharing)
	case s.worthListing(s.subscriberCount) && !s.noWatch.Load():
		// The watch outlives the subscriber that started it, whose run is not the one to hear its warnings.
		ctx, stop := context.WithCancel(WithWarnings(context.WithoutCancel(ctx), func(string) {}))
		s.shared = &sharedWatch{stop: stop}
		s.eachSubscriber(func(sub *subscriber) { close(sub.sharing) })
		go s.run(ctx, s.shared)
	}
}

func (s *scope) unsubscribe(sub *subscriber) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.subscribers[sub.target.Name][sub] {
		return
	}
	delete(s.subscribers[sub.target.Name], sub)
	s.subscriberCount--
	if s.subscriberCount == 0 {
		s.stopSharing()
	}
}

func (s *scope) eachSubscriber(visit func(*subscriber)) {
	for _, namesakes := range s.subscribers {
		for sub := range namesakes {
			visit(sub)
		}
	}
}

// stopSharing sends every subscriber back to read for itself.
func (s *scope) stopSharing() {
	if s.shared != nil {
		s.shared.stop()
	}
	s.eachSubscriber((*subscriber).notify)
	s.shared = nil
	s.subscribers = map[string]map[*subscriber]bool{}
	s.subscriberCount = 0
}

// view returns what a subscriber selects, or nil while the shared watch has nothing as fresh as what it knows.
func (s *scope) view(sub *subscriber) (snapshot *Snapshot, isSubscribed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.subscribers[sub.target.Name][sub] {
		return nil, false
	}
	sub.freshList = cmp.Or(sub.freshList, s.shared.listsBegun+1)
	switch shared := s.shared; {
	case shared.err != nil:
		return &Snapshot{Err: shared.err}, true
	case shared.objects == nil || (shared.version < sub.version && shared.listsEnded < sub.freshList):
		return nil, true
	}
	return &Snapshot{Kind: s.kind, Objects: s.pick(s.shared.objects, sub.target)}, true
}

// edit changes a shared watch, unless it has been stopped.
func (s *scope) edit(shared *sharedWatch, change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shared == shared {
		change()
	}
}

func (s *scope) run(ctx context.Context, shared *sharedWatch) {
	var panicked error
	defer func() {
		// Each subscriber then meets the fault in a goroutine that can report it.
		if panicked != nil {
			s.noWatch.Store(true)
		}
		s.edit(shared, s.stopSharing)
	}()
	defer panics.Recover(ctx, &panicked)
	backoff := NewBackoff(LongestPause)
	for ctx.Err() == nil {
		started := time.Now()
		if !s.listAndWatch(ctx, shared) {
			return
		}
		if time.Since(started) > pollInterval {
			backoff = NewBackoff(LongestPause)
		}
		Pause(ctx, backoff)
	}
}

// listAndWatch lists, and follows one watch. It reports whether the shared watch is still of use.
func (s *scope) listAndWatch(ctx context.Context, shared *sharedWatch) bool {
	wanted := 1
	s.edit(shared, func() {
		shared.listsBegun++
		wanted = shared.resize(s.subscriberCount)
	})
	listed, err := s.list(ctx, wanted)
	if !listed.whole && !isOutage(err) {
		return false
	}
	s.edit(shared, func() {
		shared.objects, shared.err = listed.objects, err
		shared.version = parseVersion(listed.resourceVersion)
		shared.listsEnded = shared.listsBegun
		s.eachSubscriber((*subscriber).notify)
	})
	if err != nil {
		return true
	}
	options := metav1.ListOptions{ResourceVersion: listed.resourceVersion}
	err = s.client.stream(ctx, s.kind, s.namespace, options, func(object *unstructured.Unstructured, deleted bool) {
		s.edit(shared, func() { s.onEvent(object, deleted) })
	})
	if isBarred(err) {
		s.noWatch.Store(true)
	}
	return !isBarred(err)
}

// resize returns how many objects the next list is for. It keeps room for all that the watch holds, or the last
// hundred of a thousand waits would each go alone.
func (w *sharedWatch) resize(subscribers int) int {
	if subscribers <= few {
		w.wanted = subscribers
	} else {
		w.wanted = max(w.wanted, subscribers, len(w.objects))
	}
	return w.wanted
}

func (s *scope) onEvent(object *unstructured.Unstructured, deleted bool) {
	name := nameOf(object)
	before := s.shared.objects[name]
	s.shared.objects[name] = object
	s.shared.version = parseVersion(object.GetResourceVersion())
	if deleted {
		delete(s.shared.objects, name)
	}
	for sub := range s.subscribers[name.Name] {
		sub.notify()
	}
	for sub := range s.subscribers[""] {
		if isSelected(object, sub.target) || isSelected(before, sub.target) {
			sub.notify()
		}
	}
}
