package cluster

import (
	"context"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// batch is the reads that came while others were in flight. Its list is sent after the last of them
// came, so each answer is as fresh as a read of its own would be. Nothing is cached.
type batch struct {
	wanted       int
	full, listed chan struct{}
	claimed      atomic.Bool

	listing listing
	err     error
}

func newBatch() *batch { return &batch{full: make(chan struct{}), listed: make(chan struct{})} }

// read returns what a target selects: from the list of its read group or of a batch, or else by a request of its own.
func (s *scope) read(ctx context.Context, target manifest.Target) (selection, error) {
	if b := readGroupOf(ctx).batchFor(s, target); b != nil {
		if selected, answered, err := s.await(ctx, b, target); answered {
			return selected, err
		}
	}
	b := s.enter()
	if b == nil {
		defer s.leaveRead()
	} else if selected, answered, err := s.await(ctx, b, target); answered {
		return selected, err
	}
	return s.readAlone(ctx, target)
}

func (s *scope) readAlone(ctx context.Context, target manifest.Target) (selection, error) {
	if target.Name == "" {
		return s.client.listSelected(ctx, s.kind, target)
	}
	object, err := s.client.get(ctx, s.kind, s.namespace, target.Name)
	if object == nil {
		return selection{}, err
	}
	return selection{objects: []*unstructured.Unstructured{object}}, nil
}

// enter returns the batch that a read joins, or nil for a read that goes by itself.
func (s *scope) enter() *batch {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.reading < few && s.nextBatch == nil {
		s.reading++
		return nil
	}
	if s.nextBatch == nil {
		s.nextBatch = newBatch()
	}
	s.nextBatch.wanted++
	return s.nextBatch
}

func (s *scope) leaveRead() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.reading--
	if s.nextBatch != nil {
		close(s.nextBatch.full)
		s.nextBatch = nil
	}
}

func (s *scope) await(ctx context.Context, b *batch, target manifest.Target) (_ selection, answered bool, _ error) {
	select {
	case <-ctx.Done():
		return selection{}, true, ctx.Err()
	case <-b.full:
	}
	if b.claimed.CompareAndSwap(false, true) {
		s.fill(ctx, b)
	}
	select {
	case <-ctx.Done():
		return selection{}, true, ctx.Err()
	case <-b.listed:
	}
	selected := selection{s.pick(b.listing.objects, target), b.listing.resourceVersion}
	isFound := target.Name != "" && len(selected.objects) > 0
	return selected, b.err != nil || b.listing.whole || isFound, b.err
}

// fill sends a batch's list. It shares an error only if a read for each object
// would add to the server's trouble.
func (s *scope) fill(ctx context.Context, b *batch) {
	defer close(b.listed)
	if !s.worthListing(b.wanted) {
		return
	}
	b.listing, b.err = s.list(ctx, b.wanted)
	if ctx.Err() != nil || !isOutage(b.err) {
		b.err = nil
	}
}
