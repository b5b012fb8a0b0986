package value

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzFieldPath(f *testing.F) {
	for _, seed := range []string{"spec.replicas", "spec.hooks[*].url", `$.data["a.b"]`, "spec.hooks[-1]"} {
		f.Add(seed)
	}
	tree := map[string]any{
		"spec": map[string]any{"replicas": 1.0, "hooks": []any{map[string]any{"url": "a"}}},
		"data": map[string]any{"a.b": "c"},
	}
	f.Fuzz(func(t *testing.T, text string) {
		if field, err := ParseQuery(text); err == nil {
			for _, path := range field.Find(tree) {
				require.NotEmpty(t, path)
				require.NotNil(t, At(tree, path...))
			}
		}
	})
}

func FuzzDuration(f *testing.F) {
	for _, seed := range []string{"90s", " 1h30m", "-1s", "9999999999h"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := NewReader(map[string]any{"timeout": text})
		if timeout := r.Timeout("timeout"); timeout == nil {
			require.Len(t, r.Problems(), 1)
		} else {
			require.Positive(t, *timeout)
		}
	})
}
