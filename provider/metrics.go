package provider

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"time"

	"github.com/DataDog/datadog-go/v5/statsd"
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
	address, started := os.Getenv("STATSD_ADDR"), time.Now()
	if address == "" {
		return func(error) {}
	}
	client, err := statsd.New(address, statsd.WithNamespace("kubewait."), statsd.WithoutTelemetry(), statsd.WithoutOriginDetection(),
		statsd.WithTags([]string{tag("stack", o.owner.Stack), tag("resource", o.urn.Name()), tag("action", action)}))
	if err != nil {
		o.log.Warning("no metrics are sent: STATSD_ADDR: " + err.Error())
		return func(error) {}
	}
	o.metrics.client = client
	return func(err error) {
		tags := []string{tag("status", statusOf(err))}
		event := &statsd.Event{Title: fmt.Sprintf("kubewait %s: %s", action, statusOf(err)), Text: "See the output of Pulumi.", AlertType: statsd.Success, Tags: tags}
		if err != nil {
			event.AlertType = statsd.Error
		}
		if err := errors.Join(client.Distribution("run.duration", milliseconds(time.Since(started)), tags, 1), client.Event(event), client.Close()); err != nil {
			o.log.Warning("some metrics were not sent: " + err.Error())
		}
	}
}

func (m metrics) objectEnded(kind string, took time.Duration, err error) {
	if m.client != nil {
		// It only fills a buffer; finish reports what cannot be sent.
		_ = m.client.Distribution("object.duration", milliseconds(took), []string{tag("kind", kind), tag("status", statusOf(err))}, 1)
	}
}

func milliseconds(duration time.Duration) float64 { return duration.Seconds() * 1000 }
