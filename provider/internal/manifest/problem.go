package manifest

import (
	"errors"
	"fmt"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Origin says where an object was written.
type Origin struct {
	// Source is a file or the name of an input.
	Source string
	// Document and Line count from 1, and are 0 for an object that was not text.
	Document, Line int
	// Release names the chart that rendered the object, or is "". InCRDs is set for one in that chart's crds/ folder.
	Release string
	InCRDs  bool
	// MayBeGenerated is set for an object of a chart, unless it is known to have no value that the chart generated.
	MayBeGenerated bool
	// RunsTests is set when that chart's test hooks are asked for, and WasHelms when Helm has had its release.
	RunsTests, WasHelms bool
}

func (o Origin) String() string {
	if o.Document == 0 {
		return o.Source
	}
	return fmt.Sprintf("%s, document %d, line %d", o.Source, o.Document, o.Line)
}

// Problem is a fault in a source.
type Problem struct {
	Origin  Origin
	Message string
	// Stack is that of a parser that panicked, for the debug log. It is empty otherwise.
	Stack string
}

func (p Problem) Error() string {
	if p.Origin.Source == "" {
		return p.Message
	}
	return p.Origin.String() + ": " + p.Message
}

// Join returns one error with a line for each problem, or nil.
func Join(problems []Problem) error {
	var all []error
	for _, problem := range Abridged(problems) {
		all = append(all, problem)
	}
	return errors.Join(all...)
}

// ProblemsOf returns those of a reader of settings, each with its setting's path for an origin.
func ProblemsOf(r *value.Reader) (problems []Problem) {
	for _, problem := range r.Problems() {
		problems = append(problems, Problem{Origin: Origin{Source: problem.Path.String()}, Message: problem.Message})
	}
	return problems
}
