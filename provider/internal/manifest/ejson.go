package manifest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/Shopify/ejson"
	"github.com/Shopify/ejson/crypto"
	ejsonfile "github.com/Shopify/ejson/json"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	// sealedField holds a Secret's encrypted values, as an ejson document, until it is written. The state stores it so.
	sealedField = "$ejson"
	publicKey   = "_public_key"
	// KeysSecret maps each public key to its private key.
	KeysSecret = "ejson-keys"
)

// addEJSON takes the Secrets of a krane secrets.ejson, and decrypts nothing.
func (s *Set) addEJSON(file, text string) {
	origin := Origin{Source: file}
	var document map[string]any
	if err := json.Unmarshal([]byte(text), &document); err != nil {
		s.problemf(origin, "is not a JSON object")
		return
	}
	if _, err := ejsonfile.ExtractPublicKey([]byte(text)); err != nil {
		s.problemf(origin, "%s must be 64 hex digits", publicKey)
		return
	}
	secrets := Fields(document, "kubernetes_secrets")
	if len(secrets) == 0 {
		s.Warnings = append(s.Warnings, file+" has no kubernetes_secrets")
	}
	for _, name := range slices.Sorted(maps.Keys(secrets)) {
		secret, err := s.sealedSecret(name, secrets[name], document[publicKey])
		if err != nil {
			s.problemf(origin, "%s: %v", Path{"kubernetes_secrets", name}, err)
			continue
		}
		s.add(origin, secret)
	}
}

func (s *Set) sealedSecret(name string, spec, key any) (map[string]any, error) {
	data := Fields(spec, "data")
	if Text(spec, "_type") == "" || len(data) == 0 {
		return nil, errors.New("must have _type, and data with at least one key")
	}
	plain, sealed := map[string]any{}, map[string]any{}
	for _, field := range slices.Sorted(maps.Keys(data)) {
		value, isText := data[field].(string)
		switch unprefixed, isPlain := strings.CutPrefix(field, "_"); {
		case !isText:
			return nil, fmt.Errorf("data.%s must be a string", field)
		case isPlain:
			plain[unprefixed] = value
		case !crypto.IsBoxedMessage([]byte(value)):
			return nil, fmt.Errorf("data.%s is not encrypted; run `ejson encrypt`", field)
		default:
			sealed[field] = value
		}
	}
	labels := map[string]any{}
	for label, value := range s.Selector {
		labels[label] = value
	}
	labels["name"] = name
	return map[string]any{
		"apiVersion": "v1", "kind": Secret.Kind, "metadata": map[string]any{"name": name, "labels": labels},
		"type": Text(spec, "_type"), "stringData": plain, sealedField: map[string]any{publicKey: key, "data": sealed},
	}, nil
}

// SealedWith returns the public key of an object's encrypted values, or "".
func (o Object) SealedWith() string { return Text(o.Content.Object, sealedField, publicKey) }

// Unseal returns a copy of the content with its encrypted values in data. Its errors hold no value.
func (o Object) Unseal(keys *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	privateKey, _ := base64.StdEncoding.DecodeString(Text(keys.Object, "data", o.SealedWith()))
	if len(privateKey) == 0 {
		return nil, fmt.Errorf("%s has no key %s", Identify(keys), o.SealedWith())
	}
	// A marked tree without its marks always encodes.
	sealed, _ := json.Marshal(o.Content.Object[sealedField])
	var decrypted bytes.Buffer
	var opened map[string]any
	if ejson.Decrypt(bytes.NewReader(sealed), &decrypted, "", string(privateKey)) != nil || json.Unmarshal(decrypted.Bytes(), &opened) != nil {
		return nil, fmt.Errorf("the private key in %s does not decrypt it", Identify(keys))
	}
	secret := o.Content.DeepCopy()
	delete(secret.Object, sealedField)
	secret.Object["stringData"] = opened["data"]
	foldStringData(secret.Object)
	return secret, nil
}
