package await

import (
	"cmp"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// This file holds back a verdict that one instant is not enough for.

// ageOf returns how long ago the cluster says that something happened.
func (j *judge) ageOf(stamp, now time.Time) time.Duration { return now.Add(j.skew).Sub(stamp) }

// withUptimes keeps a ready finding pending until its containers have been up for long enough. What this wait has
// seen for itself counts too, since a node's clock may be ahead of the server's.
func (j *judge) withUptimes(found finding, uptimes []ready.Uptime, seen map[string]time.Time, now time.Time) finding {
	version := objectVersion{found.object.GetUID(), found.object.GetGeneration()}
	// Of the workloads that a selector matches, the Pods of only one are followed at a time.
	if found.state != ready.Ready || j.settled.Has(version) {
		return found
	}
	for _, uptime := range uptimes {
		j.upSince[uptime.Key] = cmp.Or(seen[uptime.Key], now)
		lasted := now.Sub(j.upSince[uptime.Key])
		if !uptime.Since.IsZero() {
			lasted = max(lasted, j.ageOf(uptime.Since, now))
		}
		if left := uptime.Needed - lasted; left > found.recheck {
			found.state, found.reason, found.recheck = ready.Pending, uptime.Reason, left
		}
	}
	if found.state == ready.Ready && len(uptimes) > 0 {
		j.settled.Insert(version)
	}
	return found
}

type objectVersion struct {
	uid        types.UID
	generation int64
}

// untilReaction returns how much longer an operator has to write the status of a spec that this run has changed.
func (j *judge) untilReaction(object *unstructured.Unstructured, changed, now time.Time) time.Duration {
	left := j.wait.Settle - now.Sub(changed)
	if left <= 0 && j.wait.Settle > 0 {
		j.warnf("%s: its operator did not react to the change within %s, and reports no generation, "+
			"so it is judged by the status that it had before", manifest.Identify(object), j.wait.Settle)
	}
	return left
}
