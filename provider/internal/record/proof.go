package record

import (
	"encoding/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A killed run leaves objects that only its record lists. The next run must not take just anyone's word for those:
// an object that the set has let go of, for `retain`, still has its marks. So a run seals a proof with a secret of
// the state, and binds it to the objects and to the revision that the state had.

// Unsaved is what a run may have written, and its state does not have.
type Unsaved struct {
	Records []inventory.Record `json:"records,omitempty"`
	// FormerTokens are those of the killed creates whose objects the run has inherited.
	FormerTokens []string `json:"formerTokens,omitempty"`
}

// Prove vouches for the objects that are marked as unsaved, and for more that the record must not show.
func (r *Record) Prove(secret string, savedRevision int, withheld Unsaved) {
	if secret != "" {
		// Records always encode.
		encoded, _ := json.Marshal(withheld)
		r.Proof = value.Seal(secret, encoded, r.boundTo(savedRevision))
	}
}

// Proven returns all that the proof vouches for. It reports false if there is none for this secret and revision.
func (r Record) Proven(secret string, savedRevision int) (unsaved Unsaved, ok bool) {
	encoded, ok := value.Unseal(secret, r.Proof, r.boundTo(savedRevision))
	if !ok || json.Unmarshal(encoded, &unsaved) != nil {
		return Unsaved{}, false
	}
	unsaved.Records = append(unsaved.Records, r.unsavedRecords()...)
	return unsaved, true
}

func (r Record) unsavedRecords() (records []inventory.Record) {
	for _, object := range r.Objects {
		if object.IsUnsaved {
			records = append(records, object.Record)
		}
	}
	return records
}

func (r Record) boundTo(savedRevision int) []byte {
	bound, _ := json.Marshal([]any{r.Token, savedRevision, r.unsavedRecords()})
	return bound
}
