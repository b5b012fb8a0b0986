package prune

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// remover performs the steps of a prune, a destroy or a cleanup of hooks. Package inventory makes its decisions.
type remover struct {
	Pruner
	claims      *claimFinder
	helm        *helmReleases
	policy      inventory.Policy
	staying     []inventory.Record
	stayingUIDs sets.Set[string]
	// before still has the records of what another step has deleted since a list of claims was read.
	before inventory.Records
}

func (p Pruner) remover(policy inventory.Policy, staying []inventory.Record) remover {
	stayingUIDs := sets.New[string]()
	for _, record := range staying {
		stayingUIDs.Insert(record.UID)
	}
	return remover{
		Pruner: p, claims: newClaimFinder(p.Cluster), helm: newHelmReleases(p.Cluster), policy: policy,
		staying: staying, stayingUIDs: stayingUIDs, before: p.Ledger.Records(),
	}
}

// verdict is a final decision, with the very version of the object that it is about.
type verdict struct {
	decision inventory.Decision
	kind     cluster.Kind
	// live is nil for an object that is gone, and for one that the decision did not need to read.
	live   *unstructured.Unstructured
	isGone bool
}

// deletes reports whether the object is to go.
func (v verdict) deletes() bool {
	return v.decision.Action == inventory.Delete || v.decision.Action == inventory.AwaitGone
}

func (rm remover) perform(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
	record := *step.Record
	ctx, cancel := schedule.WithTimeout(ctx, record.Timeout())
	defer cancel(nil)

	var v verdict
	var deletion cluster.Deletion
	err := waiter.Retry(ctx, func() (err error) {
		if v, err = rm.decide(ctx, waiter, record); err != nil {
			return err
		}
		if v.decision.Action == inventory.Delete {
			deletion, err = rm.delete(ctx, v)
			return err
		}
		if rm.policy.GivesUp(v.decision) {
			if err := rm.letGo(ctx, waiter, record); err != nil {
				return err
			}
		}
		return rm.leave(ctx, record, v)
	})
	if err == nil && v.deletes() {
		err = waiter.UntilDeleted(ctx, v.live, deletion)
	}

	switch v.decision.Action {
	case inventory.Keep:
	case inventory.KeepContainer, inventory.KeepData, inventory.Release:
		record.Released = v.decision.Action == inventory.Release
		record.Kept = !record.Released
		rm.Ledger.Put(record)
	default:
		if err == nil {
			rm.Ledger.Forget(record.ID)
		}
	}
	return await.Evidence{}, err
}

// decide gathers the evidence that the policy asks for, until its decision is final.
func (rm remover) decide(ctx context.Context, waiter *await.Waiter, record inventory.Record) (v verdict, err error) {
	var evidence inventory.Evidence
	group := waiter.ReadGroup
	for {
		v.decision = rm.policy.Decide(record, evidence)
		switch v.decision.Action {
		case inventory.ReadObject:
			if v.kind, evidence.Object, err = rm.readObject(ctx, waiter, record); err == nil {
				v.live, v.isGone = evidence.Object.Live, evidence.Object.Live == nil
			}
		case inventory.ListContents:
			evidence.Contents, err = rm.contentsEvidence(ctx, v.live)
		case inventory.ListClaims:
			evidence.Claims, err = rm.claimsEvidence(ctx, group, record, v.live)
		default:
			return v, nil
		}
		if err != nil {
			return verdict{}, err
		}
	}
}

func (rm remover) readObject(
	ctx context.Context, waiter *await.Waiter, record inventory.Record,
) (cluster.Kind, *inventory.ObjectEvidence, error) {
	kind, live, err := await.Fetch(waiter.FirstRead(ctx), rm.Cluster, record.Target())
	if err != nil || live == nil {
		return kind, &inventory.ObjectEvidence{}, err
	}
	release, err := rm.helm.over(ctx, record, live)
	if err != nil {
		return kind, nil, err
	}
	elsewhere, err := DeclaredElsewhere(ctx, rm.Program, live)
	evidence := &inventory.ObjectEvidence{
		Live:                   live,
		Protection:             rm.Pruning.ProtectionOf(live),
		DeclaredAsAnother:      live.GetUID() != "" && rm.stayingUIDs.Has(string(live.GetUID())),
		DeclaredElsewhere:      elsewhere.Itself,
		HoldsDeclaredElsewhere: elsewhere.Contents,
		HelmRelease:            release,
	}
	if record.IsContainer() {
		isInside := func(other inventory.Record) bool { return inventory.Holds(live, other.ID) }
		if i := slices.IndexFunc(rm.staying, isInside); i >= 0 {
			evidence.HoldsDeclared = &rm.staying[i].ID
		}
	}
	return kind, evidence, err
}

func (rm remover) delete(ctx context.Context, v verdict) (cluster.Deletion, error) {
	propagation, err := rm.propagationFor(ctx, v.live)
	if err != nil {
		return cluster.Deletion{}, err
	}
	return rm.Cluster.Delete(ctx, v.kind, v.live, propagation)
}

// letGo takes the marks and the field manager off an object that stays, so that another tool can change every field.
func (rm remover) letGo(ctx context.Context, waiter *await.Waiter, record inventory.Record) error {
	kind, object, err := rm.readObject(ctx, waiter, record)
	if err == nil && rm.policy.MayLetGo(record, *object) {
		err = rm.Cluster.JSONPatch(ctx, kind, object.Live, rm.Owner.Stack.LetGo(object.Live))
	}
	if cluster.Is(err, cluster.NotPermitted, cluster.Denied, cluster.WebhookDown, cluster.Invalid) {
		rm.Waiters.Outlet.Warnf("%s keeps kubewait's marks and its field manager: %v", record.ID, err)
		return nil
	}
	return err
}

// leave carries out any other decision than to delete.
func (rm remover) leave(ctx context.Context, record inventory.Record, v verdict) error {
	outlet, reason := rm.Waiters.Outlet, report.Own(v.decision.Reason)
	switch v.decision.Action {
	case inventory.KeepContainer:
		outlet.Warnf("%s is kept: %s", record.ID, reason)
	case inventory.KeepData:
		outlet.Warnf("%s is kept: %s. %s",
			record.ID, reason, report.HowToDeleteData(record.ID, rm.DeleteDataInput))
		if rm.Destroying {
			// The mark lets a successor that has a record of the object delete it one day.
			return rm.Cluster.Annotate(ctx, v.kind, v.live, manifest.DigestAnnotation, inventory.ReleasedMark)
		}
	case inventory.Keep, inventory.Forget, inventory.Retain:
		// What the manifest has asked for is no news.
		isNews := v.live != nil && rm.policy.Foresee(record).Action != v.decision.Action &&
			!rm.stayingUIDs.Has(string(v.live.GetUID()))
		if isNews {
			outlet.Warnf("%s is kept: %s", record.ID, reason)
		}
	case inventory.LeaveToHelm:
		outlet.Warnf("%s over this resource's objects, so they are left to it", reason)
	case inventory.Disown:
		outlet.Warnf("%s is left alone: %s", record.ID, reason)
	case inventory.Release:
		if rm.Destroying {
			outlet.Warnf("%s is left to another resource, which has not applied it since; "+
				"run `%s`", record.ID, outlet.Commands.Repair)
		}
		// The mark lets the resource that declares the object delete it one day. After a rename that failed and was
		// reverted, that resource has no diff, and would never learn that the object had left it.
		return rm.Cluster.Annotate(ctx, v.kind, v.live, manifest.DigestAnnotation, inventory.ReleasedMark)
	case inventory.Refuse:
		return errors.New(v.decision.Reason)
	}
	return nil
}
