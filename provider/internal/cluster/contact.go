package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"net/http"
	"sync/atomic"
)

// contact is what the requests so far have shown of the server.
type contact struct {
	answered atomic.Bool
	// failed is set once a request has found nothing at the address, or something that is not this cluster.
	failed atomic.Bool
}

// contactRecorder is the innermost transport. A request that gets here has its credentials.
type contactRecorder struct {
	next    http.RoundTripper
	contact *contact
}

func (r contactRecorder) RoundTrip(request *http.Request) (*http.Response, error) {
	if !passLogin(request) {
		return nil, context.Canceled
	}
	response, err := r.next.RoundTrip(request)
	_, isAnotherServer := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case err == nil:
		r.contact.answered.Store(true)
	case isAnotherServer || gotNoAnswer(err):
		r.contact.failed.Store(true)
	}
	return response, err
}

// SeemsGone reports whether the cluster was tried, and has never answered. A login that fails, a refused
// certificate of ours, a 401 and a 503 all say that it may well be there.
func (c *Client) SeemsGone() bool { return c.contact.failed.Load() && !c.contact.answered.Load() }
