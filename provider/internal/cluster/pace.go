package cluster

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const longestPause = 2 * time.Second

// slots bound the requests in flight.
type slots struct {
	free    *semaphore.Weighted
	timeout time.Duration

	mu        sync.Mutex
	throttled Backoff
}

func newSlots(count int, timeout time.Duration) *slots {
	return &slots{free: semaphore.NewWeighted(int64(count)), timeout: timeout}
}

func (s *slots) run(ctx context.Context, request func(context.Context) error) (err error) {
	if err := s.free.Acquire(ctx, 1); err != nil {
		return err
	}
	defer func() { s.release(err) }()
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	return request(ctx)
}

// release rests a slot that was throttled, or the thousand objects behind it would each try in turn.
func (s *slots) release(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if Is(err, Throttled) {
		time.AfterFunc(s.throttled.Next(longestPause), func() { s.free.Release(1) })
		return
	}
	s.throttled = Backoff{}
	s.free.Release(1)
}

// Backoff spaces out attempts. It is ready to use in its zero value.
type Backoff struct{ delay time.Duration }

// Next returns the next pause, which doubles up to limit.
func (b *Backoff) Next(limit time.Duration) time.Duration {
	b.delay = min(max(2*b.delay, 25*time.Millisecond), limit)
	return b.delay - rand.N(b.delay/4)
}

// Pause sleeps for the next pause, or until the context ends.
func (b *Backoff) Pause(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(b.Next(longestPause)):
	}
}
