package plan

import (
	"fmt"
	"strings"

	"github.com/theory/jsonpath"
	"github.com/theory/jsonpath/spec"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// FieldPath is an entry of ignoreFields: a JSONPath whose leading "$." may be left out.
type FieldPath struct{ query *jsonpath.Path }

func parseFieldPath(text string) (FieldPath, error) {
	query, err := ready.ParsePath("$." + strings.TrimPrefix(strings.TrimPrefix(text, "$"), "."))
	if err != nil {
		return FieldPath{}, fmt.Errorf(`%.100q is not a path such as spec.replicas, webhooks[*].clientConfig or data["my-key"]: %w`, text, err)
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
