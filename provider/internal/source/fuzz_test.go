package source

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

func FuzzDocuments(f *testing.F) {
	for _, seed := range []string{
		first + "---\n" + second,
		firstJSON + secondJSON,
		"\ufeff%YAML 1.1\r\n---\r\na: &a [*a]\n...\n<<: {b: 1}",
		`{"kind": "List", "items": [[]]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		set := Set{Bindings: map[string]any{"a": "b"}}
		set.AddYAML("yaml", text, false)
		set.Place(manifest.KnownScopes(set.Objects), "shop")
		for _, object := range set.Objects {
			require.NotEmpty(t, object.ID.Name)
			require.Positive(t, object.Origin.Line)
			_, err := json.Marshal(object.Content.DeepCopy())
			require.NoError(t, err)
		}
	})
}

func FuzzEJSON(f *testing.F) {
	key := strings.Repeat("ab", 32)
	f.Add(`{"_public_key": "` + key + `", ` +
		`"kubernetes_secrets": {"a": {"_type": "Opaque", "data": {"_b": "c", "d": "EJ[1:` +
		strings.Repeat("A", 43) + `=:` + strings.Repeat("A", 32) + `:AAAA]"}}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var set, keys Set
		set.addEJSON("secrets.ejson", text)
		keys.AddYAML("keys",
			"{apiVersion: v1, kind: Secret, metadata: {name: k}, stringData: {"+key+": "+key+"}}", false)
		for _, object := range set.Objects {
			if opened, err := object.Unseal(keys.Objects[0].Content); err == nil {
				require.Nil(t, opened.Object[manifest.SealedField])
			}
		}
	})
}
