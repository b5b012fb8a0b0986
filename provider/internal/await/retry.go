package await

import (
	"context"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
)

// Retry repeats an attempt for as long as its errors are of a sort that passes.
func (w *Waiter) Retry(ctx context.Context, attempt func() error) error {
	backoff := cluster.NewBackoff(cluster.LongestPause)
	var streak errorStreak
	for ctx.Err() == nil {
		w.last.KindMissing = false
		err := attempt()
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			continue
		case !streak.tolerates(w.RetryLimit(err)):
			return err
		}
		w.waitingFor(err.Error())
		w.last.KindMissing = cluster.IsNoKind(err)
		if w.last.KindMissing {
			w.Cluster.AwaitKind(ctx, w.Subject)
		} else {
			cluster.Pause(ctx, backoff)
		}
	}
	return interrupted(ctx)
}

// errorStreak times an unbroken series of errors that deserve the same retry limit.
type errorStreak struct {
	since      time.Time
	retryLimit time.Duration
}

// tolerates adds an error to the streak, and reports whether its retry limit still lasts.
func (s *errorStreak) tolerates(retryLimit time.Duration) bool {
	if s.since.IsZero() || s.retryLimit != retryLimit {
		*s = errorStreak{time.Now(), retryLimit}
	}
	return time.Since(s.since) < retryLimit
}
