package await

import (
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// judge adds to package ready what that cannot know: time, identity, and how many objects there are.
type judge struct {
	wait  plan.Wait
	warnf func(format string, args ...any)
	// only is the applied or deleted object, or nil. A namesake with another UID is not it.
	only *unstructured.Unstructured
	// beforeUpdate is the object as it was when this run changed its spec, or nil.
	beforeUpdate *unstructured.Unstructured

	others Others
	// skew is by how much the cluster's clock is ahead of the times that the judge is given.
	skew time.Duration

	clocks map[failureKey]clock
	// upSince has when this wait first saw each uptime that still lasts.
	upSince map[string]time.Time
	settled sets.Set[objectVersion]
	// firstSeen has each object as this wait first saw it.
	firstSeen map[types.UID]sighting
}

func newJudge(wait plan.Wait, others Others, warnf func(format string, args ...any)) judge {
	return judge{
		wait: wait, others: others, warnf: warnf,
		settled: sets.New[objectVersion](), firstSeen: map[types.UID]sighting{},
	}
}

type sighting struct {
	object *unstructured.Unstructured
	at     time.Time
}

// factFinder returns what an object does not tell of itself.
type factFinder func(cluster.Kind, *unstructured.Unstructured) ready.Facts

// finding is a verdict on all that a wait's target matches.
type finding struct {
	state  ready.State
	reason string
	// object is the one that the reason is about, or nil.
	object   *unstructured.Unstructured
	evidence Evidence
	// failure is the one that has outlasted its grace.
	failure ready.Failure
	// stuckPod is as in ready.Failure, whether or not that has outlasted its grace.
	stuckPod *unstructured.Unstructured
	// recheck is when time alone will change the finding, or zero.
	recheck time.Duration
}

func pendingf(format string, args ...any) finding {
	return finding{reason: fmt.Sprintf(format, args...)}
}

// withSecret holds a ready finding back until the Secret has its keys.
func (f finding) withSecret(need plan.Need, snapshot cluster.Snapshot) finding {
	if verdict := judgeNeed(need, snapshot, true); verdict.State != ready.Ready {
		return pendingf("is ready; waiting for %s", verdict.Reason)
	}
	f.evidence.Secret = snapshot.Objects[0]
	return f
}

func (j *judge) provesAbsence(err error) bool {
	return j.wait.Absent && cluster.IsNoKind(err) && !cluster.IsMisspelt(err)
}

func (j *judge) assess(snapshot cluster.Snapshot, facts factFinder, now time.Time) finding {
	target := j.wait.Target
	if j.provesAbsence(snapshot.Err) {
		if j.only == nil {
			j.warnf("%s counts as absent because the cluster has no such kind; check its spelling", target)
		}
		return finding{state: ready.Ready, evidence: Evidence{ID: target.ID}}
	}
	if snapshot.Err != nil {
		return pendingf("%v", snapshot.Err)
	}
	objects := slices.DeleteFunc(slices.Clone(snapshot.Objects), j.ignores)
	if len(objects) == 0 {
		switch {
		case j.wait.Absent:
			return finding{state: ready.Ready, evidence: Evidence{ID: snapshot.Kind.Place(target.ID)}}
		case j.only != nil:
			return finding{state: ready.Failed, reason: "it was deleted while being waited for"}
		case target.Name != "":
			return pendingf("does not exist yet")
		}
	}

	running, up := j.clocks, j.upSince
	j.clocks, j.upSince = map[failureKey]clock{}, map[string]time.Time{}
	findings := make([]finding, len(objects))
	for i, object := range objects {
		first := j.sight(object, now)
		verdict := j.verdictOn(snapshot.Kind, object, facts)
		if verdict.IsUndated {
			if left := j.untilReaction(object, first.at, now); left > 0 {
				findings[i] = finding{reason: "its status is from before this update", object: object, recheck: left}
				continue
			}
		}
		findings[i] = j.withUptimes(j.withGrace(object, verdict, running, now), verdict.Uptimes, up, now)
		if verdict.State == ready.Pending && j.wait.AssumeReadyAfter != nil && !j.wait.Absent {
			findings[i] = j.withAssumption(findings[i], facts(snapshot.Kind, object), first.at, now)
		}
	}
	return j.combine(findings)
}

// sight returns an object as it was first seen.
func (j *judge) sight(object *unstructured.Unstructured, now time.Time) sighting {
	if _, seen := j.firstSeen[object.GetUID()]; !seen {
		j.firstSeen[object.GetUID()] = sighting{object, now}
	}
	return j.firstSeen[object.GetUID()]
}

// ignores reports whether an object is a namesake, or is a selector's match on its way out.
func (j *judge) ignores(object *unstructured.Unstructured) bool {
	replaced := j.only != nil && object.GetUID() != j.only.GetUID()
	isOver := object.GetDeletionTimestamp() != nil || ready.IsStopped(object)
	leaving := j.wait.Target.Name == "" && !j.wait.Absent && isOver
	return replaced || leaving
}

func (j *judge) verdictOn(kind cluster.Kind, object *unstructured.Unstructured, findFacts factFinder) ready.Verdict {
	if j.wait.Absent {
		if verdict := j.wait.Check.Failures(object); verdict.State == ready.Failed {
			return verdict
		}
		return ready.Verdict{Reason: whyStillThere(object)}
	}
	if j.only != nil && object.GetGeneration() < j.only.GetGeneration() {
		return ready.Verdict{Reason: fmt.Sprintf("the server still shows generation %d", object.GetGeneration())}
	}
	facts := findFacts(kind, object)
	facts.BeforeUpdate = j.beforeUpdate
	facts.AtStart = j.firstSeen[object.GetUID()].object
	return j.wait.Check.Judge(object, facts)
}

// combine needs every object to be ready, and enough of them.
func (j *judge) combine(findings []finding) finding {
	bySelector := j.wait.Target.Name == ""
	var pending []finding
	for _, found := range findings {
		if bySelector {
			found.reason = j.nameOf(found.object) + ": " + found.reason
		}
		switch found.state {
		case ready.Failed:
			return found
		case ready.Pending:
			pending = append(pending, found)
		}
	}
	if len(pending) == 0 && len(findings) >= max(j.wait.MinCount, 1) {
		passed := findings[0]
		for _, found := range findings {
			if bySelector {
				passed.evidence.Matches = append(passed.evidence.Matches, found.evidence)
			}
		}
		return passed
	}

	count := fmt.Sprintf("%d of %d ready", len(findings)-len(pending), max(len(findings), j.wait.MinCount))
	if len(pending) == 0 {
		tooFew := pendingf("%s; only %d match", count, len(findings))
		if len(findings) > 0 {
			tooFew.object = findings[len(findings)-1].object
		}
		return tooFew
	}
	first := pending[0]
	if bySelector && !j.wait.Absent {
		first.reason = count + "; " + first.reason
	}
	for _, other := range pending[1:] {
		if other.recheck > 0 && (first.recheck == 0 || other.recheck < first.recheck) {
			first.recheck = other.recheck
		}
	}
	return first
}

// nameOf tells a selector's matches apart.
func (j *judge) nameOf(match *unstructured.Unstructured) string {
	if j.wait.Target.Namespace == "" {
		return manifest.Identify(match).Path()
	}
	return match.GetName()
}

func whyStillThere(object *unstructured.Unstructured) string {
	if object.GetDeletionTimestamp() == nil {
		return "still exists"
	}
	reasons := []string{"is being deleted"}
	finalizers := object.GetFinalizers()
	if i := slices.Index(finalizers, metav1.FinalizerDeleteDependents); i >= 0 {
		reasons = append(reasons, "its Pods, or other objects that it owns, have yet to go")
		finalizers = slices.Delete(finalizers, i, i+1)
	}
	if len(finalizers) > 0 {
		reasons = append(reasons, "held by finalizer "+strings.Join(finalizers, ", "))
	}
	if manifest.Identify(object).Is(manifest.Namespace) {
		for _, condition := range value.Items(object.Object, "status", "conditions") {
			if value.Text(condition, "status") == "True" {
				reasons = append(reasons, value.Text(condition, "message"))
			}
		}
	}
	return strings.Join(reasons, "; ")
}
