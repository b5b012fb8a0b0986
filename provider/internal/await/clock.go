package await

import (
	"cmp"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

type failureKey struct {
	uid    types.UID
	clause string
}

// clock times one failure.
type clock struct {
	// seen is when the failure began. counts is from when its grace runs, which is later if the clock was held.
	seen, counts time.Time
	fixable      bool
}

// heldRecheck is how often a held clock asks whether the rest of the run is still busy.
const heldRecheck = time.Second

// withGrace keeps the clock of each failure, and lets one count only once it has lasted for its grace.
// The clock of a fixable failure is held for as long as the rest of the run could fix it.
func (j *judge) withGrace(
	object *unstructured.Unstructured, verdict ready.Verdict, running map[failureKey]clock, now time.Time,
) finding {
	evidence := Evidence{ID: manifest.Identify(object), Object: object, Values: verdict.Values}
	found := finding{state: verdict.State, reason: verdict.Reason, object: object, evidence: evidence}
	for _, failure := range verdict.Failures {
		key := failureKey{object.GetUID(), failure.Clause}
		if failure.Dormant {
			j.clocks[key] = running[key]
			continue
		}
		timed := cmp.Or(running[key], clock{now, now, failure.Fixable})
		left := failure.Grace - now.Sub(timed.counts)
		reason := fmt.Sprintf("%s; fails if that lasts %s", failure.Reason, failure.Grace)
		if failure.Fixable && j.couldBeFixed != nil && j.couldBeFixed() {
			// A container that has crashed for long is restarted seldom, and must get its next try.
			timed.counts = now.Add(min(failure.Backoff, now.Sub(timed.seen)))
			left = heldRecheck
			reason = failure.Reason + "; the objects that are still to come may fix that"
		}
		j.clocks[key] = timed
		if left <= 0 {
			return finding{state: ready.Failed, reason: failure.Reason, object: object, failure: failure}
		}
		if found.recheck == 0 || left < found.recheck {
			found.state = ready.Pending
			found.reason = reason
			found.recheck = left
		}
	}
	return found
}

// hasFixableFailure reports whether the clock of one is running, or held.
func (j *judge) hasFixableFailure() bool {
	for _, timed := range j.clocks {
		if timed.fixable {
			return true
		}
	}
	return false
}

// clockSkew is by how much this machine's clock may be ahead of the server's.
const clockSkew = 5 * time.Minute

// withAssumption passes a pending object that has had no status for AssumeReadyAfter.
func (j *judge) withAssumption(found finding, facts ready.Facts, firstSeen, now time.Time) finding {
	verdict, applies := j.wait.Check.AssumeReady(found.object, facts)
	if !applies || verdict.State != ready.Ready {
		return found
	}
	after := *j.wait.AssumeReadyAfter
	waited := now.Sub(firstSeen)
	if created := found.object.GetCreationTimestamp(); !created.IsZero() {
		waited = max(waited, now.Sub(created.Time)-clockSkew)
	}
	if waited < after {
		found.reason = fmt.Sprintf("has no status yet, and is assumed ready if that lasts %s", after)
		found.recheck = after - waited
		return found
	}
	j.warnf("%s has no status, and is assumed ready by assumeReadyAfter", found.evidence.ID)
	found.state = ready.Ready
	found.evidence.Values = verdict.Values
	return found
}
