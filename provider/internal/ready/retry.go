package ready

import (
	"cmp"
	"regexp"
	"strings"
	"time"
)

// This file knows when the kubelet tries a container again, and which of its errors pass by themselves.

const (
	crashLoopBackOff = "CrashLoopBackOff"
	errImagePull     = "ErrImagePull"
	imagePullBackOff = "ImagePullBackOff"

	// The kubelet's pause between two tries doubles from the first to the longest.
	firstPause, longestPause = 10 * time.Second, 5 * time.Minute
)

// startErrors are the reasons for which a container waits, other than a crash, that may be final.
var startErrors = []string{
	errImagePull, imagePullBackOff, "ErrImageNeverPull", "InvalidImageName",
	"CreateContainerConfigError", "CreateContainerError", "RunContainerError",
}

// Retry describes a start or a pull that the kubelet tries again after a pause. Its times are the cluster's.
type Retry struct {
	// Restarts numbers the latest start.
	Restarts int64
	// Began is when that began. It is zero if the status does not say, as for a pull.
	Began      time.Time
	PodCreated time.Time
	// PullPauses is set between two pulls. The kubelet does not count those: the next shows as the end of the pause.
	PullPauses bool
	// HidesCause is set where the status says only that it pauses, as an older kubelet's does.
	HidesCause bool

	// announced is the pause that the status names, or zero.
	announced time.Duration
}

// LongestWait returns how long after a moment the next try begins, at the latest.
func (r Retry) LongestWait(moment time.Time) time.Duration {
	if r.announced > 0 {
		return r.announced
	}
	// No pause is longer than all before it, and the first.
	pause := min(max(moment.Sub(r.PodCreated), 0), longestPause-firstPause) + firstPause
	if r.Restarts > 0 {
		return min(pause, firstPause<<min(r.Restarts-1, 5))
	}
	return pause
}

// announcement is the only place where the kubelet says when it will try again.
var announcement = regexp.MustCompile(`^back-off (\S+) `)

// retry returns nil for a container that the kubelet has had no cause to try again.
func (c Container) retry() *Retry {
	reason, message := c.waitingReason(), c.waitingMessage()
	retry := &Retry{Restarts: c.restarts(), PodCreated: c.Pod.GetCreationTimestamp().Time}
	switch {
	case reason == errImagePull || reason == imagePullBackOff:
		retry.PullPauses = reason == imagePullBackOff
		retry.HidesCause = retry.PullPauses && !strings.Contains(message, ": ")
	case reason == crashLoopBackOff || c.restarts() > 0:
		retry.Began = c.lastStart()
		if match := announcement.FindStringSubmatch(message); match != nil {
			retry.announced, _ = time.ParseDuration(match[1])
		}
	default:
		return nil
	}
	return retry
}

// lastStart returns when the container's latest run began, or zero.
func (c Container) lastStart() time.Time {
	return cmp.Or(
		c.status.time("state", "running", "startedAt"),
		c.status.time("state", "terminated", "startedAt"),
		c.status.time("lastState", "terminated", "startedAt"),
	)
}

// transientError matches what a registry, a network or a node says when it is slow or busy. A message also quotes the
// names of images and keys, and none of those has a space.
var transientError = regexp.MustCompile(`(?i)` + strings.Join([]string{
	` (408|429|5\d\d)( |$)`, `too many requests`, `toomanyrequests: `, `qps exceeded`,
	`service unavailable`, `bad gateway`, `gateway time-?out`, `internal server error`,
	`(i/o|handshake) timeout`, `timeout (exceeded|awaiting)`, `timed out`, `deadline exceeded`,
	`connection (refused|reset)`, `no route to host`, `network is unreachable`, `(:|unexpected) EOF$`,
	`server misbehaving`, `temporary failure`, `failed to sync`, `is reserved for`,
}, "|"))

func isTransientError(message string) bool { return transientError.MatchString(message) }
