package manifest

import (
	"fmt"
	"io"
	"strings"

	yamlnode "go.yaml.in/yaml/v3"
)

// The limits, which docs/guarantees.md states.
const (
	// The records of a failed run travel in a gRPC trailer, which holds about 12 MiB.
	maxObjects = 20_000
	// A template may leave many empty documents for each object.
	maxDocuments = 10 * maxObjects
	maxBytes     = 64 << 20
	maxDepth     = 200
	maxProblems  = 100
)

var (
	errTooLarge = fmt.Errorf("is over the limit of %d MiB for a set, with aliases and bindings filled in; split it among several resources", maxBytes>>20)
	errTooMany  = fmt.Errorf("is over the limit of %d objects for a set; split it among several resources", maxObjects)
	errTooDeep  = fmt.Errorf("is over the limit of %d levels of nesting", maxDepth)
)

// ReadText returns the text of a file: UTF-8, or what its byte-order mark says.
func ReadText(file io.Reader) (string, error) {
	saved, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if len(saved) > maxBytes {
		return "", errTooLarge
	}
	return decode(saved), err
}

// admit counts a tree against the limits, before anything copies it or fills it in.
func (s *Set) admit(origin Origin, tree any) bool {
	if s.full {
		return false
	}
	err := s.weigh(tree, 1)
	if s.full = s.bytes > maxBytes; err != nil {
		s.problemf(origin, "%v", err)
	}
	return err == nil
}

func (s *Set) weigh(tree any, depth int) (err error) {
	switch tree := tree.(type) {
	case Hidden:
		return s.weigh(tree.Value, depth)
	case string:
		s.bytes += len(tree)
		if len(s.Bindings) > 0 && strings.Contains(tree, "${") {
			for _, match := range placeholder.FindAllString(tree, -1) {
				s.bytes += len(Text(Plain(s.Bindings[boundName(match)])))
			}
		}
	case []any:
		for i := 0; i < len(tree) && err == nil && depth <= maxDepth; i++ {
			err = s.weigh(tree[i], depth+1)
		}
	case map[string]any:
		for key, value := range tree {
			if s.bytes += len(key); err == nil && depth <= maxDepth {
				err = s.weigh(value, depth+1)
			}
		}
	}
	switch s.bytes++; {
	case s.bytes > maxBytes:
		return errTooLarge
	case depth > maxDepth:
		return errTooDeep
	}
	return err
}

// expandedSize is that of a node with its aliases filled in. The parser bounds how many there are, but not how long.
func expandedSize(node *yamlnode.Node, anchors map[*yamlnode.Node]int) int {
	if node.Alias != nil {
		return anchors[node.Alias]
	}
	size := len(node.Value) + 1
	for _, child := range node.Content {
		size = min(size+expandedSize(child, anchors), maxBytes+1)
	}
	if node.Anchor != "" {
		anchors[node] = size
	}
	return size
}

// Abridged keeps the first problems, and counts the rest.
func Abridged(problems []Problem) []Problem {
	if len(problems) <= maxProblems {
		return problems
	}
	return append(problems[:maxProblems:maxProblems], Problem{Message: fmt.Sprintf("and %d more problems", len(problems)-maxProblems)})
}
