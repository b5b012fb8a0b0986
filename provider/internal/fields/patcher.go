package fields

import (
	"crypto/ecdh"
	"crypto/hpke"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// Patcher is one resource instance as the field manager of its patch.
//
// After a rename or a replacement, Pulumi creates the new instance before it deletes the old, and neither sees the
// other's state. So the new one finds only the patched value, and the old one must pass on the original. It leaves
// that as a note in managedFields, the only part of the object that is the managers' own. The note may hold a
// Secret's value, so it is encrypted to a public key, which ends the name of each patch's manager.
type Patcher struct {
	// Manager is kubewait-patch-STACK-KEY. STACK is a short hash of the stack's name, and each of its ids after a dot.
	Manager string
	stack   []string
	key     hpke.PrivateKey
}

const (
	patchPrefix = "kubewait-patch-"
	notePrefix  = "kubewait-note-"
	// noteField is no field of any object. The server keeps a manager's claim on it all the same.
	noteField = "kubewait-note"
)

var (
	noteKEM      = hpke.DHKEM(ecdh.X25519())
	noteEncoding = base64.RawURLEncoding
)

// NewPatcher returns the patcher of the instance with a secret key. The manager is the name that it has used so far,
// which outlasts a new name of the stack, or "".
func NewPatcher(stack string, stackIDs []string, secret, manager string) (Patcher, error) {
	seed := sha256.Sum256([]byte(patchPrefix + secret))
	key, err := noteKEM.DeriveKeyPair(seed[:])
	if err != nil {
		return Patcher{}, err
	}
	stackHash := sha256.Sum256([]byte(stack))
	p := Patcher{Manager: manager, key: key}
	p.stack = append([]string{hex.EncodeToString(stackHash[:4])}, stackIDs...)
	if manager == "" {
		p.Manager = patchPrefix + strings.Join(p.stack, ".") + "-" +
			noteEncoding.EncodeToString(key.PublicKey().Bytes())
	}
	return p, nil
}

// publicKeyOf returns nil for a manager that is not a patch's.
func publicKeyOf(manager string) hpke.PublicKey {
	name, isPatch := strings.CutPrefix(manager, patchPrefix)
	_, encoded, _ := strings.Cut(name, "-")
	decoded, err := noteEncoding.DecodeString(encoded)
	if !isPatch || err != nil {
		return nil
	}
	key, err := noteKEM.NewPublicKey(decoded)
	if err != nil {
		return nil
	}
	return key
}

func (m manager) isPatch() bool { return publicKeyOf(m.entry.Manager) != nil }

func (p Patcher) isOfOtherStack(m manager) bool {
	joined, _, _ := strings.Cut(strings.TrimPrefix(m.entry.Manager, patchPrefix), "-")
	stack := strings.Split(joined, ".")
	return m.isPatch() && (stack[0] != p.stack[0] || !MayBeOneStack(stack[1:], p.stack[1:]))
}

// MayBeOneStack compares the ids of two stacks with one name. What an older release has written has none.
func MayBeOneStack(ours, theirs []string) bool {
	return len(ours) == 0 || len(theirs) == 0 || sets.New(ours...).HasAny(theirs...)
}

// noteManager names the entry of managedFields that has the notes for a patch's manager.
func noteManager(heir string) string { return notePrefix + strings.TrimPrefix(heir, patchPrefix) }

// noteEntry is an apply's, since the server merges the entries of old updates.
func noteEntry(heir, apiVersion string) metav1.ManagedFieldsEntry {
	return metav1.ManagedFieldsEntry{
		Manager: noteManager(heir), Operation: metav1.ManagedFieldsOperationApply,
		APIVersion: apiVersion, FieldsType: "FieldsV1",
	}
}

// sealTo encrypts the JSON of something for another patch's manager.
func sealTo(heir string, originals any) (string, error) {
	plain, err := json.Marshal(originals)
	if err != nil {
		return "", err
	}
	key := publicKeyOf(heir)
	if key == nil {
		return "", fmt.Errorf("the name of field manager %s holds no key", heir)
	}
	sealed, err := hpke.Seal(key, hpke.HKDFSHA256(), hpke.AES256GCM(), nil, plain)
	return noteEncoding.EncodeToString(sealed), err
}

// open undoes that, or returns nil.
func (p Patcher) open(note string) []byte {
	sealed, err := noteEncoding.DecodeString(note)
	if err != nil {
		return nil
	}
	plain, _ := hpke.Open(p.key, hpke.HKDFSHA256(), hpke.AES256GCM(), nil, sealed)
	return plain
}

// sealNote returns a path that carries fields to another patch's manager.
func sealNote(heir string, originals []PatchedField) (fieldpath.Path, error) {
	note, err := sealTo(heir, originals)
	return fieldpath.MakePathOrDie(noteField, note), err
}

// openNote returns the fields in a note, or none if it cannot be read.
func (p Patcher) openNote(note fieldpath.Path) (originals []PatchedField) {
	if len(note) != 2 || note[1].FieldName == nil || json.Unmarshal(p.open(*note[1].FieldName), &originals) != nil {
		return nil
	}
	return originals
}

// Inherit returns the fields with the originals that other patches have handed over.
func (p Patcher) Inherit(patched []PatchedField, live *unstructured.Unstructured) []PatchedField {
	patched = slices.Clone(patched)
	for _, m := range managersOf(live) {
		if m.entry.Manager != noteManager(p.Manager) {
			continue
		}
		for note := range m.owned.All() {
			for _, original := range p.openNote(note) {
				if i := indexOfField(patched, original.Path); i >= 0 && patched[i].follows(original) {
					patched[i].Replaced = original.Replaced
					patched[i].Inherited = false
				}
			}
		}
	}
	return patched
}
