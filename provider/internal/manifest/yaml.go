package manifest

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	yamlnode "go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	strictjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"
)

var (
	// apimachinery's reader does not split at "...", and would lose the document after it.
	documentEnd = regexp.MustCompile(`(?m)^\.\.\.([ \t]+#.*|[ \t]*)$`)
	// Joining files with `cat` leaves their byte-order marks at the start of a line. A directive would be a document to the reader.
	preamble    = regexp.MustCompile(`(?m)^(\x{FEFF}|%YAML 1\.[12]$)`)
	lineEnd     = regexp.MustCompile(`\r\n?`)
	parserError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(?s:(.*))$`)
)

// AddYAML takes a stream of YAML or JSON documents. All that a secret text holds stays secret,
// except for the identities of its objects.
func (s *Set) AddYAML(source, text string, secret bool) {
	text = documentEnd.ReplaceAllString(preamble.ReplaceAllString(lineEnd.ReplaceAllString(text, "\n"), ""), "---")
	reader := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text)))
	origin := Origin{Source: source, Document: 1, Line: 1}
	for {
		document, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			s.problemf(origin, `this document ends at a "---" that has more than a comment on its line`)
			return
		}
		if s.addDocument(origin, document, secret) {
			origin.Document++
		}
		origin.Line += bytes.Count(document, []byte("\n")) + 1
	}
}

// addDocument reports whether the document held more than comments.
func (s *Set) addDocument(start Origin, document []byte, secret bool) bool {
	at := func(line int) Origin {
		return Origin{start.Source, start.Document, start.Line + max(line, 1) - 1}
	}
	if tree, ok := asJSON(document); ok {
		leading, _, _ := bytes.Cut(document, []byte("{"))
		s.Add(at(1+bytes.Count(leading, []byte("\n"))), HideIf(secret, tree))
		return true
	}
	var root yamlnode.Node
	decoder := yamlnode.NewDecoder(bytes.NewReader(document))
	if err := decoder.Decode(&root); errors.Is(err, io.EOF) {
		return false
	} else if err != nil {
		line, message := explainParserError(err)
		if bytes.ContainsRune(document, '\u00a0') {
			message += "; the document has a no-break space (U+00A0), which YAML does not take for a space"
		}
		s.problemf(at(line), "%s", message)
		return true
	}
	origin := at(root.Content[0].Line)
	if err := decoder.Decode(new(yamlnode.Node)); !errors.Is(err, io.EOF) {
		s.problemf(origin, `more text follows the object; separate objects with "---"`)
		return true
	}
	if repeated := repeatedKey(&root); repeated != nil {
		s.problemf(at(repeated.Line), `the key %q appears twice; is a "---" missing above it?`, repeated.Value)
		return true
	}

	// Values come from the parser that kubectl uses, so that `yes` and `0755` mean the same here.
	var tree any
	encoded, err := yaml.YAMLToJSON(document)
	if err == nil {
		err = json.Unmarshal(encoded, &tree)
	}
	switch {
	case err != nil:
		_, message := explainParserError(err)
		s.problemf(origin, "%s", message)
	case tree == nil:
		return false
	default:
		s.Add(origin, HideIf(secret, tree))
	}
	return true
}

// asJSON is needed because the YAML parsers refuse two of JSON's escapes: \/ and surrogate pairs.
// It leaves every fault to them, since they say where it is.
func asJSON(document []byte) (tree map[string]any, ok bool) {
	repeated, err := strictjson.UnmarshalStrict(document, &tree)
	return tree, err == nil && len(repeated) == 0 && tree != nil && utf8.Valid(document)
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
