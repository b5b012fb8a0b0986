package rollout

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Owner is one instance of a resource.
type Owner struct {
	// Token is random. A hash of the URN would not do, because `--replace` keeps the URN.
	Token string
	// Stack is "project/stack".
	Stack string
	// Key is secret. It keeps digests from confirming a guess at what they cover.
	Key string
}

// Digest changes with a JSON value and reveals nothing about it.
func (o Owner) Digest(node any) string {
	mac := hmac.New(sha256.New, []byte(o.Key))
	// Every caller passes decoded JSON, which always encodes.
	_ = json.NewEncoder(mac).Encode(node)
	return hex.EncodeToString(mac.Sum(nil)[:12])
}

// released stands for the digest of an object whose owner has left it to another resource, which has yet to take it.
const released = "released"

func (o Owner) mark(object *unstructured.Unstructured, digest string) {
	annotations := value.Texts(object.Object, "metadata", "annotations")
	maps.Copy(annotations, map[string]string{manifest.OwnerAnnotation: o.Token, manifest.StackAnnotation: o.Stack, manifest.DigestAnnotation: digest})
	object.SetAnnotations(annotations)
}

func markedDigest(live *unstructured.Unstructured) string {
	return value.Text(live.Object, "metadata", "annotations", manifest.DigestAnnotation)
}

// standing is how a live object relates to an owner.
type standing int

const (
	foreign standing = iota
	// sameStack objects are taken over freely: after a rename, a replacement or a crash.
	sameStack
	// unmarked is the very object that was applied, after someone removed its marks.
	unmarked
	mine
)

func (o Owner) standing(live *unstructured.Unstructured, record inventory.Record) standing {
	annotations, recorded := live.GetAnnotations(), record.UID == string(live.GetUID())
	switch token := annotations[manifest.OwnerAnnotation]; {
	case !recorded && appliedFields(live) == nil:
		// Operators and `kubectl get | kubectl create` copy annotations onto objects that we never wrote.
		return foreign
	case token == o.Token:
		return mine
	case token != "" && annotations[manifest.StackAnnotation] == o.Stack:
		return sameStack
	case token == "" && recorded:
		return unmarked
	}
	return foreign
}

func (o Owner) notOursError(live *unstructured.Unstructured) error {
	holder := "kubewait did not create it"
	if stack := live.GetAnnotations()[manifest.StackAnnotation]; stack != "" && stack != o.Stack {
		holder = "it belongs to stack " + stack
	}
	return fmt.Errorf("it already exists, and %s; set `adopt: true` to take it over", holder)
}
