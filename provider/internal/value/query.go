package value

import (
	"fmt"
	"strings"

	"github.com/theory/jsonpath"
	"github.com/theory/jsonpath/spec"
)

// Query selects fields, as an entry of ignoreFields does. It is a JSONPath whose leading "$." may be left out.
type Query struct{ query *jsonpath.Path }

// ParseQuery reads a Query.
func ParseQuery(text string) (Query, error) {
	query, err := ParseJSONPath("$." + strings.TrimPrefix(strings.TrimPrefix(text, "$"), "."))
	if err != nil {
		return Query{}, fmt.Errorf(
			`%.100q is not a path such as spec.replicas, webhooks[*].clientConfig or data["my-key"]: %w`, text, err)
	}
	return Query{query}, nil
}

// String is the same for each spelling of a query.
func (q Query) String() string { return q.query.String() }

// Find returns the paths that it selects in a tree.
func (q Query) Find(tree map[string]any) (paths []Path) {
	for located := range q.query.SelectLocated(tree).Paths() {
		var path Path
		for _, selector := range located {
			switch selector := selector.(type) {
			case spec.Name:
				path = append(path, string(selector))
			case spec.Index:
				path = append(path, int(selector))
			}
		}
		paths = append(paths, path)
	}
	return paths
}
