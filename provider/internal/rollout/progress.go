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
	// failed are shown at once, since the report comes only when every other branch has ended.
	failed []string
}

const verbChecked = "checked"

var verbs = map[plan.Action]string{plan.Delete: "deleted", plan.Validate: verbChecked, plan.ReadCRD: verbChecked}

func newBoard(p *plan.Plan, server string) *board {
	b := &board{server: server, verb: "ready", running: map[*task]bool{}}
	for _, step := range p.Steps {
		if counts(step) {
			b.total++
		}
		b.verb = cmp.Or(verbs[step.Action], b.verb)
	}
	return b
}

func (b *board) begin(t *task) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.running[t] = true
}

func (b *board) end(t *task, done bool, failed *failure) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.running, t)
	if done {
		b.done++
	}
	if failed != nil && failed.verb() == verbFailed {
		b.failed = append(b.failed, t.shortly(t.Redactor.Redact(failed.cause())))
	}
}

// show sends status lines from one goroutine, since each is a blocking call to the engine.
func (b *board) show(status func(string), showed *bool) (stop func()) {
	stopping := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		ticker := time.NewTicker(statusInterval)
		defer ticker.Stop()
		var shown string
		for {
			select {
			case <-stopping:
				// Pulumi keeps the last line beside the finished resource, where "waiting" would be untrue.
				if *showed {
					status(fmt.Sprintf("%d/%d %s", b.done, b.total, b.verb))
				}
				return
			case <-ticker.C:
			}
			if gist := b.line(false); gist != "" && gist != shown {
				status(cmp.Or(b.line(true), gist))
				shown, *showed = gist, true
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
		waiting = append(waiting, t.shortly(note))
	}
	var parts []string
	if b.total > 1 {
		parts = append(parts, fmt.Sprintf("%d/%d %s", b.done, b.total, b.verb))
	}
	if len(b.failed) > 0 {
		parts = append(parts, "failed: "+firstOf(b.failed, 1))
	}
	if len(waiting) > 0 {
		parts = append(parts, "waiting for "+firstOf(waiting, namedInStatus))
	}
	if len(parts) == 0 {
		return ""
	}
	return strings.Join(parts, "; ") + " on " + b.server
}

// shortly puts the subject and a note on one line.
func (t *task) shortly(note string) string {
	name := t.subject.Kind + "/" + t.subject.Name
	if t.subject.Name == "" {
		name = t.subject.String()
	}
	return fmt.Sprintf("%s (%s)", name, terminalCodes.ReplaceAllString(strings.Join(strings.Fields(note), " "), ""))
}

func firstOf(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
