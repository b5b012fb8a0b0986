package value

import (
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheRedactorKnowsEachFormInWhichAServerEchoesAValue(t *testing.T) {
	const password, certificate = `p"a<s>s\word`, "-----BEGIN KEY-----\nsecond-line\n"
	redactor := NewRedactor(map[string]any{
		"plain": "visible", "short": Hidden{Value: "1"},
		"deep": []any{Hidden{Value: map[string]any{
			"a": password,
			"b": base64.StdEncoding.EncodeToString([]byte(certificate)),
		}}},
	})
	for _, echoed := range []string{
		password, `p\"a\u003cs\u003es\\word`,
		fmt.Sprintf("%q", password), fmt.Sprintf("%q", fmt.Sprintf("%q", password)),
		base64.StdEncoding.EncodeToString([]byte(password)), certificate, "second-line",
	} {
		require.Regexp(t, `^visible 1 [\\"]*\[secret\][\\"=]*$`, redactor.Redact("visible 1 "+echoed))
	}
}

func TestTheRedactorLearnsLaterAndRemovesTheLongestSecretWhole(t *testing.T) {
	redactor := NewRedactor(Hidden{"hunter"})
	require.Equal(t, "[secret]2000", redactor.Redact("hunter2000"))
	redactor.Learn(Hidden{"hunter2000"})
	require.Equal(t, "[secret]", redactor.Redact("hunter2000"))
	require.True(t, redactor.Finds(tree{"a": []any{"the hunter"}}))
	require.False(t, redactor.Finds(tree{"a": "prey"}))
}
