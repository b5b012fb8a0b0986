package cluster

import (
	"cmp"
	"context"
	"math"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/util/wait"
)

const (
	// LongestPause is the usual limit of a backoff.
	LongestPause = 2 * time.Second

	readsInFlight = 64
	// nearbyWrites keep a server busy that is no distance away. mostWrites fit in one HTTP/2 connection.
	nearbyWrites, mostWrites = 16, 96
	// lowestBound is left after any number of refusals.
	lowestBound = 2
)

// writesFor returns how many writes to have in flight. The ones that it adds for distance are on the wire, and not in
// the server.
func writesFor(roundTrip time.Duration) int {
	return min(nearbyWrites+int(roundTrip/time.Millisecond), mostWrites)
}

// limiter bounds the requests in flight. The bound halves when the server throttles, and grows back with each answer.
type limiter struct {
	free *semaphore.Weighted
	// ceiling is the bound while the server keeps up.
	ceiling func() int
	timeout time.Duration

	mu sync.Mutex
	// count is how many requests may be in flight. It follows the bound, and shrinks as requests end.
	count int
	// cut is the bound since the server has throttled, or 0.
	cut       int
	throttled *wait.Backoff
}

func newLimiter(ceiling func() int, timeout time.Duration) *limiter {
	l := &limiter{free: semaphore.NewWeighted(math.MaxInt32), ceiling: ceiling, timeout: timeout}
	l.throttled = NewBackoff(LongestPause)
	l.free.TryAcquire(math.MaxInt32)
	return l
}

func (l *limiter) run(ctx context.Context, request func(context.Context) error) (err error) {
	l.resize(0)
	if err := l.free.Acquire(ctx, 1); err != nil {
		return err
	}
	defer func() { l.release(err) }()
	ctx, cancel := context.WithTimeout(ctx, l.timeout)
	defer cancel()
	return request(ctx)
}

func (l *limiter) bound() int {
	ceiling := l.ceiling()
	return min(ceiling, cmp.Or(l.cut, ceiling))
}

// resize takes back the room of requests that have ended, and frees as much as the bound allows.
func (l *limiter) resize(ended int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.count -= ended
	if room := l.bound() - l.count; room > 0 {
		l.count += room
		l.free.Release(int64(room))
	}
}

// halve is for each 429, also one that client-go retries by itself.
func (l *limiter) halve() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cut = max(l.bound()/2, lowestBound)
	for l.count > l.cut && l.free.TryAcquire(1) {
		l.count--
	}
}

// release rests a slot that was throttled, or the thousand objects behind it would each try in turn.
func (l *limiter) release(err error) {
	l.mu.Lock()
	if Is(err, Throttled) {
		time.AfterFunc(l.throttled.Step(), func() { l.resize(1) })
		l.mu.Unlock()
		return
	}
	l.throttled = NewBackoff(LongestPause)
	if l.cut > 0 {
		l.cut++
	}
	l.mu.Unlock()
	l.resize(1)
}

// NewBackoff returns pauses that double from about 25 ms, up to a limit.
func NewBackoff(limit time.Duration) *wait.Backoff {
	// The jitter adds up to a third.
	return &wait.Backoff{
		Duration: 20 * time.Millisecond, Factor: 2, Jitter: 1.0 / 3, Steps: math.MaxInt, Cap: limit * 3 / 4,
	}
}

// Pause sleeps for a backoff's next pause, or until the context ends.
func Pause(ctx context.Context, backoff *wait.Backoff) {
	select {
	case <-ctx.Done():
	case <-time.After(backoff.Step()):
	}
}
