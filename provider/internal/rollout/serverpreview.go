package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// ServerPreview is what the server says of an update that has not been made.
type ServerPreview struct {
	// Recreated lists the objects that the server will not change in place, and that will be made anew.
	Recreated []manifest.ID
	// Drift has a sentence for each field that someone has changed in the cluster.
	Drift []report.Message
	// Untried says why some or all of the changes could not be tried, or is nil.
	Untried error
}

// Preview sends each change of a plan as a dry run, and writes nothing. Its error is one that Apply would meet.
func (r Rollout) Preview(ctx context.Context, p *plan.Plan, options Options) (ServerPreview, error) {
	run := newRun(r, 0)
	run.walker.IsQuiet = true
	collector := &previewCollector{}
	// A preview needs no cluster, and such an error says nothing of the update.
	untried := func(err error) (ServerPreview, error) {
		return ServerPreview{Untried: err}, nil
	}
	if _, err := run.cluster.Kind(ctx, manifest.NamespaceNamed("default").V1()); err != nil {
		return untried(err)
	}
	run.waiters.MaxRetry = refreshPatience
	events, err := run.withAdoptions(ctx, p, options.Events())
	if err == nil {
		p, err = run.withLiveCRDs(ctx, p, events)
	}
	if err != nil {
		return untried(err)
	}
	declared := declare(p, r.Owner, options.Previous)
	known := slices.DeleteFunc(slices.Clone(p.Items), func(item *plan.Item) bool {
		return item.Observed || value.HasUnknown(item.Marked)
	})
	if err := run.dryRunAll(ctx, run.changing(known, declared), declared, collector); err != nil {
		return collector.ServerPreview, err
	}
	// The errors of these reads have been seen above, or do not matter.
	_, _ = run.walker.Walk(ctx, schedule.Phase{Plan: plan.Validation(known), Goal: report.Checked,
		Perform: func(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
			return await.Evidence{}, run.noteDrift(ctx, waiter, declared[step.Item], collector)
		}})
	slices.SortFunc(collector.Recreated, manifest.ID.Compare)
	slices.SortFunc(collector.Drift, func(a, b report.Message) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	return collector.ServerPreview, nil
}

// previewCollector fills a ServerPreview from many goroutines. A real run has a nil one, which collects nothing.
type previewCollector struct {
	mu sync.Mutex
	ServerPreview
}

func (c *previewCollector) update(change func()) {
	if c != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		change()
	}
}

// excuses reports whether an error says more about the preview's login or connection than about the update.
func (c *previewCollector) excuses(err error) bool {
	if c == nil || !cluster.Is(err, cluster.NotPermitted, cluster.Unauthenticated, cluster.Unreachable) {
		return false
	}
	c.update(func() { c.Untried = err })
	return true
}

func (r *run) noteDrift(
	ctx context.Context, waiter *await.Waiter, d *declaration, collector *previewCollector,
) error {
	record, recorded := r.ledger.Get(d.item.ID)
	if !recorded || d.item.Transient {
		return nil
	}
	kind, live, err := await.Fetch(ctx, r.cluster, d.item.Target())
	if err := errors.Join(err, r.resolveNow(ctx, waiter, d)); err != nil || live == nil {
		return err
	}
	desired := d.desired(placement{kind, record.ID}, live)
	// The object may still hold what a live binding put there, even if the update drops that binding.
	isConfidential := d.item.Confidential() || len(d.item.Bindings) > 0 || record.HasBindings() ||
		record.Digest == "" || r.outlet.Secrets.Finds(d.previous())
	for _, field := range fields.FindDrift(desired, live, record.Digest) {
		// A field that the update itself adds or changes is no drift.
		isEdited := d.previous() != nil &&
			!sameValue(d.previousValue(field.Path), value.At(desired.Object, field.Path...))
		if field.IsMark() || (isEdited && !field.Overwritten) || (field.IsReplicas() && fields.IsAutoscaled(live)) {
			continue
		}
		sentence := report.Sprintf("%s: %s %s",
			record.ID, field.Path, describeDrift(isConfidential, field.Path, desired, live))
		collector.update(func() { collector.Drift = append(collector.Drift, sentence) })
	}
	return nil
}

func sameValue(a, b any) bool { return value.AsText(a) == value.AsText(b) }

// longestShown is how much of a value a sentence quotes.
const longestShown = 80

// describeDrift quotes no value of an object with a secret: what someone has put in a secret's place is one too.
func describeDrift(isConfidential bool, path value.Path, desired, live *unstructured.Unstructured) string {
	is, wanted := fields.LiveValue(desired, live, path), value.At(desired.Object, path...)
	show := func(plain any) string {
		text := value.AsText(plain)
		if len(text) > longestShown || strings.Contains(text, "\n") {
			return fmt.Sprintf("a text of %d bytes", len(text))
		}
		return text
	}
	switch {
	case is == nil:
		return "is missing in the cluster"
	case isConfidential:
		return "differs in the cluster"
	}
	return fmt.Sprintf("is %s in the cluster, and %s in the manifest", show(is), show(wanted))
}
