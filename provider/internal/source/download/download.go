// Package download fetches a file from a URL, within limits, and caches one that is pinned.
package download

import (
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Client downloads. Its zero value has every default.
type Client struct {
	// Silence is how long a server may send nothing.
	Silence time.Duration
	TLS     *tls.Config
	// AcceptGzip lets a server compress its answer. It is not for a .tgz, which some servers label as compressed: that
	// would lose its own compression, and its digest.
	AcceptGzip bool
	// Accept is the header of that name, or "".
	Accept string

	// pinned is set while a download's content is going to be checked.
	pinned bool
}

// MismatchError says that a download is not what it is pinned to.
type MismatchError struct{ Found, Pin string }

func (e MismatchError) Error() string {
	return fmt.Sprintf("has sha256=%s, and is pinned to sha256=%s", e.Found, e.Pin)
}

// Get returns the content at an address. An error says what is wrong, and leaves naming the address to the caller.
func (c Client) Get(ctx context.Context, address Address) ([]byte, error) {
	if cached, err := os.ReadFile(cachePath(address.Pin)); err == nil && Digest(cached) == address.Pin {
		return cached, nil
	}
	c.pinned = address.Pin != ""
	content, err := c.fetch(ctx, address)
	if err != nil {
		return nil, err
	}
	if err := checkContent(content); err != nil {
		return nil, err
	}
	if !c.pinned {
		return content, nil
	}
	if found := Digest(content); found != address.Pin {
		return nil, MismatchError{Found: found, Pin: address.Pin}
	}
	cache(address.Pin, content)
	return content, nil
}

func (c Client) fetch(ctx context.Context, address Address) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.URL.String(), nil)
	if err != nil {
		return nil, Cause(err)
	}
	if c.Accept != "" {
		request.Header.Set("Accept", c.Accept)
	}
	response, err := (&http.Client{Transport: c.Transport(ctx)}).Do(request)
	if err != nil {
		return nil, Cause(err)
	}
	// All that matters of the answer has been read by then.
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	return io.ReadAll(response.Body)
}

// checkContent rejects what a server gives with status 200 in place of a file.
func checkContent(content []byte) error {
	switch {
	case len(content) == 0:
		return errors.New("the server's answer is empty")
	case strings.HasPrefix(http.DetectContentType(bytes.TrimPrefix(content, []byte("\ufeff"))), "text/html"):
		return errors.New("the server answered with an HTML page; it may want a login, or the URL of the raw file")
	}
	return nil
}

// Cause returns an error of net/http without the URL that it quotes, whose query may hold a token.
func Cause(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return Cause(failure.Err)
	}
	return err
}

// Digest returns a SHA-256 as a pin spells it.
func Digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// cachePath is "" where there is no pin or no cache folder.
func cachePath(pin string) string {
	folder, err := os.UserCacheDir()
	if pin == "" || err != nil {
		return ""
	}
	return filepath.Join(folder, "kubewait", "downloads", pin)
}

// cache saves a file if it can. One that is written only in part fails its digest, and is fetched again.
func cache(pin string, content []byte) {
	if path := cachePath(pin); path != "" && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = os.WriteFile(path, content, 0o600)
	}
}
