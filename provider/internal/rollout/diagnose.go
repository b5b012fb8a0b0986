package rollout

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// A diagnosis is a courtesy: it gives up in silence, and never holds a failure back for long.
const (
	diagnosisTimeout = 2 * time.Second
	eventsInReport   = 3
)

func (t *task) podTrouble(ctx context.Context) string {
	pods := coreTarget(manifest.ID{Kind: manifest.Pod.Kind, Namespace: t.seen.GetNamespace()})
	pods.Labels = manifest.Texts(t.seen.Object, "spec", "selector", "matchLabels")
	if len(pods.Labels) == 0 || manifest.At(t.seen.Object, "spec", "template") == nil {
		return ""
	}
	for _, pod := range t.look(ctx, pods).Objects {
		if trouble := ready.PodTrouble(pod); trouble != "" {
			return "Pod " + pod.GetName() + ": " + trouble
		}
	}
	return ""
}

func (t *task) warningEvents(ctx context.Context) string {
	events, _ := t.Cluster.Warnings(ctx, t.seen)
	slices.SortFunc(events, func(a, b *unstructured.Unstructured) int {
		return strings.Compare(manifest.Text(a.Object, "lastTimestamp"), manifest.Text(b.Object, "lastTimestamp"))
	})
	var lines []string
	for _, event := range events[max(len(events)-eventsInReport, 0):] {
		line := manifest.Text(event.Object, "message")
		if count, _ := manifest.At(event.Object, "count").(int64); count > 1 {
			line += fmt.Sprintf(" (x%d)", count)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
