package rollout

import (
	"context"
	"fmt"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// unsealError means that the cluster has no key that decrypts an item.
type unsealError struct{ error }

// unseal decrypts an item's values, which then live only in this run's memory.
func (t *task) unseal(ctx context.Context, item *plan.Item) error {
	if _, done := t.unsealed.Load(item); done || item.SealedWith() == "" {
		return nil
	}
	_, keys, err := t.fetch(ctx, coreTarget(plan.KeysOf(item)))
	if err != nil {
		return err
	}
	if keys == nil {
		return unsealError{fmt.Errorf("it is encrypted, and %s does not exist", plan.KeysOf(item))}
	}
	content, err := item.Unseal(keys)
	if err != nil {
		return unsealError{err}
	}
	t.Redactor.Learn(value.Hidden{Value: content.Object["data"]})
	t.unsealed.Store(item, content)
	return nil
}
