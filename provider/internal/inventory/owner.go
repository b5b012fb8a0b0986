package inventory

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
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
	// FormerTokens are those of earlier creates of the same resource, which were killed.
	FormerTokens []string
	Stack        Stack
	// Key is secret. It keeps digests from confirming a guess at what they cover.
	Key string
	// PublicKey verifies what SigningKey has signed.
	PublicKey string
}

// SigningKey returns the key that signs the revisions of the owner with a Key.
func SigningKey(key string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte("kubewait-revision-" + key))
	return ed25519.NewKeyFromSeed(seed[:])
}

// KeyMark returns a public key as an object is marked with it.
func KeyMark(key ed25519.PublicKey) string { return base64.RawURLEncoding.EncodeToString(key) }

// KeyOf returns that mark of a live object, or "".
func KeyOf(live *unstructured.Unstructured) string { return markOf(live, manifest.KeyAnnotation) }

// Digest returns a keyed hash, which changes with a JSON value and reveals nothing about it.
func (o Owner) Digest(tree any) string {
	mac := hmac.New(sha256.New, []byte(o.Key))
	// Every caller passes decoded JSON, which always encodes.
	_ = json.NewEncoder(mac).Encode(tree)
	return hex.EncodeToString(mac.Sum(nil)[:12])
}

// ReleasedMark stands for the digest on an object that is left to another resource, which has yet to take it.
const ReleasedMark = "released"

// RestoredPrefix starts the digest on an object that a rollback from the command line has written.
const RestoredPrefix = "restored-"

// DigestsOf returns those that a live object is marked with.
func DigestsOf(live *unstructured.Unstructured) (digests Digests) {
	// Any text is some digests.
	_ = digests.UnmarshalText([]byte(markOf(live, manifest.DigestAnnotation)))
	return digests
}

// AppliedDigest returns that of the manifest which a live object was last applied from, by a run or by a rollback.
func AppliedDigest(live *unstructured.Unstructured) string {
	return strings.TrimPrefix(DigestsOf(live).Manifest, RestoredPrefix)
}

// HasLeft reports whether an object, which may be nil, is as the run that recorded it has left it, by its marks alone.
// One that has merely lost them is: something may take them off each time.
func (o Owner) HasLeft(live *unstructured.Unstructured, record Record) bool {
	if live == nil || live.GetDeletionTimestamp() != nil || string(live.GetUID()) != record.UID {
		return false
	}
	marked := DigestsOf(live)
	return o.OwnershipOf(live, record).IsOurs() && (marked.IsZero() || marked == record.Digests)
}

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
	if o.PublicKey != "" {
		annotations[manifest.KeyAnnotation] = o.PublicKey
	}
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
	// SameStack objects are another resource's of this stack, or were retained by one. They are taken over freely:
	// after a rename, a replacement, a crash or a destroy.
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
	case !recorded && token == "" && o.Stack.hasRetained(live):
		return SameStack
	case !recorded && !fields.WasApplied(live):
		// Operators and `kubectl get | kubectl create` copy annotations onto objects that we never wrote.
		return Foreign
	case token == o.Token || slices.Contains(o.FormerTokens, token):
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
