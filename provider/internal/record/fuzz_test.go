package record

import (
	"crypto/ed25519"
	"encoding/base64"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// The fuzzer edits the JSON, which is then compressed and signed, since it would get past neither by chance.

func FuzzRecord(f *testing.F) {
	f.Add(`{"owner": "t", "limit": 10, "history": [
		{"revision": 1, "started": "2026-01-01T00:00:00Z", "outcome": "succeeded", "slots": [0], "manifests": 1},
		{"revision": 2, "started": "2026-01-02T00:00:00Z", "outcome": "running", "restores": 1}]}`,
		`{"settings": {"rules": [{"wave": 1}]}, "proof": "AAAA", "objects": [
		{"kind": "ConfigMap", "namespace": "a", "name": "b", "version": "v1", "unsaved": true}]}`)
	f.Fuzz(func(t *testing.T, details, inventory string) {
		at := Location{Namespace: "a", Name: "kubewait.b"}
		configMap := ownObject(at.ID(), "family")
		configMap.Object["data"] = map[string]any{"format": "1", "stack": "a/b", "name": "b", "details": details}
		configMap.Object["binaryData"] = map[string]any{
			"inventory": base64.StdEncoding.EncodeToString(value.Gzip([]byte(inventory))),
		}
		found := decode(configMap).Of("t", 0)
		if found.Err != nil {
			require.Empty(t, found.Record.Objects, "a damaged record lists nothing")
			return
		}
		_, isProven := found.Record.Proven("a secret that the record's writer lacks", 0)
		require.False(t, isProven)

		r := found.Record
		next := Run{Revision: r.History.Latest().Revision + 1}
		r.History = r.History.Begin(next, 1, Limits{Revisions: 10, Slots: 10}).Trimmed(10)
		written, _ := configMapOf(at, r)
		again := decode(written)
		require.NoError(t, again.Err, "a run can go on from any record that it accepts")
		require.Len(t, again.Record.Objects, len(r.Objects))
	})
}

func FuzzRevision(f *testing.F) {
	f.Add(`{"revision": 1, "record": {"namespace": "a", "name": "b"}, "owner": "t", "manifests": [{"kind": "Secret",
		"name": "a", "digest": "d", "content": {"data": {"a": {"$withheld": "secret"}}, "items": [1, null]}}]}`,
		uint(7))
	key := inventory.SigningKey("key")
	f.Fuzz(func(t *testing.T, text string, flipped uint) {
		packed := value.Gzip([]byte(text))
		whole := slices.Concat([]byte(key.Public().(ed25519.PublicKey)), ed25519.Sign(key, packed), packed)
		if revision, err := revisionOf(whole); err == nil {
			for _, m := range revision.ByID() {
				require.NotContains(t, value.AsText(Masked(m.Content)), `{"$withheld":"secret"}`)
			}
			again, err := revisionOf(slices.Concat(revision.Parts(key)...))
			require.NoError(t, err)
			require.Len(t, again.Manifests, len(revision.Manifests))
		}
		whole[flipped%uint(len(whole))] ^= 1
		_, err := revisionOf(whole)
		require.ErrorIs(t, err, errDamaged, "no edit goes unnoticed")
	})
}
