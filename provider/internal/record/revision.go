package record

import (
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Revision is the manifests of one update, less their secrets. Its JSON is a released format.
//
// A rollback from the command line has no state to check it against. So the update signs it, and marks each object that
// it writes with the key that verifies the signature.
type Revision struct {
	Number int `json:"revision"`
	// Location, Name and Token tie it to its set.
	Location Location `json:"record"`
	Name     string   `json:"name"`
	Token    string   `json:"owner"`
	Stack    string   `json:"stack"`
	StackIDs []string `json:"stackIds,omitempty"`

	Settings  map[string]any `json:"settings"`
	Manifests []Manifest     `json:"manifests"`
	// PublicKey has verified it.
	PublicKey string `json:"-"`
}

// Manifest is one object of a revision.
type Manifest struct {
	manifest.ID
	Chart  string `json:"chart,omitempty"`
	InCRDs bool   `json:"inCrds,omitempty"`
	// Digest is the keyed one of the whole manifest, which its object is marked with.
	Digest  string         `json:"digest"`
	Content map[string]any `json:"content"`
}

// ByID returns the manifests by their identity.
func (r Revision) ByID() map[manifest.ID]Manifest {
	manifests := map[manifest.ID]Manifest{}
	for _, m := range r.Manifests {
		manifests[m.ID] = m
	}
	return manifests
}

// Parts returns a revision as it is stored, with a part for each slot: a public key, a signature, and gzipped JSON.
func (r Revision) Parts(key ed25519.PrivateKey) [][]byte {
	// A revision holds only JSON values.
	encoded, _ := json.Marshal(r)
	packed := value.Gzip(encoded)
	whole := slices.Concat([]byte(key.Public().(ed25519.PublicKey)), ed25519.Sign(key, packed), packed)
	return slices.Collect(slices.Chunk(whole, mostBytes))
}

func revisionOf(whole []byte) (r Revision, err error) {
	const start = ed25519.PublicKeySize + ed25519.SignatureSize
	if len(whole) < start {
		return r, errDamaged
	}
	key, signature, packed := whole[:ed25519.PublicKeySize], whole[ed25519.PublicKeySize:start], whole[start:]
	if !ed25519.Verify(key, packed, signature) {
		return r, errDamaged
	}
	encoded, err := value.Gunzip(packed)
	if err != nil || utiljson.Unmarshal(encoded, &r) != nil {
		return Revision{}, errDamaged
	}
	r.PublicKey = inventory.KeyMark(key)
	return r, nil
}

func secretOf(id manifest.ID, family string, revision int, part []byte) *unstructured.Unstructured {
	secret := ownObject(id, family)
	value.Fields(secret.Object, "metadata", "labels")["kubewait/revision"] = strconv.Itoa(revision)
	secret.Object["type"] = "kubewait/revision"
	encode := base64.StdEncoding.EncodeToString
	secret.Object["data"] = map[string]any{"format": encode([]byte(strconv.Itoa(format))), "revision": encode(part)}
	return secret
}

func partOf(secret *unstructured.Unstructured) ([]byte, error) {
	if secret == nil {
		return nil, errors.New("its Secret has been deleted")
	}
	// The server holds a Secret's data to base64.
	written, _ := base64.StdEncoding.DecodeString(value.Text(secret.Object, "data", "format"))
	part, _ := base64.StdEncoding.DecodeString(value.Text(secret.Object, "data", "revision"))
	return part, checkFormat(string(written))
}
