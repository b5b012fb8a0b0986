package rollout

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// judge adds to package ready what it cannot know: time, identity, and how many objects there are.
type judge struct {
	*task
	wait plan.Wait
	// only is the applied or deleted object. A namesake with another UID is not it.
	only         *unstructured.Unstructured
	beforeUpdate *unstructured.Unstructured
	// pods match the selector of the workload with the UID podsOwner.
	pods      []*unstructured.Unstructured
	podsOwner types.UID
	// failingSince is keyed by UID and clause.
	failingSince map[[2]string]time.Time
}

type finding struct {
	ready.Verdict
	evidence Evidence
	// failure is the one that has outlasted its grace.
	failure ready.Failure
	// recheck is when time alone will change the finding.
	recheck time.Duration
}

func pendingf(format string, args ...any) finding {
	return finding{Verdict: ready.Verdict{Reason: fmt.Sprintf(format, args...)}}
}

func (f finding) withSecret(need plan.Need, snapshot cluster.Snapshot) finding {
	if verdict := judgeNeed(need, snapshot, true); verdict.State != ready.Ready {
		return pendingf("is ready; waiting for %s", verdict.Reason)
	}
	f.evidence.Secret = snapshot.Objects[0]
	return f
}

func (j *judge) provesAbsence(err error) bool { return j.wait.Absent && cluster.IsNoKind(err) }

func (j *judge) assess(ctx context.Context, snapshot cluster.Snapshot) finding {
	switch {
	case j.provesAbsence(snapshot.Err):
		if j.only == nil {
			j.warn(fmt.Sprintf("%s counts as absent because the cluster has no such kind; check its spelling", j.wait.Target))
		}
		return finding{Verdict: ready.Verdict{State: ready.Ready}, evidence: Evidence{ID: j.wait.Target.ID}}
	case snapshot.Err != nil:
		return pendingf("%v", snapshot.Err)
	}
	objects := slices.DeleteFunc(slices.Clone(snapshot.Objects), func(object *unstructured.Unstructured) bool {
		replaced := j.only != nil && object.GetUID() != j.only.GetUID()
		leaving := j.wait.Target.Name == "" && !j.wait.Absent && object.GetDeletionTimestamp() != nil
		return replaced || leaving
	})
	switch {
	case j.wait.Absent && len(objects) == 0:
		return finding{Verdict: ready.Verdict{State: ready.Ready}, evidence: Evidence{ID: snapshot.Kind.Place(j.wait.Target.ID)}}
	case j.only != nil && len(objects) == 0:
		return finding{Verdict: ready.Verdict{State: ready.Failed, Reason: "it was deleted while being waited for"}}
	case j.wait.Target.Name != "" && len(objects) == 0:
		return pendingf("does not exist yet")
	}
	return j.assessAll(ctx, snapshot.Kind, objects)
}

// assessAll needs every object to be ready, and enough of them.
func (j *judge) assessAll(ctx context.Context, kind cluster.Kind, objects []*unstructured.Unstructured) finding {
	wasFailing := j.failingSince
	j.failingSince = map[[2]string]time.Time{}
	var first, holdout *finding
	var recheck time.Duration
	passing := 0
	for _, object := range objects {
		found := j.assessOne(ctx, kind, object, wasFailing)
		if found.State == ready.Failed || holdout == nil {
			j.seen = object
		}
		if j.wait.Target.Name == "" {
			found.Reason = object.GetName() + ": " + found.Reason
		}
		switch {
		case found.State == ready.Failed:
			return found
		case found.State == ready.Ready:
			if passing++; first == nil {
				first = &found
			}
		case holdout == nil:
			holdout = &found
		}
		if found.recheck > 0 && (recheck == 0 || found.recheck < recheck) {
			recheck = found.recheck
		}
	}
	count := fmt.Sprintf("%d of %d ready", passing, max(len(objects), j.wait.MinCount))
	switch {
	case holdout == nil && passing >= max(j.wait.MinCount, 1):
		return *first
	case holdout == nil:
		return pendingf("%s; only %d match", count, len(objects))
	case j.wait.Target.Name == "" && !j.wait.Absent:
		holdout.Reason = count + "; " + holdout.Reason
	}
	holdout.recheck = recheck
	return *holdout
}

func (j *judge) assessOne(ctx context.Context, kind cluster.Kind, object *unstructured.Unstructured, wasFailing map[[2]string]time.Time) finding {
	found := finding{evidence: Evidence{ID: manifest.Identify(object), Object: object}}
	switch {
	case j.wait.Absent:
		if found.Verdict = j.wait.Check.Failures(object); found.State != ready.Failed {
			return pendingf("%s", whyStillThere(object))
		}
	case j.only != nil && object.GetGeneration() < j.only.GetGeneration():
		return pendingf("the server still shows generation %d", object.GetGeneration())
	default:
		found.Verdict = j.wait.Check.Judge(object, j.facts(ctx, kind, object))
		found.evidence.Values = found.Values
	}
	for _, failure := range found.Failures {
		key := [2]string{string(object.GetUID()), failure.Clause}
		if j.failingSince[key] = wasFailing[key]; failure.Dormant {
			continue
		} else if wasFailing[key].IsZero() {
			j.failingSince[key] = time.Now()
		}
		left := failure.Grace - time.Since(j.failingSince[key])
		if left <= 0 {
			found.State, found.Reason, found.failure = ready.Failed, failure.Reason, failure
			return found
		}
		if found.recheck == 0 || left < found.recheck {
			found.State, found.recheck = ready.Pending, left
			found.Reason = fmt.Sprintf("%s; fails if that lasts %s", failure.Reason, failure.Grace)
		}
	}
	return found
}

func whyStillThere(object *unstructured.Unstructured) string {
	if object.GetDeletionTimestamp() == nil {
		return "still exists"
	}
	reasons := []string{"is being deleted"}
	if finalizers := object.GetFinalizers(); len(finalizers) > 0 {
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

func (j *judge) facts(ctx context.Context, kind cluster.Kind, object *unstructured.Unstructured) ready.Facts {
	facts := ready.Facts{BuiltIn: manifest.IsBuiltIn(kind.Resource.Group), StatusSubresource: kind.StatusSubresource, BeforeUpdate: j.beforeUpdate}
	if object.GetUID() == j.podsOwner {
		facts.Pods = j.currentPods(ctx, object, j.pods)
	}
	class := value.Text(object.Object, "spec", "storageClassName")
	if !manifest.Identify(object).Is(manifest.Claim) || class == "" || value.Text(object.Object, "status", "phase") == "Bound" {
		return facts
	}
	id := manifest.ID{Group: manifest.StorageClass.Group, Kind: manifest.StorageClass.Kind, Name: class}
	switch _, found, err := j.fetch(ctx, manifest.Target{ID: id, Version: "v1"}); {
	case cluster.IsNotPermitted(err):
		// Waiting could deadlock, and a consumer cannot become ready without the claim anyway.
		facts.BindsLate = "its StorageClass cannot be read, and may bind it only for a Pod"
	case found != nil && value.Text(found.Object, "volumeBindingMode") == "WaitForFirstConsumer":
		facts.BindsLate = "binds when a Pod uses it"
	}
	return facts
}
