package chart

import (
	"encoding/json"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Rendering is a release's objects, with what the next rendering needs. Its JSON is a released format, which
// docs/reference/stored-formats.md describes: add optional fields, and never rename or reuse one.
type Rendering struct {
	// Fingerprint changes with the chart, the values and the triggers.
	Fingerprint string
	// Given changes with the secret values, and with the Secrets of others that were looked up.
	Given    string
	Revision int
	// Version is that of the chart. Older releases did not store it.
	Version   string `json:",omitempty"`
	Documents []Document
	// Kept has each random value that the release has ever generated, by the key of its call.
	Kept map[string]any
	// Embedded are the random and looked-up values that stand inside longer fields. A log may quote one alone.
	Embedded []string
}

// secretKey is the one key of a map that stands for a Hidden mark in JSON. No object has a key with a NUL in it.
const secretKey = "\x00secret"

// Pack returns the rendering as one text, which must be stored as a secret.
func (r Rendering) Pack() string {
	documents := make([]Document, len(r.Documents))
	for i, document := range r.Documents {
		document.Tree = marksAsMaps(document.Tree)
		documents[i] = document
	}
	r.Documents = documents
	// A rendering holds only JSON values.
	encoded, _ := json.Marshal(r)
	return value.Compress(encoded)
}

// Unpack reads what Pack wrote.
func Unpack(packed string) (*Rendering, error) {
	encoded, err := value.Decompress(packed)
	if err != nil {
		return nil, err
	}
	var r Rendering
	if err := utiljson.Unmarshal(encoded, &r); err != nil {
		return nil, err
	}
	for i, document := range r.Documents {
		r.Documents[i].Tree = value.Rewrite(document.Tree, func(node any) any {
			if secret, isMark := value.Fields(node)[secretKey]; isMark {
				return value.Hidden{Value: secret}
			}
			return node
		})
	}
	return &r, nil
}

func marksAsMaps(tree any) any {
	return value.Rewrite(tree, func(node any) any {
		if hidden, ok := node.(value.Hidden); ok {
			return map[string]any{secretKey: hidden.Value}
		}
		return node
	})
}
