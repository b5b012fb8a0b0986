package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
)

const namedInStatus = 3

// Goal is what a phase of a run makes of its objects.
type Goal string

// The goals.
const (
	Checked Goal = "checked"
	Ready   Goal = "ready"
	Deleted Goal = "deleted"
)

// Tally is how far a phase has come.
type Tally struct {
	Goal        Goal
	Done, Total int
}

func (t Tally) String() string { return fmt.Sprintf("%d/%d %s", t.Done, t.Total, t.Goal) }

// Progress collects the events of one phase for its status line. It is safe for concurrent use.
type Progress struct {
	server   string
	redactor *redact.Redactor

	mu      sync.Mutex
	tally   Tally
	running map[*Activity]bool
	// failed are shown at once, since the report comes only when every other branch has ended.
	failed []string
}

// Activity is one running step.
type Activity struct {
	progress   *Progress
	subject    manifest.Target
	started    time.Time
	waitingFor string
}

// NewProgress returns the progress of a phase that has done none of its total objects.
func NewProgress(goal Goal, total int, server string, redactor *redact.Redactor) *Progress {
	tally := Tally{Goal: goal, Total: total}
	return &Progress{server: server, redactor: redactor, tally: tally, running: map[*Activity]bool{}}
}

// Start notes that a step is running.
func (p *Progress) Start(subject manifest.Target, started time.Time) *Activity {
	activity := &Activity{progress: p, subject: subject, started: started}
	p.locked(func() { p.running[activity] = true })
	return activity
}

// Waiting notes what the step waits for.
func (a *Activity) Waiting(reason string) {
	reason = a.progress.redactor.Redact(reason)
	a.progress.locked(func() { a.waitingFor = reason })
}

// Done notes that the step's object has reached the goal.
func (a *Activity) Done() { a.progress.locked(func() { a.progress.tally.Done++ }) }

// Failed notes why the step has failed.
func (a *Activity) Failed(cause string) {
	line := a.describe("failed: " + a.progress.redactor.Redact(cause))
	a.progress.locked(func() { a.progress.failed = append(a.progress.failed, line) })
}

// End notes that the step no longer runs.
func (a *Activity) End() { a.progress.locked(func() { delete(a.progress.running, a) }) }

func (p *Progress) locked(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

// Tally returns how far the phase has come.
func (p *Progress) Tally() Tally {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.tally
}

// Line returns the status line, or "" when there is nothing to say.
// With a zero now it leaves out how long each wait has lasted, and so changes only when there is news.
func (p *Progress) Line(now time.Time) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	// In a narrow terminal Pulumi shows only the start of the line.
	var parts []string
	if len(p.failed) > 0 {
		parts = append(parts, List(p.failed, 1))
	}
	if waits := p.waits(now); len(waits) > 0 {
		parts = append(parts, List(waits, namedInStatus))
	}
	if p.tally.Total > 1 {
		parts = append(parts, p.tally.String())
	}
	if len(parts) == 0 {
		return ""
	}
	return strings.Join(parts, "; ") + " on " + p.server
}

// waits describes the steps that wait for something, the oldest first.
func (p *Progress) waits(now time.Time) (lines []string) {
	oldestFirst := func(a, b *Activity) int {
		return cmp.Or(a.started.Compare(b.started), a.subject.Compare(b.subject.ID))
	}
	for _, activity := range slices.SortedFunc(maps.Keys(p.running), oldestFirst) {
		reason := activity.waitingFor
		if reason == "" {
			continue
		}
		if !now.IsZero() {
			reason += ", " + now.Sub(activity.started).Round(time.Second).String()
		}
		lines = append(lines, activity.describe(reason))
	}
	return lines
}

// describe puts the subject and a reason on one line.
func (a *Activity) describe(reason string) string {
	name := a.subject.Kind + "/" + a.subject.Name
	if a.subject.Name == "" {
		name = a.subject.String()
	}
	oneLine := strings.Join(strings.Fields(reason), " ")
	return fmt.Sprintf("%s (%s)", name, terminalCodes.ReplaceAllString(oneLine, ""))
}
