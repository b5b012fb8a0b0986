package cluster

import (
	"math"
	"time"
)

// How long an error is worth retrying.
const (
	UntilTimeout = time.Duration(math.MaxInt64)
	// LoginRetryLimit leaves a person time to log in through a browser.
	LoginRetryLimit = 2 * time.Minute
	// briefly covers what a controller or another resource is about to supply.
	briefly = 30 * time.Second
	// momentarily covers a role that was just granted, and a token that renews on a 401.
	momentarily = 2 * time.Second
)

// RetryLimit says for how long a request that keeps failing with err is worth repeating.
func (c *Client) RetryLimit(err error) time.Duration {
	switch Classify(err) {
	case KindMissing, KindWithdrawn, WebhookDown, Throttled, Unavailable:
		return UntilTimeout
	case Unreachable:
		// An address that has never answered is likely to be wrong.
		if c.contact.answered.Load() {
			return UntilTimeout
		}
		return briefly
	case AdmissionPending, NotFound, AlreadyExists, Conflict, ServerError:
		return briefly
	case LoginPending:
		return LoginRetryLimit
	case Unauthenticated, NotPermitted, LoginFailed:
		return momentarily
	}
	return 0
}
