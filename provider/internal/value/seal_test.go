package value

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWhatIsSealedOpensOnlyWithItsSecretAndItsBoundBytes(t *testing.T) {
	sealed := Seal("secret", []byte("content"), []byte("bound"))
	content, ok := Unseal("secret", sealed, []byte("bound"))
	require.True(t, ok)
	require.Equal(t, "content", string(content))
	for name, attempt := range map[string][3]string{
		"another secret": {"other", sealed, "bound"},
		"other bytes":    {"secret", sealed, "other"},
		"cut short":      {"secret", sealed[:len(sealed)-4], "bound"},
		"nothing":        {"secret", "", "bound"},
		"no secret":      {"", Seal("", nil, nil), ""},
	} {
		_, ok := Unseal(attempt[0], attempt[1], []byte(attempt[2]))
		require.False(t, ok, name)
	}
}
