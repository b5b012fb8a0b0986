package apply

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// DescribeDrift returns a sentence for each field that someone has changed in the cluster.
func (a *Applier) DescribeDrift(
	ctx context.Context, waiter *await.Waiter, d *Declaration,
) (sentences []report.Message, err error) {
	record, stands := a.Standing(d.Item)
	if !stands {
		return nil, nil
	}
	kind, live, err := await.Fetch(ctx, a.Cluster, d.Item.Target())
	if err := errors.Join(err, a.ResolveNow(ctx, waiter, d)); err != nil || live == nil {
		return nil, err
	}
	desired := d.desired(placement{kind, record.ID}, live)
	// The object may still hold what a live binding put there, even if the update drops that binding.
	isConfidential := d.Item.Confidential() || len(d.Item.Bindings) > 0 || record.Digests.Bindings != "" ||
		record.Digests.IsZero() || a.Outlet.Secrets.Finds(d.Previous())
	for _, field := range fields.FindDrift(desired, live, record.Digests.String()) {
		// A field that the update itself adds or changes is no drift.
		isEdited := d.Previous() != nil &&
			!sameValue(d.previousValue(field.Path), value.At(desired.Object, field.Path...))
		if field.IsMark() || (isEdited && !field.Overwritten) || (field.IsReplicas() && fields.IsAutoscaled(live)) {
			continue
		}
		sentence := report.Sprintf("%s: %s %s",
			record.ID, field.Path, describeField(isConfidential, field.Path, desired, live))
		sentences = append(sentences, sentence)
	}
	return sentences, nil
}

func sameValue(a, b any) bool { return value.AsText(a) == value.AsText(b) }

// longestShown is how much of a value a sentence quotes.
const longestShown = 80

// describeField quotes no value of an object with a secret: what someone has put in a secret's place is one too.
func describeField(isConfidential bool, path value.Path, desired, live *unstructured.Unstructured) string {
	is, wanted := fields.LiveValue(desired, live, path), value.At(desired.Object, path...)
	switch {
	case is == nil:
		return "is missing in the cluster"
	case isConfidential:
		return "differs in the cluster"
	}
	return fmt.Sprintf("is %s in the cluster, and %s in the manifest", quoted(is), quoted(wanted))
}

func quoted(plain any) string {
	text := value.AsText(plain)
	if len(text) > longestShown || strings.Contains(text, "\n") {
		return fmt.Sprintf("a text of %d bytes", len(text))
	}
	return text
}

// Edited lists the fields of a declaration that someone else has changed in a live object, and that a write which takes
// the object over would set again. Its replicas are not among them.
func (d *Declaration) Edited(kind cluster.Kind, live *unstructured.Unstructured) (paths []value.Path) {
	desired := d.desired(placement{kind, manifest.Identify(live)}, live)
	for _, field := range fields.FindDrift(desired, live, "") {
		if !field.IsMark() && !field.IsReplicas() {
			paths = append(paths, field.Path)
		}
	}
	return paths
}
