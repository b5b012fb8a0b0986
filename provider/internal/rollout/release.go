package rollout

import (
	"context"
	"errors"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
)

// release is the state of an item that has started before it was due, because a preferred edge has yielded.
// To start early must never fail a run that would have passed in order. So until the item is due, its timeout does
// not run, and a failure is not final.
type release struct {
	// ctx is the item's. It ends when something that the item should have followed fails.
	ctx    context.Context
	cancel context.CancelCauseFunc
	// due ends when the item would have started.
	due       context.Context
	becomeDue context.CancelFunc
	// announce warns the user, before the object is created.
	announce func()
}

func newRelease(ctx context.Context, announce func()) *release {
	r := &release{announce: announce}
	r.ctx, r.cancel = context.WithCancelCause(ctx)
	r.due, r.becomeDue = context.WithCancel(context.Background())
	return r
}

func (r *release) abandon() { r.cancel(errAbandoned) }

// isEarly reports whether the item is not due yet. It is false for a nil release.
func (r *release) isEarly() bool { return r != nil && r.due.Err() == nil }

// errExistsAlready stops an early write to an object that has turned out to exist.
var errExistsAlready = errors.New("it exists already")

// try makes an attempt. If that began early and has failed, it waits until the item is due, and makes another.
// A nil release makes only the one.
func (r *release) try(waiter *await.Waiter, attempt func() error) error {
	beganEarly := r.isEarly()
	err := attempt()
	if err == nil || !beganEarly || r.ctx.Err() != nil {
		return err
	}
	waiter.OnWaiting("waits for the objects before it, since " + err.Error())
	select {
	case <-r.due.Done():
		return attempt()
	case <-r.ctx.Done():
	}
	if errors.Is(err, errExistsAlready) {
		return errAbandoned
	}
	return err
}
