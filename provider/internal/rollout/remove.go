package rollout

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// remove takes recorded objects through the decision to delete them, in the reverse of the order that applied them.
// Staying are the objects that the resource still declares.
func (r *run) remove(
	ctx context.Context, records []inventory.Record, policy inventory.Policy, staying []manifest.ID,
) error {
	rm := remover{run: r, policy: policy, staying: staying}
	_, err := r.walk(ctx, phase{plan: plan.Removal(records), goal: report.Deleted, perform: rm.perform})
	return err
}

// remover performs the steps of a prune, a destroy or a cleanup of hooks. Package inventory makes its decisions.
type remover struct {
	run     *run
	policy  inventory.Policy
	staying []manifest.ID
}

// verdict is a final decision, with the very version of the object that it is about.
type verdict struct {
	decision inventory.Decision
	kind     cluster.Kind
	live     *unstructured.Unstructured
}

func (rm remover) perform(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
	record := *step.Record
	ctx, cancel := withTimeout(ctx, record.Timeout())
	defer cancel(nil)

	var v verdict
	err := waiter.Retry(ctx, func() (err error) {
		if v, err = rm.decide(ctx, record); err != nil {
			return err
		}
		return rm.carryOut(ctx, record, v)
	})
	if action := v.decision.Action; err == nil && (action == inventory.Delete || action == inventory.AwaitGone) {
		err = waiter.UntilGone(ctx, v.live)
	}

	switch v.decision.Action {
	case inventory.Keep:
	case inventory.KeepContainer, inventory.Release:
		record.Kept = v.decision.Action == inventory.KeepContainer
		record.Released = v.decision.Action == inventory.Release
		rm.run.ledger.Put(record)
	default:
		if err == nil {
			rm.run.ledger.Forget(record.ID)
		}
	}
	return await.Evidence{}, err
}

// decide gathers the evidence that the policy asks for, until its decision is final.
func (rm remover) decide(ctx context.Context, record inventory.Record) (v verdict, err error) {
	var evidence inventory.Evidence
	for {
		v.decision = rm.policy.Decide(record, evidence)
		switch v.decision.Action {
		case inventory.ReadObject:
			v.kind, v.live, err = await.Fetch(ctx, rm.run.cluster, record.Target())
			evidence.Object = rm.objectEvidence(record, v.live)
		case inventory.ListContents:
			evidence.Contents, err = rm.run.contentsEvidence(ctx, v.live)
		default:
			return v, nil
		}
		if err != nil {
			return verdict{}, err
		}
	}
}

func (rm remover) objectEvidence(record inventory.Record, live *unstructured.Unstructured) *inventory.ObjectEvidence {
	if live == nil {
		return &inventory.ObjectEvidence{}
	}
	evidence := &inventory.ObjectEvidence{Live: live, DeclaredElsewhere: rm.run.isDeclaredElsewhere(record)}
	if record.IsContainer() {
		holds := func(id manifest.ID) bool { return inventory.Holds(live, id) }
		if i := slices.IndexFunc(rm.staying, holds); i >= 0 {
			evidence.HoldsDeclared = &rm.staying[i]
		}
		evidence.HoldsDeclaredElsewhere = rm.run.rollout.Program.Declares(holds)
	}
	return evidence
}

func (rm remover) carryOut(ctx context.Context, record inventory.Record, v verdict) error {
	r, reason := rm.run, v.decision.Reason
	switch v.decision.Action {
	case inventory.Delete:
		return r.cluster.Delete(ctx, v.kind, v.live)
	case inventory.KeepContainer:
		r.warn(fmt.Sprintf("%s is kept: %s", record.ID, reason))
	case inventory.Disown:
		r.warn(fmt.Sprintf("%s is left alone: %s", record.ID, reason))
	case inventory.Release:
		if r.destroying {
			r.warn(fmt.Sprintf("%s is left to another resource, which has not applied it since; "+
				"run `pulumi up --refresh`", record.ID))
		}
		// The mark lets the resource that declares the object delete it one day. After a rename that failed and was
		// reverted, that resource has no diff, and would never learn that the object had left it.
		return r.cluster.Annotate(ctx, v.kind, v.live, manifest.DigestAnnotation, inventory.ReleasedMark)
	case inventory.Refuse:
		return errors.New(reason)
	}
	return nil
}

// isDeclaredElsewhere reports whether another resource may be about to take an object over.
// The namespace that the other has given a cluster-scoped object can still be a guess.
func (r *run) isDeclaredElsewhere(record inventory.Record) bool {
	program := r.rollout.Program
	if program.DeclaresObject(record.ID) {
		return true
	}
	return record.Namespace == "" && program.Declares(func(id manifest.ID) bool { return id.In("") == record.ID })
}
