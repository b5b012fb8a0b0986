package apply

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const (
	ttlField = "ttlSecondsAfterFinished"
	// shortTTL is within the time for which a wait may see nothing: between two polls, or while a watch is stalled.
	shortTTL = 30
)

// withholdsTTL reports whether a Job is applied without its TTL for now. With it, the Job could end and be removed
// before its wait has seen how it ended. Live is nil for a new Job.
func withholdsTTL(item *plan.Item, live *unstructured.Unstructured) bool {
	ttl, hasTTL := value.At(item.Content.Object, "spec", ttlField).(int64)
	waitsForTheEnd := item.Awaited && len(item.Wait.Check.ReadyWhen) == 0
	if !hasTTL || ttl >= shortTTL || !waitsForTheEnd || !item.ID.Is(manifest.Job) {
		return false
	}
	// A Job that has its TTL keeps it.
	return live == nil || (ready.Run(live).State == ready.Pending && value.At(live.Object, "spec", ttlField) == nil)
}

// RestoreTTL gives a Job whose end has been seen the TTL that was withheld. It does nothing for any other object.
func (a *Applier) RestoreTTL(
	ctx context.Context, d *Declaration, written Written, ended *unstructured.Unstructured,
) error {
	at := placement{written.Applied.Kind, written.ID}
	hasEnded := ready.Run(ended).State != ready.Pending
	if !hasEnded || !withholdsTTL(d.Item, nil) || value.At(ended.Object, "spec", ttlField) != nil {
		return nil
	}
	err := a.Waiters.For(d.Item.Target()).Retry(ctx, func() error {
		live, err := a.Cluster.Get(ctx, at.kind, at.id)
		if err == nil && live != nil && live.GetUID() == ended.GetUID() {
			_, err = a.Cluster.Apply(ctx, at.kind, d.desired(at, live), cluster.ApplyOptions{Over: live})
		}
		return err
	})
	if err != nil {
		return report.Errorf("%s has ended, and its "+ttlField+" could not be set: %w", at.id, err)
	}
	return nil
}
