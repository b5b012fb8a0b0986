package rollout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

const (
	// Without a terminal Pulumi prints every status line, so they come only on change, and not too often.
	statusInterval = 400 * time.Millisecond
	heartbeat      = 15 * time.Second
	namedInStatus  = 3
)

// board knows what is done and what is running, for the status line.
type board struct {
	server string
	verb   string
	total  int

	mu      sync.Mutex
	done    int
	running map[*task]bool
}

func newBoard(p *plan.Plan, server string) *board {
	b := &board{server: server, verb: "ready", running: map[*task]bool{}}
	for _, step := range p.Steps {
		if counts(step) {
			b.total++
		}
		if step.Action == plan.Delete {
			b.verb = "deleted"
		}
	}
	return b
}

func (b *board) begin(t *task) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.running[t] = true
}

func (b *board) end(t *task, done bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.running, t)
	if done {
		b.done++
	}
}

// show sends status lines from one goroutine, since each is a blocking call to the engine.
func (b *board) show(status func(string)) (stop func()) {
	stopping := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		ticker := time.NewTicker(statusInterval)
		defer ticker.Stop()
		var shown string
		var shownAt time.Time
		for {
			select {
			case <-stopping:
				// Pulumi keeps the last line beside the finished resource, where "waiting" would be untrue.
				if shown != "" {
					status(fmt.Sprintf("%d/%d %s", b.done, b.total, b.verb))
				}
				return
			case <-ticker.C:
			}
			if gist := b.line(false); gist != "" && (gist != shown || time.Since(shownAt) > heartbeat) {
				status(cmp.Or(b.line(true), gist))
				shown, shownAt = gist, time.Now()
			}
		}
	})
	return func() {
		close(stopping)
		showing.Wait()
	}
}

func (b *board) line(withTimes bool) string {
	b.mu.Lock()
	defer b.mu.Unlock()
	var waiting []string
	for _, t := range slices.SortedFunc(maps.Keys(b.running), func(a, b *task) int {
		return cmp.Or(a.started.Compare(b.started), a.subject.Compare(b.subject.ID))
	}) {
		note := t.lastNote()
		if note == "" {
			continue
		}
		if withTimes {
			note += ", " + time.Since(t.started).Round(time.Second).String()
		}
		name := t.subject.Kind + "/" + t.subject.Name
		if t.subject.Name == "" {
			name = t.subject.String()
		}
		waiting = append(waiting, fmt.Sprintf("%s (%s)", name, strings.Join(strings.Fields(note), " ")))
	}
	var parts []string
	if b.total > 1 {
		parts = append(parts, fmt.Sprintf("%d/%d %s", b.done, b.total, b.verb))
	}
	if len(waiting) > 0 {
		parts = append(parts, "waiting for "+firstOf(waiting, namedInStatus))
	}
	if len(parts) == 0 {
		return ""
	}
	return strings.Join(parts, "; ") + " on " + b.server
}

func firstOf(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
