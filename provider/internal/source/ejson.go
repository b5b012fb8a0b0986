package source

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/Shopify/ejson/crypto"
	ejsonfile "github.com/Shopify/ejson/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// addEJSON takes the Secrets of a krane secrets.ejson, and decrypts nothing.
func (s *Set) addEJSON(file, text string) {
	origin := manifest.Origin{Source: file}
	// The JSON decoder would replace what it cannot read, and so change a value in silence.
	if err := checkEncoding(text); err != nil {
		s.problemf(origin, "%v", err)
		return
	}
	var document map[string]any
	if err := json.Unmarshal([]byte(text), &document); err != nil {
		s.problemf(origin, "is not a JSON object")
		return
	}
	if _, err := ejsonfile.ExtractPublicKey([]byte(text)); err != nil {
		s.problemf(origin, "%s must be 64 hex digits", manifest.PublicKeyField)
		return
	}
	secrets := value.Fields(document, "kubernetes_secrets")
	if len(secrets) == 0 {
		s.Warnings = append(s.Warnings, file+" has no kubernetes_secrets")
		s.noteEmpty(file)
	}
	for _, name := range slices.Sorted(maps.Keys(secrets)) {
		secret, err := s.sealedSecret(name, secrets[name], document[manifest.PublicKeyField])
		if err != nil {
			s.problemf(origin, "%s: %v", value.Path{"kubernetes_secrets", name}, err)
			continue
		}
		s.add(origin, secret)
	}
}

// sealedSecret returns the manifest of one entry of kubernetes_secrets, with its values still encrypted.
func (s *Set) sealedSecret(name string, spec, key any) (map[string]any, error) {
	data := value.Fields(spec, "data")
	if value.Text(spec, "_type") == "" || len(data) == 0 {
		return nil, errors.New("must have _type, and data with at least one key")
	}
	plain, sealed := map[string]any{}, map[string]any{}
	for _, field := range slices.Sorted(maps.Keys(data)) {
		text, isText := data[field].(string)
		switch unprefixed, isPlain := strings.CutPrefix(field, "_"); {
		case !isText:
			return nil, fmt.Errorf("data.%s must be a string", field)
		case isPlain:
			plain[unprefixed] = text
		case !crypto.IsBoxedMessage([]byte(text)):
			return nil, fmt.Errorf("data.%s is not encrypted; run `ejson encrypt`", field)
		default:
			sealed[field] = text
		}
	}
	labels := map[string]any{}
	for label, text := range s.Selector {
		labels[label] = text
	}
	labels["name"] = name
	return map[string]any{
		"apiVersion":         "v1",
		"kind":               manifest.Secret.Kind,
		"metadata":           map[string]any{"name": name, "labels": labels},
		"type":               value.Text(spec, "_type"),
		"stringData":         plain,
		manifest.SealedField: map[string]any{manifest.PublicKeyField: key, "data": sealed},
	}, nil
}
