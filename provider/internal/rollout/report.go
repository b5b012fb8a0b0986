package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const (
	namedInReport = 10
	longestLine   = 1000
)

type failure struct {
	*task
	diagnosis
	step  plan.Step
	err   error
	after time.Duration
}

// redacted is an error whose text is safe to show, and whose cause can still be told.
type redacted struct {
	err      error
	redactor *value.Redactor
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

func (w *walker) report() error {
	// A real failure matters more than the waits that a timeout or Ctrl-C cut short.
	vertices := slices.SortedFunc(maps.Keys(w.failures), func(a, b graph.Vertex) int {
		return cmp.Or(cmp.Compare(w.failures[a].verb(), w.failures[b].verb()), cmp.Compare(a, b))
	})
	var report report
	var lines, unlisted []string
	for i, vertex := range vertices {
		failed := w.failures[vertex]
		report.causes = append(report.causes, redacted{failed.err, w.Redactor})
		if i < namedInReport {
			lines = append(lines, failed.describe(w.blockedBy(vertex))...)
		} else {
			unlisted = append(unlisted, failed.subject.String())
		}
	}
	if len(unlisted) > 0 {
		lines = append(lines, "Also not done: "+firstOf(unlisted, namedInReport))
	}
	if w.board.verb == verbChecked {
		lines = append(lines, "  Nothing was written.")
	} else if w.board.total > 1 {
		next := "`pulumi up`"
		if w.destroying {
			next = "run"
		}
		lines = append(lines, fmt.Sprintf("  %d of %d objects are %s. The next %s continues from here.", w.board.done, w.board.total, w.board.verb, next))
	}
	report.text = strings.Join(lines, "\n")
	return report
}

// terminalCodes would let a container's output move the cursor, or rewrite the lines above.
var terminalCodes = regexp.MustCompile(`\x1b\[[0-9;?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f]`)

func (f *failure) describe(blocked []string) []string {
	verb := f.verb()
	if f.step.Action == plan.Delete {
		verb = "was not deleted: " + strings.TrimPrefix(verb, "was ")
	}
	lines := []string{fmt.Sprintf("%s %s after %s (server %s)", f.subject, verb, f.after.Round(time.Second), f.Cluster.Server())}
	detail := func(label string, texts ...string) {
		for line := range strings.Lines(strings.Join(texts, "\n")) {
			if line = strings.TrimSuffix(line, "\n"); label != "cause:" && len(line) > longestLine {
				line = strings.ToValidUTF8(line[:longestLine], "") + "..."
			}
			lines = append(lines, strings.TrimRight(fmt.Sprintf("  %-8s %s", label, line), " "))
			label = ""
		}
	}
	// Colour codes may stand inside a secret, and a secret may hold one, so it is redacted on both sides.
	said := func(label string, texts ...string) {
		mask := f.Redactor.Redact
		detail(label, mask(terminalCodes.ReplaceAllString(strings.ToValidUTF8(mask(strings.Join(texts, "\n")), "?"), "")))
	}
	said("cause:", f.cause())
	if verdict, ok := errors.AsType[failedVerdict](f.err); ok {
		said("unmet:", verdict.unmet)
	}
	said("status:", slices.DeleteFunc(slices.Clone(f.conditions), func(line string) bool { return strings.Contains(f.cause(), line) })...)
	said("pod:", f.pod)
	said("events:", f.events...)
	said("log:", f.log...)
	if f.step.Item != nil && f.step.Item.Origin.Document > 0 {
		detail("source:", f.step.Item.Origin.String())
	}
	detail("blocked:", firstOf(blocked, namedInReport))
	detail("next:", f.advice())
	return lines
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

func (f *failure) cause() string {
	switch {
	case f.verb() == verbFailed:
		return f.err.Error()
	case f.verb() == verbTimedOut && f.kindMissing:
		return "kind never appeared: " + f.lastNote()
	}
	return cmp.Or(f.lastNote(), "the server had not answered")
}

func (f *failure) advice() string {
	verdict, judged := errors.AsType[failedVerdict](f.err)
	switch verb := f.verb(); {
	case verb == verbCancelled:
		return ""
	case verb == verbTimedOut && f.kindMissing:
		return "Check the spelling of apiVersion and kind, or install the CRD."
	case verb == verbTimedOut && f.step.Action == plan.Delete && f.lastNote() != "":
		return "See that whatever holds it is running and can finish. kubewait never strips a finalizer."
	case verb == verbTimedOut:
		return "It may only be slow. Run `pulumi up` again to go on waiting, or raise `timeout`."
	case cluster.IsNotPermitted(f.err):
		return "Grant that verb to the kubeconfig's user, and run again."
	case f.step.Action == plan.Validate && cluster.Classify(f.err) == cluster.Denied:
		return "This was a dry run. If an earlier object would change the answer, name it in `dependsOn`, or set `validate: false`."
	case cluster.IsUnreachable(f.err):
		return "Check that the server is up and that the kubeconfig is the right one, and run again."
	case judged && verdict.grace > 0:
		return fmt.Sprintf("Fix the cause and run `pulumi up` again. If it only needs more than %s to recover, raise `failAfter`.", verdict.grace)
	case f.step.Action == plan.Delete:
		return "Fix the cause, and run again."
	}
	return "Fix the cause and run `pulumi up` again."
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
