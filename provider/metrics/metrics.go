package provider

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"time"

	"github.com/DataDog/datadog-go/v5/statsd"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// metrics sends DogStatsD datagrams. Its zero value sends nothing.
// No tag holds the name of an object or the text of an error, since either may be secret.
type metrics struct{ client *statsd.Client }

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

// measure starts to send metrics if STATSD_ADDR is set. A deploy never fails for want of them.
func (o *operation) measure(action string) (finish func(error)) {
	started := time.Now()
	address := os.Getenv("STATSD_ADDR")
	if address == "" {
		return func(error) {}
	}
	tags := []string{tag("stack", stored.StackOf(o.urn)), tag("resource", o.urn.Name()), tag("action", action)}
	client, err := statsd.New(address, statsd.WithNamespace("kubewait."), statsd.WithTags(tags),
		statsd.WithoutTelemetry(), statsd.WithoutOriginDetection())
	if err != nil {
		o.log.Warning("no metrics are sent: STATSD_ADDR: " + err.Error())
		return func(error) {}
	}
	o.metrics.client = client
	return func(runErr error) {
		if err := o.metrics.runEnded(action, time.Since(started), runErr); err != nil {
			o.log.Warning("some metrics were not sent: " + err.Error())
		}
	}
}

// runEnded sends the last metrics, and closes the client.
func (m metrics) runEnded(action string, took time.Duration, runErr error) error {
	tags := []string{tag("status", statusOf(runErr))}
	event := &statsd.Event{
		Title:     fmt.Sprintf("kubewait %s: %s", action, statusOf(runErr)),
		Text:      "See the output of Pulumi.",
		AlertType: statsd.Success,
		Tags:      tags,
	}
	if runErr != nil {
		event.AlertType = statsd.Error
	}
	durationErr := m.client.Distribution("run.duration", milliseconds(took), tags, 1)
	return errors.Join(durationErr, m.client.Event(event), m.client.Close())
}

func (m metrics) objectEnded(kind string, took time.Duration, err error) {
	if m.client != nil {
		tags := []string{tag("kind", kind), tag("status", statusOf(err))}
		// It only fills a buffer; runEnded reports what cannot be sent.
		_ = m.client.Distribution("object.duration", milliseconds(took), tags, 1)
	}
}

func milliseconds(duration time.Duration) float64 { return duration.Seconds() * 1000 }
