package prune

import (
	"context"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// DataOfStack names the claims and volumes that a destroy of a stack would delete, as far as the marks in the cluster
// tell within a few seconds. Where it may not look in every namespace, it looks in the given one.
func DataOfStack(ctx context.Context, c Cluster, stack inventory.Stack, namespace string) (names []string) {
	ctx, cancel := context.WithTimeout(ctx, previewTimeout)
	defer cancel()
	search := claimSearch{newClaimFinder(c), cluster.NewReadGroup(nil)}
	claims, err := search.claimsIn(ctx, "")
	if cluster.Is(err, cluster.NotPermitted) && len(claims) == 0 {
		claims, _ = search.claimsIn(ctx, namespace)
	}
	isDeleted := func(holder *unstructured.Unstructured) bool {
		protection := plan.Pruning{}.ProtectionOf(holder)
		isProtected := protection.Retain || protection.KeepOnDestroy || protection.Paused
		return stack.HasApplied(holder) && !isProtected
	}
	names = make([]string, len(claims))
	var searches sync.WaitGroup
	for i, claim := range claims {
		searches.Go(func() {
			defer panics.Recover(ctx, new(error))
			// An owner that cannot be read is not known to be the stack's.
			owners, _ := search.ownersOf(ctx, claim, false, 0)
			holders := append(slices.Clone(owners), claim)
			if found := slices.IndexFunc(holders, isDeleted); found >= 0 {
				names[i] = inventory.NameWithSize(claim, inventory.HasPublicName(holders[found]))
			}
		})
	}
	searches.Wait()
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
