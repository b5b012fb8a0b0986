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
	// apimachinery's reader does not split at "...", and would lose the document after it.
	documentEnd = regexp.MustCompile(`\n\.\.\.(?m:([ \t]+#.*|[ \t]*)$)`)
	// Joining files with `cat` leaves their byte-order marks at the start of a line. A directive would be a document to the reader.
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
		return nil, []Problem{{Origin{Source: source}, err.Error()}}
	}
	var next, expanded atomic.Int64
	var parsers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(parts)) {
		parsers.Go(func() {
			for i := next.Add(1); i <= int64(len(parts)) && expanded.Load() <= MaxBytes; i = next.Add(1) {
				parts[i-1].parse(&expanded)
			}
		})
	}
	if parsers.Wait(); expanded.Load() > MaxBytes {
		return nil, []Problem{{Origin{Source: source}, ErrTooLarge.Error()}}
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

func split(source, text string) (parts []*part, err error) {
	if len(text) > MaxBytes {
		return nil, ErrTooLarge
	}
	// A pattern that starts with a newline is found far sooner than one that starts with ^.
	text = documentEnd.ReplaceAllString(preamble.ReplaceAllString("\n"+lineEnds.Replace(text), "\n"), "\n---")[1:]
	reader := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text)))
	for line := 1; len(parts) <= maxDocuments; {
		next := &part{start: Origin{Source: source, Line: line}}
		if next.text, err = reader.Read(); errors.Is(err, io.EOF) {
			return parts, nil
		} else if parts = append(parts, next); err != nil {
			next.fault(1, `this document ends at a "---" that has more than a comment on its line`)
			return parts, nil //nolint:nilerr // The fault carries it, and the parts before it may have their own.
		}
		line += bytes.Count(next.text, []byte("\n")) + 1
	}
	return nil, ErrTooMany
}
