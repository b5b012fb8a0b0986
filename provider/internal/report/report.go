package report

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
)

const longestLine = 1000

// Outcome is how a step ended short of its goal. A report lists them in this order, since a real failure matters
// more than the waits that a timeout or Ctrl-C cut short.
type Outcome int

// The outcomes.
const (
	Failed Outcome = iota
	TimedOut
	Cancelled
)

func (o Outcome) String() string { return [...]string{"failed", "timed out", "was cancelled"}[o] }

// Failure is one step that did not reach its goal. Its text need not be redacted yet.
type Failure struct {
	Subject manifest.Target
	Outcome Outcome
	After   time.Duration
	Cause   string
	// Unmet is what was being waited for, where Cause is about something else.
	Unmet     string
	Diagnosis Diagnosis
	// Source is where the object was written, or "".
	Source string
	// Blocked names the objects that were never written or deleted because of it.
	// It is called only for the failures that the report describes.
	Blocked func() []string

	// Trouble and Grace choose the advice. Grace is how long the cause had to last before it counted.
	Trouble Trouble
	Grace   time.Duration
	// Next replaces the advice, unless it is "".
	Next string
}

// Diagnosis is what the cluster had to say at the moment of a failure.
type Diagnosis struct {
	Pod                     string
	Conditions, Events, Log []string
}

// Report describes a phase in which steps failed.
type Report struct {
	Server     string
	Tally      Tally
	Destroying bool
	RollsBack  bool
	// HasDeleteHooks is set when whatever is applied is one.
	HasDeleteHooks bool
	Failures       []Failure
	Commands       Commands
}

// Text returns the report with no secret in it.
func (r Report) Text(redactor *redact.Redactor) string {
	failures := slices.Clone(r.Failures)
	slices.SortStableFunc(failures, func(a, b Failure) int { return cmp.Compare(a.Outcome, b.Outcome) })
	var lines, unlisted []string
	for i, failure := range failures {
		if i < MostNamed {
			lines = append(lines, r.describe(failure, redactor)...)
		} else {
			unlisted = append(unlisted, failure.Subject.String())
		}
	}
	if len(unlisted) > 0 {
		lines = append(lines, "Also not done: "+List(unlisted, MostNamed))
	}
	if closing := r.closingLine(); closing != "" {
		lines = append(lines, "  "+closing)
	}
	return strings.Join(lines, "\n")
}

func (r Report) closingLine() string {
	if r.Tally.Goal == Checked {
		return "Nothing was written."
	}
	if r.Tally.Total <= 1 {
		return ""
	}
	count := fmt.Sprintf("%d of %d objects are %s.", r.Tally.Done, r.Tally.Total, r.Tally.Goal)
	switch {
	case r.RollsBack:
		return count
	case r.Destroying:
		return count + " The next run continues from here."
	}
	return fmt.Sprintf("%s The next `%s` continues from here.", count, r.Commands.Apply)
}

func (r Report) describe(f Failure, redactor *redact.Redactor) []string {
	outcome := f.Outcome.String()
	if r.Tally.Goal == Deleted {
		outcome = "was not deleted: " + strings.TrimPrefix(outcome, "was ")
	}
	heading := fmt.Sprintf("%s %s after %s (server %s)", f.Subject, outcome, f.After.Round(time.Second), r.Server)
	safe := func(texts ...string) string { return Sanitize(strings.Join(texts, "\n"), redactor) }
	conditions := slices.DeleteFunc(slices.Clone(f.Diagnosis.Conditions), func(condition string) bool {
		return strings.Contains(f.Cause, condition)
	})
	return slices.Concat(
		[]string{heading},
		labelled("cause:", safe(f.Cause), math.MaxInt),
		labelled("unmet:", safe(f.Unmet), longestLine),
		labelled("status:", safe(conditions...), longestLine),
		labelled("pod:", safe(f.Diagnosis.Pod), longestLine),
		labelled("events:", safe(f.Diagnosis.Events...), longestLine),
		labelled("log:", safe(f.Diagnosis.Log...), longestLine),
		labelled("source:", f.Source, longestLine),
		labelled("blocked:", List(f.Blocked(), MostNamed), longestLine),
		labelled("next:", r.advice(f), longestLine),
	)
}

// labelled indents a text, with a label on its first line. An empty text gives no line.
func labelled(label, text string, longest int) (lines []string) {
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		if len(line) > longest {
			line = strings.ToValidUTF8(line[:longest], "") + "..."
		}
		lines = append(lines, strings.TrimRight(fmt.Sprintf("  %-8s %s", label, line), " "))
		label = ""
	}
	return lines
}

// ErrHasLog is in the chain of an error that quotes a container's log. That may hold secrets which nobody could mask,
// so it is fit to be shown, and not to be stored.
var ErrHasLog = errors.New("it quotes a container's log")

// ErrNoAccess is in the chain of a report in which a step lacked a permission, a login or an answer.
var ErrNoAccess = errors.New("there is no access")

// Err returns the report as an error, in whose chain are the errors of its steps.
func (r Report) Err(causes []error) error {
	if slices.ContainsFunc(r.Failures, func(f Failure) bool { return len(f.Diagnosis.Log) > 0 }) {
		causes = append(slices.Clone(causes), ErrHasLog)
	}
	lackedAccess := func(f Failure) bool {
		return f.Trouble == NotPermitted || f.Trouble == NotLoggedIn || f.Trouble == Unreachable
	}
	if slices.ContainsFunc(r.Failures, lackedAccess) {
		causes = append(slices.Clone(causes), ErrNoAccess)
	}
	return messageError{r, errors.Join(causes...)}
}
