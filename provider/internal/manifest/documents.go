package manifest

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
)

var (
	// documentEnd matches "...". apimachinery's reader does not split there, and would lose the document after it.
	documentEnd = regexp.MustCompile(`\n\.\.\.(?m:([ \t]+#.*|[ \t]*)$)`)
	// preamble matches a byte-order mark, which joining files with `cat` leaves at the start of a line, and a
	// directive, which the reader would take for a document.
	preamble = regexp.MustCompile(`\n(?m:\x{FEFF}|%YAML 1\.[12]$)`)
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// Document is one value of a YAML or JSON stream.
type Document struct {
	Origin Origin
	Tree   any
}

// Documents parses YAML, JSON or JSON Lines. No problem quotes the text.
func Documents(source, text string) (documents []Document, problems []Problem) {
	parts, err := split(source, text)
	if err != nil {
		return nil, []Problem{{Origin: Origin{Source: source}, Message: err.Error()}}
	}
	var next, expanded atomic.Int64
	var parsers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(parts)) {
		parsers.Go(func() {
			for expanded.Load() <= MaxBytes {
				i := int(next.Add(1)) - 1
				if i >= len(parts) {
					return
				}
				parts[i].parse(&expanded)
			}
		})
	}
	parsers.Wait()
	if expanded.Load() > MaxBytes {
		return nil, []Problem{{Origin: Origin{Source: source}, Message: ErrTooLarge.Error()}}
	}
	before := 0
	for _, part := range parts {
		for _, document := range part.documents {
			document.Origin.Document += before
			documents = append(documents, document)
		}
		for _, problem := range part.problems {
			problem.Origin.Document += before
			problems = append(problems, problem)
		}
		before += len(part.documents) + len(part.problems)
	}
	return documents, problems
}

// Tidy rewrites what would make a reader that splits a stream at "---" lose a document.
func Tidy(text string) string {
	// The text gets a newline in front: a pattern that starts with one is found far sooner than one that starts with ^.
	text = "\n" + lineEnds.Replace(text)
	text = preamble.ReplaceAllString(text, "\n")
	return documentEnd.ReplaceAllString(text, "\n---")[1:]
}

// TidyLines is Tidy for apimachinery's reader, which Helm uses too. That drops a last line that has no newline and ends
// just where its buffer does.
func TidyLines(text string) string { return strings.TrimSuffix(Tidy(text), "\n") + "\n" }

// split cuts a stream at each "---".
func split(source, text string) (parts []*part, err error) {
	if len(text) > MaxBytes {
		return nil, ErrTooLarge
	}
	text = TidyLines(text)
	reader := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text)))
	for line := 1; len(parts) <= maxDocuments; {
		next := &part{start: Origin{Source: source, Line: line}}
		next.text, err = reader.Read()
		if errors.Is(err, io.EOF) {
			return parts, nil
		}
		parts = append(parts, next)
		if err != nil {
			next.fault(1, `this document ends at a "---" that has more than a comment on its line`)
			return parts, nil //nolint:nilerr // The fault carries it, and the parts before it may have their own.
		}
		line += bytes.Count(next.text, []byte("\n")) + 1
	}
	return nil, ErrTooMany
}
