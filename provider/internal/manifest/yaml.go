package manifest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	yamlnode "go.yaml.in/yaml/v3"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	strictjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"
)

var (
	// apimachinery's reader does not split at "...", and would lose the document after it.
	documentEnd = regexp.MustCompile(`(?m)^\.\.\.([ \t]+#.*|[ \t]*)$`)
	// Joining files with `cat` leaves their byte-order marks at the start of a line. A directive would be a document to the reader.
	preamble      = regexp.MustCompile(`(?m)^(\x{FEFF}|%YAML 1\.[12]$)`)
	lineEnd       = regexp.MustCompile(`\r\n?`)
	markdownFence = regexp.MustCompile("(?m)^```")
	slashComment  = regexp.MustCompile(`(?m)^\s*//`)
	parserError   = regexp.MustCompile(`^yaml: (?:line (\d+): )?(?s:(.*))$`)
)

// Document is one value of a YAML or JSON stream.
type Document struct {
	Origin Origin
	Tree   any
}

// stream collects the documents of one source, and the faults of those that cannot be read.
type stream struct {
	documents []Document
	problems  []Problem
	// next is where the text that is yet to be read starts.
	next Origin
}

// AddYAML takes a stream of YAML or JSON documents. All that a secret text holds stays secret,
// except for the identities of its objects.
func (s *Set) AddYAML(source, text string, secret bool) {
	documents, problems := Documents(source, text)
	s.Problems = append(s.Problems, problems...)
	for _, document := range documents {
		s.Add(document.Origin, HideIf(secret, document.Tree))
	}
}

// Documents parses YAML, JSON or JSON Lines. No problem quotes the text.
func Documents(source, text string) ([]Document, []Problem) {
	text = documentEnd.ReplaceAllString(preamble.ReplaceAllString(lineEnd.ReplaceAllString(text, "\n"), ""), "---")
	reader := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text)))
	for s := (stream{next: Origin{Source: source, Document: 1, Line: 1}}); ; {
		document, err := reader.Read()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				s.fault(1, `this document ends at a "---" that has more than a comment on its line`)
			}
			return s.documents, s.problems
		}
		if !s.readJSON(document) {
			s.readYAML(document)
		}
		s.next.Line += bytes.Count(document, []byte("\n")) + 1
	}
}

// take returns the origin of the next document, which starts at a line of the text in hand.
func (s *stream) take(line int) Origin {
	s.next.Document++
	return Origin{s.next.Source, s.next.Document - 1, s.next.Line + max(line, 1) - 1}
}

func (s *stream) fault(line int, message string) {
	s.problems = append(s.problems, Problem{s.take(line), message})
}

func (s *stream) readYAML(document []byte) {
	var root yamlnode.Node
	decoder := yamlnode.NewDecoder(bytes.NewReader(document))
	if err := decoder.Decode(&root); errors.Is(err, io.EOF) {
		return
	} else if err != nil {
		line, message := explainParserError(err)
		s.fault(line, message+likelyCause(document))
		return
	}
	line := root.Content[0].Line
	if err := decoder.Decode(new(yamlnode.Node)); !errors.Is(err, io.EOF) {
		s.fault(line, `more text follows the object; separate objects with "---"`)
		return
	}
	if repeated := repeatedKey(&root); repeated != nil {
		s.fault(repeated.Line, fmt.Sprintf(`the key %q appears twice; is a "---" missing above it?`, repeated.Value))
		return
	}

	// Values come from the parser that kubectl uses, so that `yes` and `0755` mean the same here.
	var tree any
	encoded, err := yaml.YAMLToJSON(document)
	if err == nil {
		err = utiljson.Unmarshal(encoded, &tree)
	}
	if err != nil {
		_, message := explainParserError(err)
		s.fault(line, message)
	} else if tree != nil {
		s.documents = append(s.documents, Document{s.take(line), tree})
	}
}

// readJSON takes one or more objects. The YAML parsers would take only one, and refuse two of JSON's
// escapes: \/ and surrogate pairs. It leaves every fault to them, since they say where it is.
func (s *stream) readJSON(text []byte) bool {
	var trees []map[string]any
	var lines []int
	decoder, line, counted := json.NewDecoder(bytes.NewReader(text)), 1, 0
	for {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); errors.Is(err, io.EOF) {
			break
		}
		var tree map[string]any
		if repeated, err := strictjson.UnmarshalStrict(raw, &tree); err != nil || len(repeated) > 0 || tree == nil || !utf8.Valid(raw) {
			return false
		}
		start := int(decoder.InputOffset()) - len(raw)
		line, counted = line+bytes.Count(text[counted:start], []byte("\n")), start
		trees, lines = append(trees, tree), append(lines, line)
	}
	for i, tree := range trees {
		s.documents = append(s.documents, Document{s.take(lines[i]), tree})
	}
	return true
}

// explainParserError drops the messages that quote the document, which may be a Secret.
func explainParserError(err error) (line int, message string) {
	match := parserError.FindStringSubmatch(err.Error())
	switch {
	case match == nil || strings.Contains(match[2], "map key") || strings.Contains(match[2], "cannot decode"):
		return 0, "has a key or value that JSON cannot hold, such as an unquoted {{ template }}; quote it"
	case strings.Contains(match[2], "anchor '"):
		return 0, "has an alias (*name) with no usable anchor; quote a value that starts with *"
	}
	line, _ = strconv.Atoi(match[1])
	if strings.Contains(match[2], "cannot start any token") {
		return line, "is not valid YAML: the line is indented with a tab, or has an unquoted value that starts with `, @ or %"
	}
	return line, "is not valid YAML: " + match[2]
}

// likelyCause names what people paste into a file, and a parser's message does not give away.
func likelyCause(document []byte) string {
	switch {
	case bytes.ContainsRune(document, '\u00a0'):
		return "; the document has a no-break space (U+00A0), which YAML does not take for a space"
	case markdownFence.Match(document):
		return "; the document has a Markdown fence (```)"
	case slashComment.Match(document):
		return "; the document has a // comment, which neither JSON nor YAML allows"
	}
	return ""
}

// repeatedKey looks at the node tree because strict decoding also rejects an override after a merge.
func repeatedKey(node *yamlnode.Node) *yamlnode.Node {
	seen := map[string]bool{}
	for i, child := range node.Content {
		if node.Kind == yamlnode.MappingNode && i%2 == 0 && child.Kind == yamlnode.ScalarNode && child.Tag != "!!merge" {
			if seen[child.Value] {
				return child
			}
			seen[child.Value] = true
		}
		if repeated := repeatedKey(child); repeated != nil {
			return repeated
		}
	}
	return nil
}
