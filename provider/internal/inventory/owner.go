package inventory

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Owner is one instance of a resource.
type Owner struct {
	// Token is random. A hash of the URN would not do, because `--replace` keeps the URN.
	Token string
	Stack Stack
	// Key is secret. It keeps digests from confirming a guess at what they cover.
	Key string
}

// Digest returns a keyed hash, which changes with a JSON value and reveals nothing about it.
func (o Owner) Digest(tree any) string {
	mac := hmac.New(sha256.New, []byte(o.Key))
	// Every caller passes decoded JSON, which always encodes.
	_ = json.NewEncoder(mac).Encode(tree)
	return hex.EncodeToString(mac.Sum(nil)[:12])
}

// ReleasedMark stands for the digest on an object that is left to another resource, which has yet to take it.
const ReleasedMark = "released"

// Mark adds the ownership annotations to an object that is about to be applied.
func (o Owner) Mark(object *unstructured.Unstructured, digest string) {
	annotations := value.Texts(object.Object, "metadata", "annotations")
	annotations[manifest.OwnerAnnotation] = o.Token
	annotations[manifest.StackAnnotation] = o.Stack.Name
	annotations[manifest.DigestAnnotation] = digest
	object.SetAnnotations(annotations)
}

// MarkIdentity adds the marks that go along with a write, and are never the reason for one.
func (o Owner) MarkIdentity(object *unstructured.Unstructured) {
	annotations := value.Fields(object.Object, "metadata", "annotations")
	if len(o.Stack.IDs) > 0 {
		annotations[manifest.StackIDAnnotation] = strings.Join(o.Stack.IDs, " ")
	}
}

// MarkPublicName says on an object that a message which has no state to go by may name it.
func MarkPublicName(object *unstructured.Unstructured) {
	value.Fields(object.Object, "metadata", "annotations")[manifest.PublicNameAnnotation] = "true"
}

// HasPublicName reports whether a live object has that mark.
func HasPublicName(live *unstructured.Unstructured) bool {
	return markOf(live, manifest.PublicNameAnnotation) != ""
}

func markOf(live *unstructured.Unstructured, annotation string) string {
	return value.Text(live.Object, "metadata", "annotations", annotation)
}

// Ownership is how a live object relates to an owner.
type Ownership int

// The values of Ownership.
const (
	// Foreign objects are another stack's, another tool's, or nobody's.
	Foreign Ownership = iota
	// SameStack objects are another resource's of this stack. They are taken over freely: after a rename,
	// a replacement or a crash.
	SameStack
	// Unmarked is the very object that was applied, after someone removed its marks.
	Unmarked
	Owned
)

// IsOurs reports whether the object is the one that this owner applied.
func (o Ownership) IsOurs() bool { return o == Owned || o == Unmarked }

// OwnershipOf says whose a live object is. The record may be empty.
func (o Owner) OwnershipOf(live *unstructured.Unstructured, record Record) Ownership {
	token := markOf(live, manifest.OwnerAnnotation)
	recorded := record.UID == string(live.GetUID())
	switch {
	case !recorded && !fields.WasApplied(live):
		// Operators and `kubectl get | kubectl create` copy annotations onto objects that we never wrote.
		return Foreign
	case token == o.Token:
		return Owned
	case token != "" && o.Stack.hasMarked(live):
		return SameStack
	case token == "" && recorded:
		return Unmarked
	}
	return Foreign
}

// ForeignError explains why a Foreign object is not applied.
func (o Owner) ForeignError(live *unstructured.Unstructured) error {
	holder := "kubewait did not create it"
	switch stack := markOf(live, manifest.StackAnnotation); {
	case stack == "" || o.Stack.hasMarked(live):
	case stack == o.Stack.Name:
		holder = "it belongs to another stack " + stack + ", whose state is in another backend"
	default:
		holder = "it belongs to stack " + stack
	}
	return fmt.Errorf("it already exists, and %s; to set only some of its fields, use a WaitForResource with "+
		"`target` and `patch`; to own it, and delete it on destroy, set `adopt: true`", holder)
}
