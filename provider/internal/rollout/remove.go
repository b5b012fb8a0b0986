package rollout

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// remove deletes a recorded object if it is still ours, and waits for it to vanish.
func (t *task) remove(ctx context.Context, record plan.Record) error {
	if record.KeepOnPrune && !record.KeepOnDestroy && !t.destroying {
		return nil
	}
	var deleted *unstructured.Unstructured
	kept := false
	err := t.retry(ctx, func() error {
		if record.Retain || (record.KeepOnDestroy && (t.destroying || record.KeepOnPrune)) {
			return nil
		}
		kind, live, err := t.fetch(ctx, record.Target())
		if err != nil || live == nil || !t.mayDelete(live, record) {
			return err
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
	if kept {
		record.Kept = true
		t.ledger.put(record)
	} else if err == nil {
		t.ledger.forget(record.ID)
	}
	return err
}

func (t *task) mayDelete(live *unstructured.Unstructured, record plan.Record) bool {
	switch t.Owner.standing(live, record) {
	case mine:
		return !t.isDeclaredElsewhere(record)
	case sameStack:
		return false
	}
	t.warn(fmt.Sprintf("%s is left alone: it does not carry this resource's owner mark", record.ID))
	return false
}

// isDeclaredElsewhere is true when another resource may be about to take an object over. Its namespace can still be a guess.
func (t *task) isDeclaredElsewhere(record plan.Record) bool {
	return t.Program.Declares(func(id manifest.ID) bool { return id == record.ID || id.In("") == record.ID })
}
