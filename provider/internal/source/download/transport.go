package download

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"oras.land/oras-go/v2/registry/remote/retry"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// The limits of one request, which docs/reference/limits.md states.
const (
	defaultSilence = 30 * time.Second
	timeout        = 5 * time.Minute
)

var (
	errDowngrade   = errors.New("redirects to http://, which anyone on the way can change")
	errBadRedirect = errors.New("redirects to a URL that is not valid")
	errTooLarge    = fmt.Errorf("is over the limit of %d MiB for a download", manifest.MaxBytes>>20)
	errTimeout     = fmt.Errorf("has not ended after %s", timeout)
	errCutShort    = errors.New("the download was cut short")
)

// Transport returns one that holds each request to the limits, refuses an unsafe redirect, and ends with ctx.
// It tries again after a 429 or a server's error, as Helm's client for registries does.
// It is an http.Transport because Helm's getters take nothing else.
func (c Client) Transport(ctx context.Context) *http.Transport {
	guarded := guard{ctx: ctx, client: c, next: &http.Transport{
		Proxy: http.ProxyFromEnvironment, TLSClientConfig: c.TLS, ForceAttemptHTTP2: true, DisableKeepAlives: true,
		DisableCompression: !c.AcceptGzip,
	}}
	// The empty map keeps HTTP/2 from registering itself for https.
	front := &http.Transport{TLSNextProto: map[string]func(string, *tls.Conn) http.RoundTripper{}}
	front.RegisterProtocol("http", retry.NewTransport(guarded))
	front.RegisterProtocol("https", retry.NewTransport(guarded))
	return front
}

// guard is the round tripper behind Transport.
type guard struct {
	ctx    context.Context
	client Client
	next   http.RoundTripper
}

func (g guard) RoundTrip(request *http.Request) (*http.Response, error) {
	if redirect := request.Response; redirect != nil && request.URL.Scheme == "http" {
		if redirect.Request.URL.Scheme == "https" || (!g.client.pinned && !IsLoopback(request.URL)) {
			return nil, errDowngrade
		}
	}
	request = withOwnCredentials(request)
	silence := cmp.Or(g.client.Silence, defaultSilence)
	ctx, cancel := context.WithCancelCause(g.ctx)
	answer := &body{ctx: ctx, cancel: cancel, silence: silence}
	answer.silent = time.AfterFunc(silence, func() { cancel(fmt.Errorf("the server sent nothing for %s", silence)) })
	answer.overdue = time.AfterFunc(timeout, func() { cancel(errTimeout) })

	response, err := g.next.RoundTrip(request.WithContext(ctx))
	if err != nil {
		err = cmp.Or(context.Cause(ctx), err)
		answer.stop()
		return nil, err
	}
	answer.content = http.MaxBytesReader(nil, response.Body, manifest.MaxBytes)
	response.Body = answer
	// The client's own error would quote the URL, with any token in it.
	if _, err := url.Parse(response.Header.Get("Location")); err != nil && response.StatusCode/100 == 3 {
		_ = answer.Close()
		return nil, errBadRedirect
	}
	return response, nil
}

// withOwnCredentials gives a redirected request the login of the one before it if both go to one server, and nothing
// of it otherwise. net/http alone would send another server the query as the Referer, and another port the login.
func withOwnCredentials(request *http.Request) *http.Request {
	if request.Response == nil {
		return request
	}
	before := request.Response.Request
	request = request.Clone(request.Context())
	request.Header.Del("Referer")
	if request.URL.User != nil {
		// The redirect has a login in it.
		return request
	}
	request.Header.Del("Authorization")
	if login := before.Header.Get("Authorization"); login != "" && IsSameServer(before.URL, request.URL) {
		request.Header.Set("Authorization", login)
	}
	return request
}

// body is an answer that must keep coming.
type body struct {
	content         io.ReadCloser
	ctx             context.Context
	cancel          context.CancelCauseFunc
	silence         time.Duration
	silent, overdue *time.Timer
}

func (b *body) Read(into []byte) (int, error) {
	b.silent.Reset(b.silence)
	n, err := b.content.Read(into)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return n, errTooLarge
	}
	if err == nil || errors.Is(err, io.EOF) {
		return n, err
	}
	return n, cmp.Or(context.Cause(b.ctx), errCutShort)
}

func (b *body) Close() error {
	defer b.stop()
	return b.content.Close()
}

func (b *body) stop() {
	b.silent.Stop()
	b.overdue.Stop()
	b.cancel(nil)
}
