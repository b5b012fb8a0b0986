package cluster

import (
	"bufio"
	"context"
	"fmt"
	"math"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/rest"
)

// loginDelay is how long a request waits for a credential plugin before it says so. The plugin runs on.
const loginDelay = 3 * time.Second

// LoginError means that the kubeconfig's credential plugin has given no credentials. No request was sent.
type LoginError struct {
	Command string
	// Cause is nil while the plugin is still running.
	Cause error
	// Output is the end of what it has written to its standard error.
	Output string
}

func (e LoginError) Error() string {
	text := fmt.Sprintf("the kubeconfig's credential plugin %s has not finished", e.Command)
	if e.Cause != nil {
		text = fmt.Sprintf("the kubeconfig's credential plugin %s failed: %v", e.Command, e.Cause)
	}
	if e.Output != "" {
		text += "; it says: " + e.Output
	}
	return text
}

// loginTransport stands outside client-go's credential plugin, which neither heeds a context nor types its errors.
type loginTransport struct {
	next    http.RoundTripper
	command string
	output  *pluginOutput
}

// loginRace is decided once: either the plugin lets a request pass, or the request is given up on and never sent.
type loginRace struct {
	once   sync.Once
	passed bool
}

type loginRaceKey struct{}

// decide settles the race if it is still open, and reports whether the request has passed.
func (r *loginRace) decide(passed bool) bool {
	r.once.Do(func() { r.passed = passed })
	return r.passed
}

// passLogin is called for a request that has its credentials. It reports whether that is still to be sent.
func passLogin(request *http.Request) bool {
	race, hasPlugin := request.Context().Value(loginRaceKey{}).(*loginRace)
	return !hasPlugin || race.decide(true)
}

func (t loginTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	type result struct {
		response *http.Response
		err      error
	}
	race := &loginRace{}
	ctx := context.WithValue(request.Context(), loginRaceKey{}, race)
	done := make(chan result, 1)
	go func() {
		response, err := t.next.RoundTrip(request.Clone(ctx)) //nolint:bodyclose // It is passed on.
		done <- result{response, err}
	}()
	for delay := time.After(loginDelay); ; {
		select {
		case ended := <-done:
			if ended.err != nil && !race.decide(false) {
				return nil, LoginError{t.command, ended.err, t.output.tail()}
			}
			return ended.response, ended.err
		case <-ctx.Done():
			race.decide(false)
			return nil, ctx.Err()
		case <-delay:
			if !race.decide(false) {
				return nil, LoginError{Command: t.command, Output: t.output.tail()}
			}
		}
	}
}

// pluginOutput collects the standard error of credential plugins. Pulumi shows none of a provider's own.
type pluginOutput struct {
	pipe *os.File
	// flushed receives the text so far each time that the reader meets a flushMark.
	flushed chan string
	mu      sync.Mutex
}

const (
	flushMark     = "\x00"
	pluginLines   = 10
	longestOutput = 2000
)

// sharedPluginOutput is one for the process, since client-go keeps each plugin's authenticator for as long.
var sharedPluginOutput = sync.OnceValues(func() (*pluginOutput, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	output := &pluginOutput{pipe: writer, flushed: make(chan string)}
	go output.collect(bufio.NewScanner(reader))
	return output, nil
})

// collect keeps the last distinct lines: a plugin that fails is run for each request, and says the same each time.
func (o *pluginOutput) collect(lines *bufio.Scanner) {
	lines.Buffer(nil, math.MaxInt32)
	var recent []string
	for lines.Scan() {
		line := strings.TrimSpace(lines.Text())
		switch {
		case line == flushMark:
			o.flushed <- strings.Join(recent, "\n")
		case line != "" && !slices.Contains(recent, line):
			recent = append(recent, line[:min(len(line), longestOutput)])
			recent = recent[max(len(recent)-pluginLines, 0):]
		}
	}
}

// tail returns the last lines that were written before the call.
func (o *pluginOutput) tail() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	if _, err := o.pipe.WriteString("\n" + flushMark + "\n"); err != nil {
		return ""
	}
	return <-o.flushed
}

// httpClientWithLogin is rest.HTTPClientFor for a kubeconfig with a credential plugin.
func httpClientWithLogin(config *rest.Config) (*http.Client, error) {
	output, err := sharedPluginOutput()
	if err != nil {
		return nil, err
	}
	// client-go gives the plugin whatever os.Stderr is at this moment, and has no other way to set it.
	output.mu.Lock()
	stderr := os.Stderr
	os.Stderr = output.pipe
	client, err := rest.HTTPClientFor(config)
	os.Stderr = stderr
	output.mu.Unlock()
	if err != nil {
		return nil, err
	}
	client.Transport = loginTransport{client.Transport, config.ExecProvider.Command, output}
	return client, nil
}
