package schedule

import (
	"context"
	"errors"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
)

// EarlyStart is the state of an item that has started before it was due, because a preferred edge has yielded.
// To start early must never fail a run that would have passed in order. So until the item is due, its timeout does
// not run, and a failure is not final.
type EarlyStart struct {
	// ctx is the item's. It ends when something that the item should have followed fails.
	ctx    context.Context
	cancel context.CancelCauseFunc
	// due ends when the item would have started.
	due       context.Context
	becomeDue context.CancelFunc
	// announce warns the user, before the object is created.
	announce func()
}

func newEarlyStart(ctx context.Context, announce func()) *EarlyStart {
	e := &EarlyStart{announce: announce}
	e.ctx, e.cancel = context.WithCancelCause(ctx)
	e.due, e.becomeDue = context.WithCancel(context.Background())
	return e
}

func (e *EarlyStart) abandon() { e.cancel(ErrAbandoned) }

// IsEarly reports whether the item is not due yet. It is false for a nil receiver.
func (e *EarlyStart) IsEarly() bool { return e != nil && e.due.Err() == nil }

// ErrExistsAlready stops an early write to an object that has turned out to exist.
var ErrExistsAlready = errors.New("it exists already")

// Try makes an attempt. If that began early and has failed, it waits until the item is due, and makes another.
// A nil receiver makes only the one.
func (e *EarlyStart) Try(waiter *await.Waiter, attempt func() error) error {
	beganEarly := e.IsEarly()
	err := attempt()
	if err == nil || !beganEarly || e.ctx.Err() != nil {
		return err
	}
	waiter.OnWaiting("waits for the objects before it, since " + err.Error())
	select {
	case <-e.due.Done():
		return attempt()
	case <-e.ctx.Done():
	}
	if errors.Is(err, ErrExistsAlready) {
		return ErrAbandoned
	}
	return err
}

// Announce warns the user if the item is not due yet. Call it before the object is created.
func (e *EarlyStart) Announce() {
	if e.IsEarly() {
		e.announce()
	}
}

// WithTimeout is the function of that name for an item that may have started early: its timeout starts when it is due.
func (e *EarlyStart) WithTimeout(
	ctx context.Context, timeout time.Duration,
) (context.Context, context.CancelCauseFunc) {
	if e == nil {
		return WithTimeout(ctx, timeout)
	}
	context.AfterFunc(e.due, func() { startTimeout(e.ctx, e.cancel, timeout) })
	return e.ctx, e.cancel
}
