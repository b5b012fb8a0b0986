package dialect

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzReference(f *testing.F) {
	for _, seed := range []string{"Secret/db", "Cluster.postgresql.cnpg.io/data/db", "a//b", "."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if dependency, err := parseDependency(text); err == nil {
			require.NotEmpty(t, dependency.Kind)
			require.True(t, strings.HasPrefix(text, dependency.Kind) && strings.HasSuffix(text, "/"+dependency.Name))
		}
	})
}

func FuzzKraneDuration(f *testing.F) {
	for _, seed := range []string{"45s", "PT0.25H", "P999999999W", "1,5m"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if duration, err := parseKraneDuration(text); err == nil {
			require.Positive(t, *duration)
		}
	})
}
