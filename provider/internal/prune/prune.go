// Package prune deletes recorded objects. It gathers the evidence that inventory.Policy asks for: the live object, who
// else declares it, and what would go with it.
package prune

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// Cluster is what a deletion needs of cluster.Client.
type Cluster interface {
	await.Cluster
	AllKinds(ctx context.Context) ([]cluster.Kind, error)
	Annotate(ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured, name, text string) error
	JSONPatch(ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured, patch []byte) error
	Delete(
		ctx context.Context, kind cluster.Kind, live *unstructured.Unstructured, propagation metav1.DeletionPropagation,
	) (cluster.Deletion, error)
}

// Program is the rest of the user's program.
type Program interface {
	// Declarations are those of this provider's other resources.
	inventory.Declarations
	// OtherProviders says what the resources of the program's other providers declare of a live object.
	OtherProviders(ctx context.Context, live *unstructured.Unstructured) (inventory.Declared, error)
}

// DeclaredElsewhere says what the program's other resources declare of a live object, and so may be about to take.
func DeclaredElsewhere(
	ctx context.Context, program Program, live *unstructured.Unstructured,
) (inventory.Declared, error) {
	here := inventory.DeclaredBy(program, live)
	if here.Itself {
		return here, nil
	}
	there, err := program.OtherProviders(ctx, live)
	return inventory.Declared{Itself: there.Itself, Contents: here.Contents || there.Contents}, err
}

// Pruner deletes the objects of one resource, and keeps its ledger up to date.
type Pruner struct {
	Cluster Cluster
	Waiters *await.Waiters
	Ledger  *inventory.Ledger
	Program Program
	Owner   inventory.Owner
	Pruning plan.Pruning
	// DeleteDataInput returns the input that would have an object deleted although it holds data.
	// It is nil where no resource will have a record of what is kept.
	DeleteDataInput func(manifest.ID) string
	// Destroying is set when the ledger ends with this run.
	Destroying bool
}

// Policy returns the resource's policy for an occasion.
func (p Pruner) Policy(occasion inventory.Occasion) inventory.Policy {
	return p.Pruning.Policy(occasion, p.Owner)
}

// Removal returns the phase that takes records through the decision to delete them, in the reverse of the order that
// applied them. Staying are the objects that the resource still declares.
func (p Pruner) Removal(
	records []inventory.Record, policy inventory.Policy, staying []inventory.Record,
) schedule.Phase {
	perform := p.remover(policy, staying).perform
	return schedule.Phase{Plan: plan.Removal(records), Goal: report.Deleted, Perform: perform}
}

// previewTimeout is how long a preview waits to hear what its prunes hold.
const previewTimeout = 3 * time.Second

// Foresee decides as a removal would, and deletes nothing. It leaves out the records about which the cluster gives no
// answer, since a preview needs none.
func (p Pruner) Foresee(
	ctx context.Context, records []inventory.Record, policy inventory.Policy, staying []inventory.Record,
) map[manifest.ID]inventory.Decision {
	ctx, cancel := context.WithTimeout(ctx, previewTimeout)
	defer cancel()
	rm := p.remover(policy, staying)
	group := schedule.ReadGroupOf(plan.Removal(records).Steps)
	decisions := map[manifest.ID]inventory.Decision{}
	var mu sync.Mutex
	var asking sync.WaitGroup
	for _, record := range records {
		asking.Go(func() {
			defer panics.Recover(ctx, new(error))
			waiter := p.Waiters.For(record.Target())
			waiter.ReadGroup = group
			if v, err := rm.decide(ctx, waiter, record); err == nil {
				mu.Lock()
				defer mu.Unlock()
				decisions[record.ID] = v.decision
			}
		})
	}
	asking.Wait()
	return decisions
}

// DecideRecreation decides whether a live object may be deleted in order to be created again.
func (p Pruner) DecideRecreation(
	ctx context.Context, policy inventory.Policy, record inventory.Record, live *unstructured.Unstructured,
) (decision inventory.Decision, err error) {
	// What we have applied says what an earlier manifest wanted.
	protection := p.Pruning.ProtectionOf(fields.WithoutOurMetadata(live))
	evidence := inventory.Evidence{Object: &inventory.ObjectEvidence{Live: live, Protection: protection}}
	if decision = policy.Decide(record, evidence); decision.Action != inventory.ListClaims {
		return decision, nil
	}
	if evidence.Claims, err = p.remover(policy, nil).claimsEvidence(ctx, nil, record, live); err != nil {
		return inventory.Decision{}, err
	}
	return policy.Decide(record, evidence), nil
}
