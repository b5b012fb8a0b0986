package chart

import (
	"encoding/json"
	"reflect"
	"slices"
	"time"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Rendering is a release's objects, with what the next rendering needs. Its JSON is a released format, which
// docs/contributing/stored-formats.md describes: add optional fields, and never rename or reuse one.
type Rendering struct {
	// Fingerprint changes with the chart, the values and the triggers.
	Fingerprint string
	// Given changes with the secret values, and with the Secrets of others that were looked up.
	Given    string
	Revision int
	// Version, AppVersion and Notes are the chart's. Notes is a marked text.
	Version    string `json:",omitempty"`
	AppVersion string `json:",omitempty"`
	Notes      any    `json:",omitempty"`
	// Triggers changes with those and with `test`, and is "" for neither.
	Triggers string `json:",omitempty"`
	// WasHelms is set for a release that Helm has had, and of which it may have left hooks and kept objects behind.
	WasHelms bool `json:",omitempty"`
	// Time is what `now` gave.
	Time      time.Time `json:",omitzero"`
	Asked     Questions `json:",omitzero"`
	Documents []Document
	// CRDFiles changes with the files that gave the documents from crds/ folders.
	CRDFiles string `json:",omitempty"`
	// Kept has the generated values, by the key of their call. Where Fields is nil, it also has retired ones.
	Kept map[string]any
	// Fields has, by the same key, the fields that a value goes into.
	Fields       map[string][]string
	Replacements replacements `json:",omitempty"`
	// Values tell a preview that cannot render what changes. They are nil where an earlier release has rendered.
	Values ValueDigests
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
	r.Documents, r.Notes = documents, marksAsMaps(r.Notes)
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
		r.Documents[i].Tree = mapsAsMarks(document.Tree)
	}
	r.Notes = mapsAsMarks(r.Notes)
	return &r, nil
}

// givesSame reports whether there is nothing to apply or to show in going from one rendering to another.
func (r *Rendering) givesSame(other *Rendering) bool {
	isSame := func(a, b Document) bool {
		// The first spares copies of large CRDs.
		return reflect.DeepEqual(a.Tree, b.Tree) || reflect.DeepEqual(value.Plain(a.Tree), value.Plain(b.Tree))
	}
	isDescribedAlike := r.Version == other.Version && r.AppVersion == other.AppVersion &&
		value.Plain(r.Notes) == value.Plain(other.Notes)
	// One with no time was stored with none of those.
	return (isDescribedAlike || r.Time.IsZero()) && r.Triggers == other.Triggers &&
		slices.EqualFunc(r.Documents, other.Documents, isSame)
}

// hasCertificateRunningOut reports whether a generated one is in the last tenth of its life.
func (r *Rendering) hasCertificateRunningOut() bool {
	for _, generated := range r.Kept {
		if isRunningOut(generated, time.Now()) {
			return true
		}
	}
	return false
}

func mapsAsMarks(tree any) any {
	return value.Rewrite(tree, func(node any) any {
		if secret, isMark := value.Fields(node)[secretKey]; isMark {
			return value.Hidden{Value: secret}
		}
		return node
	})
}

func marksAsMaps(tree any) any {
	return value.Rewrite(tree, func(node any) any {
		if hidden, ok := node.(value.Hidden); ok {
			return map[string]any{secretKey: hidden.Value}
		}
		return node
	})
}
