package await

import (
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// lateness is by how much the kubelet may miss the end of a pause, and its report the try.
const lateness = 20 * time.Second

// tries follows the kubelet's tries at one container. A failure counts only after a try that began since the last
// thing that could have fixed it, which is called its chance here.
type tries struct {
	// count and pullPauses are as last seen. The count is of restarts, and of the pulls that this wait has seen begin.
	count, pulls int64
	pullPauses   bool

	chance        time.Time
	countAtChance int64
}

func (t *tries) observe(retry ready.Retry, chance time.Time) {
	if t.pullPauses && !retry.PullPauses {
		t.pulls++
	}
	t.count, t.pullPauses = retry.Restarts+t.pulls, retry.PullPauses
	if !chance.Equal(t.chance) {
		t.chance, t.countAtChance = chance, t.count
	}
}

// untilOverdue returns how much longer to wait for a try since the chance. It is zero once there has been one.
func (t *tries) untilOverdue(retry ready.Retry, now time.Time, skew time.Duration) time.Duration {
	chance := t.chance.Add(skew)
	// A timestamp is rounded down. A Pod that is just older than the chance gets its next tries within the grace.
	podIsNewer := retry.PodCreated.Add(time.Second).After(chance)
	if t.count > t.countAtChance || retry.Began.After(chance) || podIsNewer {
		return 0
	}
	return t.chance.Add(retry.LongestWait(chance) + lateness).Sub(now)
}
