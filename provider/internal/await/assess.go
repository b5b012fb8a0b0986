package await

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// Assess judges an object as a wait would at this moment, with its Pods. No failure has to last before it counts, and a
// container that has yet to settle is pending.
func (w *Waiter) Assess(ctx context.Context, wait plan.Wait, snapshot cluster.Snapshot) (ready.Verdict, error) {
	definition, err := w.definitionFor(ctx, wait, snapshot)
	if err != nil {
		return ready.Verdict{}, err
	}
	object := snapshot.Objects[0]
	w.last.Object = object
	wait.Check.Settle, wait.Check.Extract = wait.Settle, nil
	verdict := w.verdictNow(wait, object, w.factsOf(ctx, definition, knownPods{})(snapshot.Kind, object))
	target, hasPods := PodsOf(object)
	if verdict.State == ready.Ready || !hasPods {
		return verdict, nil
	}
	pods := Look(ctx, w.Cluster, target)
	known := knownPods{owner: object.GetUID(), pods: pods.Objects}
	if len(pods.Objects) == 0 {
		// Only their own times could show that its containers have settled.
		wait.Check.Settle = 0
	}
	if pods.Err == nil && lacksPods(object, pods.Objects) {
		known.refusal = w.podRefusal(ctx, object, pods.Objects)
	}
	return w.verdictNow(wait, object, w.factsOf(ctx, definition, known)(snapshot.Kind, object)), nil
}

func (w *Waiter) verdictNow(wait plan.Wait, object *unstructured.Unstructured, facts ready.Facts) ready.Verdict {
	j, now := newJudge(wait, w.Others, func(string, ...any) {}), time.Now()
	j.skew, j.upSince = w.Cluster.Skew(), map[string]time.Time{}
	verdict := wait.Check.Judge(object, facts)
	found := finding{state: verdict.State, reason: verdict.Reason, object: object}
	found = j.withUptimes(found, verdict.Uptimes, nil, now)
	if verdict.State == ready.Pending && wait.AssumeReadyAfter != nil {
		found = j.withAssumption(found, facts, now, now)
	}
	return ready.Verdict{State: found.state, Reason: found.reason}
}
