package source

import (
	"fmt"
	"io"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const maxDepth = 200

var errTooDeep = fmt.Errorf("is over the limit of %d levels of nesting", maxDepth)

// ReadText returns the text of a file: UTF-8, or what its byte-order mark says.
func ReadText(file io.Reader) (string, error) {
	saved, err := io.ReadAll(io.LimitReader(file, manifest.MaxBytes+1))
	if len(saved) > manifest.MaxBytes {
		return "", manifest.ErrTooLarge
	}
	return decode(saved), err
}

// admit counts a tree against the limits, before anything copies it or fills it in.
func (s *Set) admit(origin manifest.Origin, tree any) bool {
	if s.full {
		return false
	}
	err := s.weigh(tree, 1)
	if s.full = s.bytes > manifest.MaxBytes; err != nil {
		s.problemf(origin, "%v", err)
	}
	return err == nil
}

func (s *Set) weigh(tree any, depth int) (err error) {
	switch tree := tree.(type) {
	case value.Hidden:
		return s.weigh(tree.Value, depth)
	case string:
		s.bytes += len(tree)
		if len(s.Bindings) > 0 && strings.Contains(tree, "${") {
			for _, match := range placeholder.FindAllString(tree, -1) {
				s.bytes += len(value.Text(value.Plain(s.Bindings[boundName(match)])))
			}
		}
	case []any:
		for i := 0; i < len(tree) && err == nil && depth <= maxDepth; i++ {
			err = s.weigh(tree[i], depth+1)
		}
	case map[string]any:
		for key, node := range tree {
			if s.bytes += len(key); err == nil && depth <= maxDepth {
				err = s.weigh(node, depth+1)
			}
		}
	}
	switch s.bytes++; {
	case s.bytes > manifest.MaxBytes:
		return manifest.ErrTooLarge
	case depth > maxDepth:
		return errTooDeep
	}
	return err
}
