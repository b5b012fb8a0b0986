package operatorsecret

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAPathIntoTheComponentLeadsIntoEachChild(t *testing.T) {
	everything := []string{"failWhen", "secret.keys", "triggers.manifest", "readyWhen", "secret.name", "timeout"}
	for path, expected := range map[string]struct{ object, wait []string }{
		"manifest":             {[]string{"*"}, []string{"triggers.manifest"}},
		`manifest.spec["a.b"]`: {[]string{`spec["a.b"]`}, []string{`triggers.manifest.spec["a.b"]`}},
		"keys[0]":              {nil, []string{"secret.keys[0]"}},
		"*":                    {[]string{"*"}, everything},
		"other":                {},
		"[":                    {},
	} {
		require.Equal(t, expected.object, objectPaths([]string{path}), path)
		require.Equal(t, expected.wait, waitPaths([]string{path}), path)
	}
}
