package rollout

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// remove deletes a recorded object if it is still ours, and waits for it to vanish.
func (t *task) remove(ctx context.Context, record inventory.Record) error {
	if record.KeepOnPrune && !record.KeepOnDestroy && !t.destroying {
		return nil
	}
	var deleted *unstructured.Unstructured
	var kept, handedOver bool
	err := t.retry(ctx, func() error {
		kept, handedOver = false, false
		if record.Retain || (record.KeepOnDestroy && (t.destroying || record.KeepOnPrune)) {
			return nil
		}
		kind, live, err := t.fetch(ctx, record.Target())
		if err != nil || live == nil || !t.mayDelete(live, record) {
			return err
		}
		if t.isDeclaredElsewhere(record) {
			handedOver = true
			return t.release(ctx, kind, live)
		}
		if live.GetDeletionTimestamp() == nil {
			reason, err := t.whyKeep(ctx, live)
			if kept = reason != ""; kept {
				t.warn(fmt.Sprintf("%s is kept: %s", record.ID, reason))
			}
			if kept || err != nil {
				return err
			}
			if err := t.Cluster.Delete(ctx, kind, live); err != nil {
				return err
			}
		}
		deleted = live
		return nil
	})
	if err == nil && deleted != nil {
		err = t.waitGone(ctx, record.Target(), deleted)
	}
	if kept || handedOver {
		record.Kept, record.Released = kept, handedOver
		t.ledger.put(record)
	} else if err == nil {
		t.ledger.forget(record.ID)
	}
	return err
}

func (t *task) mayDelete(live *unstructured.Unstructured, record inventory.Record) bool {
	switch t.Owner.standing(live, record) {
	case mine:
		return true
	case sameStack:
		return markedDigest(live) == released
	}
	t.warn(fmt.Sprintf("%s is left alone: it does not carry this resource's owner mark", record.ID))
	return false
}

// release lets the resource that declares an object delete it one day. After a rename that failed and was
// reverted, that resource has no diff, and would never learn that the object had left it.
func (t *task) release(ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured) error {
	if t.destroying {
		t.warn(fmt.Sprintf("%s is left to another resource, which has not applied it since; run `pulumi up --refresh`", manifest.Identify(live)))
	}
	return t.Cluster.Annotate(ctx, kind, live, manifest.DigestAnnotation, released)
}

// isDeclaredElsewhere is true when another resource may be about to take an object over. Its namespace can still be a guess.
func (t *task) isDeclaredElsewhere(record inventory.Record) bool {
	return t.Program.DeclaresObject(record.ID) ||
		(record.Namespace == "" && t.Program.Declares(func(id manifest.ID) bool { return id.In("") == record.ID }))
}
