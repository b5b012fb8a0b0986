package pulumicli

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
)

// StartKeyService stands in for Vault's transit engine, on 127.0.0.1. The caller must Close it.
//
// Pulumi encrypts a stack's secrets itself, and asks the service only to wrap the key, which this one
// hands back as it is. That spares each command the second that it takes to derive a key from a passphrase.
func StartKeyService() *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Plaintext, Ciphertext string }
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		key := cmp.Or(request.Plaintext, request.Ciphertext)
		// The client may have gone.
		_ = json.NewEncoder(w).Encode(map[string]any{"data": map[string]string{"plaintext": key, "ciphertext": key}})
	}))
}
