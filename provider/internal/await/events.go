package await

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const (
	eventsInReport = 5
	// eventLeeway allows for a clock that differs from the cluster's.
	eventLeeway = 2 * time.Minute
)

// warningEvents describes the latest warnings about some objects.
func warningEvents(ctx context.Context, c Cluster, subjects []*unstructured.Unstructured, since time.Time) []string {
	var events []*unstructured.Unstructured
	for _, subject := range subjects {
		found, err := c.Warnings(ctx, subject)
		if err != nil {
			return []string{notShown(err, "list events")}
		}
		events = append(events, found...)
	}
	events = slices.DeleteFunc(events, func(event *unstructured.Unstructured) bool {
		return lastSeen(event).Before(since.Add(-eventLeeway))
	})
	slices.SortStableFunc(events, func(a, b *unstructured.Unstructured) int { return lastSeen(a).Compare(lastSeen(b)) })

	var lines []string
	for _, event := range events[max(len(events)-eventsInReport, 0):] {
		line := value.Text(event.Object, "message")
		count, _ := cmp.Or(value.At(event.Object, "series", "count"), value.At(event.Object, "count")).(int64)
		if count > 1 {
			line += fmt.Sprintf(" (x%d)", count)
		}
		lines = append(lines, line)
	}
	return lines
}

func lastSeen(event *unstructured.Unstructured) time.Time {
	text := cmp.Or(
		value.Text(event.Object, "series", "lastObservedTime"),
		value.Text(event.Object, "lastTimestamp"),
		value.Text(event.Object, "metadata", "creationTimestamp"),
	)
	// An event with no time counts as old.
	seen, _ := time.Parse(time.RFC3339, text)
	return seen
}
