package chart

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// An object that `regenerate` names is annotated with a digest of its token. So the cluster says whether its values
// have been generated again, even after an update that has failed.

// tokenOf returns that annotation's value, or "" for an object that has no token.
func (r Release) tokenOf(id manifest.ID) string {
	token, isNamed := r.Regenerate[id.Kind+"/"+id.Name]
	if !isNamed {
		return ""
	}
	return download.Digest([]byte(token))[:16]
}

// regenerates reports whether a version of an object, which may be nil, is from before its token.
func (r Release) regenerates(id manifest.ID, tree any) bool {
	token := r.tokenOf(id)
	return token != "" && token != value.Text(tree, "metadata", "annotations", manifest.RegeneratedAnnotation)
}

// withToken returns a copy of a marked tree with the annotation, if it has a token.
func (r Release) withToken(id manifest.ID, tree any) any {
	if token := r.tokenOf(id); token != "" {
		return merged(tree, nested(value.Path{"metadata", "annotations", manifest.RegeneratedAnnotation}, token))
	}
	return tree
}

// checkTokens fails for a token that names none of the documents.
func (r Release) checkTokens(documents []Document) error {
	var names []string
	for _, document := range documents {
		id := document.target("").ID
		names = append(names, id.Kind+"/"+id.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Regenerate)) {
		if !slices.Contains(names, name) {
			return fmt.Errorf("`regenerate` names %s, which the chart does not render; it takes Kind/name", name)
		}
	}
	return nil
}
