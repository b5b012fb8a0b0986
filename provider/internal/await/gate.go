package await

import (
	"context"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// UntilKeys blocks until a Secret or ConfigMap that a workload needs exists, with its keys.
// It does not wait for one that the user may not read.
func (w *Waiter) UntilKeys(ctx context.Context, need plan.Need) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var streak errorStreak
	var hint *string
	snapshots := w.Cluster.Watch(ctx, need.ID.V1(), nil)
	for {
		select {
		case <-ctx.Done():
			return interrupted(ctx)
		case snapshot := <-snapshots:
			if cluster.Is(snapshot.Err, cluster.NotPermitted) {
				return nil
			}
			if snapshot.Err != nil && !streak.tolerates(w.RetryLimit(snapshot.Err)) {
				return snapshot.Err
			}
			verdict := judgeNeed(need, snapshot, false)
			if verdict.State == ready.Ready {
				return nil
			}
			if isMissing(snapshot) {
				if hint == nil {
					hint = new(w.nearMisses(ctx, need, snapshot.Kind))
				}
				verdict.Reason += *hint
			}
			w.waitingFor("needs " + verdict.Reason)
		}
	}
}

// judgeNeed judges a Secret or ConfigMap by its keys. With filled, each must have a value.
// The reason starts with the object's name.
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

func isMissing(snapshot cluster.Snapshot) bool {
	return snapshot.Err == nil && len(snapshot.Objects) == 0
}

// mostNearMisses is how many a message names.
const mostNearMisses = 3

// nearMisses returns a clause that names the objects that a missing one may be a typo for, or "".
func (w *Waiter) nearMisses(ctx context.Context, need plan.Need, kind cluster.Kind) string {
	if need.MadeInSet {
		return ""
	}
	// A user who may not list them gets no hint.
	names, _ := w.Cluster.Names(ctx, kind, need.ID.Namespace)
	near := value.NearMisses(need.ID.Name, names)
	if len(near) == 0 {
		return ""
	}
	hint := "did you mean " + strings.Join(near[:min(len(near), mostNearMisses)], " or ") + "?"
	w.publicNames().Add(hint)
	return "; " + hint
}
