package record

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Outcome is how a run has ended.
type Outcome string

// The outcomes.
const (
	// Running is also what a killed run says, until the next one calls it Interrupted.
	Running     Outcome = "running"
	Interrupted Outcome = "interrupted"
	Succeeded   Outcome = "succeeded"
	Failed      Outcome = "failed"
	// RolledBack is an update that has failed, and has been undone.
	RolledBack Outcome = "rolled back"
)

// Run is an update, a rollback from the command line, or a destroy.
type Run struct {
	Revision int       `json:"revision"`
	Started  time.Time `json:"started"`
	Ended    time.Time `json:"ended,omitzero"`
	Outcome  Outcome   `json:"outcome"`
	// Restores is the revision that a rollback went back to, or 0.
	Restores int     `json:"restores,omitempty"`
	Charts   []Chart `json:"charts,omitempty"`
	Changes  Changes `json:"changes,omitzero"`
	// Slots hold the manifests, which are those of the revision Manifests. A rollback shares them with that.
	// There is none where they are not kept.
	Slots     []int `json:"slots,omitempty"`
	Manifests int   `json:"manifests,omitempty"`
}

// Chart is one release of a set.
type Chart struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
}

// Changes are what a run has done or, until it has ended, what it set out to do.
type Changes struct {
	Created Names `json:"created,omitzero"`
	Updated Names `json:"updated,omitzero"`
	Removed Names `json:"removed,omitzero"`
}

// Names counts some objects, and has the first as Kind/name.
type Names struct {
	Count int      `json:"count"`
	First []string `json:"first,omitempty"`
}

const mostNames = 10

// NamesOf returns those of some objects.
func NamesOf(ids []manifest.ID) Names {
	names := Names{Count: len(ids)}
	for _, id := range slices.SortedFunc(slices.Values(ids), manifest.ID.Compare)[:min(len(ids), mostNames)] {
		names.First = append(names.First, id.Kind+"/"+id.Name)
	}
	return names
}

// History has the runs that are remembered, the oldest first.
type History []Run

// These bound what an edited record can make a run do.
const (
	// MostRevisions is the largest limit of a history.
	MostRevisions = 100
	mostSlots     = 10_000
)

func (h History) isValid() bool {
	last := 0
	for _, run := range h {
		isNoSlot := func(slot int) bool { return slot < 1 || slot > mostSlots }
		if run.Revision <= last || slices.ContainsFunc(run.Slots, isNoSlot) {
			return false
		}
		last = run.Revision
	}
	return true
}

// Latest is empty for an empty history.
func (h History) Latest() Run {
	if len(h) == 0 {
		return Run{}
	}
	return h[len(h)-1]
}

// Find returns the run of a revision.
func (h History) Find(revision int) (Run, bool) {
	if i := slices.IndexFunc(h, func(run Run) bool { return run.Revision == revision }); i >= 0 {
		return h[i], true
	}
	return Run{}, false
}

// Previous returns the last success before the latest run.
func (h History) Previous() (Run, bool) {
	return h[:max(len(h)-1, 0)].lastSuccess()
}

func (h History) lastSuccess() (Run, bool) {
	for _, run := range slices.Backward(h) {
		if run.Outcome == Succeeded {
			return run, true
		}
	}
	return Run{}, false
}

// Slots lists those that are in use, in order.
func (h History) Slots() []int {
	slots := sets.New[int]()
	for _, run := range h {
		slots.Insert(run.Slots...)
	}
	return sets.List(slots)
}

// Limits say how much of a history is kept.
type Limits struct{ Revisions, Slots int }

// Begin returns the history with a run that has just begun, and whose manifests need some new slots. The oldest runs
// make room. The last success goes last, and only for want of slots: it is what a rollback needs.
func (h History) Begin(run Run, newSlots int, limits Limits) History {
	h = slices.Clone(h)
	if h.Latest().Outcome == Running {
		h[len(h)-1].Outcome = Interrupted
	}
	if limits.Revisions == 0 || newSlots > limits.Slots {
		newSlots = 0
	}
	success, _ := h.lastSuccess()
	if limits.Revisions == 0 {
		success = Run{}
	}
	for i := 0; i < len(h); {
		lacksSlots := len(h.Slots())+newSlots > limits.Slots
		mayGo := h[i].Revision != success.Revision || (len(h) == 1 && lacksSlots)
		if mayGo && (len(h) >= limits.Revisions || lacksSlots) {
			h, i = slices.Delete(h, i, i+1), 0
		} else {
			i++
		}
	}
	taken := h.Slots()
	for slot := 1; newSlots > 0; slot++ {
		if !slices.Contains(taken, slot) {
			run.Slots, run.Manifests, newSlots = append(run.Slots, slot), run.Revision, newSlots-1
		}
	}
	run.Outcome = Running
	return append(h, run)
}

// With returns a copy of the history in which one run is edited, if it is there.
func (h History) With(revision int, edit func(*Run)) History {
	h = slices.Clone(h)
	for i := range h {
		if h[i].Revision == revision {
			edit(&h[i])
		}
	}
	return h
}

// Trimmed drops what is over the limit once the latest run has succeeded.
func (h History) Trimmed(limit int) History {
	if h.Latest().Outcome != Succeeded {
		return h
	}
	return h[max(len(h)-max(limit, 1), 0):]
}
