package plan

import (
	"fmt"
	"strings"

	"github.com/theory/jsonpath"
	"github.com/theory/jsonpath/spec"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// FieldPath is an entry of ignoreFields: a JSONPath whose leading "$." may be left out.
type FieldPath struct{ query *jsonpath.Path }

func parseFieldPath(text string) (FieldPath, error) {
	query, err := jsonpath.Parse("$." + strings.TrimPrefix(strings.TrimPrefix(text, "$"), "."))
	if err != nil {
		return FieldPath{}, fmt.Errorf(`%q is not a path such as spec.replicas, webhooks[*].clientConfig or data["my-key"]`, text)
	}
	return FieldPath{query}, nil
}

// Find returns the paths that it selects in a tree.
func (f FieldPath) Find(tree map[string]any) (paths []manifest.Path) {
	for located := range f.query.SelectLocated(tree).Paths() {
		var path manifest.Path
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
