// Package metrics sends DogStatsD datagrams about a run, if STATSD_ADDR is set. A deploy never fails for want of them.
package metrics

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"time"

	"github.com/DataDog/datadog-go/v5/statsd"
)

// Run sends the metrics of one apply or destroy. Its zero value sends nothing.
// No tag holds the name of an object or the text of an error, since either may be secret.
type Run struct {
	client  *statsd.Client
	action  string
	started time.Time
}

var tagSyntax = regexp.MustCompile(`[^\pL\pN_./-]`)

func tag(name, text string) string { return name + ":" + tagSyntax.ReplaceAllString(text, "_") }

func statusOf(err error) string {
	switch {
	case err == nil:
		return "success"
	case errors.Is(err, context.DeadlineExceeded):
		return "timeout"
	case errors.Is(err, context.Canceled):
		return "cancelled"
	}
	return "failure"
}

// Start begins to measure a run.
func Start(stack, resource, action string) (Run, error) {
	address := os.Getenv("STATSD_ADDR")
	if address == "" {
		return Run{}, nil
	}
	tags := []string{tag("stack", stack), tag("resource", resource), tag("action", action)}
	client, err := statsd.New(address, statsd.WithNamespace("kubewait."), statsd.WithTags(tags),
		statsd.WithoutTelemetry(), statsd.WithoutOriginDetection())
	if err != nil {
		return Run{}, fmt.Errorf("STATSD_ADDR: %w", err)
	}
	return Run{client: client, action: action, started: time.Now()}, nil
}

// End sends the last metrics, and closes the client.
func (r Run) End(runErr error) error {
	if r.client == nil {
		return nil
	}
	tags := []string{tag("status", statusOf(runErr))}
	event := &statsd.Event{
		Title:     fmt.Sprintf("kubewait %s: %s", r.action, statusOf(runErr)),
		Text:      "See the output of Pulumi.",
		AlertType: statsd.Success,
		Tags:      tags,
	}
	if runErr != nil {
		event.AlertType = statsd.Error
	}
	durationErr := r.client.Distribution("run.duration", milliseconds(time.Since(r.started)), tags, 1)
	return errors.Join(durationErr, r.client.Event(event), r.client.Close())
}

// ObjectEnded notes how long one object took.
func (r Run) ObjectEnded(kind string, took time.Duration, err error) {
	if r.client != nil {
		tags := []string{tag("kind", kind), tag("status", statusOf(err))}
		// It only fills a buffer; End reports what cannot be sent.
		_ = r.client.Distribution("object.duration", milliseconds(took), tags, 1)
	}
}

func milliseconds(duration time.Duration) float64 { return duration.Seconds() * 1000 }
