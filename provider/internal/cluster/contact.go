package cluster

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// contact is what the requests so far have shown of the server.
type contact struct {
	answered atomic.Bool
	// failed is set once a request has found nothing at the address, or something that is not this cluster.
	failed atomic.Bool
	// tried is done once a request has been sent.
	tried    context.Context
	setTried context.CancelFunc
	// gaveUp is why a Glance has run out of time, or nil.
	gaveUp atomic.Pointer[error]

	mu      sync.Mutex
	fastest time.Duration
	// skew is nil until an answer has had a date.
	skew *time.Duration
}

// roundTrip is the time of the fastest answer, or 0 before the first.
func (c *contact) roundTrip() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.fastest
}

func (c *contact) answeredIn(took time.Duration) {
	c.answered.Store(true)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.fastest = min(took, cmp.Or(c.fastest, took))
}

// dated takes the Date of an answer. That is rounded down and has travelled, so the latest of all is the truest.
func (c *contact) dated(header string) {
	date, err := http.ParseTime(header)
	if err != nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if skew := time.Until(date); c.skew == nil || skew > *c.skew {
		c.skew = &skew
	}
}

// Skew returns by how much the server's clock is ahead of this machine's. It is up to a second too little.
func (c *Client) Skew() time.Duration {
	c.contact.mu.Lock()
	defer c.contact.mu.Unlock()
	return value.Or(c.contact.skew, 0)
}

// contactRecorder is the innermost transport. A request that gets here has its credentials.
type contactRecorder struct {
	next   http.RoundTripper
	client *Client
}

func (r contactRecorder) RoundTrip(request *http.Request) (*http.Response, error) {
	if !passLogin(request) {
		return nil, context.Canceled
	}
	r.client.contact.setTried()
	sent := time.Now()
	response, err := r.next.RoundTrip(request)
	_, isAnotherServer := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case err == nil:
		r.client.contact.answeredIn(time.Since(sent))
		r.client.contact.dated(response.Header.Get("Date"))
		if response.StatusCode == http.StatusTooManyRequests {
			r.client.reads.halve()
			r.client.writes.halve()
		}
	case isAnotherServer || gotNoAnswer(err):
		r.client.contact.failed.Store(true)
	}
	return response, err
}

// SeemsGone reports whether the cluster was tried, and has never answered. A login that fails, a refused
// certificate of ours, a 401 and a 503 all say that it may well be there.
func (c *Client) SeemsGone() bool { return c.contact.failed.Load() && !c.contact.answered.Load() }
