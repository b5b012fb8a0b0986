package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

const namedInReport = 10

type failure struct {
	*task
	err   error
	after time.Duration
}

// redacted is an error whose text is safe to show, and whose cause can still be told.
type redacted struct {
	err      error
	redactor manifest.Redactor
}

func (r redacted) Error() string { return r.redactor.Redact(r.err.Error()) }
func (r redacted) Unwrap() error { return r.err }

// report is the error of a run in which steps failed.
type report struct {
	text   string
	causes []error
}

func (r report) Error() string   { return r.text }
func (r report) Unwrap() []error { return r.causes }

func (w *walker) report(ctx context.Context) error {
	// A real failure matters more than the waits that a timeout or Ctrl-C cut short.
	vertices := slices.SortedFunc(maps.Keys(w.failures), func(a, b graph.Vertex) int {
		return cmp.Or(cmp.Compare(w.failures[a].verb(), w.failures[b].verb()), cmp.Compare(a, b))
	})
	cancelled := errors.Is(ctx.Err(), context.Canceled)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), diagnosisTimeout)
	defer cancel()

	var report report
	var lines, unlisted []string
	for i, vertex := range vertices {
		failed := w.failures[vertex]
		report.causes = append(report.causes, redacted{failed.err, w.Redactor})
		if i >= namedInReport {
			unlisted = append(unlisted, failed.subject.String())
			continue
		}
		step := w.plan.Steps[vertex]
		lines = append(lines, fmt.Sprintf("%s %s after %s (server %s)",
			failed.subject, failed.verbFor(step), failed.after.Round(time.Second), w.Cluster.Server()))
		detail := func(label, text string) {
			if text != "" {
				lines = append(lines, fmt.Sprintf("  %-8s %s", label+":", strings.ReplaceAll(text, "\n", "\n           ")))
			}
		}
		detail("cause", failed.cause())
		if failed.seen != nil && !cancelled {
			detail("pods", w.Redactor.Redact(failed.podTrouble(ctx)))
			detail("events", w.Redactor.Redact(failed.warningEvents(ctx)))
		}
		if step.Action == plan.Apply && step.Item.Origin.Document > 0 {
			detail("source", step.Item.Origin.String())
		}
		detail("blocked", firstOf(w.blockedBy(vertex), namedInReport))
	}
	if len(unlisted) > 0 {
		lines = append(lines, "Also not done: "+firstOf(unlisted, namedInReport))
	}
	if w.board.total > 1 {
		next := "`pulumi up`"
		if len(w.items) == 0 {
			next = "run"
		}
		lines = append(lines, fmt.Sprintf("  %d of %d objects are %s. The next %s continues from here.", w.board.done, w.board.total, w.board.verb, next))
	}
	report.text = strings.Join(lines, "\n")
	return report
}

// How a step ended, in the order in which the report lists them.
const (
	verbFailed    = "failed"
	verbTimedOut  = "timed out"
	verbCancelled = "was cancelled"
)

func (f *failure) verb() string {
	switch cut, ok := errors.AsType[interruption](f.err); {
	case !ok:
		return verbFailed
	case errors.Is(cut, context.DeadlineExceeded):
		return verbTimedOut
	}
	return verbCancelled
}

func (f *failure) verbFor(step plan.Step) string {
	if step.Action == plan.Delete {
		return "was not deleted: " + strings.TrimPrefix(f.verb(), "was ")
	}
	return f.verb()
}

func (f *failure) cause() string {
	switch {
	case f.verb() == verbFailed:
		return f.Redactor.Redact(f.err.Error())
	case f.verb() == verbTimedOut && f.kindMissing:
		return "kind never appeared: " + f.lastNote()
	}
	return cmp.Or(f.lastNote(), "the server had not answered")
}

// blockedBy names the objects that were never written or deleted because a step failed.
func (w *walker) blockedBy(failed graph.Vertex) (names []string) {
	seen := map[graph.Vertex]bool{}
	for queue := []graph.Vertex{failed}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range w.plan.Graph.Out(queue[0]) {
			if seen[edge.To] {
				continue
			}
			seen[edge.To] = true
			queue = append(queue, edge.To)
			switch step := w.plan.Steps[edge.To]; step.Action {
			case plan.Apply:
				names = append(names, step.Item.ID.String())
			case plan.Delete:
				names = append(names, step.Record.String())
			}
		}
	}
	return names
}
