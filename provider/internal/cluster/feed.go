package cluster

import (
	"cmp"
	"context"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// feed is one watch of a whole scope, for all its members. The scope's lock guards it.
type feed struct {
	stop    context.CancelFunc
	objects map[string]*unstructured.Unstructured
	version uint64
	err     error
	// begun and ended count its lists.
	begun, ended int
	// wanted sizes its next list.
	wanted int
}

// member is a watcher that has read its target, and wants to hear of changes.
type member struct {
	target manifest.Target
	wake   chan struct{}
	// invited is closed when a feed starts.
	invited chan struct{}
	// version is that of the member's own knowledge. A feed may lag behind it, and must never take it back.
	version uint64
	// freshList is the first that the feed begins after the member has turned to it. That one
	// counts whatever its version, as after a restore of etcd.
	freshList int
}

// parseVersion returns 0 for a server whose versions cannot be compared.
func parseVersion(resourceVersion string) uint64 {
	version, _ := strconv.ParseUint(resourceVersion, 10, 64)
	return version
}

func (m *member) notify() {
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

func (m *member) selects(object *unstructured.Unstructured) bool {
	if object == nil {
		return false
	}
	labels := value.Fields(object.Object, "metadata", "labels")
	for key, node := range m.target.Labels {
		if labels[key] != node {
			return false
		}
	}
	return true
}

func (s *scope) join(m *member) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.members[m.target.Name] == nil {
		s.members[m.target.Name] = map[*member]bool{}
	}
	s.members[m.target.Name][m] = true
	switch s.memberCount++; {
	case s.feed != nil:
		close(m.invited)
	case s.worthListing(s.memberCount) && !s.noWatch.Load():
		ctx, stop := context.WithCancel(context.Background())
		s.feed = &feed{stop: stop}
		s.eachMember(func(m *member) { close(m.invited) })
		go s.run(ctx, s.feed)
	}
}

func (s *scope) leave(m *member) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.members[m.target.Name][m] {
		return
	}
	delete(s.members[m.target.Name], m)
	if s.memberCount--; s.memberCount == 0 {
		s.disband()
	}
}

func (s *scope) eachMember(visit func(*member)) {
	for _, namesakes := range s.members {
		for m := range namesakes {
			visit(m)
		}
	}
}

// disband sends every member back to read for itself.
func (s *scope) disband() {
	if s.feed != nil {
		s.feed.stop()
	}
	s.eachMember((*member).notify)
	s.feed, s.members, s.memberCount = nil, map[string]map[*member]bool{}, 0
}

// view returns nil while the feed has nothing as fresh as what the member knows.
func (s *scope) view(m *member) (snapshot *Snapshot, isMember bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.members[m.target.Name][m] {
		return nil, false
	}
	m.freshList = cmp.Or(m.freshList, s.feed.begun+1)
	switch f := s.feed; {
	case f.err != nil:
		return &Snapshot{Err: f.err}, true
	case f.objects == nil || (f.version < m.version && f.ended < m.freshList):
		return nil, true
	}
	var matches []*unstructured.Unstructured
	if object := s.feed.objects[m.target.Name]; object != nil {
		matches = append(matches, object)
	} else if m.target.Name == "" {
		for _, object := range s.feed.objects {
			if m.selects(object) {
				matches = append(matches, object)
			}
		}
	}
	return &Snapshot{Kind: s.kind, Objects: sortedByName(matches)}, true
}

// edit changes a feed, unless it has been disbanded.
func (s *scope) edit(f *feed, change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.feed == f {
		change()
	}
}

func (s *scope) run(ctx context.Context, f *feed) {
	defer func() {
		// Each member then meets the fault in a goroutine that can report it.
		if recover() != nil {
			s.noWatch.Store(true)
		}
		s.edit(f, s.disband)
	}()
	var backoff Backoff
	for ctx.Err() == nil {
		started := time.Now()
		if !s.session(ctx, f) {
			return
		}
		if time.Since(started) > pollInterval {
			backoff = Backoff{}
		}
		backoff.Pause(ctx)
	}
}

// session lists, and follows one watch. It reports whether the feed is still of use.
func (s *scope) session(ctx context.Context, f *feed) bool {
	wanted := 1
	s.edit(f, func() { f.begun, wanted = f.begun+1, f.resize(s.memberCount) })
	listed, err := s.list(ctx, wanted)
	if !listed.whole && !isOutage(err) {
		return false
	}
	s.edit(f, func() {
		f.objects, f.version, f.err, f.ended = listed.objects, parseVersion(listed.resourceVersion), err, f.begun
		s.eachMember((*member).notify)
	})
	if err != nil {
		return true
	}
	err = s.client.stream(ctx, s.kind, s.namespace, metav1.ListOptions{ResourceVersion: listed.resourceVersion}, func(object *unstructured.Unstructured, deleted bool) {
		s.edit(f, func() { s.take(object, deleted) })
	})
	if isBarred(err) {
		s.noWatch.Store(true)
	}
	return !isBarred(err)
}

// resize keeps room for all that the feed holds, or the last hundred of a thousand waits would each go alone.
func (f *feed) resize(members int) int {
	if f.wanted = max(f.wanted, members, len(f.objects)); members <= few {
		f.wanted = members
	}
	return f.wanted
}

func (s *scope) take(object *unstructured.Unstructured, deleted bool) {
	name := object.GetName()
	before := s.feed.objects[name]
	s.feed.objects[name], s.feed.version = object, parseVersion(object.GetResourceVersion())
	if deleted {
		delete(s.feed.objects, name)
	}
	for m := range s.members[name] {
		m.notify()
	}
	for m := range s.members[""] {
		if m.selects(object) || m.selects(before) {
			m.notify()
		}
	}
}
