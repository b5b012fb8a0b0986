// Package recording has what a real kubelet has reported of some Pods, with its timing. `make test-node RECORD=true`
// records them. Of ours it imports nothing.
package recording

import (
	"embed"
	"encoding/json"
	"regexp"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// The names of the recordings.
const (
	// ExitsAtOnce and ExitsSoon have no probe, and exit with 1: at once, and after five seconds.
	ExitsAtOnce = "exits-at-once"
	ExitsSoon   = "exits-soon"
	// MissingImage cannot be pulled, since the registry answers 404.
	MissingImage = "missing-image"
	// SidecarIsStopped runs once and succeeds, and the kubelet then kills its sidecar.
	SidecarIsStopped = "sidecar-is-stopped"
)

// Recording is the life of one Pod.
type Recording struct {
	Created time.Time      `json:"created"`
	Spec    corev1.PodSpec `json:"spec"`
	Changes []Change       `json:"changes"`
}

// Change is a new status, or else a warning event.
type Change struct {
	// Seconds count from the Pod's creation.
	Seconds float64           `json:"seconds"`
	Status  *corev1.PodStatus `json:"status,omitempty"`
	Warning *Warning          `json:"warning,omitempty"`
}

// Warning is what an event says.
type Warning struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

// After returns how long after the Pod's creation the change came.
func (c Change) After() time.Duration { return time.Duration(c.Seconds * float64(time.Second)) }

//go:embed *.json
var files embed.FS

var timestamp = regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`)

// Load returns a recording as if its Pod had been created at another time. It panics on a name that it lacks.
func Load(name string, created time.Time) (moved Recording) {
	var original Recording
	text := must(files.ReadFile(name + ".json"))
	must(0, json.Unmarshal(text, &original))
	text = timestamp.ReplaceAllFunc(text, func(stamp []byte) []byte {
		offset := must(time.Parse(time.RFC3339, string(stamp))).Sub(original.Created)
		return created.Add(offset).UTC().AppendFormat(nil, time.RFC3339)
	})
	must(0, json.Unmarshal(text, &moved))
	return moved
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}
