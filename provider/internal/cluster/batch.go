package cluster

import (
	"context"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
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

func (s *scope) get(ctx context.Context, name string) (*unstructured.Unstructured, error) {
	b := s.enter()
	if b == nil {
		defer s.leaveRead()
	} else if object, answered, err := s.await(ctx, b, name); answered {
		return object, err
	}
	return s.client.get(ctx, s.kind, s.namespace, name)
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
		s.nextBatch = &batch{full: make(chan struct{}), listed: make(chan struct{})}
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

func (s *scope) await(
	ctx context.Context, b *batch, name string,
) (_ *unstructured.Unstructured, answered bool, _ error) {
	select {
	case <-ctx.Done():
		return nil, true, ctx.Err()
	case <-b.full:
	}
	if b.claimed.CompareAndSwap(false, true) {
		s.fill(ctx, b)
	}
	select {
	case <-ctx.Done():
		return nil, true, ctx.Err()
	case <-b.listed:
		object := b.listing.objects[name]
		return object, b.err != nil || b.listing.whole || object != nil, b.err
	}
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
