package cluster

import (
	"context"
	"fmt"
	"time"
)

const (
	// firstAnswerLimit is how long a server has to show that it is there. The time of a login does not count.
	firstAnswerLimit = 2500 * time.Millisecond
	glanceLimit      = 15 * time.Second
)

var errSilent = fmt.Errorf("the server has not answered within %s", firstAnswerLimit)

// Glance runs reads that a command can do without, as a preview does without a cluster. It retries only where the
// server is there. Once a glance has run out of time, each later one fails at once.
func (c *Client) Glance(ctx context.Context, read func(context.Context) error) error {
	if err := c.contact.gaveUp.Load(); err != nil {
		return *err
	}
	ctx, timeOut := context.WithTimeout(ctx, glanceLimit)
	defer timeOut()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go c.cancelIfSilent(ctx, cancel)

	started := time.Now()
	for backoff := NewBackoff(LongestPause); ; Pause(ctx, backoff) {
		// A missing object is no error of these reads, so a 404 is a gateway's, and the server has yet to answer.
		switch err := read(ctx); {
		case err != nil && ctx.Err() != nil:
			c.contact.gaveUp.Store(new(context.Cause(ctx)))
			return context.Cause(ctx)
		case Is(err, NotFound) && time.Since(started) > firstAnswerLimit:
			c.contact.gaveUp.Store(&err)
			return err
		case !Is(err, NotFound) && !c.mayPassSoon(err):
			return err
		}
	}
}

func (c *Client) mayPassSoon(err error) bool {
	return !c.SeemsGone() && Is(err, Unreachable, Throttled, Unavailable, ServerError, KindWithdrawn, LoginPending)
}

func (c *Client) cancelIfSilent(ctx context.Context, cancel context.CancelCauseFunc) {
	select {
	case <-ctx.Done():
		return
	case <-c.contact.tried.Done():
	}
	select {
	case <-ctx.Done():
	case <-time.After(firstAnswerLimit):
		if !c.contact.answered.Load() {
			cancel(errSilent)
		}
	}
}
