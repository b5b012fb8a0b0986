package inventory

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Stack is a set of resources with one state. Its name is not enough to tell it from another: two people may each have
// a `shop/dev`.
type Stack struct {
	// Name is "project/stack".
	Name string
	// IDs stand for the state and for the place that holds it. Either may change, so one in common is proof.
	IDs []string
	// Secret is in the state before any resource is, and is never in the cluster. It may be "".
	Secret string
}

// NewStack returns the stack whose state has a random secret, and is kept in a place. Either is "" if it is not known.
func NewStack(name, secret, place string) Stack {
	stack := Stack{Name: name, Secret: secret}
	for _, text := range []string{secret, place} {
		if text != "" {
			stack.IDs = append(stack.IDs, shortHash(text))
		}
	}
	return stack
}

// Is reports whether a name and ids are this stack's.
func (s Stack) Is(name string, ids []string) bool {
	return name == s.Name && fields.MayBeOneStack(s.IDs, ids)
}

// HasApplied reports whether some resource of the stack has applied a live object.
func (s Stack) HasApplied(live *unstructured.Unstructured) bool {
	return s.hasMarked(live) && fields.WasApplied(live)
}

// retainedMark is how an object that the stack has let go of knows it: by a hash of its name, and by its ids.
func (s Stack) retainedMark() string {
	return strings.Join(append([]string{shortHash(s.Name)}, s.IDs...), ".")
}

// hasRetained reports whether the stack has let go of a live object, and no tool has deployed it since.
func (s Stack) hasRetained(live *unstructured.Unstructured) bool {
	mark := strings.Split(fields.RetainedBy(live), ".")
	return mark[0] == shortHash(s.Name) && fields.MayBeOneStack(s.IDs, mark[1:])
}

// Holds reports whether some resource of the stack has applied a live object, or has retained it.
func (s Stack) Holds(live *unstructured.Unstructured) bool {
	return (fields.WasApplied(live) && s.hasMarked(live)) || s.hasRetained(live)
}

// LetGo returns the JSON patch that frees a live object for any other tool.
func (s Stack) LetGo(live *unstructured.Unstructured) []byte {
	return fields.LetGo(live, s.retainedMark())
}

func shortHash(text string) string {
	hash := sha256.Sum256([]byte(text))
	return hex.EncodeToString(hash[:6])
}

func (s Stack) hasMarked(live *unstructured.Unstructured) bool {
	return s.Is(markOf(live, manifest.StackAnnotation), strings.Fields(markOf(live, manifest.StackIDAnnotation)))
}
