package await

import (
	"cmp"
	"context"
	"errors"
)

// ErrReadAgain means that time has passed in a wait, so that what was read is stale.
var ErrReadAgain = errors.New("read again")

// ReadAgainAfter turns the end of a wait into ErrReadAgain, unless the wait has failed.
func ReadAgainAfter(waitErr error) error { return cmp.Or(waitErr, ErrReadAgain) }

// RetryWrite is Retry for an attempt that reads before it writes. After ErrReadAgain, it repeats that at once.
func (w *Waiter) RetryWrite(ctx context.Context, attempt func() error) error {
	return w.Retry(ctx, func() error {
		for {
			if err := attempt(); !errors.Is(err, ErrReadAgain) {
				return err
			}
		}
	})
}
