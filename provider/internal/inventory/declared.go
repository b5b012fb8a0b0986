package inventory

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Declared is what some resources declare of a live object.
type Declared struct {
	// Itself is the object, and Contents an object that deleting it would take along.
	Itself, Contents bool
}

// Declarations are the identities of the objects that some resources declare.
type Declarations interface {
	DeclaresObject(id manifest.ID) bool
	Declares(matches func(manifest.ID) bool) bool
}

// DeclaredBy says what some resources declare of a live object.
func DeclaredBy(resources Declarations, live *unstructured.Unstructured) Declared {
	id := manifest.Identify(live)
	// The namespace that a declaration gives a cluster-scoped object can still be a guess.
	isGuess := func(declared manifest.ID) bool { return declared.In("") == id }
	isInside := func(declared manifest.ID) bool { return Holds(live, declared) }
	return Declared{
		Itself:   resources.DeclaresObject(id) || (id.Namespace == "" && resources.Declares(isGuess)),
		Contents: id.IsContainer() && resources.Declares(isInside),
	}
}
