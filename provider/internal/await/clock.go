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
	// counts is from when its grace runs: when it began, or was last held. It is zero while it has only been dormant.
	counts time.Time
	// isFixable and isDormant are as the failure was last seen.
	isFixable, isDormant bool
	tries                tries
}

// heldRecheck is how often a held clock asks whether the rest of the run is still busy.
const heldRecheck = time.Second

// withGrace keeps the clock of each failure, and lets one count only once it has lasted for its grace.
// The clock of a fixable failure is held for as long as the rest of the run could fix it.
func (j *judge) withGrace(
	object *unstructured.Unstructured, verdict ready.Verdict, running map[failureKey]clock, now time.Time,
) finding {
	evidence := Evidence{
		ID: manifest.Identify(object), Object: object, Values: verdict.Values, ByGeneralRule: verdict.ByGeneralRule,
	}
	found := finding{state: verdict.State, reason: verdict.Reason, object: object, evidence: evidence}
	if found.state == ready.Failed {
		found.state = ready.Pending
	}
	for _, failure := range verdict.Failures {
		key := failureKey{object.GetUID(), failure.Clause}
		timed := running[key]
		left, reason := j.advance(&timed, failure, now)
		j.clocks[key] = timed
		found.stuckPod = cmp.Or(found.stuckPod, failure.StuckPod)
		switch {
		case timed.isDormant:
		case left <= 0:
			found.state, found.reason, found.failure = ready.Failed, failure.Reason, failure
			return found
		case found.recheck == 0 || left < found.recheck:
			found.state, found.reason, found.recheck = ready.Pending, reason, left
		}
	}
	return found
}

// advance brings a clock up to date. It returns how long the failure has left, and why.
func (j *judge) advance(timed *clock, failure ready.Failure, now time.Time) (left time.Duration, reason string) {
	retry := failure.Retry
	if retry != nil {
		timed.tries.observe(*retry, j.others.LastChange())
	}
	if retry == nil || !retry.HidesCause {
		timed.isDormant = failure.Dormant
	}
	if timed.isDormant = timed.isDormant || failure.Dormant; timed.isDormant {
		return 0, ""
	}
	timed.isFixable = failure.Fixable
	timed.counts = cmp.Or(timed.counts, now)
	if failure.Fixable && j.others.CouldFix() {
		timed.counts = now
		return heldRecheck, failure.Reason + "; the objects that are still to come may fix that"
	}
	if left = failure.Grace - now.Sub(timed.counts); left > 0 || retry == nil {
		return left, fmt.Sprintf("%s; fails if that lasts %s", failure.Reason, failure.Grace)
	}
	return timed.tries.untilOverdue(*retry, now, j.skew), failure.Reason + "; the kubelet has yet to try again"
}

// hasFixableFailure reports whether the clock of one is running, or held.
func (j *judge) hasFixableFailure() bool {
	for _, timed := range j.clocks {
		if timed.isFixable {
			return true
		}
	}
	return false
}

// withAssumption passes a pending object that has had no status for AssumeReadyAfter.
func (j *judge) withAssumption(found finding, facts ready.Facts, firstSeen, now time.Time) finding {
	verdict, applies := j.wait.Check.AssumeReady(found.object, facts)
	if !applies || verdict.State != ready.Ready {
		return found
	}
	after := *j.wait.AssumeReadyAfter
	waited := now.Sub(firstSeen)
	// A timestamp is rounded down.
	if created := found.object.GetCreationTimestamp(); !created.IsZero() {
		waited = max(waited, j.ageOf(created.Time, now)-time.Second)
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
