package rollout

import (
	"context"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// passGate holds a workload back until its Secrets and ConfigMaps exist. It runs only before a write:
// a finished Job must not hold up an update for a Secret that it no longer needs.
func (a *applier) passGate(ctx context.Context) error {
	if a.gatePassed {
		return nil
	}
	for _, need := range a.item.Needs {
		if err := a.awaitNeed(ctx, need); err != nil {
			return err
		}
	}
	a.gatePassed = true
	return errReadAgain
}

func (a *applier) awaitNeed(ctx context.Context, need plan.Need) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var series tolerance
	for snapshots := a.Cluster.Watch(ctx, coreTarget(need.ID), nil); ; {
		select {
		case <-ctx.Done():
			return interrupted(ctx)
		case snapshot := <-snapshots:
			if cluster.IsNotPermitted(snapshot.Err) {
				return nil
			}
			if snapshot.Err != nil && !a.tolerates(&series, snapshot.Err) {
				return snapshot.Err
			}
			verdict := judgeNeed(need, snapshot, false)
			if verdict.State == ready.Ready {
				return nil
			}
			a.note("needs %s", verdict.Reason)
		}
	}
}

// judgeNeed gives a reason that starts with the Secret or ConfigMap.
func judgeNeed(need plan.Need, snapshot cluster.Snapshot, filled bool) ready.Verdict {
	verdict := ready.Verdict{Reason: "does not exist yet"}
	if snapshot.Err != nil {
		verdict.Reason = "cannot be read: " + snapshot.Err.Error()
	} else if len(snapshot.Objects) > 0 {
		verdict = ready.HasKeys(snapshot.Objects[0], need.Keys, filled)
	}
	verdict.Reason = need.ID.String() + ", which " + verdict.Reason
	return verdict
}
