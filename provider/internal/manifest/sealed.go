package manifest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"

	"github.com/Shopify/ejson"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const (
	// SealedField holds a Secret's encrypted values, as an ejson document, until it is written. The state stores it so.
	SealedField = "$ejson"
	// PublicKeyField names the key with which an ejson document was encrypted.
	PublicKeyField = "_public_key"
	// KeysSecret maps each public key to its private key.
	KeysSecret = "ejson-keys"
)

// SealedWith returns the public key of an object's encrypted values, or "".
func (o Object) SealedWith() string { return value.Text(o.Content.Object, SealedField, PublicKeyField) }

// Unseal returns a copy of the content with its encrypted values in data. Its errors hold no value.
func (o Object) Unseal(keys *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	privateKey, _ := base64.StdEncoding.DecodeString(value.Text(keys.Object, "data", o.SealedWith()))
	if len(privateKey) == 0 {
		return nil, fmt.Errorf("%s has no key %s", Identify(keys), o.SealedWith())
	}
	// A marked tree without its marks always encodes.
	sealed, _ := json.Marshal(o.Content.Object[SealedField])
	var decrypted bytes.Buffer
	var opened map[string]any
	err := ejson.Decrypt(bytes.NewReader(sealed), &decrypted, "", string(privateKey))
	if err != nil || json.Unmarshal(decrypted.Bytes(), &opened) != nil {
		return nil, fmt.Errorf("the private key in %s does not decrypt it", Identify(keys))
	}
	secret := o.Content.DeepCopy()
	delete(secret.Object, SealedField)
	secret.Object["stringData"] = opened["data"]
	foldStringData(secret.Object)
	return secret, nil
}
